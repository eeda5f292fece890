"""The drawings that the icon font lacks. Each fills a square of 100 units about its centre."""

from collections.abc import Callable
from functools import wraps
from typing import TypeAlias

from render.kit import CENTRE, Box, Canvas, Point, cached, placed
from render.kit.theme import (
    BILE,
    BRASS,
    GOLD,
    INK,
    LAPIS,
    OXBLOOD,
    PARCHMENT,
    SEPIA,
    VELLUM,
    WHITE,
    Colour,
    mix,
)

Symbol: TypeAlias = Callable[[Canvas, Point, float], None]

RED: Colour = (204, 48, 44)
_STEEL: Colour = (214, 220, 226)
TIMBER: Colour = (140, 92, 52)
SEA: Colour = (92, 156, 196)
_MIDDLE = (50, 50)
_SHIELD = "M14 8H86V46Q86 80 50 96Q14 80 14 46Z"
WAVES = "M2 84Q10 74 18 82Q26 74 34 82Q42 74 50 82Q58 74 66 82Q74 74 82 82Q90 74 98 84Q50 104 2 84Z"


def symbol(draw: Callable[[Canvas], None]) -> Symbol:
    @cached
    def sprite(pixels: int) -> Canvas:
        canvas = Canvas(100, 100, scale=pixels / 100)
        draw(canvas)
        return canvas

    @wraps(draw)
    def placing(canvas: Canvas, centre: Point, size: float) -> None:
        canvas.place(sprite(round(size * canvas.scale)), centre, CENTRE)

    return placing


def _rat(art: Canvas, fur: Colour, edge: Colour) -> None:
    tail = "M20 62C2 62 2 82 22 82C40 82 46 78 62 86"
    art.path(tail, None, edge, 8)
    art.path(tail, None, fur, 4)
    body = (
        "M16 64C14 26 56 22 70 42Q86 46 97 62Q86 68 68 66L75 74H64L58 67H40L45 74H30Q18 72 16 64Z"
    )
    art.path(body, fur, edge, 3)
    art.circle((68, 38), 10, fur, edge, 2.5)
    art.circle((81, 54), 3.2, RED)


@symbol
def rat(art: Canvas) -> None:
    _rat(art, INK, BILE)


@symbol
def pale_rat(art: Canvas) -> None:
    _rat(art, VELLUM, INK)


@symbol
def black_rat(art: Canvas) -> None:
    _rat(art, INK, INK)


def _sword(art: Canvas, turn: float) -> None:
    for path, fill in [
        ("M0-60L6-50V26H-6V-50Z", _STEEL),
        ("M-3.5 30H3.5V48H-3.5Z", TIMBER),
        ("M-17 24H17V31H-17Z", GOLD),
        ("M0 45L6 51L0 57L-6 51Z", GOLD),
    ]:
        art.path(path, fill, INK, 2, at=_MIDDLE, turn=turn)
    art.line(placed([(0, -46), (0, 20)], _MIDDLE, 1, turn), mix(_STEEL, INK, 0.35), 1.4)


@symbol
def swords(art: Canvas) -> None:
    _sword(art, -45)
    _sword(art, 45)


@symbol
def arms(art: Canvas) -> None:
    _sword(art, -45)
    _sword(art, 45)
    art.path(_SHIELD, GOLD, INK, 2.5, at=(19, 22), scale=0.62)
    art.icon("dragon", (50, 50), 31, OXBLOOD)


@symbol
def templar(art: Canvas) -> None:
    art.path(_SHIELD, WHITE, INK, 4)
    for turn in range(0, 360, 90):
        art.path("M-4 2Q-4-16-13-28H13Q4-16 4 2Z", RED, at=(50, 45), turn=turn)


@symbol
def hospitaller(art: Canvas) -> None:
    art.path(_SHIELD, INK, INK, 6)
    art.path(_SHIELD, None, VELLUM, 3)
    for turn in range(0, 360, 90):
        art.path("M0 3L-13-28L0-20L13-28Z", WHITE, at=(50, 45), turn=turn)


@symbol
def banner(art: Canvas) -> None:
    art.path("M22 18Q56 8 96 20L78 42L96 64Q56 54 22 64Z", WHITE, INK, 2.5)
    art.path(
        "M40 15.5L51 14.5V35Q68 35 81 38L78 42L81 46Q68 45 51 45V58.5L40 59.5V45L23 47V37L40 35Z",
        RED,
    )
    art.panel(Box(16, 12, 8, 86), TIMBER, INK, 2, radius=3)
    art.path("M20 1L26 12L20 17L14 12Z", GOLD, INK, 2)


@symbol
def mitre(art: Canvas) -> None:
    for x in (30, 56):
        art.path("M0 0H14L16 24L7 19L-2 24Z", GOLD, INK, 2.5, at=(x, 72))
    art.path("M24 78L15 44Q24 18 50 3Q76 18 85 44L76 78Z", RED, INK, 3)
    art.path("M45 22H55V34H68V44H55V64H45V44H32V34H45Z", GOLD)
    art.path("M21.5 68H78.5L76 78H24Z", GOLD, INK, 2.5)


@symbol
def longship(art: Canvas) -> None:
    art.panel(Box(47, 3, 6, 64), TIMBER, INK, 1.5, radius=3)
    sail = "M27 12H73Q80 32 73 52H27Q32 32 27 12Z"
    art.path(sail, PARCHMENT)
    for x in (36, 54):
        art.path("M0 0H9Q15 20 9 40H0Q6 20 0 0Z", RED, at=(x, 12))
    art.path(sail, None, INK, 2)
    hull = (
        "M12 36Q0 40 8 62Q14 86 34 86H66Q88 86 90 58L90 44L98 44L96 34L84 28L83 56"
        "Q82 66 70 66H28Q12 64 12 46Q20 42 12 36Z"
    )
    art.path(hull, TIMBER, INK, 2)
    for i in range(5):
        art.circle((28 + 11 * i, 68), 6.5, (GOLD, LAPIS)[i % 2], INK, 1.5)
    art.path(WAVES, SEA, INK, 2)


def _cog(art: Canvas, sail: Colour, mark: str, ink: Colour, *, torn: bool) -> None:
    art.panel(Box(47.5, 2, 5, 66), SEPIA, INK, 1.2, radius=2)
    art.path("M52 3L68 6L52 10Z", ink, INK, 1)
    art.path("M50 10L8 58M50 10L93 56", None, INK, 1)
    hem = "L72 50L66 59L60 52L52 59L44 51L38 59L32 51L24 57" if torn else "Q50 50 24 57"
    art.path(f"M25 14H75Q84 36 77 57{hem}Q30 36 25 14Z", sail, INK, 1.6)
    art.line([(22, 14), (78, 14)], SEPIA, 2.5)
    art.icon(mark, (52, 33), 26, ink)
    hull = "M4 54H24V64Q50 70 78 63V55H97L92 68Q84 88 70 88H28Q12 86 7 68Z"
    art.path(hull, mix(TIMBER, INK, 0.35 * torn), INK, 1.6)
    art.path("M8 69Q50 80 91 69M14 78Q50 86 85 78", None, INK, 1)


@symbol
def ship_at_sea(art: Canvas) -> None:
    _cog(art, (44, 38, 44), "skull", PARCHMENT, torn=True)


@symbol
def death_ship(art: Canvas) -> None:
    ship_at_sea(art, _MIDDLE, 100)
    art.path(WAVES, (70, 108, 88), INK, 1.6)


@symbol
def trader(art: Canvas) -> None:
    _cog(art, PARCHMENT, "scale-balanced", OXBLOOD, torn=False)
    art.path(WAVES, SEA, INK, 1.6)


@symbol
def bow(art: Canvas) -> None:
    art.path("M-4-45L-28 0L-4 45", None, PARCHMENT, 1.6, at=_MIDDLE, turn=-35)
    limbs = "M4-52Q-10-44 6-32Q26-16 17 0Q26 16 6 32Q-10 44 4 52"
    for colour, width in [(INK, 9), (GOLD, 5.5)]:
        art.path(limbs, None, colour, width, at=_MIDDLE, turn=-35)
    for path, fill in [
        ("M-44-8H-30L-22 0L-30 8H-44L-38 0Z", RED),
        ("M-36-2H40V2H-36Z", VELLUM),
        ("M54 0L35-8L39 0L35 8Z", _STEEL),
    ]:
        art.path(path, fill, INK, 1.6, at=_MIDDLE, turn=-35)


@symbol
def empty_bowl(art: Canvas) -> None:
    art.path("M6 62Q10 88 36 91V96H64V91Q90 88 94 62Z", BRASS, INK, 2.5)
    art.path("M6 62A44 9 0 0 1 94 62A44 9 0 0 1 6 62Z", mix(BRASS, INK, 0.55), INK, 2.5)
    art.path("M62 71L57 79L64 82L60 90", None, INK, 2)
    art.icon("crow", (48, 32), 70, INK, VELLUM)


@symbol
def battlements(art: Canvas) -> None:
    art.path(
        "M6 88V14H16V24H24V14H34V46H40V38H46V46H54V38H60V46H66V14H76V24H84V14H94V88"
        "H62V72A12 12 0 0 0 38 72V88Z",
        PARCHMENT,
    )
