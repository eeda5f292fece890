"""The 60 cards and the 13 Improvements."""

import tomllib
from importlib import resources
from typing import Literal

from pydantic import BaseModel, ConfigDict, PositiveInt

Kind = Literal[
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
]


class Card(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    count: PositiveInt
    kind: Kind
    amount: int = 0
    """The Population gained or lost; in a War, by the loser."""
    winner_amount: int = 0
    walled_amount: int = 0
    takes: bool = False
    destroys: bool = False
    blocked_by: tuple[str, ...] = ()
    builds: str | None = None

    @property
    def has_target(self) -> bool:
        return self.kind in ("gift", "crusade", "pestilence", "disaster", "war")


class _Components(BaseModel):
    cards: dict[str, Card]
    improvements: dict[str, PositiveInt]


_COMPONENTS = _Components.model_validate(
    tomllib.loads((resources.files(__package__) / "cards.toml").read_text(encoding="utf-8"))
)
CARDS = _COMPONENTS.cards
IMPROVEMENTS = _COMPONENTS.improvements
"""The four Improvements that are built, each with its number of copies."""

DECK = tuple(name for name, card in CARDS.items() for _ in range(card.count))
KNIGHTS = tuple(name for name, card in CARDS.items() if card.kind == "knights")
SPECIALS = ("inquisition", "ship")
"""Played as soon as they are drawn, in this order."""
