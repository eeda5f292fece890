"""The art on the cards, and the epidemic chips. Each figure is drawn in a square of 100 units."""

from collections.abc import Callable

from render import kit
from render.kit import Canvas, Point
from render.kit.theme import (
    ASH,
    BILE,
    BRASS,
    FOREST,
    GOLD,
    INK,
    LAPIS,
    OXBLOOD,
    PARCHMENT,
    PLUM,
    SEPIA,
    WHITE,
    Colour,
    mix,
)

CHIP_COLOURS: dict[str, Colour] = {
    "black": (20, 16, 20),
    "yellow": (252, 218, 84),
    "blue": (104, 178, 250),
    "green": (52, 150, 84),
}
_CHIP_ICONS = {"black": "skull", "yellow": "sun", "blue": "droplet", "green": "leaf"}

GROUNDS: dict[str, Colour] = {
    "monk": (122, 84, 48),
    "yellow": (158, 112, 20),
    "blue": LAPIS,
    "green": FOREST,
    "virgin": (58, 104, 132),
    "bishop": PLUM,
    "inquisitor": OXBLOOD,
    "alchemist": (30, 86, 92),
    "soldier": (146, 66, 32),
}

_SKIN = (240, 200, 164)
_STEEL = (186, 194, 204)
_SHOULDERS = "M-42 56C-42 26-26 18-10 15H10C26 18 42 26 42 56Z"
_HOOD = "M0-44C18-40 30-20 29 0C29 14 16 26 0 28C-16 26-29 14-29 0C-30-20-18-40 0-44Z"
_FACE = "M-16-12C-16-32 16-32 16-12C16 6 9 15 0 15C-9 15-16 6-16-12Z"


def chip(canvas: Canvas, kind: str, centre: Point, size: float) -> None:
    """An epidemic chip. Each colour has its own shape."""
    canvas.place(_chip(kind, round(size * canvas.scale)), centre, kit.CENTRE)


@kit.cached
def _chip(kind: str, size: int) -> Canvas:
    sprite = Canvas(40, 40, scale=size / 40)
    colour = CHIP_COLOURS[kind]
    sprite.circle((20, 20), 20, INK)
    sprite.circle((20, 20), 18.5, colour, mix(colour, WHITE, 0.3 if kind == "black" else 0.55), 2)
    ink = {"black": mix(ASH, INK, 0.25), "green": WHITE}.get(kind, INK)
    sprite.icon(_CHIP_ICONS[kind], (20, 20), 20 if kind == "black" else 24, ink)
    return sprite


class _Pen:
    def __init__(self, canvas: Canvas, centre: Point, size: float) -> None:
        self.canvas, self.centre, self.unit = canvas, centre, size / 100
        self.width = max(1, 2 * self.unit)

    def at(self, x: float, y: float) -> Point:
        return self.centre[0] + x * self.unit, self.centre[1] + y * self.unit

    def shape(self, path: str, fill: Colour | None, outline: Colour | None = INK) -> None:
        self.canvas.path(path, fill, outline, self.width, at=self.centre, scale=self.unit)

    def stroke(self, path: str, colour: Colour, width: float) -> None:
        for ink, extra in ((INK, 3), (colour, 0)):
            thickness = (width + extra) * self.unit
            self.canvas.path(path, None, ink, thickness, at=self.centre, scale=self.unit)

    def disc(self, x: float, y: float, radius: float, fill: Colour, rim: bool = True) -> None:
        outline = INK if rim else None
        self.canvas.circle(self.at(x, y), radius * self.unit, fill, outline, self.width)

    def face(self, *, calm: bool = False) -> None:
        self.shape(_FACE, _SKIN)
        if calm:
            self.shape("M-11-7Q-7-3-3-7M3-7Q7-3 11-7", None)
        else:
            self.disc(-7, -6, 2.2, INK, rim=False)
            self.disc(7, -6, 2.2, INK, rim=False)
        self.shape("M-4 7Q0 9 4 7", None)


def _monk(pen: _Pen) -> None:
    habit = (92, 60, 40)
    pen.shape(_SHOULDERS, habit)
    pen.shape("M-31 16C-30 0 30 0 31 16C24 34-24 34-31 16Z", mix(habit, GOLD, 0.25))
    pen.face(calm=True)
    pen.shape("M-19-8C-22-18-19-23-15-24Q0-17 15-24C19-23 22-18 19-8L14-15Q0-10-14-15Z", SEPIA)
    pen.stroke("M0 35V52M-6 41H6", GOLD, 3)


def _healer(colour: str) -> Callable[[_Pen], None]:
    def draw(pen: _Pen) -> None:
        robe = CHIP_COLOURS[colour]
        pen.shape(_SHOULDERS, mix(robe, INK, 0.2))
        pen.shape(_HOOD, robe)
        pen.face()
        pen.shape("M-19-12C-20-36 20-36 19-12Q0-26-19-12Z", mix(robe, INK, 0.2))
        chip(pen.canvas, colour, pen.at(30, 30), 50 * pen.unit)

    return draw


def _virgin(pen: _Pen) -> None:
    pen.disc(0, -12, 39, GOLD)
    pen.shape(_SHOULDERS, LAPIS)
    pen.shape("M0-38C22-38 27-14 26 6L34 40L0 26L-34 40L-26 6C-27-14-22-38 0-38Z", (70, 116, 190))
    pen.shape("M0-31C24-31 24 14 0 30C-24 14-24-31 0-31Z", WHITE)
    pen.face(calm=True)
    for x, colour in zip((-17, 0, 17), ("yellow", "blue", "green"), strict=True):
        pen.disc(x, 45, 8, CHIP_COLOURS[colour])


def _bishop(pen: _Pen) -> None:
    pen.stroke("M42 56V-20C58-26 56-46 42-46C30-46 30-30 41-32", GOLD, 4)
    pen.shape(_SHOULDERS, PARCHMENT)
    pen.stroke("M-24 24L0 38L24 24M0 38V54", GOLD, 6)
    pen.face()
    pen.shape("M-17-14L-21-31Q-13-46 0-53Q13-46 21-31L17-14Z", WHITE)
    pen.shape("M-17-14L-18-21H-3V-50L0-53L3-50V-21H18L17-14Z", GOLD)


def _inquisitor(pen: _Pen) -> None:
    cloak = (44, 38, 46)
    pen.shape(_SHOULDERS, cloak)
    pen.shape("M-12 20H12L16 56H-16Z", PARCHMENT)
    pen.shape("M0-53C16-42 30-20 29 0C29 14 16 26 0 28C-16 26-29 14-29 0C-30-20-16-42 0-53Z", cloak)
    pen.shape(_FACE, mix(_SKIN, ASH, 0.4))
    pen.shape("M-19-8C-22-38 22-38 19-8L0-16Z", cloak)
    pen.shape("M-12-8L-3-4M12-8L3-4M-5 8Q0 5 5 8", None)
    pen.stroke("M0 35V52M-6 41H6", OXBLOOD, 3)
    pen.stroke("M-44 56V8", BRASS, 5)
    pen.shape("M-44 10C-60 2-50-12-46-26C-40-14-28 2-44 10Z", GOLD)


def _alchemist(pen: _Pen) -> None:
    pen.shape(_SHOULDERS, PLUM)
    pen.face()
    pen.shape("M-16-2Q-8 6 0 3Q8 6 16-2C18 16 8 32 0 42C-8 32-18 16-16-2Z", WHITE)
    pen.shape("M-27-14Q-18-18-15-24L6-53L16-24Q18-18 27-14Z", PLUM)
    pen.canvas.polygon(kit.star(pen.at(1, -28), 7 * pen.unit, 3 * pen.unit), GOLD)
    pen.shape("M33 4H45V20C62 28 58 52 39 52C20 52 16 28 33 20Z", BILE)
    for x, y, radius in [(41, -5, 4), (48, -15, 3), (41, -23, 2.4)]:
        pen.disc(x, y, radius, BILE, rim=False)


def _soldier(pen: _Pen) -> None:
    pen.stroke("M-44 56V-26", BRASS, 4)
    pen.shape("M-44-52L-36-30L-44-22L-52-30Z", _STEEL)
    pen.shape(_SHOULDERS, mix(_STEEL, INK, 0.35))
    pen.shape("M-22-14H22V10Q0 38-22 10Z", mix(_STEEL, INK, 0.2))
    pen.face()
    pen.shape("M-32-10L-19-21C-18-48 18-48 19-21L32-10Q0-17-32-10Z", _STEEL)
    pen.shape("M12 16H52V32Q50 48 32 55Q14 48 12 32Z", PARCHMENT)
    pen.shape("M29 17H35V27H51V33H35V53H29V33H13V27H29Z", OXBLOOD, None)


def _art(figure: Callable[[_Pen], None]) -> Callable[[Canvas, Point, float], None]:
    return lambda canvas, centre, size: figure(_Pen(canvas, centre, size))


ART = {
    "monk": _art(_monk),
    **{colour: _art(_healer(colour)) for colour in ("yellow", "blue", "green")},
    "virgin": _art(_virgin),
    "bishop": _art(_bishop),
    "inquisitor": _art(_inquisitor),
    "alchemist": _art(_alchemist),
    "soldier": _art(_soldier),
}
