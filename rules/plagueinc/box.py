"""The cards that a server's admins may replace: countries, traits, and how many of each event."""

import re
from collections import Counter
from functools import cached_property
from typing import Annotated, Literal, Self, TypeAlias

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator, model_validator

from rules.box import BadBox, Box, Name, Part, shipped
from rules.notation import words_of
from rules.plagueinc.printed import (
    ABILITIES,
    CONTINENTS,
    FACE_UP,
    HAND_SIZE,
    PLAYERS,
    SLIDES,
    TIMINGS,
)

LONGEST_ID = 23
"""So that `switch OLD NEW mutation` fits the notation."""
FEWEST_COUNTRIES = PLAYERS[-1] + FACE_UP + 1
FEWEST_TRAIT_CARDS = PLAYERS[-1] * HAND_SIZE
POWERS = ("infectivity", "lethality", "heat", "cold", "airborne", "waterborne")

_ID = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
_JOINING_WORDS = ("a", "and", "as", "for", "from", "on", "over", "to", "within")
_RESERVED = frozenset({*CONTINENTS, *ABILITIES, *SLIDES, *TIMINGS, *_JOINING_WORDS})


def _id_of(typed: str) -> str:
    """`New Zealand` is `new-zealand`."""
    return "-".join(words_of(typed))


def _as_id(typed: object) -> object:
    return _id_of(typed) if isinstance(typed, str) else typed


Climate: TypeAlias = Literal["neutral", "hot", "cold"]
Continent: TypeAlias = Literal[
    "north-america", "south-america", "europe", "africa", "asia", "oceania"
]


class Country(Part):
    name: Name | None = None
    continent: Annotated[Continent, BeforeValidator(_as_id)]
    cities: int = Field(ge=2, le=10)
    climate: Annotated[Climate, BeforeValidator(_as_id)] = "neutral"
    airport: bool = False
    seaport: bool = False
    starting: bool = False


class Trait(Part):
    name: Name | None = None
    copies: int = Field(1, ge=0, le=12)
    cost: int = Field(ge=0, le=99)
    infectivity: int = Field(0, ge=0, le=5)
    lethality: int = Field(0, ge=0, le=5)
    heat: bool = False
    cold: bool = False
    airborne: bool = False
    waterborne: bool = False

    @property
    def powers(self) -> dict[str, int]:
        return {power: int(getattr(self, power)) for power in POWERS if getattr(self, power)}


class Components(Box):
    countries: dict[str, Country] = Field(max_length=100)
    traits: dict[str, Trait] = Field(max_length=100)
    events: dict[str, Annotated[int, Field(ge=0, le=6)]] = Field(max_length=100)

    @field_validator("countries", "traits", "events", mode="before")
    @classmethod
    def _keyed_by_id(cls, entries: object, info: ValidationInfo) -> object:
        if not isinstance(entries, dict):
            return entries
        by_id = {}
        for typed, entry in entries.items():
            name, key = _id_of(str(typed)), f"{info.field_name}.{typed}"
            if len(name) > LONGEST_ID or not _ID.fullmatch(name):
                raise BadBox("box-id", key=key, most=LONGEST_ID)
            if name in by_id:
                raise BadBox("box-id-taken", key=key)
            by_id[name] = entry
        return by_id

    @model_validator(mode="after")
    def _each_id_means_one_thing(self) -> Self:
        for card in self.events:
            if card not in TIMINGS:
                raise BadBox("box-event", key=f"events.{card}")
        for country in self.countries:
            if country in _RESERVED:
                raise BadBox("box-id-taken", key=f"countries.{country}")
        for trait in self.traits:
            if trait in _RESERVED or trait in self.countries:
                raise BadBox("box-id-taken", key=f"traits.{trait}")
        return self

    @model_validator(mode="after")
    def _makes_a_game(self) -> Self:
        if len(self.countries) < FEWEST_COUNTRIES:
            got = len(self.countries)
            raise BadBox("box-countries", key="countries", fewest=FEWEST_COUNTRIES, got=got)
        starting = Counter(card.continent for card in self.countries.values() if card.starting)
        homes = sum(min(count, CONTINENTS[continent]) for continent, count in starting.items())
        if homes < PLAYERS[-1]:
            raise BadBox("box-starting", key="countries", fewest=PLAYERS[-1], got=homes)
        if len(self.trait_cards) < FEWEST_TRAIT_CARDS:
            got = len(self.trait_cards)
            raise BadBox("box-traits", key="traits", fewest=FEWEST_TRAIT_CARDS, got=got)
        for name, trait in self.traits.items():
            if not trait.powers:
                raise BadBox("box-powerless", key=f"traits.{name}")
        return self

    @cached_property
    def trait_cards(self) -> tuple[str, ...]:
        return tuple(name for name, trait in self.traits.items() for _ in range(trait.copies))

    @cached_property
    def event_cards(self) -> tuple[str, ...]:
        return tuple(Counter(self.events).elements())

    @cached_property
    def cheapest_trait(self) -> int:
        return min(self.traits[name].cost for name in self.trait_cards)

    @cached_property
    def ids(self) -> frozenset[str]:
        """Every word of the notation that names a thing."""
        return frozenset({*CONTINENTS, *ABILITIES, *TIMINGS, *self.countries, *self.traits})

    @cached_property
    def names(self) -> dict[str, str]:
        """The names that the box's author gave, by id."""
        cards: dict[str, Country | Trait] = {**self.countries, **self.traits}
        return {key: card.name for key, card in cards.items() if card.name}


def house_box() -> Components:
    """Both versions of the rules ship the same cards."""
    box: Components = shipped(Components, "rules.plagueinc", 1)
    return box
