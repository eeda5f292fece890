"""Turns that are laid out while waiting, and played when they come."""

import json

import pytest

from bot.tables import plans
from rules import GAMES
from rules.values import Action
from tests.bot.driving import finish_turn
from tests.bot.world import DAY
from tests.rules.pandemonium.positions import europe_with

ASK = "reactions=ask"
HANDS = {0: ["harvest", "famine"], 1: ["flood", "crusade"], 2: ["drought"]}
CALM = {"step": "act", "hands": HANDS}


@pytest.fixture
def pandemonium(monkeypatch):
    async def start(world):
        state = europe_with().state
        with monkeypatch.context() as patch:
            patch.setattr(GAMES["pandemonium"], "set_up", lambda *_: state)
            return await world.start("pandemonium", 2)

    return start


async def planner(player):
    return await player.tap(await player.panel(), "plan:")


async def plan(player, line):
    return await player.fill(await planner(player), "plan-form:", line)


def stored_plan(world, seat):
    (row,) = world.sql("SELECT planning FROM seats WHERE seat = ?", seat)
    return json.loads(row["planning"]).get("plan")


def choices(world, seat):
    return [action for mover, action in world.log if mover == seat and action != "pass"]


async def test_a_turn_is_tapped_out_while_waiting_and_played_after_a_restart(world, popes):
    agnes, bertram, cecily = await popes(world, 3, **CALM)
    panel = await planner(bertram)
    assert "Plan for your next turn" in panel
    review = await bertram.tap(await bertram.tap(panel, "Flood"), "plan-act:play flood 2")
    assert "Your plan is set" in review
    assert f"Flood on {cecily.name}" in review.text
    assert "Your next turn is planned" in await bertram.panel()
    await world.restart()
    await agnes.play("play harvest 0")
    assert (choices(world, 1), world.awaited) == (["roll", "play flood 2"], [2])
    assert world.last.pings == {cecily.id}
    assert ("Your plan was played" in bertram.dms[-1], bertram.dms[-1].notifies) == (True, False)
    assert stored_plan(world, 1) is None


async def test_a_run_of_planned_turns_makes_one_post_and_cannot_be_undone(world, popes):
    agnes, bertram, cecily = await popes(world, 3, **CALM)
    await plan(bertram, f"roll; flood on {agnes.name}")
    await plan(cecily, "build walls")
    posts = len(world.sent())
    panel = await agnes.play("play harvest 0")
    assert (len(world.sent()), world.awaited, world.last.pings) == (posts + 1, [0], set())
    assert panel.find("act:roll")
    assert not panel.find("undo:")
    assert "City Walls" in world.last.text


async def test_a_computer_between_two_planned_turns_adds_no_post(world, popes):
    agnes, bertram, cecily, dunstan = await popes(world, 4, **CALM)
    await cecily.tap(await cecily.slash("resign"), "resign:")
    for player in (bertram, dunstan):
        review = await plan(player, "discard flood" if player is bertram else "discard trade")
        await player.tap(review, "plan-stop:attack off")
    posts = len(world.sent())
    await agnes.play("play harvest 0")
    assert choices(world, 3) == ["roll", "discard trade"]
    assert (len(world.sent()), world.awaited) == (posts + 1, [0])


async def test_an_attack_stops_a_plan_before_its_roll_and_only_its_player_is_told(world, popes):
    agnes, bertram, _ = await popes(world, 3, **CALM)
    await plan(bertram, "play flood 2")
    await agnes.play("play famine 1")
    assert (choices(world, 1), world.awaited, world.last.pings) == ([], [1], {bertram.id})
    for message in (bertram.dms[-1], await bertram.panel()):
        assert "Your plan stopped.** There has been an attack on you." in message
    assert "plan" not in world.last.text
    assert "plan" not in (await bertram.play("roll")).text


async def test_a_player_chooses_what_to_stop_for(world, popes):
    agnes, bertram, _ = await popes(world, 3, **CALM)
    review = await bertram.tap(await plan(bertram, "play flood 2"), "plan-stop:attack off")
    assert review.find("plan-stop:attack on")
    await agnes.play("play famine 1")
    assert choices(world, 1) == ["roll", "play flood 2"]


async def test_a_plan_that_would_stop_says_so_and_can_be_kept(world, popes):
    agnes, bertram, cecily = await popes(world, 3, **CALM)
    await plan(cecily, "play drought 0")
    await agnes.play("play famine 2")
    review = await planner(cecily)
    assert "As things stand, it will stop" in review
    assert "Your plan is set" in await cecily.tap(review, "plan-keep:")
    await bertram.play("roll")
    await bertram.play("discard flood")
    assert choices(world, 2) == ["roll", "play drought 0"]


async def test_a_step_that_is_no_longer_legal_stops_the_plan_with_its_rule(world, popes):
    agnes, bertram = await popes(world, **CALM)
    await plan(bertram, "play flood 0")
    await agnes.play("build sewer")
    assert (choices(world, 1), world.awaited) == ([], [1])
    assert f"“Flood on {agnes.name}”" in bertram.dms[-1]
    assert "is safe from Flood" in bertram.dms[-1]


async def test_a_roll_that_brings_a_decision_is_kept_and_calls_its_player(world, popes, dice):
    agnes, bertram = await popes(world, pestilence={0: 1}, **CALM)
    await plan(bertram, "play flood 0")
    dice += [2, 2]
    await agnes.play("play harvest 0")
    assert (choices(world, 1), world.last.pings) == (["roll"], {bertram.id})
    assert "something else to decide first" in bertram.dms[-1]


async def test_a_plan_waits_for_the_windows_that_it_opens_and_its_player_is_not_asked(world, popes):
    agnes, bertram = await popes(world, 2, ASK, **CALM)
    await plan(bertram, "play crusade 0")
    await agnes.play("play harvest 0")
    assert (choices(world, 1), world.awaited) == (["roll"], [0])
    assert "goes on when the others have answered" in await bertram.panel()
    await agnes.play("pass")
    assert (choices(world, 1), world.awaited) == (["roll", "play crusade 0"], [0])
    await agnes.play("pass")
    assert world.game.turn(world.state).seat == 0
    assert not any(dm.notifies for dm in bertram.sent_dms)


async def test_a_planned_war_asks_its_target_and_then_its_player_for_what_the_dice_leave(
    world, popes, dice
):
    hands = {0: ["harvest"], 1: ["major-war"]}
    built = {0: ["sewer", "aqueduct"]}
    agnes, bertram = await popes(world, step="act", hands=hands, improvements=built)
    await plan(bertram, "play major-war 0")
    dice += [3, 4, 1]
    await agnes.play("play harvest 0")
    assert (world.awaited, world.last.pings) == ([1], {bertram.id})
    assert "leaves you something to decide" in bertram.dms[-1]


async def test_harm_is_confirmed_when_it_is_planned(world, popes):
    agnes, bertram = await popes(world, **CALM)
    asked = await plan(bertram, "play flood me")
    assert ("Do it anyway?" in asked, stored_plan(world, 1)) == (True, None)
    await bertram.tap(asked, "plan-confirm:")
    await agnes.play("play harvest 0")
    assert choices(world, 1) == ["roll", "play flood 1"]


async def test_a_plan_is_changed_or_dropped_and_an_old_button_changes_nothing(world, popes):
    agnes, bertram = await popes(world, **CALM)
    first = await planner(bertram)
    review = await bertram.tap(first, "plan-act:build walls")
    assert "has changed" in await bertram.tap(first, "plan-act:build sewer")
    review = await bertram.tap(await bertram.tap(review, "Change"), "plan-act:build sewer")
    assert ("Sewer" in review.text, "Walls" in review.text) == (True, False)
    assert "dropped" in await bertram.tap(review, "plan-drop:")
    await agnes.play("play harvest 0")
    assert (choices(world, 1), "plan" in bertram.dms[-1].text) == ([], False)
    assert "no need to plan" in await bertram.tap(first, "plan-act:build walls")
    assert choices(world, 1) == []


@pytest.mark.parametrize("line", ["play famine 0", "dance", "", "play"])
async def test_a_line_that_cannot_be_planned_is_refused_and_stores_nothing(world, popes, line):
    _, bertram = await popes(world, **CALM)
    before = world.stored()
    assert ("⚠️" in (await plan(bertram, line)).text, world.stored()) == (True, before)


async def test_a_plan_has_a_limit(world, pandemonium, monkeypatch):
    monkeypatch.setattr("rules.plan.MOST_STEPS", 2)
    _, bertram = await pandemonium(world)
    assert "at most 2 steps" in await plan(bertram, "use monk monk; chip 1; chip 1; chip 1")
    assert stored_plan(world, 1) is None


async def test_a_plan_is_played_whole_or_not_at_all(world, pandemonium):
    agnes, bertram = await pandemonium(world)
    await plan(bertram, "use monk monk; place l9; place m9; place n9; end")
    await agnes.play("use monk; place n9; end")
    assert (choices(world, 1), world.awaited) == ([], [1])
    assert "“Monk on N9”" in bertram.dms[-1]


async def test_an_unfinished_plan_is_not_played(world, pandemonium):
    agnes, bertram = await pandemonium(world)
    assert "So far: Use 2 Monks › Monk on L9" in await plan(bertram, "use monk monk; place l9")
    assert "not finished" in await bertram.panel()
    await agnes.play("use monk; place n9; end")
    assert (choices(world, 1), "It was not finished" in bertram.dms[-1]) == ([], True)


async def test_a_planned_character_is_taken_where_it_then_lies(world, pandemonium):
    agnes, bertram = await pandemonium(world)
    listed = [card for card, _ in world.state.table.characters]
    position = next(n for n in range(2, 7) if listed[n - 1] not in listed[: n - 1])
    await plan(bertram, f"take {position}" + " monk" * position)
    await agnes.play("take 1 monk")
    await agnes.play("end")
    assert choices(world, 1) == [f"take {position - 1}" + " monk" * (position - 1), "end"]
    assert listed[position - 1] in world.state.piles[1].used


async def test_a_rivals_turn_under_way_is_not_seen_and_what_they_undo_stops_nothing(
    world, pandemonium
):
    agnes, bertram = await pandemonium(world)
    before = await planner(bertram)
    panel = await agnes.play("use monk; place n9")
    during = await planner(bertram)
    assert (during.text, during.taps, during.files) == (before.text, before.taps, before.files)
    assert "Your plan is set" in await plan(bertram, "use monk; place n9")
    await agnes.tap(panel, "undo:")
    await agnes.play("place l9; end")
    assert choices(world, 1) == ["use monk", "place n9", "end"]


async def test_a_step_that_has_become_harmful_is_not_played(world, pandemonium):
    agnes, bertram = await pandemonium(world)
    assert "Your plan is set" in await plan(bertram, "use monk; place s14")
    await agnes.play("use monk; chip scotland; end")
    assert (choices(world, 1), "would now hurt you" in bertram.dms[-1]) == ([], True)


async def test_a_turn_that_plays_itself_uses_its_plan_up(world, pandemonium, monkeypatch):
    agnes, bertram = await pandemonium(world)
    await plan(bertram, "use monk; place l9")
    steps = {"cards": "use monk", "first-chip": "chip 1", "acted": "end"}

    def forced(view):
        turn = view.table.turn
        return Action.of(steps[turn.stage]) if turn.seat == 1 else None

    monkeypatch.setattr(GAMES["pandemonium"], "forced", forced)
    await agnes.play("use monk; place n9; end")
    assert (choices(world, 1), stored_plan(world, 1)) == (["use monk", "chip 1", "end"], None)


async def test_a_plan_is_played_in_a_pause_and_for_a_player_who_is_away(world, popes):
    agnes, bertram = await popes(world, **CALM)
    await plan(bertram, "build walls")
    await bertram.slash("away", days=3)
    await agnes.slash("table pause")
    await agnes.play("play harvest 0")
    assert (choices(world, 1), world.awaited) == (["roll", "build walls"], [0])


async def test_a_planned_turn_is_its_players_own_move_and_calls_off_their_removal(world, popes):
    agnes, bertram, _ = await popes(world, 3, **CALM)
    await plan(bertram, "build walls")
    await world.person(admin=True).slash("table remove", player=bertram.name)
    assert world.sql("SELECT * FROM seats WHERE removal_at")
    await agnes.play("play harvest 0")
    assert world.sql("SELECT has_moved FROM seats WHERE seat = 1")[0]["has_moved"]
    await world.wait(2 * DAY)
    assert world.sql("SELECT status FROM seats WHERE seat = 1")[0]["status"] == "playing"


@pytest.mark.parametrize("way", ["resign", "privacy", "substitute"])
async def test_a_plan_goes_with_its_player(world, popes, way):
    _, bertram, _ = await popes(world, 3, **CALM)
    await bertram.tap(await plan(bertram, "build walls"), "plan-stop:attack off")
    if way == "substitute":
        await bertram.slash("table substitute")
        newcomer = world.person()
        await newcomer.slash("join")
        assert (await newcomer.panel()).find("Plan my next turn")
    elif way == "resign":
        await bertram.tap(await bertram.slash("resign"), "resign:")
    else:
        asked = await bertram.tap(await bertram.slash("privacy"), "forget-ask:")
        await bertram.tap(asked, "forget:")
    (row,) = world.sql("SELECT planning FROM seats WHERE seat = 1")
    assert "walls" not in row["planning"]
    assert "attack" not in row["planning"]


async def test_a_fault_in_a_plan_costs_the_rival_nothing(world, popes, monkeypatch, errors):
    agnes, bertram = await popes(world, **CALM)
    await plan(bertram, "build walls")
    monkeypatch.setattr(plans, "obstacle", lambda *_: 1 / 0)
    await agnes.play("play harvest 0")
    assert (choices(world, 0), world.awaited) == (["play harvest 0"], [1])
    assert "a plan failed" in errors.take()[0]
    assert "Something went wrong" in bertram.dms[-1]


async def test_a_game_without_plans_offers_none(world):
    players = await world.start("pathogen")
    await finish_turn(world)
    assert not (await players[1 - world.awaited[0]].panel()).find("plan:")


async def test_a_plan_is_laid_in_japanese_and_as_text_only(world, popes):
    agnes, bertram = await popes(world, **CALM)
    bertram.locale = "ja"
    await bertram.slash("settings", text_only=True)
    panel = await planner(bertram)
    assert ("次の手番の予約" in panel, panel.files) == (True, {})
    review = await bertram.tap(panel, "plan-act:build walls")
    assert ("予約しました" in review, review.files) == (True, {})
    await agnes.play("play famine 1")
    assert "予約を止めました" in bertram.dms[-1]


def looks(messages):
    return [(m.text, m.files, m.taps, bool(m.pings), m.notifies) for m in messages]


@pytest.mark.parametrize("options", ["", ASK])
async def test_planning_tells_nothing_of_a_rivals_card_or_the_pile(open_world, popes, options):
    async def seen(hidden, top):
        async with open_world() as world:
            hands = {0: [hidden], 1: ["crusade", "flood"]}
            _, bertram = await popes(world, 2, options, hands=hands, top=[top], population={0: 5})
            shown = [await planner(bertram)]
            for line in ("play famine 0", "play crusade 0", "play flood 0"):
                shown.append(await plan(bertram, line))
                if undo := shown[-1].find("plan-undo:"):
                    await bertram.tap(shown[-1], undo)
            return looks(shown)

    assert await seen("indulgence", "famine") == await seen("drought", "ship")


@pytest.mark.parametrize("options", ["", ASK])
async def test_a_plan_that_is_not_played_is_not_seen_by_the_others(open_world, popes, options):
    async def seen(line):
        async with open_world() as world:
            agnes, bertram, cecily = await popes(world, 3, options, **CALM)
            if line:
                assert "Your plan is set" in await plan(bertram, line)
            shown = [await agnes.panel(), await cecily.panel(), await planner(cecily)]
            shown += [await agnes.play("play famine 1"), await cecily.panel()]
            return looks([*shown, *world.sent(), *agnes.sent_dms, *cecily.sent_dms])

    assert await seen("") == await seen("play flood 0") == await seen("build walls")


async def test_a_planned_turn_does_not_show_that_its_player_could_answer_their_roll(
    open_world, popes
):
    async def seen(hidden):
        async with open_world() as world:
            hands = {0: ["harvest"], 1: ["flood", hidden]}
            agnes, bertram = await popes(world, step="act", hands=hands, top=["trade"] * 4)
            await plan(bertram, "play flood 0")
            panel = await agnes.play("play harvest 0")
            assert choices(world, 1) == ["roll", "play flood 0"]
            return looks([panel, *world.sent(), *agnes.sent_dms])

    assert await seen("advantage") == await seen("famine")
