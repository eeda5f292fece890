"""Stalling never pays: each trick, on the simulated clock."""

import pytest

from bot.jobs.pulse import Pulse
from tests.bot.driving import Typist, decision, finish_turn, play_out
from tests.bot.lateness import (
    LIMIT,
    SOON,
    latest,
    now,
    one_round,
    ratings,
    resign,
    result,
    said,
    shown_deadline,
    sounds,
)
from tests.bot.world import DAY, HOUR

SHORT = "turn_limit=half-day"
TIMEOUT = "Time has run out"


@pytest.fixture(autouse=True)
def slow_heartbeat(monkeypatch):
    """Each beat costs the simulation a sweep, and these tests skip weeks."""
    monkeypatch.setattr("bot.jobs.timers.HEARTBEAT", 2 * DAY)


async def run_out(world, seconds=12 * HOUR):
    await world.wait(seconds + SOON)
    return latest(world, TIMEOUT)


async def test_a_forfeit_ends_a_duel_and_costs_what_a_resignation_does(world, popes):
    agnes, bertram = await popes(world, 2, SHORT)
    await one_round(world)
    await bertram.tap(await run_out(world), "Forfeit")
    assert (f"{bertram.name}** wins" in world.post, "with a forfeit" in world.post) == (True, True)
    cecily, dunstan = await popes(world)
    await one_round(world)
    await resign(cecily)
    rated = await ratings(agnes)
    assert rated[agnes.name] == rated[cecily.name] < 1000 < rated[bertram.name]
    assert rated[bertram.name] == rated[dunstan.name]


@pytest.mark.parametrize("answer", ["Forfeit", "Free the seat"])
@pytest.mark.parametrize("substituted", [False, True])
async def test_a_forfeit_is_a_rated_loss_whoever_plays_on(world, popes, answer, substituted):
    agnes, bertram, cecily = await popes(world, 3, SHORT)
    await one_round(world)
    vote = await run_out(world)
    for voter in (bertram, cecily):
        await voter.tap(vote, answer)
    assert world.table["status"] == "playing"
    if substituted:
        await world.person("Edith").slash("join")
        await resign(bertram)
    await resign(cecily)
    rated = await ratings(agnes)
    assert rated[agnes.name] == min(filter(None, rated.values())) < 1000
    assert rated.get("Edith") is None
    assert f"{agnes.name}**: forfeited" in world.post


async def test_taking_a_freed_seat_back_undoes_the_forfeit(world, popes):
    agnes, bertram = await popes(world, 2, SHORT)
    await one_round(world)
    await bertram.tap(await run_out(world), "Free the seat")
    await agnes.slash("join")
    await resign(bertram)
    assert (await ratings(agnes))[agnes.name] > 1000
    assert "finished 0" not in await agnes.slash("stats")


async def test_a_turn_by_the_computer_does_not_make_a_later_forfeit_free(world, popes):
    agnes, bertram = await popes(world, 2, SHORT)
    await one_round(world)
    await bertram.tap(await run_out(world), "Computer plays")
    await finish_turn(world)
    await bertram.tap(await run_out(world), "Forfeit")
    assert (await ratings(agnes))[agnes.name] < 1000


async def test_a_forfeit_before_the_first_move_is_unrated_but_counts_against_one(world, popes):
    agnes, bertram = await popes(world, 2, SHORT)
    await bertram.tap(await run_out(world), "Forfeit")
    stats = (await agnes.slash("stats")).text
    assert f"{agnes.name}**: unrated, won 0 of 1 · finished 0 of 1" in stats
    assert f"{bertram.name}**: unrated, won 1 of 1 · finished 1 of 1" in stats


@pytest.mark.parametrize(("limit", "status"), [("half-day", "forfeited"), ("week", "removed")])
async def test_a_removal_is_a_forfeit_only_once_time_has_run_out(world, popes, limit, status):
    agnes, bertram = await popes(world, 2, f"turn_limit={limit}")
    await bertram.slash("table remove", player=agnes.name)
    await world.wait(DAY + SOON)
    assert world.sql("SELECT status FROM seats WHERE seat = 0")[0][0] == status
    assert (world.table["status"] == "over") == (status == "forfeited")


@pytest.mark.parametrize(("moves", "status"), [(False, "forfeited"), (True, "removed")])
async def test_more_time_does_not_make_a_silent_players_removal_free(world, popes, moves, status):
    agnes, bertram = await popes(world, 2, "turn_limit=two-days")
    await bertram.tap(await run_out(world, 2 * DAY), "Wait")
    if moves:
        await agnes.play("roll")
    await bertram.slash("table remove", player=agnes.name)
    await world.wait(DAY + SOON)
    assert world.sql("SELECT status FROM seats WHERE seat = 0")[0][0] == status


@pytest.mark.parametrize(
    ("ballots", "outcome"),
    [
        (["Forfeit", "Free the seat"], "has lost the seat"),
        (["Forfeit", "Wait"], "The table waits"),
        (["Computer plays", "Forfeit", "Free the seat"], "has lost the seat"),
        (["Wait", "Forfeit", "Computer plays"], "The computer plays this turn"),
    ],
)
async def test_a_split_vote_goes_as_far_as_a_majority_would(world, popes, ballots, outcome):
    _, *judges = await popes(world, len(ballots) + 1, SHORT)
    vote = await run_out(world)
    for judge, ballot in zip(judges, ballots, strict=True):
        assert not said(world, outcome)
        await judge.tap(vote, ballot)
    assert said(world, outcome)


async def test_only_an_admin_who_is_not_at_the_table_declares_a_forfeit(world, popes):
    agnes, bertram = await popes(world, [world.person(admin=True), world.person(admin=True)])
    arbiter = world.person(admin=True)
    for other in (bertram, world.person()):
        assert "has not played" in await other.slash("table forfeit", player=agnes.name)
    assert "not waiting" in await arbiter.slash("table forfeit", player=bertram.name)
    outdated = await arbiter.slash("table forfeit", player=agnes.name)
    await one_round(world)
    assert "has moved since" in await arbiter.tap(outdated, "forfeit:")
    question = await arbiter.slash("table forfeit", player=agnes.name)
    assert "has not played" in await bertram.tap(question, "forfeit:")
    await arbiter.tap(question, "forfeit:")
    assert (result(world)["winners"], result(world)["reason"]) == ([1], "forfeited")


async def test_after_a_weeks_silence_the_others_are_told_once(world, popes):
    _, bertram = await popes(world)
    await world.wait(7 * DAY - 60)
    assert not said(world, "waiting a week")
    await world.wait(23 * DAY)
    (notice,) = said(world, "waiting a week")
    assert (notice.pings, len(notice.taps)) == ({bertram.id}, 4)


@pytest.mark.parametrize("moves", [False, True])
async def test_a_choice_after_a_weeks_silence_comes_with_a_days_notice(world, popes, moves):
    agnes, bertram = await popes(world)
    await world.wait(7 * DAY + SOON)
    await bertram.tap(latest(world, "waiting a week"), "Forfeit")
    assert said(world, "will forfeit")[0].pings == {agnes.id}
    await world.wait(DAY - 60)
    assert world.table["status"] == "playing"
    if moves:
        await finish_turn(world)
    await world.wait(120)
    assert world.table["status"] == ("playing" if moves else "over")


async def test_moving_and_undoing_wins_new_time_only_once(world):
    first, second = await world.start("pathogen", 2, f"setup=quick, {SHORT}")
    late, rival = (first, second) if world.awaited == [0] else (second, first)
    moves = len(world.log)
    for is_open in (False, True):
        vote = await run_out(world)
        await late.play(str(decision(world)[1]))
        await late.slash("undo")
        assert len(world.log) == moves
        assert bool(world.sql("SELECT * FROM votes")) == is_open
    await rival.tap(vote, "Forfeit")
    assert world.table["status"] == "over"


async def test_nobody_keeps_their_own_clock_stopped_by_pausing(world, popes):
    agnes, bertram = await popes(world, 2, SHORT)
    await agnes.slash("table pause")
    await bertram.slash("table resume")
    assert "already paused once" in await agnes.slash("table pause")
    vote = await run_out(world)
    assert "cannot pause" in await agnes.slash("table pause")
    await bertram.tap(vote, "Forfeit")
    assert world.table["status"] == "over"


async def test_an_admin_who_plays_has_no_more_pauses_than_anyone(world, popes):
    first, second = await popes(world, [world.person(admin=True) for _ in range(2)])
    await first.slash("table pause")
    await second.slash("table resume")
    assert "already paused once" in await first.slash("table pause")


@pytest.mark.parametrize("has_answered", [False, True])
async def test_nobody_keeps_a_window_open_by_pausing(world, popes, has_answered):
    agnes, bertram, _ = await popes(world, 3, "reactions=ask")
    await agnes.play("roll")
    if has_answered:
        await bertram.play("pass")
    await bertram.slash("table pause")
    await agnes.slash("table resume")
    assert "already paused once" in await bertram.slash("table pause")


async def test_renewing_away_runs_out_after_sixty_days_and_the_table_hears_of_each(world, popes):
    agnes, _ = await popes(world, 2, LIMIT)
    assert "60 of 60" in await agnes.slash("settings")
    for days in (30, 30):
        await agnes.slash("away", days=days)
        await world.wait(20 * DAY)
    assert "which is 20" in await agnes.slash("away", days=30)
    await agnes.slash("away", days=20)
    assert "left: 0 of 60" in await agnes.slash("settings")
    assert len(said(world, "is away until")) >= 3
    await world.wait(21 * DAY + SOON)
    assert said(world, TIMEOUT)
    assert "which is 0" in await agnes.slash("away", days=1)


@pytest.mark.parametrize(("agrees", "status"), [(False, "playing"), (True, "over")])
async def test_a_game_is_not_voided_behind_the_back_of_somebody_away(world, popes, agrees, status):
    agnes, bertram = await popes(world)
    await bertram.slash("away", days=10)
    await agnes.slash("table end")
    if agrees:
        await bertram.tap(latest(world, "proposes"), "Yes")
    await world.wait(2 * DAY + SOON)
    assert (world.table["status"], world.sql("SELECT * FROM votes")) == (status, [])


async def test_toggling_away_closes_no_vote_and_restarts_no_notice(world, popes):
    agnes, bertram, cecily = await popes(world, 3, SHORT)
    await run_out(world)
    for voter in (bertram, cecily):
        await voter.slash("table remove", player=agnes.name)
    await world.wait(23 * HOUR)
    await agnes.slash("away", days=3)
    await agnes.slash("away", days=0)
    assert latest(world, TIMEOUT).find("Forfeit")
    assert "60 of 60" in await agnes.slash("settings")
    await world.wait(HOUR + SOON)
    assert said(world, "has forfeited")


async def test_away_puts_an_admins_removal_off_by_a_week_at_most(world, popes):
    agnes, _, _ = await popes(world, 3)
    await world.person(admin=True).slash("table remove", player=agnes.name)
    last_day = int(now(world)) + 8 * DAY
    await agnes.slash("away", days=30)
    assert f"<t:{last_day}:R>" in latest(world, "will be removed")
    await world.wait(8 * DAY - 60)
    assert not said(world, "has been removed")
    await world.wait(120)
    assert said(world, "has been removed")


async def test_a_limit_that_ran_out_with_nobody_to_vote_runs_again_for_a_substitute(world, popes):
    agnes, bertram = world.person(), world.person()
    await agnes.slash("new", game="popes", computers=1, options=SHORT, invite=bertram.member)
    await bertram.slash("join")
    await agnes.slash("start")
    late = world.seats[world.awaited[0]]
    await resign(bertram if late is agnes else agnes)
    await world.wait(DAY)
    edith = world.person("Edith")
    await edith.slash("join")
    await world.wait(12 * HOUR - 60)
    assert not said(world, TIMEOUT)
    assert (await run_out(world, 60)).find("Forfeit")


async def test_at_an_arbitrated_table_a_limit_forfeits_with_no_vote(world, popes):
    await popes(world, 2, SHORT)
    world.sql("UPDATE tables SET arbitrated = 1")
    await world.wait(12 * HOUR + SOON)
    assert (result(world)["winners"], said(world, TIMEOUT)) == ([1], [])


async def test_a_host_that_sleeps_for_a_day_times_nobody_out(world, popes, monkeypatch):
    agnes, _ = await popes(world, 2, LIMIT)
    clock = world.env.bot.services.tables.clock
    true_time = clock.now
    monkeypatch.setattr(clock, "now", lambda: true_time() + 3 * DAY)
    await agnes.slash("settings", reminders=0)
    await world.wait(HOUR)
    assert not said(world, TIMEOUT)
    assert shown_deadline(await agnes.slash("board")) == pytest.approx(
        now(world) + 3 * DAY + 23 * HOUR, abs=5
    )


@pytest.mark.parametrize("steady_clock_runs", [False, True])
def test_a_short_gap_in_the_pulse_is_downtime_whatever_the_steady_clock_does(
    monkeypatch, steady_clock_runs
):
    clocks = {"wall": 0, "steady": 0}
    monkeypatch.setattr("time.monotonic", lambda: clocks["steady"])
    pulse = Pulse(lambda: clocks["wall"], HOUR)
    clocks.update(wall=600, steady=600)
    assert pulse.gap() == 0
    pulse.expect_by(900)
    clocks.update(wall=1800, steady=1800 if steady_clock_runs else 600)
    assert (pulse.gap(), pulse.gap()) == (1200, 0)


async def test_a_nap_of_twenty_minutes_moves_the_deadline_by_as_much(world, popes, monkeypatch):
    agnes, _ = await popes(world, 2, LIMIT)
    before = shown_deadline(await agnes.slash("board"))
    clock = world.env.bot.services.tables.clock
    true_time = clock.now
    monkeypatch.setattr(clock, "now", lambda: true_time() + 1200)
    await agnes.slash("settings", reminders=0)
    assert shown_deadline(await agnes.slash("board")) == pytest.approx(before + 1200, abs=5)


# Several seats at once


async def all_awaited(world, people=3, options=SHORT):
    players = await world.start("plagueinc", people, f"virus, {options}")
    assert world.awaited == list(range(people))
    return players


async def choose(world, seat):
    await world.seats[seat].play(str(world.game.actions(world.state, seat)[0]))


async def test_seats_awaited_together_are_each_called_warned_and_judged(world):
    agnes, bertram, cecily = await all_awaited(world)
    assert world.post.pings == {agnes.id, bertram.id, cecily.id}
    await world.wait(HOUR)
    await choose(world, 0)
    await world.wait(11 * HOUR + SOON)
    assert [len(sounds(world, player)) for player in (bertram, cecily)] == [2, 2]
    votes = said(world, TIMEOUT)
    assert [vote.pings for vote in votes] == [{agnes.id}, {agnes.id}]
    assert "no vote" in await bertram.tap(votes[1], "Forfeit")
    await agnes.tap(votes[0], "Computer plays")
    assert (world.awaited, len(world.sql("SELECT * FROM votes"))) == ([2], 1)
    await choose(world, 2)
    assert (world.table["turn"], world.sql("SELECT * FROM votes")) == (2, [])
    await play_out(world, Typist(world), stop_at=3)


async def test_one_players_absence_stops_only_their_own_clock(world):
    agnes, bertram, cecily = await all_awaited(world)
    await choose(world, 2)
    await agnes.slash("away", days=3)
    assert f"for 🔷\u00a0**{bertram.name}**" in await cecily.slash("board")
    await world.wait(12 * HOUR + SOON)
    (vote,) = said(world, TIMEOUT)
    assert bertram.name in vote


async def test_people_awaited_beside_a_computer_are_called_once(world):
    host, guest = world.person(), world.person()
    await host.slash("new", game="plagueinc", options="virus", computers=1, invite=guest.member)
    await guest.slash("join")
    await host.slash("start")
    assert [post.pings for post in world.sent() if post.attachments] == [{host.id, guest.id}]


async def test_two_no_shows_at_an_arbitrated_table_both_lose(world):
    await all_awaited(world, 2)
    world.sql("UPDATE tables SET arbitrated = 1")
    await world.wait(12 * HOUR + SOON)
    assert (result(world)["winners"], result(world)["ranks"]) == ([], [1, 1])
