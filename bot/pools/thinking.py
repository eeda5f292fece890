"""Where computers think, off the event loop. They get a view, and never a state."""

import asyncio

from rules import computer_move
from rules.computer import Level
from rules.game import AnyGame
from rules.values import Action, View


async def choose(game: AnyGame, view: View, seed: str, level: str = Level.NORMAL) -> Action:
    return await asyncio.to_thread(computer_move, game, view, seed, level)
