"""What is printed on the board, the slides and the event cards, which no box changes."""

from typing import Literal, TypeAlias

Timing: TypeAlias = Literal["start", "end", "kill", "roll", "failure", "reaction"]
Strain: TypeAlias = Literal["bacteria", "virus"]

PLAYERS = range(2, 5)
TOKENS = 16
HAND_SIZE = 5
FACE_UP = 3
MOST_EVENTS = 3
DIE_FACES = 6

CONTINENTS = {
    "north-america": 3,
    "south-america": 4,
    "europe": 5,
    "africa": 5,
    "asia": 5,
    "oceania": 3,
}
"""How many countries each one holds."""

SLIDES: dict[Strain, tuple[str | None, ...]] = {
    "bacteria": (None, None, None, "bonus-dna", "outbreak"),
    "virus": (None, None, "mutation", "genetic-switch", "outbreak"),
}
"""The ability in each slot of an Evolution Slide."""
ABILITIES = ("bonus-dna", "mutation", "genetic-switch", "outbreak")

TIMINGS: dict[str, Timing] = {
    "dna-flow": "start",
    "divine-intervention": "start",
    "immune-reaction": "start",
    "here-on-business": "start",
    "new-trade-route": "start",
    "olympics": "start",
    "pilgrimage": "start",
    "soap-shortage": "start",
    "summer-vacation": "start",
    "winter-vacation": "start",
    "temporary-mutation": "start",
    "genetic-surge": "end",
    "opportunistic-breakdown": "end",
    "pandemic-alert": "end",
    "rioting": "end",
    "bomb-infected-cities": "kill",
    "corpse-transmission": "kill",
    "execute-infected": "kill",
    "government-collapse": "kill",
    "infected-refugees": "kill",
    "nuclear-strike": "kill",
    "lethal-boost": "roll",
    "lethal-relapse": "failure",
    "absorb": "reaction",
    "bird-migration": "reaction",
    "cdc-alert": "reaction",
    "emergency-care": "reaction",
    "neutralise": "reaction",
}
"""Every event that the rules know, and when it is played."""
