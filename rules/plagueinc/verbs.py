"""The notation's verbs, and the actions that are listed too often to build each time."""

from rules.plagueinc.cards import COUNTRIES
from rules.values import Action

VERBS = (
    "place",
    "discard",
    "draw",
    "evolve",
    "devolve",
    "mutate",
    "switch",
    "infect",
    "outbreak",
    "roll",
    "play",
    "choose",
    "cash",
    "strain",
    "next",
    "done",
    "end",
    "pass",
)

DRAW = Action("draw")
MUTATE = Action("mutate")
NEXT = Action("next")
DONE = Action("done")
END = Action("end")

INFECT = {country: Action("infect", (country,)) for country in COUNTRIES}
OUTBREAK = {
    origin: {destination: Action("outbreak", (origin, destination)) for destination in COUNTRIES}
    for origin in COUNTRIES
}
