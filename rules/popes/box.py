"""The cards and the Improvements: how many there are of each, and the numbers on them."""

from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, ClassVar, Literal, Self, TypeAlias, get_args

from pydantic import BeforeValidator, Field, model_validator

from rules.box import BadBox, Box, Part, as_key, shipped
from rules.popes.options import FULL_HAND, MOST_PLAYERS

Kind: TypeAlias = Literal[
    "gift",
    "migration",
    "crusade",
    "pestilence",
    "disaster",
    "raid",
    "war",
    "response",
    "knights",
    "special",
    "building",
]
BuildingName: TypeAlias = Literal["walls", "aqueduct", "sewer", "monastery"]
KnightsName: TypeAlias = Literal["templar", "hospitaller"]

BUILDINGS: tuple[str, ...] = get_args(BuildingName)
KNIGHTS: tuple[str, ...] = get_args(KnightsName)
SPECIALS = ("inquisition", "ship")
"""Played as soon as they are drawn, in this order."""

_STAYING_OUT = ("pestilence", *KNIGHTS, *SPECIALS)


Count: TypeAlias = Annotated[int, Field(ge=0, le=20)]
People: TypeAlias = Annotated[int, Field(ge=0, le=99)]
Modifier: TypeAlias = Annotated[int, Field(ge=0, le=9)]
Blockers: TypeAlias = Annotated[
    tuple[Annotated[Literal[BuildingName, KnightsName], BeforeValidator(as_key)], ...],
    Field(max_length=2),
]


class _Entry(Part):
    kind: ClassVar[Kind]
    count: Count


class Gift(_Entry):
    kind = "gift"
    gain: People


class Migration(_Entry):
    kind = "migration"
    loss: People


class Crusade(_Entry):
    kind = "crusade"
    loss: People
    gain: People = 0
    blocked_by: Blockers = ()


class Pestilence(_Entry):
    kind = "pestilence"
    loss: People
    roll: Modifier


class Disaster(_Entry):
    kind = "disaster"
    loss: People
    destroys: bool = False
    blocked_by: Blockers = ()


class Raid(_Entry):
    kind = "raid"
    loss: People
    walled_loss: People
    destroys: bool = False


class War(_Entry):
    kind = "war"
    loss: People
    winner_loss: People
    destroys: bool = False


class Advantage(_Entry):
    kind = "response"
    roll: Annotated[int, Field(ge=1, le=9)]


class Indulgence(_Entry):
    kind = "response"


class Knights(_Entry):
    kind = "knights"
    war: Modifier
    builds: Annotated[BuildingName, BeforeValidator(as_key)]


class Special(_Entry):
    kind = "special"
    loss: People


class Building(_Entry):
    kind = "building"
    roll: Modifier
    war: Modifier = 0


class Cards(Part):
    """In the order of an unshuffled deck, on which records depend."""

    harvest: Gift
    trade: Gift
    migration: Migration
    childrens_crusade: Crusade
    pestilence: Pestilence
    crusade: Crusade
    drought: Disaster
    famine: Disaster
    flood: Disaster
    fire: Disaster
    earthquake: Disaster
    vikings: Disaster
    mongols: Raid
    minor_war: War
    major_war: War
    advantage: Advantage
    indulgence: Indulgence
    templar: Knights
    hospitaller: Knights
    ship: Special
    inquisition: Special


class Improvements(Part):
    walls: Building
    aqueduct: Building
    sewer: Building
    monastery: Building


@dataclass(frozen=True, slots=True)
class Face:
    """What is printed on a card or a building, in one shape for every kind."""

    kind: Kind
    count: int
    gain: int = 0
    """For a gift's target, or a Crusade's player."""
    loss: int = 0
    """In a War, the loser's."""
    winner_loss: int = 0
    walled_loss: int = 0
    roll: int = 0
    """How much it changes a roll."""
    war: int = 0
    """Added to its town's War die."""
    destroys: bool = False
    blocked_by: tuple[str, ...] = ()
    builds: str | None = None

    @property
    def needs_target(self) -> bool:
        return self.kind in ("gift", "crusade", "pestilence", "disaster", "war")


class Components(Box):
    cards: Cards
    improvements: Improvements

    @cached_property
    def faces(self) -> dict[str, Face]:
        """Every card and building, by its word in the notation."""
        entries = (*self.cards, *self.improvements)
        return {key.replace("_", "-"): Face(entry.kind, **dict(entry)) for key, entry in entries}

    @cached_property
    def deck(self) -> tuple[str, ...]:
        cards = ((name, face) for name, face in self.faces.items() if name not in BUILDINGS)
        return tuple(name for name, face in cards for _ in range(face.count))

    @cached_property
    def shifts(self) -> dict[str, int]:
        """What Tactical Advantage does to a roll, either way."""
        return {"up": self.cards.advantage.roll, "down": -self.cards.advantage.roll}

    @model_validator(mode="after")
    def _makes_a_game(self) -> Self:
        for name in SPECIALS:
            if self.faces[name].count != 1:
                raise BadBox("box-single", key=f"cards.{name}.count", card=name)
        # However many cards lie on the table, every hand can then be filled.
        circulating = sum(name not in _STAYING_OUT for name in self.deck)
        if circulating < (needed := MOST_PLAYERS * FULL_HAND):
            raise BadBox("box-too-few", key="cards", count=circulating, needed=needed)
        return self


def house_box() -> Components:
    """Both versions of the rules ship the same components."""
    box: Components = shipped(Components, "rules.popes", 1)
    return box
