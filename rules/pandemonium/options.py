"""What a lobby can choose."""

from typing import Literal, TypeAlias

from rules.game import GameOptions

Length: TypeAlias = Literal["short", "full"]


class Options(GameOptions):
    length: Length = "short"
    lenient: bool = False
