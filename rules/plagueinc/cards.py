"""The components, read from the files in `data/`."""

import csv
from importlib import resources
from typing import Literal, TypeAlias, TypeVar

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, PositiveInt

Climate: TypeAlias = Literal["neutral", "hot", "cold"]
Timing: TypeAlias = Literal["start", "end", "kill", "roll", "failure", "reaction"]
Strain: TypeAlias = Literal["bacteria", "virus"]

TOKENS = 16
HAND_SIZE = 5
FACE_UP = 3
MOST_EVENTS = 3
DIE_FACES = 6
DECK_SIZES = {"2016": {2: 24, 3: 30, 4: 36}, "retail": {2: 24, 3: 27, 4: 32}}

SLIDES: dict[Strain, tuple[str | None, ...]] = {
    "bacteria": (None, None, None, "bonus-dna", "outbreak"),
    "virus": (None, None, "mutation", "genetic-switch", "outbreak"),
}
"""The ability printed in each slot of an Evolution Slide."""
ABILITIES = ("bonus-dna", "mutation", "genetic-switch", "outbreak")


class Component(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    id: str = Field(pattern=r"^[a-z]+(-[a-z]+)*$")


class Continent(Component):
    slots: PositiveInt


class Country(Component):
    continent: str
    cities: int = Field(ge=2, le=8)
    climate: Climate
    airport: bool
    seaport: bool
    starting: bool


class Trait(Component):
    copies: PositiveInt
    cost: PositiveInt
    infectivity: NonNegativeInt
    lethality: NonNegativeInt
    heat: bool
    cold: bool
    airborne: bool
    waterborne: bool


class EventCard(Component):
    timing: Timing


C = TypeVar("C", bound=Component)


def _read(name: str, model: type[C]) -> dict[str, C]:
    text = (resources.files("rules.plagueinc") / "data" / f"{name}.csv").read_text("utf-8")
    return {row["id"]: model.model_validate(row) for row in csv.DictReader(text.splitlines())}


CONTINENTS = _read("continents", Continent)
COUNTRIES = _read("countries", Country)
TRAITS = _read("traits", Trait)
EVENTS = _read("events", EventCard)

TRAIT_CARDS = tuple(trait.id for trait in TRAITS.values() for _ in range(trait.copies))
CHEAPEST_TRAIT = min(trait.cost for trait in TRAITS.values())
