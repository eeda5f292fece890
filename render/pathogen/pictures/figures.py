"""The pieces: four Characters, stacks of tokens, and Settlements."""

from collections.abc import Callable

from render import kit
from render.kit import Canvas, Point, theme
from render.kit.geometry import traced
from render.kit.theme import GOLD, INK, PARCHMENT, SEAT_COLOURS, WHITE, Colour, mix
from rules.pathogen.state import CHARACTERS, PLAGUES
from rules.values import Seat

DEEP = (mix(SEAT_COLOURS[0], INK, 0.42), mix(SEAT_COLOURS[1], INK, 0.55))
"""Each side's colour, dark enough to lie under light shapes."""

_LEAST_DIGIT = 42
"""In pixels, so that a small stack's height can still be read on a phone."""
_PALE_BLUE = mix(SEAT_COLOURS[1], WHITE, 0.72)

# Drawn on a sprite of 100 by 100. Faces are given by their right half, and mirrored.
_HAT = "M40 19Q53 14 66 19L68 34L81 37Q82 42 76 42L29 42Q23 41 25 37L38 34Z"
_MASK = "M41 44L69 44Q73 56 68 65L77 78Q58 92 42 83L48 68Q30 66 13 72Q19 52 41 44Z"
_WING = (
    "M7 -3C14 -16 26 -21 40 -20C41 -10 37 -5 32 -3C36 -2 37 -1 37 0"
    "C35 7 30 9 26 9C28 12 27 13 27 13C23 19 16 18 11 14Z"
)
_ROBE = "M0 -5Q7 -5 8 1L15 33Q8 37 0 37Z"
_HORNED = (
    "M0 -14Q6 -15 11 -13C18 -17 19 -24 16 -33C29 -26 32 -12 21 -3L30 -2L22 10Q17 22 8 27L0 37Z"
)
_SLIT = "M3 6L17 -2Q17 9 3 6Z"
_GRIN = "M0 18L4 15L7 19L13 13Q9 25 0 25Z"
_RAT = (
    "M13 54L27 41Q25 29 33 28Q41 28 41 36C52 25 77 27 80 50Q81 60 74 64L54 64L53 60L59 58"
    "L44 58L41 64L30 64L30 61L35 57Q22 59 13 54Z"
)
_TAIL = "M77 54C90 66 76 78 58 74C48 72 42 74 37 79"
_TOWERS = "M7 93V40H27V93ZM73 93V40H93V93Z"
_ROOFS = "M3 41L17 12L31 41ZM69 41L83 12L97 41Z"
_KEEP = "M25 95V36H31V8H40V17H45.5V8H54.5V17H60V8H69V36H75V95Z"


def character(canvas: Canvas, name: str, centre: Point, size: float) -> None:
    canvas.place(_character(name, round(size)), centre, kit.CENTRE)


@kit.cached
def _character(name: str, size: int) -> Canvas:
    """The Plagues' are light on a dark burr, and the Doctors' dark on a light disc."""
    sprite = Canvas(100, 100, scale=size / 100)
    if CHARACTERS.index(name) // 2 == PLAGUES:
        sprite.polygon(kit.star((50, 50), 48, 41, 16), SEAT_COLOURS[PLAGUES], INK, 3)
        sprite.circle((50, 50), 39, DEEP[PLAGUES])
        _FIGURES[name](sprite, PARCHMENT, DEEP[PLAGUES])
    else:
        sprite.circle((50, 50), 49, INK)
        sprite.circle((50, 50), 46.5, _PALE_BLUE, SEAT_COLOURS[1], 5)
        _FIGURES[name](sprite, mix(DEEP[1], INK, 0.5), _PALE_BLUE)
    return sprite


def _mirrored(sprite: Canvas, half: str, colour: Colour, scale: float = 1) -> None:
    for outline in traced(half):
        for side in (1, -1):
            points = [(50 + side * x * scale, 50 + y * scale) for x, y in outline]
            sprite.polygon(points, colour, colour, 0.8)


def _plague(sprite: Canvas, ink: Colour, ground: Colour) -> None:
    sprite.path(_RAT, ink, at=(3, 1), scale=0.97)
    sprite.path(_TAIL, None, ink, 3.5, at=(3, 1), scale=0.97)
    sprite.circle((30, 48), 2.6, ground)
    sprite.circle((35.5, 35), 3, ground)


def _demon(sprite: Canvas, ink: Colour, ground: Colour) -> None:
    _mirrored(sprite, _HORNED, ink, 0.96)
    _mirrored(sprite, _SLIT, ground, 0.96)
    _mirrored(sprite, _GRIN, ground, 0.96)


def _doctor(sprite: Canvas, ink: Colour, ground: Colour) -> None:
    sprite.path(_HAT, ink)
    sprite.path(_MASK, ink)
    sprite.line([(40, 31), (66, 31)], ground, 2)
    sprite.circle((52, 53), 6.5, ground)
    sprite.circle((52, 53), 3, ink)


def _angel(sprite: Canvas, ink: Colour, ground: Colour) -> None:
    _mirrored(sprite, _WING, ink, 0.93)
    _mirrored(sprite, _ROBE, ink)
    sprite.circle((50, 35), 7.5, ink)
    sprite.panel(kit.Box(38, 15, 24, 10), None, ink, 3, radius=5)


_FIGURES: dict[str, Callable[[Canvas, Colour, Colour], None]] = {
    "plague": _plague,
    "demon": _demon,
    "doctor": _doctor,
    "angel": _angel,
}


def stack(canvas: Canvas, seat: Seat, height: int, centre: Point, size: float) -> None:
    canvas.place(_stack(seat, height, round(size)), centre, kit.CENTRE)


@kit.cached
def _stack(seat: Seat, height: int, size: int) -> Canvas:
    """A seat's mark with a layer under it for each further token, and its height on top."""
    sprite = Canvas(110, 120, scale=size / 100)
    colour, layer = SEAT_COLOURS[seat], 4
    top = 60 - layer * (height - 1) / 2
    for below in range(height - 1, -1, -1):
        shape = kit.seat_shape(seat, (55, top + layer * below), 88)
        sprite.polygon(shape, INK, INK, 6)
        sprite.polygon(shape, colour, mix(colour, WHITE, 0.55 if not below else 0.25), 2.5)
    style = theme.NUMBER.sized(max(54, round(100 * _LEAST_DIGIT / size))).inked(WHITE, DEEP[seat])
    sprite.label(str(height), (55, top + (12 if seat == PLAGUES else 0)), style)
    sprite.trim()
    return sprite


def settlement(canvas: Canvas, seat: Seat, centre: Point, size: float) -> None:
    canvas.place(_settlement(seat, round(size)), centre, kit.CENTRE)


@kit.cached
def _settlement(seat: Seat, size: int) -> Canvas:
    sprite = Canvas(100, 100, scale=size / 100)
    dark, light = mix(DEEP[seat], INK, 0.3), mix(SEAT_COLOURS[seat], WHITE, 0.55)
    wall, roof = (DEEP[seat], SEAT_COLOURS[seat]) if seat == PLAGUES else (light, DEEP[seat])
    mark = PARCHMENT if seat == PLAGUES else dark
    for part in (_TOWERS, _ROOFS, _KEEP):
        sprite.path(part, light, light, 6)
    for part, fill in ((_TOWERS, mix(wall, INK, 0.15)), (_ROOFS, roof), (_KEEP, wall)):
        sprite.path(part, fill, INK, 2.5)
    for x in (16, 84):
        sprite.panel(kit.Box(x - 3, 52, 6, 15), GOLD, INK, 1, radius=3)
    sprite.panel(kit.Box(46, 26, 8, 14), GOLD, INK, 1, radius=4)
    sprite.polygon(kit.seat_shape(seat, (50, 68), 41), mark)
    return sprite


def plot(canvas: Canvas, centre: Point, size: float, colour: Colour) -> None:
    """The shadow of a Settlement that is not built yet."""
    corner = (centre[0] - size / 2, centre[1] - size / 2)
    for part in (_TOWERS, _ROOFS, _KEEP):
        canvas.path(part, colour, at=corner, scale=size / 100)
