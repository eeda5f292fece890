"""The parts that a town is made of. Each sprite stands on the middle of its lower edge."""

from typing import NamedTuple

from render.kit import Box, Canvas, cached
from render.kit.theme import BILE, GOLD, INK, SEAT_COLOURS, WHITE, Colour, mix
from render.popes.pictures import symbols
from rules.values import Seat

FOOT = (0.5, 1.0)
HOUSE_KINDS = 6

_LINE = 1.3
_STONE: Colour = (214, 200, 172)
_PLASTERS: tuple[Colour, ...] = ((248, 234, 200), (238, 208, 160), (244, 222, 196))
_ROOFS: tuple[Colour, ...] = ((190, 78, 50), (206, 152, 72), (150, 60, 48), (88, 100, 128))
_BEAM: Colour = (104, 66, 42)
_DARK: Colour = (52, 38, 36)
_WATER: Colour = (104, 176, 220)


class Light(NamedTuple):
    """The hour: its sky, and the tint that it lays on everything."""

    zenith: Colour
    horizon: Colour
    tint: Colour
    depth: float
    window: Colour

    def __call__(self, colour: Colour, shade: float = 0) -> Colour:
        return mix(mix(colour, _DARK, shade), self.tint, self.depth)


DAY = Light((30, 62, 122), (252, 214, 142), (255, 220, 150), 0.04, _DARK)
PLAGUE = Light((16, 22, 24), (132, 146, 76), (26, 42, 40), 0.42, (255, 200, 84))
ASHES = Light((22, 20, 24), (98, 90, 90), (58, 54, 58), 0.76, INK)


def _arch(art: Canvas, x: float, foot: float, w: float, h: float, fill: Colour) -> None:
    art.path(
        f"M{-w / 2} 0V{w / 2 - h}A{w / 2} {w / 2} 0 0 1 {w / 2} {w / 2 - h}V0Z", fill, at=(x, foot)
    )


def _block(art: Canvas, box: Box, light: Light, fill: Colour = _STONE, merlons: int = 0) -> None:
    """A wall that is lit from the left, with battlements if it has merlons."""
    top = [(box.x, box.y), (box.right, box.y)]
    if merlons:
        step = box.w / (2 * merlons - 1)
        top = [
            (box.x + (i + end) * step, box.y + i % 2 * 4.5)
            for i in range(2 * merlons - 1)
            for end in (0, 1)
        ]
    outline = [(box.x, box.bottom), *top, (box.right, box.bottom)]
    art.polygon(outline, light(fill))
    shadow = box.cut_top(5 if merlons else 0)[1].cut_right(min(7, box.w / 4))[0]
    art.panel(shadow, light(fill, 0.22), radius=0)
    art.polygon(outline, None, INK, _LINE)


def _spire(art: Canvas, box: Box, light: Light, fill: Colour) -> None:
    left, tip, right = box.at(0, 1), box.at(0.5, 0), box.at(1, 1)
    art.polygon([left, tip, right], light(fill))
    art.polygon([box.at(0.66, 1), tip, right], light(fill, 0.3))
    art.polygon([left, tip, right], None, INK, _LINE)


@cached
def house(kind: int, light: Light, scale: float) -> Canvas:
    art = Canvas(48, 60, scale=scale)
    w, h = [(28, 32), (38, 22), (24, 38), (36, 26), (30, 27), (34, 30)][kind]
    wall = Box(24 - w / 2, 59 - h, w, h)
    roof = _ROOFS[(0, 1, 3, 2, 0, 0)[kind]]
    if kind % 2:
        _block(art, Box(wall.x + 6, wall.y - 21, 5, 12), light)
    _block(art, wall, light, _PLASTERS[kind % 3])
    storey = wall.y + h * 0.48
    art.line([(wall.x + 1, storey), (wall.right - 1, storey)], light(_BEAM), 1.6)
    art.line([wall.at(0.5, 0), (24, storey)], light(_BEAM), 1.4)
    for across in (0.26, 0.74):
        art.panel(Box.around(wall.at(across, 0.26), 5, 6), light.window, radius=1)
    _arch(art, wall.x + w * 0.32, 58.5, 7, h * 0.4, light(_BEAM, 0.3))
    art.panel(Box.around(wall.at(0.72, 0.72), 5, 5), light.window, radius=1)
    if kind % 2:
        eaves = [(wall.x - 3, wall.y + 1), (wall.x + 4, wall.y - 15)]
        eaves += [(48 - x, y) for x, y in reversed(eaves)]
        art.polygon(eaves, light(roof), INK, _LINE)
        for up in (4, 9.5):
            art.line(
                [(wall.x + up / 2, wall.y - up), (wall.right - up / 2, wall.y - up)],
                light(roof, 0.3),
                1,
            )
    else:
        _spire(art, Box(wall.x - 3, wall.y - 19, w + 6, 20), light, roof)
    return art


@cached
def ruin(kind: int, light: Light, scale: float) -> Canvas:
    art = Canvas(48, 60, scale=scale)
    walls, rafters = [
        ("M9 59V27L15 22L18 33L24 36L27 45L33 41L39 48V59Z", "M16 30L25 14L34 27M22 20L31 44"),
        ("M6 59V44L13 40L17 47L25 44L29 33L35 35L41 28V59Z", "M10 44L15 26L27 30M20 48L21 28"),
        ("M11 59V35L17 38L22 24L27 19L30 31L36 36V59Z", "M33 36L40 20"),
    ][kind % 3]
    art.path(rafters, None, INK, 2.2)
    art.path(walls, light(_STONE, 0.34), INK, _LINE)
    _arch(art, 19 + kind % 3 * 5, 58.5, 8, 11, INK)
    return art


@cached
def keep(seat: Seat, storeys: int, light: Light, scale: float) -> Canvas:
    """The tower that flies the owner's flag. With no storeys it is a stump."""
    art = Canvas(96, 130, scale=scale)
    if not storeys:
        art.path(
            "M31 129V62L38 55L42 70L49 74L53 86L60 80L65 92V129Z", light(_STONE, 0.3), INK, _LINE
        )
        _arch(art, 40, 96, 6, 13, INK)
        art.icon("crow", (37, 47), 19, INK)
        return art
    top, colour = 76 - 9 * storeys, SEAT_COLOURS[seat]
    for x in (17, 61)[: storeys - 1]:
        _block(art, Box(x, top + 20, 18, 109 - top), light)
        _spire(art, Box(x - 3, top - 2, 24, 23), light, colour)
        _arch(art, x + 8, top + 35, 4, 9, light.window)
    art.line([(48, top), (48, top - 28)], INK, 1.8)
    flag = "M0 0Q8-3 15 0T30 0L24 7L30 14Q22 17 15 14T0 14Z"
    art.path(flag, colour, INK, _LINE, at=(48.5, top - 27))
    _block(art, Box(32, top + 10, 32, 119 - top), light)
    _block(art, Box(28, top - 2, 40, 14), light, merlons=4)
    for x in (41, 53):
        _arch(art, x, top + 29, 5, 11, light.window)
    return art


@cached
def walls(half: int, light: Light, scale: float) -> Canvas:
    art = Canvas(2 * half + 32, 62, scale=scale)
    middle = half + 16
    _block(art, Box(16, 39, 2 * half, 22), light, merlons=half // 7)
    for i, x in enumerate(range(30, 2 * half, 13)):
        art.line([(x, 49 + i % 2 * 6), (x + 6, 49 + i % 2 * 6)], light(_STONE, 0.35), 1)
    for x in (16, middle * 2 - 16):
        _block(art, Box(x - 11, 24, 22, 37), light)
        _spire(art, Box(x - 14, 3, 28, 22), light, _ROOFS[3])
        _arch(art, x - 1, 42, 4, 10, light.window)
    _block(art, Box(middle - 21, 25, 42, 36), light, merlons=4)
    _arch(art, middle - 1, 60.5, 19, 24, light(_DARK, 0.5))
    art.path(
        "M-5-22V-8M0-24V-8M5-22V-8M-9-17H9M-9-11H9",
        None,
        light(GOLD, 0.3),
        1,
        at=(middle - 1, 60.5),
    )
    return art


@cached
def aqueduct(arches: int, light: Light, scale: float) -> Canvas:
    art = Canvas(30 * arches + 10, 92, scale=scale)
    spans = "h-8V36a11 11 0 0 0-22 0V91" * arches
    art.path(f"M1 8H{30 * arches + 9}V91{spans}H1Z", light((226, 190, 146)), INK, _LINE)
    for x in range(0, 30 * arches + 1, 30):
        art.panel(Box(x + 5.5, 38, 3, 53), light((226, 190, 146), 0.25), radius=0)
    art.line([(1, 19), (30 * arches + 9, 19)], light(_BEAM), 1)
    art.panel(Box(0, 4, 30 * arches + 10, 7), light(_WATER), INK, 1, radius=1)
    return art


@cached
def monastery(light: Light, scale: float) -> Canvas:
    art = Canvas(96, 112, scale=scale)
    pale, slate = (240, 232, 214), _ROOFS[3]
    _block(art, Box(32, 72, 60, 39), light, pale)
    art.polygon([(30, 73), (34, 55), (88, 55), (95, 73)], light(slate), INK, _LINE)
    for x in (47, 61, 75):
        _arch(art, x, 93, 7, 15, light.window)
    _block(art, Box(9, 46, 27, 65), light, pale)
    art.path("M22.5 18V2M17.5 7H27.5", None, INK, 4)
    art.path("M22.5 18V2M17.5 7H27.5", None, GOLD, 2)
    _spire(art, Box(5, 15, 35, 32), light, slate)
    _arch(art, 21, 67, 13, 17, light(_DARK))
    art.icon("bell", (21, 60), 9, GOLD)
    art.circle((21, 79), 5.5, light.window, light(GOLD), 1.4)
    return art


@cached
def sewer(light: Light, scale: float) -> Canvas:
    art = Canvas(70, 44, scale=scale)
    art.path("M20 24Q18 33 3 36Q10 44 38 42Q64 42 67 36Q46 34 44 24Z", light(_WATER), INK, 1)
    art.path("M12 26V21A20 19 0 0 1 52 21V26Z", light(_STONE, 0.12), INK, _LINE)
    _arch(art, 32, 26, 25, 17, INK)
    art.path("M26 12V26M32 9V26M38 12V26", None, light(_STONE, 0.3), 1.6)
    art.path("M24 31H36M18 37H30M38 36H52", None, light(WHITE), 1.2)
    return art


@cached
def knight(order: str, light: Light, scale: float) -> Canvas:
    art = Canvas(44, 78, scale=scale)
    templar = order == "templar"
    steel = light((200, 208, 218))
    art.line([(35, 76), (35, 4)], INK, 1.8)
    art.path("M35 5L16 10L35 17Z", symbols.RED if templar else WHITE, INK, 1)
    art.path("M15 66h6v11h-8ZM23 66h6l2 11h-8Z", steel, INK, 1)
    art.path("M14 39H29L35 48L33 52L30 49L32 69H11Z", WHITE if templar else symbols.RED, INK, _LINE)
    art.path("M15 39V28Q21.5 21 28 28V39Z", steel, INK, _LINE)
    art.path("M17 31H26M21.5 31V36", None, INK, 1.5)
    (symbols.templar if templar else symbols.hospitaller)(art, (15, 55), 28)
    return art


@cached
def inquisitor(scale: float) -> Canvas:
    art = Canvas(40, 70, scale=scale)
    for colour, width in [(INK, 4), (GOLD, 2)]:
        art.path("M33 68V6M28 13H38", None, colour, width)
    art.path("M11 33H23L33 43L31 48L25 45L29 69H4Z", symbols.RED, INK, _LINE)
    art.line([(17, 37), (17, 68)], GOLD, 2)
    art.circle((17, 29), 6.5, (236, 196, 160), INK, 1)
    art.path("M11 26L9 17Q12 10 17 6Q22 10 25 17L23 26Z", symbols.RED, INK, _LINE)
    art.path("M17 12V22M13.5 16H20.5", None, GOLD, 1.6)
    return art


@cached
def plume(scale: float) -> Canvas:
    art = Canvas(44, 72, scale=scale)
    cloud = (
        "M20 71Q28 56 16 42C2 44 0 28 7 23C3 8 17 1 24 6"
        "C36 0 44 14 38 22C46 32 38 42 30 42Q34 60 20 71Z"
    )
    art.path(cloud, BILE, mix(BILE, INK, 0.6), 1)
    art.icon("skull", (22, 24), 20, mix(BILE, INK, 0.7))
    return art


@cached
def tree(light: Light, scale: float) -> Canvas:
    art = Canvas(40, 50, scale=scale)
    art.path(
        "M20 49V24M20 38L10 26L8 17M10 26L3 24M20 32L30 21L36 19M30 21L29 12M20 24L17 12",
        None,
        INK,
        2.2,
    )
    if light == DAY:
        crown = "M11 36C0 36-1 22 7 19C5 4 24-2 29 11C40 11 42 26 35 30C33 39 18 39 11 36Z"
        art.path(crown, (58, 116, 66), INK, _LINE)
        art.path("M10 21Q11 10 21 10M20 28Q27 29 30 22", None, (112, 164, 84), 2)
    return art


@cached
def windmill(light: Light, scale: float) -> Canvas:
    art = Canvas(70, 86, scale=scale)
    art.polygon([(22, 85), (27, 36), (43, 36), (48, 85)], light(_PLASTERS[0]), INK, _LINE)
    _spire(art, Box(24, 22, 22, 15), light, _ROOFS[2])
    _arch(art, 35, 84.5, 8, 13, light(_BEAM))
    for turn in range(30, 390, 90) if light == DAY else (30, 120, 300):
        art.path("M0 0V-32H9V-9H0", light(WHITE), INK, 1.1, at=(35, 35), turn=turn)
    return art


@cached
def grave(light: Light, scale: float) -> Canvas:
    art = Canvas(20, 26, scale=scale)
    art.path("M-2 0V-13H-7V-17H-2V-22H2V-17H7V-13H2V0Z", light(WHITE), INK, 1, at=(9, 25), turn=6)
    return art
