"""Three turns in which the Plagues link the left edge to the right, along row 3."""

from functools import cache

from rules.pathogen.grid import NAMES, SQUARES
from rules.pathogen.state import PLAGUES, State
from rules.stages import Stage

_MAP = "BWBWWB/WBWBBB/WWWBWB/BWBWBB/WBWWBW/BWWBWB"


@cache
def lesson() -> tuple[Stage, ...]:
    doctor_blocks = ("panel y4", "spend e1 e1 e1 e1 e3", "end")
    angel_settles = ("panel y2", "move f6 ul", "spend f6 f6 f6 f6 f6", "end")
    return (
        Stage("goal", position=_opening()),
        Stage("panel", ("panel y2",)),
        Stage("move", ("move a3 rr",)),
        Stage("tokens", ("end",), replies=doctor_blocks),
        Stage("worlds", ("panel z3",)),
        Stage("removal", ("end",), replies=angel_settles),
        Stage("settlement"),
        Stage("gaps", ("panel z4",), is_puzzle=True),
        Stage("route", ("move d2 drd",), is_puzzle=True),
        Stage("spend", ("spend d2 d3 d3 f3", "spend d2 d3 f3 f3", "spend d2 d2 d3 f3")),
        Stage("claim", ("end",)),
        Stage("won"),
    )


def _opening() -> State:
    return State(
        _MAP.replace("/", ""),
        handicap=0,
        phase="panel",
        seat=PLAGUES,
        played=2,
        stacks=tuple(-1 if name == "f6" else 0 for name in NAMES),
        characters=tuple(SQUARES[name] for name in ("a3", "d2", "e1", "f6")),
        panel=("v4", "w2"),
    )
