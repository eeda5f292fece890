"""A league that has started needs nobody to run it."""

import json
from collections import Counter

import pytest

from bot.leagues import games
from db.errors import Unavailable
from db.rows import Result
from tests.bot.driving import confirmed, decision
from tests.bot.world import DAY, HOUR
from tests.rules.popes.positions import POPES, position


async def move(club, game):
    thread, seats = club.look_at(game)
    seat, action = decision(club.world)
    await confirmed(seats[seat], await seats[seat].slash("play", thread, action=str(action)))


async def pass_the_turn(club, game):
    club.look_at(game)
    awaited = club.world.awaited
    while club.world.awaited == awaited:
        await move(club, game)


async def test_eleven_people_finish_a_swiss_league_with_no_organiser(club, world):
    await club.start(11, rounds=3, turn_limit="half-day")
    *others, idle = club.games
    assert len(world.channel.threads) == 5
    club.look_at(idle)
    no_show = world.seats[world.awaited[0]]
    for game in others:
        await club.resign(game, 1)
    await world.restart(down_for=2 * DAY)
    assert club.games == [idle]
    await world.wait(13 * HOUR)

    assert "Round 2 of 3" in club.bulletin.text
    assert "You are withdrawn" in await club.screen(no_show)
    first, *others = club.games
    _, (leaver, _) = club.look_at(first)
    await club.screen(leaver, "league-withdraw-ask:", "league-withdraw:")
    assert club.games == others
    await world.restart()
    for game in others:
        await club.resign(game, 0)

    assert "Round 3 of 3" in club.bulletin.text
    for game in club.games:
        assert not {no_show, leaver} & set(club.look_at(game)[1])
        await club.resign(game, 1)

    points = await club.points()
    (news,) = club.news
    assert next(iter(points)) in news.text
    assert club.organiser.id in news.pings
    assert "Final" in club.bulletin.text
    # Fourteen games, and a bye in each round with an odd number.
    assert (len(points), sum(points.values()), points[no_show.name]) == (11, 16, 0)
    assert len(world.channel.threads) == len(world.sql("SELECT * FROM tables")) == 14
    pairings = world.sql("SELECT entrants FROM pairings")
    assert set(Counter(frozenset(json.loads(row[0])) for row in pairings).values()) == {1}
    assert world.sql("SELECT * FROM outbox") == world.sql("SELECT * FROM votes") == []


async def test_a_game_played_to_its_end_scores_by_its_ranks(club, world, monkeypatch):
    last_gasp = position(2, population={1: 1}, hands={0: ["drought"]})
    monkeypatch.setattr(POPES, "set_up", lambda *_: last_gasp)
    await club.start(2, "popes")
    (game,) = club.games
    while club.games:
        await move(club, game)
    (winner,) = json.loads(world.table["result"])["winners"]
    assert await club.points() == {world.seats[winner].name: 1, world.seats[1 - winner].name: 0}


@pytest.mark.parametrize("stall", ["table pause", "away"])
async def test_whoever_stalls_loses_at_a_deadline_that_does_not_move(club, world, stall):
    await club.start(2, days=2)
    (game,) = club.games
    await world.wait(3 * HOUR)
    await pass_the_turn(club, game)
    thread, seats = club.look_at(game)
    assert "Round 1 of 1" in await seats[0].tap(world.messages(thread)[0], "league:")
    staller = seats[world.awaited[0]]
    await staller.slash(stall, thread, **({"days": 10} if stall == "away" else {}))
    await world.wait(40 * HOUR)
    assert "round ends" in world.messages(thread)[-1]
    assert "waited 40 h" in await club.screen(staller)
    # To have moved last is no escape.
    await pass_the_turn(club, game)
    await world.wait(4 * HOUR)
    assert club.games == [game]
    await world.wait(2 * HOUR)
    assert [*(await club.points()).items()][1] == (staller.name, 0)
    assert any("round ran out" in message for message in world.messages(thread))
    assert len(club.news) == 1


async def test_downtime_moves_the_deadline_and_counts_against_nobody(club, world):
    await club.start(2, days=2)
    before = club.bulletin.text
    await world.restart(down_for=5 * DAY)
    await world.wait(HOUR + 60)
    _, seats = club.look_at(*club.games)
    assert "waited 1 h" in await club.screen(seats[world.awaited[0]])
    assert club.bulletin.text != before


async def test_a_game_that_a_moderator_ends_is_a_draw(club, world):
    await club.start(2)
    thread, _ = club.look_at(*club.games)
    admin = world.person(admin=True)
    await admin.tap(await admin.slash("table end", thread), "end:")
    assert set((await club.points()).values()) == {0.5}
    assert "share the title" in club.news[0]


@pytest.mark.parametrize(
    ("result", "places"),
    [
        (Result([], [1, 1], [0, 0], "repetition", by_rules=True), [1, 1]),
        (Result([0, 1], [1, 1], [4, 4], "points", by_rules=True), [1, 1]),
        (Result([], [1, 2], [-1, -4], "plague", by_rules=True), [0, 0]),
        (Result([], [1, 1], [-4, -4], "plague", by_rules=True), [0, 0]),
        (Result([], [1, 1], [], "deserted"), [0, 0]),
    ],
)
def test_a_draw_is_told_from_a_loss_for_all(result, places):
    assert games.places_in(result) == places


async def test_a_larger_table_goes_on_without_somebody_and_a_substitute_scores_for_nobody(
    club, world
):
    await club.start(4, "popes", rounds=1, table_size=4)
    (game,) = club.games
    thread, seats = club.look_at(game)
    await seats[0].slash("table substitute", thread)
    await world.person("Ringer").slash("join", thread)
    await club.screen(seats[1], "league-withdraw-ask:", "league-withdraw:")
    await club.resign(game, 2)
    await club.resign(game, 3)
    assert set((await club.points()).values()) == {0}
    assert "nobody scored" in club.news[0]


async def test_a_round_robin_gives_a_walkover_against_the_withdrawn(club, world):
    await club.start(4)
    _, (leaver, _) = club.look_at(club.games[0])
    await club.screen(leaver, "league-withdraw-ask:", "league-withdraw:")
    await club.resign(*club.games, 0)
    assert "walkover" in await club.screen(leaver, "league-games:")
    await club.screen(leaver, "league-join:")
    await club.resign(*club.games, 0)
    assert (club.row["round"], len(club.games)) == (3, 2)


async def test_a_deleted_thread_and_deleted_standings_block_nothing(club, world):
    await club.start(2, turn_limit="half-day")
    thread, _ = club.look_at(*club.games)
    world.env.backend.delete_channel(thread.id)
    world.env.backend.delete_message(world.channel.id, club.bulletin.id)
    await world.wait(13 * HOUR)
    assert "Final" in club.bulletin.text
    assert "wins" in club.news[0]


async def test_a_result_and_its_score_are_stored_together_or_not_at_all(
    club, world, monkeypatch, errors
):
    async def full_disk(*_):
        raise Unavailable("the disk is full")

    await club.start(2)
    (game,) = club.games
    with monkeypatch.context() as patch:
        patch.setattr(games, "save_pairing", full_disk)
        await club.resign(game, 0)
    assert errors.take()
    assert club.games == [game]


@pytest.mark.parametrize("survives", [0, 1])
async def test_a_crash_while_a_round_starts_doubles_no_game(
    club, world, monkeypatch, errors, survives
):
    save, calls = games.save_pairing, []

    async def crashing(session, pairing):
        calls.append(pairing)
        if len(calls) > survives:
            raise Unavailable("the disk is full")
        await save(session, pairing)

    with monkeypatch.context() as patch:
        patch.setattr(games, "save_pairing", crashing)
        await club.start(4, rounds=2)
        assert len(club.games) == survives
        await world.stop()
    assert errors.take()
    await world.restart()
    assert (club.row["round"], len(club.games), len(world.channel.threads)) == (1, 2, 2)


async def test_a_round_that_ended_just_before_a_crash_is_followed_by_the_next(club, world):
    await club.start(3)
    world.env.bot.services.leagues.on_change = lambda league_id: None
    await club.resign(*club.games, 0)
    assert club.games == []
    await world.restart()
    assert (club.row["round"], len(club.games)) == (2, 1)


async def test_a_no_show_is_told_of_the_withdrawal_and_can_come_back_from_there(club, world):
    await club.start(4)
    thread, (absent, _) = club.look_at(club.games[0])
    await world.wait(DAY + 60)
    (notice,) = (message for message in world.messages(thread) if "is withdrawn" in message)
    assert absent.name in notice
    back = await absent.tap(await absent.tap(notice, "My league"), "Come back")
    assert back.find("Withdraw")
