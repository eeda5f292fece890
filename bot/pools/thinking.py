"""Where computers think. They get a view, and never a state."""

from collections.abc import Hashable

from bot.pools import lanes
from rules import computer_move
from rules.computer import Level, hint
from rules.game import AnyGame
from rules.values import Action, Advice, View


def takes_long(game: AnyGame, level: str | None) -> bool:
    return level == Level.HARD and game.hard_searches


async def choose(
    game: AnyGame, view: View, seed: str, level: str = Level.NORMAL, owner: Hashable = None
) -> Action:
    lane = lanes.HEAVY if takes_long(game, level) else lanes.QUICK
    return await lane.run(owner, computer_move, game, view, seed, level)


async def advise(game: AnyGame, view: View, seed: str, owner: Hashable = None) -> Advice:
    return await lanes.QUICK.run(owner, hint, game, view, seed)
