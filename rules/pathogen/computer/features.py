"""What `hard` notices about one side. Each feature is a name, with weights in `weights.json`."""

from rules.pathogen.computer import gaps
from rules.pathogen.computer.nodes import Planes, Tokens, height_on, listed, plane
from rules.pathogen.computer.turns import ways
from rules.pathogen.grid import QUADRANTS, SIZE, Square
from rules.pathogen.panel import PLACES
from rules.pathogen.routes import walks
from rules.pathogen.state import SETTLEMENT_HEIGHT
from rules.values import Seat

_MOST_WAYS = 8


def of_chains(packed: int) -> list[str]:
    nearer, further = sorted(gaps.unpack(packed))
    fewer, more = sorted((nearer.black, nearer.white))
    return [
        f"gap {nearer.plain}",
        f"gap {nearer.plain}, detour {min(nearer.detour - nearer.plain, 2)}",
        f"gap {nearer.plain}, of one colour {min(fewer, 2)}",
        f"colours {min(fewer, 3)} and {min(more, 4)}",
        f"other gap {further.plain}",
        f"other detour {further.detour}",
        f"other gap, of one colour {min(further.black, further.white, 3)}",
    ]


def of_quadrant(planes: Planes, seat: Seat, quadrant: int) -> list[str]:
    """It reads the Quadrant's stacks, and the Settlements of the whole map."""
    built = plane(planes, seat, SETTLEMENT_HEIGHT).bit_count()
    found, tallest = [], 0
    for square in listed(plane(planes, seat, 1) & QUADRANTS[quadrant]):
        height = height_on(planes, seat, square)
        tallest = max(tallest, height)
        kind = "settlement" if height == SETTLEMENT_HEIGHT else "stack"
        found += [f"{kind} at {_PLACES[square]}", f"height {height} in ring {_ring(square)}"]
    return [*found, f"tallest {tallest} with {built} built"]


def of_footing(colours: str, square: Square, height: int) -> list[str]:
    """Where a Character stands. It shields the tokens under it, and spends there when it leaves."""
    return [
        f"character at {_PLACES[square]}",
        f"character on height {height}",
        f"character with {min(len(walks(colours, square)) // 4, _MOST_WAYS)} fours of offsets",
    ]


def of_routes(colours: str, square: Square, seat: Seat, tokens: Tokens) -> list[str]:
    """What the Panel allows a Character of the side to play."""
    routes = ways(colours, square, seat, tokens)
    longest = max((way.passed.bit_count() for way in routes), default=0)
    marker = tokens[1 - seat]
    assert marker is not None
    near, far = sorted(map(abs, PLACES[marker]))
    return [
        f"routes {len(routes).bit_length()} bits",
        f"longest route {longest}",
        f"marker at {near}{far}",
    ]


def _from_the_edges(square: Square) -> list[int]:
    return sorted(min(line, SIZE - 1 - line) for line in divmod(square, SIZE))


def _ring(square: Square) -> str:
    return _PLACES[square][0]


_PLACES = ["".join(map(str, _from_the_edges(square))) for square in range(SIZE * SIZE)]
"""Squares that a turn or a mirror image of the map would swap share a name."""
