"""Pure game logic: no clock, no Discord, no wording, and no I/O beyond its data files."""

from rules.computer import computer_move
from rules.errors import RuleError
from rules.game import AnyGame, Game
from rules.pandemonium import Pandemonium
from rules.pathogen import Pathogen
from rules.plagueinc import PlagueInc
from rules.popes import Popes

__all__ = ["GAMES", "Game", "RuleError", "computer_move"]

GAMES: dict[str, AnyGame] = {
    "popes": Popes(),
    "pathogen": Pathogen(),
    "plagueinc": PlagueInc(),
    "pandemonium": Pandemonium(),
}
