"""Reminders, absences, pauses and limits, on a simulated clock."""

from datetime import UTC, datetime

import pytest

from bot.tables.pacing import outside_quiet_hours
from db.rows import Person
from tests.bot.driving import decision, finish_turn
from tests.bot.world import DAY, HOUR

LIMIT = "turn_limit=day"
SOON = 5


def reminders(player):
    return [dm for dm in player.sent_dms if "is waiting for you" in dm]


def said(world, text):
    return [message for message in world.messages() if text in message]


async def test_reminders_come_after_a_day_and_then_thin_out(world, popes):
    agnes, bertram = await popes(world)
    await world.wait(SOON)
    counts = []
    for _ in range(8):
        await world.wait(DAY)
        counts.append(len(reminders(agnes)))
    assert counts == [1, 1, 2, 2, 2, 2, 3, 3]
    assert (reminders(agnes)[0].notifies, reminders(bertram)) == (True, [])
    assert (await agnes.tap(reminders(agnes)[0], "Look first")).find("Roll the dice")


@pytest.mark.parametrize(("hours", "count"), [(2, 1), (0, 0)])
async def test_the_interval_is_the_players_own_and_applies_at_once(world, popes, hours, count):
    agnes, _ = await popes(world)
    await agnes.slash("settings", reminders=hours)
    await world.wait(3 * HOUR if hours else 2 * DAY)
    assert len(reminders(agnes)) == count


async def test_a_reminder_waits_for_the_end_of_quiet_hours_in_the_players_time_zone(world, popes):
    agnes, _ = await popes(world)
    assert "America/New_York" in await agnes.complete("new yo", "settings", "time_zone")
    assert "not sure which time zone" in await agnes.slash("settings", time_zone="Atlantis")
    # The simulated clock starts at midnight UTC, which is 19:00 in New York.
    await agnes.slash("settings", time_zone="new york", reminders=4, quiet_from=22, quiet_until=8)
    await world.wait(13 * HOUR - 60)
    assert reminders(agnes) == []
    await world.wait(120)
    assert len(reminders(agnes)) == 1


@pytest.mark.parametrize(
    ("quiet", "at", "until"),
    [
        ((0, 0), 3, 3),
        ((1, 6), 3, 6),
        ((1, 6), 6, 6),
        ((22, 8), 23, 32),
        ((22, 8), 21, 21),
        ((9, 0), 10, 24),
    ],
)
def test_quiet_hours_may_span_midnight(quiet, at, until):
    midnight = datetime(2026, 5, 1, tzinfo=UTC).timestamp()
    person = Person(1, quiet_from=quiet[0], quiet_until=quiet[1])
    assert outside_quiet_hours(person, midnight + at * HOUR) == midnight + until * HOUR


async def test_snooze_brings_the_reminder_back(world, popes):
    agnes, _ = await popes(world)
    await world.wait(DAY + SOON)
    (first,) = reminders(agnes)
    assert "I will remind you" in await agnes.tap(first, "Snooze 3 h")
    await world.wait(3 * HOUR - 60)
    assert all(dm.id == first.id for dm in reminders(agnes))
    await world.wait(120)
    assert reminders(agnes)[-1].id > first.id


@pytest.mark.parametrize("key", ["pathogen", "plagueinc", "pandemonium"])
async def test_a_turn_left_with_only_its_end_gets_one_nudge(world, key):
    players = await world.start(key)
    while not world.table["nudge_at"]:
        seat, action = decision(world)
        await players[seat].play(str(action))
    player, left = players[seat], await players[seat].complete()
    assert "end" in left
    assert not any(action.startswith(("place", "move", "infect")) for action in left)
    before = len(player.sent_dms)
    await world.wait(9 * 60)
    assert len(player.sent_dms) == before
    await world.wait(5 * HOUR)
    (nudge,) = player.sent_dms[before:]
    assert ("not ended your turn" in nudge, nudge.notifies) == (True, True)


async def test_a_turn_limit_is_shown_warned_of_and_then_put_to_the_others(world, popes):
    agnes, bertram, cecily = await popes(world, 3, LIMIT)
    assert f"<t:{int(world.env.now().timestamp()) + DAY}:R>" in world.post
    await world.wait(18 * HOUR + SOON)
    assert "runs out" in agnes.dms[-1]
    await world.wait(6 * HOUR)
    vote = world.last
    assert vote.pings == {bertram.id, cecily.id}
    assert "no vote" in await agnes.tap(vote, "Wait")
    await bertram.tap(vote, "Computer plays")
    assert world.awaited == [0]
    await cecily.tap(vote, "Computer plays")
    assert (world.awaited, world.post.pings, world.table["rated"]) == ([1], {bertram.id}, False)
    await finish_turn(world)
    await finish_turn(world)
    assert (await agnes.panel()).find("Roll the dice")


async def test_after_a_limit_the_others_may_wait_or_free_the_seat(world, popes):
    agnes, bertram = await popes(world, 2, LIMIT)
    await world.wait(DAY + SOON)
    await bertram.tap(world.last, "Wait")
    await world.wait(DAY + SOON)
    assert len(said(world, "Time has run out")) == 2
    await bertram.tap(world.last, "Free the seat")
    assert "no longer have a seat" in await agnes.slash("hand")
    assert world.awaited == [1]


async def test_scenario_2_a_move_after_the_limit_closes_the_vote(world, popes):
    agnes, bertram = await popes(world, 2, LIMIT)
    await world.wait(DAY + SOON)
    vote, panel = world.last, await agnes.panel()
    await world.at_once((agnes, panel, "Roll the dice"), (bertram, vote, "Computer plays"))
    causes = [row["cause"] for row in world.sql("SELECT * FROM log WHERE action = 'roll'")]
    assert causes == ["choice"]
    assert len(said(world, "is still here")) + len(said(world, "computer plays this turn")) == 1
    assert "vote is closed" in await bertram.tap(vote, "Free the seat")


async def test_scenario_14_being_away_shows_at_every_table_and_ends_by_itself(world, popes):
    players, other = [world.person(), world.person()], world.new_channel()
    await world.start("pathogen", players, channel=other)
    agnes, bertram = await popes(world, players, LIMIT)
    await world.wait(12 * HOUR)
    await agnes.slash_in_dm("away", days=5)
    assert all("is away until" in world.messages(channel)[-1] for channel in (None, other))
    assert "is away until" in await bertram.slash("board")
    dms = len(agnes.sent_dms)
    await world.wait(5 * DAY - 60)
    assert (len(agnes.sent_dms), said(world, "Time has run out")) == (dms, [])
    await world.wait(12 * HOUR - 60)
    assert (len(said(world, "is back")), said(world, "Time has run out")) == (1, [])
    assert "is away until" not in await bertram.slash("board")
    await world.wait(300)
    assert said(world, "Time has run out")


async def test_somebody_away_is_not_asked_in_a_window(world, popes):
    agnes, bertram = await popes(world, 2, "reactions=ask")
    await bertram.slash("away", days=2)
    assert "gains 7" in await agnes.play("roll")


async def test_a_pause_stops_reminders_and_the_limit(world, popes):
    agnes, bertram = await popes(world, 2, LIMIT)
    await world.wait(12 * HOUR)
    assert "Only someone still playing" in await world.person().slash("table pause")
    await bertram.slash("table pause")
    await world.wait(4 * DAY)
    assert len(agnes.sent_dms) == 1
    await agnes.slash("table resume")
    await world.wait(12 * HOUR - 60)
    assert not said(world, "Time has run out")
    await world.wait(120)
    assert said(world, "Time has run out")


async def test_scenario_15_after_three_days_down_one_reminder_and_no_timeout(world, popes):
    asked = await world.start("popes", 2, "reactions=ask", world.new_channel())
    await asked[0].slash_in_dm("play", action="roll")
    while world.awaited == [0]:
        await asked[0].slash_in_dm("play", action="pass")
    agnes, _ = await popes(world, 2, LIMIT)
    await world.wait(HOUR)
    log = world.sql("SELECT count(*) FROM log")[0][0]
    await world.restart(down_for=3 * DAY)
    await world.wait(2 * HOUR)
    assert (len(agnes.sent_dms), len(reminders(agnes))) == (2, 1)
    assert world.sql("SELECT count(*) FROM log")[0][0] == log
    await world.wait(21 * HOUR - 60)
    assert not said(world, "Time has run out")
    await world.wait(120)
    assert said(world, "Time has run out")


async def test_an_idle_game_is_put_aside_after_a_notice_and_can_be_resumed(world, popes):
    agnes, bertram = await popes(world)
    shelved = world.table["id"]
    world.sql("UPDATE tables SET active_at = active_at - ?", 52 * DAY)
    await agnes.slash("settings", reminders=0)
    await world.wait(DAY + SOON)
    assert ("put the game aside" in world.last, world.last.pings) == (True, {agnes.id, bertram.id})
    await world.wait(7 * DAY + SOON)
    notice = world.last
    assert "put aside" in await agnes.play("roll")
    await bertram.slash("new", game="pathogen")
    assert "already has a game" in await agnes.tap(notice, "Resume")

    free = world.new_channel()
    await agnes.tap(await agnes.slash("table resume", free), f"Of Popes & Plagues (game {shelved})")
    assert world.messages(free)[-1].pings == {agnes.id}
    assert "gains 7" in await agnes.slash("play", free, action="roll")


async def test_four_players_get_through_three_weeks(world):
    agnes, bertram, cecily, dunstan = await world.start("popes", 4, "turn_limit=two-days")
    edith, started = world.person(), world.env.now()

    async def play_until(seat):
        while world.awaited != [seat]:
            await world.wait(8 * HOUR)
            awaited, action = decision(world)
            await world.seats[awaited].play(str(action))

    await play_until(1)
    await bertram.slash("away", days=6)
    await world.wait(3 * DAY)
    await world.restart(down_for=HOUR)
    await world.wait(3 * DAY)
    assert (reminders(bertram), said(world, "Time has run out")) == ([], [])

    await play_until(2)
    await world.wait(2 * DAY + SOON)
    for voter in (agnes, dunstan):
        await voter.tap(said(world, "Time has run out")[0], "Computer plays")
    assert world.awaited != [2]

    await play_until(3)
    await dunstan.slash("table substitute")
    await edith.tap(world.last, "Take this seat")
    await world.restart(down_for=2 * DAY)
    while world.table["status"] == "playing":
        await world.wait(4 * HOUR if (world.env.now() - started).days < 21 else 0)
        await finish_turn(world)

    assert (world.env.now() - started).days >= 21
    assert world.seats == [agnes, bertram, cecily, edith]
    assert len(said(world, "Time has run out")) == 1
    assert "replay.gif" in world.last.files
    assert world.sql("SELECT * FROM outbox") == world.sql("SELECT * FROM timers") == []
