"""Where a map comes from: four random boards, or six typed rows."""

import re
import unicodedata

from rules.chance import Chance
from rules.errors import BadOption
from rules.pathogen.box import Components
from rules.pathogen.grid import FEWEST_OF_A_COLOUR, SIZE

# Commas, spaces and line breaks may part rows or squares, so the likeliest reading comes first.
_ROW_BREAKS = (r"[/\r\n]", r"/", r"[\r\n]", r"[/\r\n,]", r"[/,\s]")


def random_map(box: Components, chance: Chance) -> str:
    """Four of the box's boards, each with a random face up and turned at random."""
    laid = []
    for board in chance.shuffled(box.boards.values())[:4]:
        rows = board.faces[chance.below(2)].split("/")
        for _ in range(chance.below(4)):
            rows = ["".join(column) for column in zip(*reversed(rows), strict=True)]
        laid.append(rows)
    halves = zip(laid[0] + laid[2], laid[1] + laid[3], strict=True)
    return "/".join(left + right for left, right in halves)


def read_map(text: str) -> str:
    """A typed map in its standard form, or a `BadOption` that names the row and the cause."""
    rows = _rows(unicodedata.normalize("NFKC", text))
    for number, row in enumerate(rows[:SIZE], start=1):
        if stray := re.search("[^WBwb]", row):
            raise BadOption("map-letter", row=number, text=stray.group())
        if len(row) != SIZE:
            raise BadOption("map-row-length", row=number, count=len(row))
    if len(rows) != SIZE:
        rule = "map-row-missing" if len(rows) < SIZE else "map-row-extra"
        raise BadOption(rule, row=min(len(rows), SIZE) + 1, count=len(rows))
    standard = "/".join(rows).upper()
    for letter, colour in (("W", "white"), ("B", "black")):
        if (count := standard.count(letter)) < FEWEST_OF_A_COLOUR:
            raise BadOption("map-colours", colour=colour, count=count, fewest=FEWEST_OF_A_COLOUR)
    return standard


def _rows(text: str) -> list[str]:
    readings = [
        [row for part in re.split(breaks, text) if (row := re.sub(r"[/,\s]", "", part))]
        for breaks in _ROW_BREAKS
    ]
    rows = min(readings, key=lambda reading: abs(len(reading) - SIZE))
    if len(rows) == 1 and len(rows[0]) == SIZE * SIZE:
        return [rows[0][start : start + SIZE] for start in range(0, SIZE * SIZE, SIZE)]
    return rows
