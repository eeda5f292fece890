"""Where a panel is: in which menu, on which page of its lists, and what it shows."""

import re
from dataclasses import dataclass
from enum import StrEnum

from render.menu import Focus

_PAGE = re.compile("([0-9]{1,9})([bhm]?)")
_SEPARATOR = "|"


class Showing(StrEnum):
    DECISION = ""
    BOARD = "b"
    HAND = "h"
    MORE = "m"


@dataclass(frozen=True)
class Place:
    focus: Focus = ()
    page: int = 0
    showing: Showing = Showing.DECISION

    def __str__(self) -> str:
        return " ".join((f"{self.page}{self.showing}", *self.focus))

    @classmethod
    def parse(cls, text: str) -> "Place":
        first, *focus = text.split(" ")
        page = _PAGE.fullmatch(first)
        return cls(tuple(focus), int(page[1]), Showing(page[2])) if page else cls(tuple(focus))


def staying(line: str, focus: Focus) -> str:
    """A control's argument that plays the line, and then shows that menu."""
    return f"{line}{_SEPARATOR}{' '.join(focus)}" if focus else line


def line_and_focus(arg: str) -> tuple[str, Focus]:
    line, _, focus = arg.partition(_SEPARATOR)
    return line, tuple(focus.split())
