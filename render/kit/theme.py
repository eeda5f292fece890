"""The look of every picture: an illuminated page by candlelight."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple, TypeAlias

Colour: TypeAlias = tuple[int, ...]
"""Red, green and blue from 0 to 255, and an opacity where it is not solid."""

WIDTH = 1080
"""A phone shows this at about 300 px, so nothing essential is set below `PHONE_SMALL`."""

INK: Colour = (24, 18, 21)
NIGHT: Colour = (39, 30, 33)
EMBER: Colour = (62, 48, 46)
ASH: Colour = (164, 148, 130)
SEPIA: Colour = (96, 70, 48)
VELLUM: Colour = (218, 196, 150)
PARCHMENT: Colour = (243, 230, 198)
GOLD: Colour = (232, 186, 92)
BRASS: Colour = (156, 116, 58)
OXBLOOD: Colour = (128, 30, 36)
VERMILION: Colour = (236, 104, 76)
LAPIS: Colour = (38, 72, 128)
FOREST: Colour = (44, 98, 70)
PLUM: Colour = (84, 46, 98)
BILE: Colour = (182, 204, 92)
WHITE: Colour = (255, 252, 244)

SEAT_COLOURS: tuple[Colour, ...] = (
    (220, 62, 52),
    (74, 146, 238),
    (108, 198, 112),
    (250, 202, 66),
    (124, 54, 176),
    (248, 246, 240),
)
"""No two have the same brightness, so they differ in greyscale even without their shapes."""


def mix(colour: Colour, other: Colour, share: float) -> Colour:
    """A solid colour that is `share` of the way to the other."""
    return tuple(round(a + (b - a) * share) for a, b in zip(colour[:3], other[:3], strict=True))


def faded(colour: Colour, opacity: float) -> Colour:
    return (*colour[:3], round(255 * opacity))


class Mood(NamedTuple):
    """The colours of a phase, which tint the whole frame."""

    band: Colour
    accent: Colour
    ground: Colour


CANDLE = Mood(OXBLOOD, GOLD, INK)
DAYLIGHT = Mood(LAPIS, GOLD, (21, 22, 33))
MIASMA = Mood((48, 62, 34), BILE, (17, 21, 17))
BLOOD = Mood((104, 18, 26), (240, 150, 110), (24, 12, 15))

Face: TypeAlias = Literal["display", "sans"]


@dataclass(frozen=True, slots=True)
class Style:
    size: int
    colour: Colour = PARCHMENT
    face: Face = "sans"
    weight: int = 500
    least: int = 26
    """Text that is too long shrinks to this size, and is then cut short."""
    halo: Colour | None = None
    """An outline, for text that lies over a drawing."""
    leading: float = 1.2

    def inked(self, colour: Colour, halo: Colour | None = None) -> "Style":
        return replace(self, colour=colour, halo=halo)

    def sized(self, size: int, least: int | None = None) -> "Style":
        return replace(self, size=size, least=min(size, self.least) if least is None else least)


TITLE = Style(56, face="display", weight=800, least=34, leading=1.08)
HEADING = Style(40, face="display", weight=800, least=30, leading=1.08)
CAPTION = Style(28, GOLD, face="display", weight=700, least=24, leading=1.08)
NUMBER = Style(72, weight=800, least=30)
STRONG = Style(34, weight=700, least=28)
BODY = Style(32)
SMALL = Style(28, weight=600, least=24)

# For what must be read at 300 px. None of them shrinks below 40, which is 11 px there.
PHONE_TITLE = Style(60, face="display", weight=800, least=42, leading=1.08)
PHONE_HEADING = Style(48, face="display", weight=800, least=40, leading=1.08)
PHONE_NUMBER = Style(88, weight=800, least=48)
PHONE_STRONG = Style(48, weight=700, least=40, leading=1.12)
PHONE_BODY = Style(44, weight=600, least=40, leading=1.15)
PHONE_SMALL = Style(40, weight=600, least=40, leading=1.12)
