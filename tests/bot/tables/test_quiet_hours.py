"""Nobody loses time or hears a sound while asleep. The simulated clock starts at midnight UTC."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.tables import absences, quiet
from bot.tables.refused import Refused
from db.rows import Person
from db.waits import QuietHours
from tests.bot.driving import finish_turn
from tests.bot.lateness import LIMIT, SOON, latest, now, resign, said, shown_deadline, sounds
from tests.bot.world import DAY, HOUR

TIMEOUT = "Time has run out"
ZONES = ("UTC", "America/New_York", "Europe/Berlin", "Australia/Lord_Howe", "America/Santiago")


def local(zone, *parts):
    return datetime(*parts, tzinfo=ZoneInfo(zone)).timestamp()


async def second_sleeps(world, popes, options=LIMIT, **hours):
    """A turn begins for somebody who has quiet hours: by default from 22:00 to 8:00, so now."""
    agnes, bertram = await popes(world, 2, options)
    await bertram.slash("settings", **{"quiet_from": 22, "quiet_until": 8} | hours)
    await finish_turn(world)
    return agnes, bertram


@pytest.mark.parametrize("notify", ["ping", "dm"])
async def test_a_sleeper_hears_nothing_and_is_called_once_on_waking(world, popes, notify):
    _, bertram = await second_sleeps(world, popes, notify=notify, reminders=2)
    await world.restart()
    await world.wait(8 * HOUR - 60)
    assert sounds(world, bertram) == []
    await world.wait(HOUR)
    (call,) = sounds(world, bertram)
    assert (call.find("turn:") is not None, bool(call.pings)) == (True, notify == "ping")


async def test_the_call_on_waking_says_when_the_limit_runs_out(world, popes):
    _, bertram = await second_sleeps(world, popes)
    await world.wait(8 * HOUR + SOON)
    (call,) = sounds(world, bertram)
    assert shown_deadline(call) == shown_deadline(world.post)


async def test_somebody_who_moved_in_the_night_is_not_called(world, popes):
    _, bertram = await second_sleeps(world, popes)
    await finish_turn(world)
    await world.wait(9 * HOUR)
    assert sounds(world, bertram) == []


async def test_votes_results_and_invitations_are_silent_too(world, popes):
    agnes, bertram = await popes(world)
    await bertram.slash("settings", quiet_from=22, quiet_until=8)
    await agnes.slash("table end")
    await agnes.slash("new", other := world.new_channel(), game="popes", invite=bertram.member)
    assert not any(message.notifies for message in world.sent(other))
    await world.wait(8 * HOUR + SOON)
    (call,) = sounds(world, bertram)
    assert "a vote above" in call
    await world.wait(15 * HOUR)
    await resign(agnes)
    assert len(sounds(world, bertram)) == 1


async def test_the_shown_deadline_allows_for_the_night_and_no_change_gains_time(world, popes):
    agnes, bertram = await second_sleeps(world, popes)
    deadline = shown_deadline(world.post)
    # 14 hours on the first day, and 10 on the second.
    assert deadline - now(world) == pytest.approx(42 * HOUR, abs=1)
    await world.wait(12 * HOUR)
    await bertram.slash("settings", time_zone="Auckland", quiet_from=0, quiet_until=10)
    await bertram.slash("away", days=1)
    await bertram.slash("away", days=0)
    assert shown_deadline(await agnes.slash("board")) == deadline
    await world.wait(30 * HOUR - 60)
    assert not said(world, TIMEOUT)
    await world.wait(120)
    assert said(world, TIMEOUT)


async def test_quiet_hours_that_last_all_day_stop_the_clock_for_ten(world, popes):
    await second_sleeps(world, popes, quiet_from=0, quiet_until=23)
    assert shown_deadline(world.post) - now(world) == pytest.approx(44 * HOUR, abs=1)


async def test_nobody_sleeps_through_a_window(world, popes):
    agnes, bertram = await popes(world, 2, "reactions=ask")
    await bertram.slash("settings", quiet_from=22, quiet_until=8)
    await agnes.play("roll")
    await world.wait(8 * HOUR - 60)
    assert (1 in world.awaited, sounds(world, bertram)) == (True, [])
    await world.wait(4 * HOUR)
    assert (1 in world.awaited, len(sounds(world, bertram))) == (True, 1)
    await world.wait(120)
    assert (1, "pass") in world.log


@pytest.mark.parametrize(
    ("began", "runs_out"),
    [
        # The night is 9 hours long, and the clock stands still for all of it.
        ((3, 7, 20), (3, 8, 18)),
        # The night is 11 hours long, and the clock stands still for 10.
        ((10, 31, 20), (11, 1, 17)),
    ],
)
async def test_a_limit_follows_the_local_night_through_daylight_saving(
    world, popes, began, runs_out
):
    zone = "America/New_York"
    year = next(y for y in range(world.env.now().year, 2100) if date(y, 3, 8).weekday() == 6)
    await world.restart(down_for=local(zone, year, *began) - now(world))
    agnes, _ = await second_sleeps(world, popes, "turn_limit=half-day", time_zone=zone)
    deadline = local(zone, year, *runs_out)
    assert shown_deadline(world.post) == pytest.approx(deadline, abs=SOON)
    await world.wait(deadline - now(world) - 60)
    assert not said(world, TIMEOUT)
    await world.wait(120)
    await agnes.tap(latest(world, TIMEOUT), "Forfeit")
    assert world.table["status"] == "over"


@given(
    st.builds(QuietHours, st.integers(0, 23), st.integers(0, 23), st.sampled_from(ZONES)),
    st.integers(1_767_225_600, 1_798_761_600),
    st.integers(0, 7 * DAY),
)
def test_a_clock_counts_up_to_its_own_deadline_and_rests_ten_hours_a_day_at_most(
    hours, since, time
):
    deadline = quiet.moment_after(hours, since, time)
    assert quiet.time_between(hours, since, deadline) == time
    nights = (deadline - since) // DAY + 2
    assert time <= deadline - since <= time + nights * quiet.LONGEST_REST


def test_the_allowance_returns_unused_days_and_is_renewed_after_a_year():
    start = 1_800_000_000
    person = absences.away_for(Person(1), 30, start)
    person = absences.away_for(person, 0, start + 10 * DAY)
    assert absences.days_left(person, start + 10 * DAY) == 50
    person = absences.away_for(person, 30, start + 100 * DAY)
    with pytest.raises(Refused):
        absences.away_for(person, 21, start + 200 * DAY)
    person = absences.away_for(person, 20, start + 360 * DAY)
    assert absences.days_left(person, start + 364 * DAY) == 0
    assert absences.days_left(person, start + 366 * DAY) == 45
