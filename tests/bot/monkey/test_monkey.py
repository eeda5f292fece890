"""`make soak` runs this for longer, by `MONKEY_SEEDS` and `MONKEY_STEPS`."""

import os

import pytest

from render import gallery
from tests.bot.monkey.monkey import OPTIONS, Monkey
from tests.bot.monkey.promises import Promises

SEEDS = int(os.environ.get("MONKEY_SEEDS", len(OPTIONS)))
STEPS = int(os.environ.get("MONKEY_STEPS", 80))


@pytest.fixture
def crowned(monkeypatch):
    """The result that each finished board is drawn with."""
    outcomes, draw = [], gallery.last_board

    def last_board(presenter, view, voice, outcome):
        outcomes.append(outcome)
        return draw(presenter, view, voice, outcome)

    monkeypatch.setattr(gallery, "last_board", last_board)
    return outcomes


@pytest.mark.parametrize("seed", range(SEEDS))
async def test_whatever_people_do_the_promises_hold(world, errors, crowned, seed):
    world.seed = f"monkey{seed}"
    monkey = Monkey(world, seed)
    promises = Promises(monkey, errors, crowned)
    try:
        host = await monkey.start_game(list(OPTIONS)[seed % len(OPTIONS)])
        await promises.hold(host, "start_game")
        for _ in range(STEPS):
            await promises.hold(*await monkey.step())
        async for who in monkey.resign_everywhere():
            await promises.hold(who, "resign")
    except Exception as error:
        error.add_note("\n".join(map(str, monkey.trail[-25:])))
        raise
    assert promises.finished
