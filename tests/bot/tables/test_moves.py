"""One path for every move: presses at once, stale controls, undo, restarts and faults."""

import asyncio
from unittest import mock

import pytest

from bot.delivery.sending import Sending
from db.database import Session
from db.errors import Unavailable
from render import PRESENTERS
from render.menu import Choice, Label
from rules.values import Action
from tests.bot.driving import confirmed, finish_turn
from tests.rules.popes.positions import POPES


async def test_a_turn_is_played_by_tapping_and_makes_one_post_with_one_ping(world, popes):
    agnes, bertram = await popes(world, hands={0: ["famine"]})
    posts = len(world.messages())
    panel = await agnes.tap(await agnes.panel(), "Roll the dice")
    assert "gains 7" in panel
    assert "Still your turn" in panel
    assert len(world.messages()) == posts

    panel = await agnes.tap(panel, "Famine")
    assert panel.labels[:2] == [f"{bertram.name}: 50 → 40", "Me: 57 → 47"]
    assert "done for now" in await agnes.tap(panel, bertram.name)
    (post,) = world.messages()[posts:]
    assert "plays **Famine**" in post
    assert (post.pings, post.notifies, post.labels) == (
        {bertram.id},
        True,
        ["Take turn", "My hand", "How to play"],
    )
    assert not bertram.dms[-1].notifies
    assert len(bertram.dms[-1].files) == 1


async def test_nobody_else_sees_a_turn_until_it_is_handed_off(world, popes):
    agnes, bertram = await popes(world)
    watcher = world.person()

    async def seen():
        return [
            (await p.slash(c)).text
            for p, c in [(bertram, "hand"), (bertram, "log"), (watcher, "board")]
        ]

    before = await seen()
    await agnes.play("roll")
    assert await seen() == before
    assert "choosing a card" in await agnes.slash("board")


async def test_going_again_brings_no_notification(world, popes):
    agnes, _ = await popes(world, top=["ship"])
    await agnes.play("roll")
    assert "Roll the dice" in (await confirmed(agnes, await agnes.play("ship 0"))).labels
    assert (world.last.pings, world.last.notifies, agnes.dms[-1].notifies) == (set(), False, False)


async def test_a_player_who_prefers_a_dm_gets_no_ping(world, popes):
    _, bertram = await popes(world)
    await bertram.slash("settings", notify="dm")
    await finish_turn(world)
    assert (world.last.pings, world.last.notifies, bertram.dms[-1].notifies) == (set(), False, True)


async def test_scenario_1_a_button_pressed_twice_at_once_makes_one_move(world, popes):
    agnes, _ = await popes(world, step="act")
    panel = await agnes.tap(await agnes.panel(), "Discard")
    posts = len(world.messages())
    _, second = await world.at_once(
        (agnes, panel, "act:discard trade"), (agnes, panel, "act:discard trade")
    )
    assert (world.log, len(world.messages())) == ([(0, "discard trade")], posts + 1)
    assert "out of date" in second
    assert "is next to roll" in second


async def test_scenario_3_a_post_arrives_after_dying_between_the_commit_and_the_post(
    world, popes, monkeypatch
):
    agnes, bertram = await popes(world, step="act")
    posts, panel = len(world.messages()), await agnes.tap(await agnes.panel(), "Discard")
    await world.restart()
    with monkeypatch.context() as patch:
        patch.setattr(Sending, "_deliver", mock.AsyncMock(side_effect=asyncio.CancelledError))
        await agnes.tap(panel, "act:discard trade")
    assert len(world.messages()) == posts
    await world.restart()
    (post,) = world.messages()[posts:]
    assert post.pings == {bertram.id}


async def test_scenario_4_an_older_copy_of_a_panel_changes_nothing(world, popes):
    agnes, _ = await popes(world)
    dm = agnes.dms[-1]
    await agnes.play("roll")
    before = world.stored()
    panel = await agnes.tap(dm, "Roll the dice")
    assert "out of date" in panel
    assert panel.find("Discard")
    assert world.stored() == before


async def test_scenario_4_a_panel_from_before_an_undo_changes_nothing(world, popes):
    agnes, _ = await popes(
        world, step="act", hands={0: ["fire"]}, improvements={1: ["walls", "sewer"]}
    )
    first, second = await agnes.panel(), await agnes.play("play fire 1")
    assert "Taken back" in await agnes.slash("undo")
    before = world.stored()
    assert "out of date" in await agnes.tap(second, "act:destroy walls")
    assert "out of date" in await agnes.tap(first, "Fire")
    assert world.stored() == before


async def test_scenario_4_a_panel_from_the_channels_previous_game_changes_nothing(world, popes):
    players = await popes(world)
    panel = await players[0].panel()
    await players[0].tap(await players[0].slash("resign"), "resign:")
    await popes(world, players)
    before = world.stored()
    assert "That game is over" in await players[0].tap(panel, "Roll the dice")
    assert world.stored() == before


@pytest.mark.parametrize("count", [26, 60, 150])
async def test_scenario_7_every_one_of_many_choices_can_be_reached(
    world, popes, monkeypatch, count
):
    agnes, _ = await popes(world)
    actions = [Action("play", (str(number),)) for number in range(count)]
    monkeypatch.setattr(POPES, "actions", lambda *_: actions)
    monkeypatch.setattr("bot.messages.menu.final_among", lambda *_: set())
    monkeypatch.setattr(PRESENTERS["popes"], "label", lambda _, action, voice: Label(str(action)))
    monkeypatch.setattr(
        PRESENTERS["popes"], "menu", lambda *_: [Choice(Label(str(a)), a) for a in actions]
    )
    panel = await agnes.panel()
    offered = [tap.control.arg for tap in panel.taps if tap.list_id]
    while panel.find("Next page"):
        panel = await agnes.tap(panel, "Next page")
        offered += [tap.control.arg for tap in panel.taps if tap.list_id]
    assert offered == list(map(str, actions))
    assert (await agnes.tap(panel, "Previous page")).find("Next page")
    assert str(actions[-1]) in await agnes.complete(str(count - 1))


async def test_scenario_9_a_corrupt_game_stops_no_other_and_can_be_ended(world, popes, errors):
    elsewhere = world.guild.create_text_channel("other")
    others = await world.start("popes", 2, channel=elsewhere)
    agnes, _ = await popes(world)
    broken = world.table["id"]
    world.sql("UPDATE tables SET state = '{', options = '{', house = '{' WHERE id = ?", broken)
    await world.restart()
    assert "Your game is safe" in await agnes.play("roll")
    assert await agnes.complete() == {}
    assert [f"Game {broken}" in error for error in errors.take()] == [True, True]
    assert "rolls" in await others[0].slash("play", elsewhere, action="roll")

    admin = world.person(admin=True)
    await admin.tap(await admin.slash("table end"), "end:")
    assert "ended early" in world.last
    assert "lobby is open" in await agnes.slash("new", game="popes")


async def test_scenario_10_undo_does_not_cross_a_roll_or_a_hand_off(world, popes):
    agnes, bertram = await popes(world)
    assert "no choice yet" in await agnes.slash("undo")
    assert not (await agnes.play("roll")).find("undo:")
    before = world.stored()
    assert "a die, a card or another secret" in await agnes.slash("undo")
    assert world.stored() == before
    await agnes.play("discard trade")
    assert "the others have seen it" in await agnes.slash("undo")
    assert "no choice yet" in await bertram.slash("undo")


async def test_scenario_10_a_card_is_never_shown_if_the_commit_fails(
    world, popes, monkeypatch, errors
):
    agnes, _ = await popes(world, top=["mongols"])
    before, insert = world.stored(), Session.insert

    async def failing(session, name, *rest):
        if name == "outbox":
            raise Unavailable("database or disk is full")
        await insert(session, name, *rest)

    with monkeypatch.context() as patch:
        patch.setattr(Session, "insert", failing)
        assert "Your game is safe" in await agnes.play("roll")
    assert "disk is full" in errors.take()[0]
    assert world.stored() == before
    assert "Mongol" not in repr([request.json for request in world.env.http_requests])
    assert "Mongol" in await agnes.play("roll")


async def test_undo_goes_back_through_each_choice_and_survives_a_restart(world, popes):
    agnes, _, _ = await popes(world, 3, pestilence={0: 3}, step="pestilence", unmoved=(3, 0, 0))
    start = world.state
    await agnes.play("move 0 1")
    middle, panel = world.state, await agnes.play("move 0 2")
    await world.restart()
    panel = await agnes.tap(panel, "undo:")
    assert (world.state, world.log) == (middle, [(0, "move 0 1")])
    panel = await agnes.tap(panel, "undo:")
    assert (world.state, world.log, panel.find("undo:")) == (start, [], None)


async def test_a_typed_line_is_all_or_none(world, popes):
    agnes, _ = await popes(
        world, step="act", hands={0: ["fire"]}, improvements={1: ["walls", "sewer"]}
    )
    before = world.stored()
    assert "Choose one of the Improvements" in await agnes.play("play fire 1; destroy aqueduct")
    assert world.stored() == before
    assert list(await agnes.complete("play fire 1; des")) == [
        *("play fire 1; destroy walls", "play fire 1; destroy sewer")
    ]
    await agnes.play("play fire 1; destroy sewer")
    assert world.log == [(0, "play fire 1"), (0, "destroy sewer")]


async def test_a_typed_line_commits_at_a_reveal_and_says_what_it_dropped(world, popes):
    agnes, _ = await popes(world)
    assert await agnes.complete("roll; ") == {}
    assert "did not play `discard trade`" in await agnes.play("roll; discard trade")
    assert (0, "discard trade") not in world.log


@pytest.mark.parametrize(
    "typed", ["play famine {name}", "Famine on {name}: 50 → 40 · One town loses 10"]
)
async def test_a_name_or_a_completions_label_may_be_typed(world, popes, typed):
    agnes, bertram = await popes(world, step="act", hands={0: ["famine"]})
    await agnes.play(typed.format(name=bertram.name))
    assert world.log == [(0, "play famine 1")]


@pytest.mark.parametrize(
    ("seat", "typed", "reason"),
    [
        (0, "play drought 1", "thanks to the Aqueduct"),
        (0, "play fire 1", "do not hold Fire"),
        (0, "roll", "Now you play a card"),
        (0, "@everyone `x`", "is not an action"),
        (0, "x" * 501, "limit is 500"),
        (1, "roll", "not your turn"),
    ],
)
async def test_a_refused_move_names_its_reason_and_changes_nothing(
    world, popes, seat, typed, reason
):
    players = await popes(world, step="act", hands={0: ["drought"]}, improvements={1: ["aqueduct"]})
    before, posts = world.stored(), len(world.messages())
    reply = await players[seat].play(typed)
    assert reason in reply
    assert "@everyone" not in reply
    assert (world.stored(), len(world.messages())) == (before, posts)


async def test_another_games_command_is_refused(world, popes):
    agnes, _ = await popes(world)
    assert "Use `/popes`" in await agnes.slash("pathogen end")


async def test_scenario_12_a_spectator_gets_no_move_no_secret_and_no_seed(world, popes):
    world.seed = "a-secret-seed"
    agnes, _ = await popes(world, hands={0: ["mongols"]}, top=["vikings"])
    await agnes.play("roll")
    await agnes.play("build walls")
    bertram, admin = world.seats[1], world.person(admin=True)
    panel, before = await bertram.panel(), world.stored()
    replies = [await admin.tap(world.post, "turn:"), await admin.tap(world.post, "hand:")]
    replies += [await admin.tap(panel, "Roll the dice"), await admin.play("roll")]
    replies += [await admin.slash(name) for name in ("hand", "orders", "undo", "resign")]
    assert all("not playing in this game" in reply for reply in replies)
    assert "belongs to another player" in await agnes.tap(panel, "Roll the dice")
    assert "only once the game is over" in await admin.slash("table export")
    assert "only once the game is over" in await agnes.slash("table export")
    assert await admin.complete() == {}
    assert "Viking" not in await admin.slash("log")
    assert "Viking" in await agnes.slash("log")
    assert world.stored() == before
    assert world.seed not in repr([request.json for request in world.env.http_requests])
