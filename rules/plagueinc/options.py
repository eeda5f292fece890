"""What a lobby may choose."""

from typing import Literal, TypeAlias

from rules.game import GameOptions

Edition: TypeAlias = Literal["2016", "retail"]
Length: TypeAlias = Literal["short", "normal", "long", "longest"]

_DECK_SIZES = {"2016": {2: 24, 3: 30, 4: 36}, "retail": {2: 24, 3: 27, 4: 32}}
_MORE_FOR_EACH_PLAYER = {"short": -1, "normal": 0, "long": 1, "longest": 2}


class Options(GameOptions):
    edition: Edition = "2016"
    virus: bool = False
    events: bool = True
    length: Length = "normal"
    redraw: bool = False
    any_start: bool = False


def deck_size(edition: Edition, length: Length, players: int, countries: int) -> int:
    """With the face-up row but not the starting countries, while a box's `countries` last."""
    wanted = _DECK_SIZES[edition][players] + _MORE_FOR_EACH_PLAYER[length] * players
    return min(wanted, countries - players)
