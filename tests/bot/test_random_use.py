"""Moves, presses, commands, time and restarts in a seeded random order."""

import random

import pytest

from tests.bot.world import DAY, HOUR

ASK = "reactions=ask"
LIMIT = "turn_limit=day"


@pytest.mark.parametrize("seed", range(4))
async def test_a_game_is_never_left_waiting_for_nobody(world, seed):
    rng = random.Random(seed)
    game = ("popes", "plagueinc", "popes", "pandemonium")[seed % 4]
    asks = f"{ASK}, " if game != "pandemonium" and seed != 2 else ""
    world.seed = f"monkey{seed}"
    await world.start(game, 4, asks + LIMIT)
    admin = world.person("Admin", admin=True)
    world.person("Spare1"), world.person("Spare2")
    trail = []
    for _ in range(90):
        table = world.table
        if table["status"] == "over":
            break
        who = rng.choice(world.people)
        kind = rng.choices(
            ["move", "wait", "tap", "dm", "cmd", "away", "resign", "forget", "remove", "restart"],
            (40, 14, 16, 6, 14, 3, 1, 0.5, 2, 1),
        )[0]
        trail.append((kind, who.name))
        if kind == "move" and table["status"] == "playing":
            seat = rng.choice(world.awaited)
            action = rng.choice(world.game.actions(world.state, seat))
            await world.seats[seat].play(str(action))
            assert world.table["log_length"] > table["log_length"], trail
        elif kind == "wait":
            await world.wait(rng.choice((30, 700, 5 * HOUR, DAY + 60, 2 * DAY)))
        elif kind in ("tap", "dm"):
            shown = [
                m for m in (world.messages()[-4:] if kind == "tap" else who.dms[-2:]) if m.taps
            ]
            if shown:
                message = rng.choice(shown)
                await who.tap(message, rng.choice(message.taps))
        elif kind == "cmd":
            names = (
                "undo,join,table pause,table resume,table resume,table substitute,log,board,games"
            )
            await who.slash(rng.choice(names.split(",")))
        elif kind == "away":
            await who.slash("away", days=rng.choice((0, 1, 3)))
        elif kind == "resign" and (asked := await who.slash("resign")).find("resign:"):
            await who.tap(asked, "resign:")
        elif kind == "forget":
            await who.tap(await who.tap(await who.slash("privacy"), "forget-ask:"), "forget:")
        elif kind == "remove":
            await rng.choice((who, admin)).slash(
                "table remove", player=rng.choice(world.people).name
            )
        elif kind == "restart":
            await world.restart(rng.choice((0, DAY)))
        table = world.table
        if table["status"] == "playing":
            state = world.state
            assert set() < set(world.awaited) <= set(world.game.waiting(state)), trail
            assert not world.sql("SELECT 1 FROM seats WHERE awaited_since AND level NOT NULL")
            assert not table["shown_window"] or (world.game.window(state) and table["deadline"])
            assert not world.sql("SELECT 1 FROM outbox"), trail
            assert len(world.log) == table["log_length"]
