"""The icons and colours that the pictures share."""

from render.kit import theme
from render.kit.theme import BILE, GOLD, PARCHMENT, VERMILION, Colour, Mood
from rules.plagueinc.state import World

ICE: Colour = (150, 210, 244)
SUN: Colour = (250, 164, 60)

SYMBOLS: dict[str, tuple[str, Colour]] = {
    "infectivity": ("virus", BILE),
    "lethality": ("skull", VERMILION),
    "heat": ("fire", SUN),
    "hot": ("fire", SUN),
    "cold": ("snowflake", ICE),
    "airborne": ("plane", PARCHMENT),
    "airport": ("plane", PARCHMENT),
    "waterborne": ("anchor", PARCHMENT),
    "seaport": ("anchor", PARCHMENT),
    "dna": ("dna", GOLD),
    "score": ("trophy", PARCHMENT),
}
"""Each one's icon, and its colour on a dark ground."""

ABILITY_ICONS = {
    "bonus-dna": "dna",
    "outbreak": "burst",
    "mutation": "shuffle",
    "genetic-switch": "right-left",
}

CONTINENT_COLOURS: dict[str, Colour] = {
    "north-america": (150, 104, 72),
    "south-america": (78, 122, 92),
    "europe": (122, 96, 146),
    "africa": (156, 130, 66),
    "asia": (146, 88, 100),
    "oceania": (66, 128, 136),
}

TIMING_COLOURS = {
    "start": theme.LAPIS,
    "end": theme.FOREST,
    "kill": theme.OXBLOOD,
    "roll": theme.SEPIA,
    "failure": theme.SEPIA,
    "reaction": theme.PLUM,
}
EVENT_ICONS = {
    "dna-flow": "dna",
    "divine-intervention": "hands-praying",
    "immune-reaction": "shield-virus",
    "here-on-business": "briefcase",
    "new-trade-route": "ship",
    "olympics": "medal",
    "pilgrimage": "person-hiking",
    "soap-shortage": "soap",
    "summer-vacation": "umbrella-beach",
    "winter-vacation": "person-skiing",
    "temporary-mutation": "hourglass-half",
    "genetic-surge": "bolt",
    "opportunistic-breakdown": "recycle",
    "pandemic-alert": "earth-africa",
    "rioting": "hand-fist",
    "bomb-infected-cities": "bomb",
    "corpse-transmission": "bone",
    "execute-infected": "crosshairs",
    "government-collapse": "landmark",
    "infected-refugees": "person-walking-luggage",
    "nuclear-strike": "radiation",
    "lethal-boost": "skull-crossbones",
    "lethal-relapse": "rotate-right",
    "absorb": "bacterium",
    "bird-migration": "dove",
    "cdc-alert": "triangle-exclamation",
    "emergency-care": "truck-medical",
    "neutralise": "syringe",
}


def mood_of(world: World) -> Mood:
    if world.ending:
        return theme.CANDLE
    return theme.BLOOD if world.sudden_death else theme.MIASMA
