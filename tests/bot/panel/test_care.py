"""What cannot be undone says so, and harm to oneself is asked about first."""

import pytest

from bot.messages.control import Control
from bot.messages.op import Op
from render import PRESENTERS
from render.menu import Label
from rules import GAMES
from rules.chance import Chance
from tests.bot.driving import confirmed, decision, path_to, tap_through
from tests.bot.world import Tap

FAMINE = {"step": "act", "hands": {0: ["famine"]}}


@pytest.mark.parametrize("key", GAMES)
async def test_a_choice_is_called_final_just_when_it_cannot_be_undone(world, key):
    await world.start(key, 2)
    seen = set()
    for _ in range(10):
        seat, _ = decision(world)
        action = Chance(str(len(world.log))).pick(world.game.actions(world.state, seat))
        player = world.seats[seat]
        panel = await player.slash("play")
        for focus in path_to(world, seat, action):
            panel = await tap_through(player, panel, f"open:{' '.join(('0', *focus))}")
        while not (tap := panel.find(f"act:{action}")):
            panel = await player.tap(panel, "Next page")
        is_marked = "🔒" in tap.label
        assert not is_marked or "🔒 = cannot be undone" in panel
        is_final = is_marked or "This cannot be undone" in panel
        after = await confirmed(player, await player.tap(panel, tap))
        assert bool(after.find("undo:")) != is_final, action
        seen.add(is_final)
    assert True in seen


async def test_harm_is_marked_listed_last_and_can_be_thought_better_of(world, popes):
    agnes, *_ = await popes(world, 3, **FAMINE)
    menu, before = await agnes.tap(await agnes.panel(), "Famine"), world.stored()
    harm = [tap for tap in menu.taps if tap.control.op == "act"][-1]
    assert harm.control.arg == "play famine 0"
    assert "⚠️" in str(menu.rows)
    asked = await agnes.tap(menu, harm)
    assert "Do it anyway? It cannot be undone." in asked
    assert (await agnes.tap(asked, "No, go back")).taps == menu.taps
    assert world.stored() == before


@pytest.mark.parametrize("how", ["typed", "old button", "hint"])
async def test_harm_is_asked_about_however_it_is_sent(world, popes, how):
    agnes, _ = await popes(world, **FAMINE)
    panel, before = await agnes.panel(), world.stored()
    stamp = panel.find("open:").control.stamp
    if how == "typed":
        asked = await agnes.play("play famine 0")
    else:
        op = Op.FOLLOW if how == "hint" else Op.ACT
        asked = await agnes.tap(
            panel, Tap("", Control(op, world.table["id"], "play famine 0", stamp))
        )
    assert world.stored() == before
    await world.restart()
    await agnes.tap(asked, "Yes, do it")
    assert world.log[0] == (0, "play famine 0")
    length = len(world.log)
    await agnes.tap(asked, "Yes, do it")
    assert len(world.log) == length


async def line_of_two(world, monkeypatch):
    """A player, and two actions that they can play in one line, of which the second hurts."""
    await world.start("pathogen", 2)
    game, state, seat = world.game, world.state, world.awaited[0]
    first = game.actions(state, seat)[0]
    second = game.actions(game.apply(state, seat, first).state, seat)[-1]
    monkeypatch.setattr(
        PRESENTERS["pathogen"],
        "label",
        lambda _, action, voice: Label(str(action), harm="Ouch." * (action == second)),
    )
    return world.seats[seat], first, second


async def test_nothing_of_a_line_is_played_until_its_harm_is_confirmed(world, monkeypatch):
    player, first, second = await line_of_two(world, monkeypatch)
    before, length = world.stored(), len(world.log)
    asked = await player.play(f"{first}; {second}")
    assert (f"**{second}**: Ouch." in asked, world.stored()) == (True, before)
    await player.tap(asked, "confirm:")
    assert [action for _, action in world.log[length:]][:2] == [str(first), str(second)]


async def test_a_harmful_line_too_long_to_spell_on_a_button_is_asked_about(world, monkeypatch):
    player, first, second = await line_of_two(world, monkeypatch)
    monkeypatch.setattr("bot.controls.harm.LONGEST_ID", 30)
    before, length = world.stored(), len(world.log)
    asked = await player.play(f"{first}; {second}")
    assert (str(first) in asked.find("confirm:").control.arg, world.stored()) == (False, before)
    await world.restart()
    await player.tap(asked, "confirm:")
    assert [action for _, action in world.log[length:]][:2] == [str(first), str(second)]


async def test_a_harmful_line_that_no_button_can_hold_is_refused_whole(world, monkeypatch):
    player, first, second = await line_of_two(world, monkeypatch)
    monkeypatch.setattr("bot.controls.harm.LONGEST_ID", 20)
    before = world.stored()
    assert "Play that step by itself" in await player.play(f"{first}; {second}")
    assert world.stored() == before


@pytest.mark.parametrize("options", ["", "reactions=ask"])
async def test_no_side_of_a_panel_tells_of_a_rivals_card(open_world, sketches, popes, options):
    async def seen(hidden):
        async with open_world() as world:
            hands = {0: ["crusade", "famine"], 1: [hidden]}
            agnes, _ = await popes(world, 2, options, step="act", hands=hands)
            panel = await agnes.panel()
            shown = [panel, await agnes.play("play famine 0")]
            for tap in panel.taps:
                if tap.control.op in ("open", "show", "why"):
                    shown.append(await agnes.tap(panel, tap))
            return [(message.text, message.files, message.taps) for message in shown]

    assert await seen("indulgence") == await seen("flood")
