"""The little scenes on the cards of harvest, travel, calamity and luck."""

from render.kit import Box, Canvas, die, placed, star
from render.kit.theme import BRASS, GOLD, INK, LAPIS, PARCHMENT, SEPIA, VELLUM, WHITE, mix
from render.popes.pictures.buildings import DAY, FOOT, house
from render.popes.pictures.symbols import RED, SEA, TIMBER, WAVES, symbol

_SKIN = (236, 196, 160)
_FLAME = "M0 0C-16 0-20-14-13-26Q-11-19-7-18Q-12-36 3-48Q2-34 12-26C22-14 16 0 0 0Z"


@symbol
def sheaf(art: Canvas) -> None:
    knot = (50, 70)
    for turn in (-44, 44, -22, 22, 0):
        for colour, width in [(INK, 5), (GOLD, 2.6)]:
            art.path("M0 25V-40", None, colour, width, at=knot, turn=turn)
        for up in (58, 50, 42, 34):
            (joint,) = placed([(0, -up + 3)], knot, 1, turn)
            for lean in (0, -38, 38) if up == 58 else (-38, 38):
                grain = "M0 0Q-6-6 0-13Q6-6 0 0Z"
                art.path(grain, GOLD, INK, 1.1, at=joint, turn=turn + lean)
    art.panel(Box.around(knot, 20, 9), RED, INK, 1.6, radius=4)


@symbol
def wagon(art: Canvas) -> None:
    for colour, width in [(INK, 5), (TIMBER, 2.5)]:
        art.line([(80, 66), (97, 72)], colour, width)
    art.path("M12 56L5 22Q16 12 28 19Q46 12 62 19Q76 12 87 22L80 56Z", PARCHMENT, INK, 2)
    art.path("M28 19L31 56M62 19L61 56", None, BRASS, 1.8)
    art.path("M8 54H84L79 73H13Z", TIMBER, INK, 2)
    for x in (26, 66):
        for turn in range(0, 180, 45):
            art.path("M-14 0H14", None, VELLUM, 2, at=(x, 78), turn=turn)
        art.circle((x, 78), 17, None, INK, 6)
        art.circle((x, 78), 15.5, None, GOLD, 3)
        art.circle((x, 78), 4.5, GOLD, INK, 1.4)


@symbol
def children(art: Canvas) -> None:
    for colour, width in [(INK, 6), (GOLD, 3.2)]:
        art.path("M68 80V5M57 17H79", None, colour, width)
    for x, size, tunic in [(17, 0.8, (112, 164, 84)), (83, 0.74, SEA), (49, 1, WHITE)]:
        for path, fill in [
            ("M-8-12h6v12h-8ZM2-12h6l2 12h-8Z", SEPIA),
            ("M-8-46H8L20-32L16-27L11-32L15-10H-15L-11-32L-15-25L-19-29Z", tunic),
            ("M-11-55a11 11 0 0 1 22 0a11 11 0 0 1-22 0Z", _SKIN),
            ("M-12-53C-15-73 15-73 12-53Q4-56 1-61Q-4-55-12-53Z", TIMBER),
        ]:
            art.path(path, fill, INK, 1.6, at=(x, 96), scale=size)
    art.path("M49 57V76M42 64H56", None, RED, 3.5)


@symbol
def drought(art: Canvas) -> None:
    art.polygon(star((36, 34), 33, 21, 12), GOLD, INK, 1.6)
    art.circle((36, 34), 18, (255, 238, 176), BRASS, 1.2)
    for colour, width in [(INK, 5), (VELLUM, 2.4)]:
        art.path("M72 76C70 40 92 40 90 58M72 64Q64 58 61 68", None, colour, width)
    art.path("M90 55Q97 62 90 71Q83 62 90 55Z", BRASS, INK, 1.4)
    art.path("M3 86Q8 73 50 73Q92 73 97 86Q92 97 50 97Q8 97 3 86Z", VELLUM, INK, 2)
    cracks = "M24 75L32 84L22 94M32 84L48 86L54 74M48 86L56 97M52 91L70 84L80 76M70 84L82 93"
    art.path(cracks, None, INK, 1.6)


@symbol
def flood(art: Canvas) -> None:
    art.place(house(3, DAY, art.scale * 1.6), (48, 90), FOOT)
    art.path(WAVES, mix(SEA, LAPIS, 0.5), INK, 2, at=(0, -13))
    art.path(WAVES, SEA, INK, 2)
    for x, y in [(8, 26), (12, 48), (90, 20), (92, 44), (62, 6)]:
        art.path("M0 0Q7 10 0 11Q-7 10 0 0Z", SEA, INK, 1.2, at=(x, y))


@symbol
def fire(art: Canvas) -> None:
    def flame(x: float, y: float, size: float) -> None:
        art.path(_FLAME, (244, 132, 44), INK, 1.6, at=(x, y), scale=size)
        art.path(_FLAME, (255, 222, 110), at=(x, y - 2), scale=size * 0.58)

    for x, y, size in [(26, 68, 1.05), (74, 68, 1.1), (50, 62, 1.25)]:
        flame(x, y, size)
    art.place(house(4, DAY, art.scale * 1.4), (50, 98), FOOT)
    flame(24, 97, 0.62)
    flame(75, 97, 0.75)


@symbol
def earthquake(art: Canvas) -> None:
    for turn, x, half in [
        (-13, 44, "M-22 0V-58H-25V-74H-16V-67H-8V-74H0L-5-56L4-44L-4-30L3-16L0 0Z"),
        (15, 56, "M22 0V-58H25V-74H16V-67H8V-74H0L-5-56L4-44L-4-30L3-16L0 0Z"),
    ]:
        art.path(half, VELLUM, INK, 2, at=(x, 84), turn=turn)
        art.path("M-3-36V-46a3 3 0 0 1 6 0V-36Z", INK, at=(x + turn * 0.9, 84), turn=turn)
    art.path("M3 86L44 79L49 86L43 97H8ZM97 88L56 79L58 87L53 97H92Z", SEPIA, INK, 2)
    for x, y, turn in [(10, 62, 20), (92, 68, 50), (51, 14, 35)]:
        art.path("M-4-3H4V3H-4Z", VELLUM, INK, 1.4, at=(x, y), turn=turn)


@symbol
def advantage(art: Canvas) -> None:
    art.icon("chess-knight", (38, 47), 82, GOLD, INK)
    die(art, 6, (76, 75), 44)


@symbol
def indulgence(art: Canvas) -> None:
    art.panel(Box(20, 12, 60, 68), PARCHMENT, INK, 2, radius=0)
    for y in (6, 72):
        art.panel(Box(13, y, 74, 13), VELLUM, INK, 2, radius=6)
    art.path("M35 25V43M29 31H41", None, RED, 3.4)
    art.path("M48 30H71M48 40H71M29 51H71M29 61H54", None, SEPIA, 2.2)
    art.path("M60 76L54 97L61 94L65 99L68 80L72 99L76 93L83 95L75 75Z", GOLD, INK, 1.6)
    art.polygon(star((68, 73), 15, 12.5, 10), RED, INK, 1.6)
    art.icon("key", (68, 73), 14, GOLD)
