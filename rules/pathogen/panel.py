"""The Movement Panel's shape. Its squares are called spots here, to tell them from the map's."""

from typing import TypeAlias

Spot: TypeAlias = str
"""From `v` to `z` and from 1 to 5, such as `y2`."""

Offset: TypeAlias = tuple[int, int]
"""Steps to the right, and steps down."""

COLUMNS = "vwxyz"
CENTRE = "x3"
TURNS = (90, 180, 270)

PLACES: dict[Spot, Offset] = {
    f"{column}{y + 3}": (x, y)
    for y in range(-2, 3)
    for x, column in enumerate(COLUMNS, start=-2)
    if abs(x * y) < 4
}
"""Every spot in reading order, with its offset from the centre."""

INNER = tuple(spot for spot, (x, y) in PLACES.items() if abs(x) < 2 and abs(y) < 2)
_SPOTS = {place: spot for spot, place in PLACES.items()}


def offset(start: Spot, end: Spot) -> Offset:
    (x0, y0), (x1, y1) = PLACES[start], PLACES[end]
    return x1 - x0, y1 - y0


def turned(spot: Spot, degrees: int) -> Spot:
    """Where a token on the spot ends up when the Panel is turned clockwise."""
    x, y = PLACES[spot]
    for _ in range(degrees // 90):
        x, y = -y, x
    return _SPOTS[x, y]
