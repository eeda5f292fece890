"""`/stats`: places, pages, one player's record, and how reliably people play."""

import asyncio
import io

import pytest
from PIL import Image

from bot.tables import ledgers
from db.kinds import Status
from db.rows import Changes, Result, SeatRow, Table
from render import rating_chart
from render.voice import LOCALES, Voice
from tests.bot.driving import finish_turn
from tests.bot.lateness import one_round, resign
from tests.bot.world import HOUR


async def as_the_bot(world, work):
    tasks = []
    await world.at_once(then=lambda: tasks.append(asyncio.create_task(work)))
    return tasks[0].result()


async def with_duels(world, duels):
    """Finished games, each as its winner's and its loser's id."""

    async def store():
        for number, users in enumerate(duels):
            table = Table("popes", world.guild.id, 1, None, 0, status=Status.OVER, moved_at=number)
            table.seats = [SeatRow(seat, user, f"P{user}") for seat, user in enumerate(users)]
            table.result = Result([0], [1, 2], [], "resigned")
            await world.env.bot.services.tables.store.tables.save(table, Changes())

    await as_the_bot(world, store())


async def test_equal_records_share_a_place(world):
    await with_duels(world, [(1, 2), (3, 4)])
    lines = (await world.person().slash("stats")).text.splitlines()
    assert [line[:4] for line in lines[1:5]] == ["`1.`", "`1.`", "`3.`", "`3.`"]


async def test_pages_reach_everyone_and_the_first_has_the_reader(world):
    agnes = world.person()
    await with_duels(world, [(winner, agnes.id) for winner in range(1, 15)])
    first = await agnes.slash("stats")
    assert (f"`15.` **{agnes.name}**" in first, "Page 1 of 2" in first) == (True, True)
    second = await agnes.tap(first, "Next page")
    assert all(f"**P{user}**" in first.text + second.text for user in range(1, 15))
    assert not second.find("Next page")


async def test_a_players_record_has_head_to_head_and_a_chart_or_its_words(world):
    agnes, bertram = world.person(), world.person()
    await with_duels(world, [(agnes.id, bertram.id)] * 2 + [(bertram.id, agnes.id), (agnes.id, 7)])
    record = await bertram.tap(await bertram.slash("stats"), f"P{agnes.id}")
    assert f"**{bertram.name}**: ahead 2, behind 1" in record
    assert Image.open(io.BytesIO(record.files["rating.png"])).width == 1080
    await bertram.slash("settings", text_only=True)
    words = await bertram.slash("stats", player=agnes.member)
    assert (words.files, "from 1000 to" in words.text, "4 rated" in words.text) == ({}, True, True)
    assert "has not finished a game" in await agnes.slash("stats", player=world.person().member)


async def test_statistics_are_shown_to_the_channel_silently_and_once_a_minute(world):
    agnes = world.person()
    await with_duels(world, [(1, 2)])
    stats = await agnes.slash("stats")
    await agnes.press(stats, stats.find("Show to the channel"))
    (shown,) = world.messages()
    assert ("**P1**" in shown, shown.pings, shown.taps) == (True, set(), [])
    assert "just shown" in await agnes.tap(stats, "Show to the channel")
    assert len(world.messages()) == 1


async def test_many_readers_read_each_game_once_and_let_others_in_between(world, monkeypatch):
    monkeypatch.setattr(ledgers, "GAMES_AT_A_TIME", 2)
    await with_duels(world, [(1, 2)] * 10)
    services, order = world.env.bot.services, []
    monkeypatch.setattr(ledgers, "enter", lambda careers, table: order.append(table.id))

    async def other_work():
        while len(order) < 10:
            await services.tables.store.fact("downtime")
            order.extend([] if not order or order[-1] == "other" else ["other"])

    async def all_at_once():
        readers = (services.ledgers.of(world.guild.id) for _ in range(8))
        await asyncio.gather(*readers, other_work())

    await as_the_bot(world, all_at_once())
    assert [each for each in order if each != "other"] == list(range(1, 11))
    assert order.index("other") < order.index(10)


async def test_stats_say_how_many_games_were_finished_and_the_median_time(world, popes):
    agnes, bertram = await popes(world)
    for hours in (1, 2, 9):
        await world.wait(hours * HOUR)
        await finish_turn(world)
        await finish_turn(world)
    await resign(bertram)
    stats = (await agnes.slash("stats")).text.splitlines()
    assert stats[1].endswith("finished 1 of 1 · answers in 2 h")
    assert stats[2].endswith("finished 1 of 1 · answers in 1 min")


async def test_conduct_goes_with_its_server(world, popes):
    await popes(world)
    await one_round(world)
    assert world.sql("SELECT * FROM conduct")
    world.sql("INSERT INTO departed_guilds VALUES (?, 0)", world.guild.id)
    await world.wait(2 * HOUR)
    assert world.sql("SELECT * FROM conduct") == []


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("ratings", [(1000, 1000), (1000, -40, 2500), range(1000, 4000)])
def test_any_career_can_be_charted(locale, ratings):
    picture = rating_chart.chart("محمد", "Pathogen", ratings, Voice(locale))
    assert str(max(ratings)) in picture.alt
    assert len(picture.png) < 120 * 1024
