"""The boards from which a map is laid."""

import re
import unicodedata
from typing import Annotated, Self, TypeAlias

from pydantic import AfterValidator, Field, model_validator

from rules.box import BadBox, Box, Name, Part, shipped
from rules.pathogen.grid import FEWEST_OF_A_COLOUR, QUADRANTS

MOST_BOARDS = 32

_SWAPPED = str.maketrans("WB", "BW")
_FACE = re.compile("[WB]{3}/[WB]{3}/[WB]{3}")


def _in_rows(typed: str) -> str:
    """Capitals, with one slash between rows. Nine letters in a run are three rows."""
    rows = re.findall(r"[^\s/,|]+", unicodedata.normalize("NFKC", typed).upper())
    if [len(row) for row in rows] in ([9], [1] * 9):
        rows = re.findall("...", "".join(rows))
    return "/".join(rows)


Face: TypeAlias = Annotated[str, Field(max_length=60), AfterValidator(_in_rows)]


class Board(Part):
    front: Face
    back: Face | None = None
    """Left out, it is the front with its colours swapped."""

    @property
    def faces(self) -> tuple[str, str]:
        return self.front, self.front.translate(_SWAPPED) if self.back is None else self.back


class Components(Box):
    boards: dict[Name, Board]

    @model_validator(mode="after")
    def _lays_a_map_on_every_draw(self) -> Self:
        count, fewest = len(self.boards), len(QUADRANTS)
        if not fewest <= count <= MOST_BOARDS:
            raise BadBox("box-boards", key="boards", count=count, fewest=fewest, most=MOST_BOARDS)
        for name, board in self.boards.items():
            for side, face in zip(("front", "back"), board.faces, strict=True):
                if not _FACE.fullmatch(face):
                    raise BadBox("box-face", key=f"boards.{name}.{side}", text=face)
        self._check_colour("W", "white")
        self._check_colour("B", "black")
        return self

    def _check_colour(self, letter: str, colour: str) -> None:
        least = {
            name: min(face.count(letter) for face in board.faces)
            for name, board in self.boards.items()
        }
        poorest = sorted(least, key=least.__getitem__)[: len(QUADRANTS)]
        if (count := sum(least[name] for name in poorest)) < FEWEST_OF_A_COLOUR:
            raise BadBox(
                "box-colours",
                key=f"boards.{poorest[0]}",
                boards=tuple(poorest),
                colour=colour,
                count=count,
                fewest=FEWEST_OF_A_COLOUR,
            )


def house_box() -> Components:
    box: Components = shipped(Components, "rules.pathogen", 1)
    return box
