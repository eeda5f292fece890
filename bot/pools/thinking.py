"""Where computers think, off the event loop. They get a view, and never a state."""

import asyncio

from rules import computer_move
from rules.computer import Level, hint
from rules.game import AnyGame
from rules.values import Action, Advice, View


async def choose(game: AnyGame, view: View, seed: str, level: str = Level.NORMAL) -> Action:
    return await asyncio.to_thread(computer_move, game, view, seed, level)


async def advise(game: AnyGame, view: View, seed: str) -> Advice:
    return await asyncio.to_thread(hint, game, view, seed)
