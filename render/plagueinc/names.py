"""What places and cards are called, and how they are described."""

from collections.abc import Iterable

from render.voice import Voice
from rules.plagueinc.cards import COUNTRIES, EVENTS, TRAITS

POWERS = ("infectivity", "lethality", "heat", "cold", "airborne", "waterborne")


def place(voice: Voice, name: str) -> str:
    return voice(f"plagueinc-place-{name}")


def short_place(voice: Voice, name: str) -> str:
    """The name on a tile, where a long one may have a short form."""
    key = f"plagueinc-place-{name}.short"
    return voice(key) if voice.has(key) else place(voice, name)


def places(voice: Voice, names: Iterable[str]) -> str:
    return voice.all_of(place(voice, name) for name in names)


def trait(voice: Voice, name: str) -> str:
    return voice(f"plagueinc-trait-{name}")


def ability(voice: Voice, name: str) -> str:
    return voice(f"plagueinc-ability-{name}")


def card(voice: Voice, name: str) -> str:
    return voice(f"plagueinc-card-{name}")


def effect(voice: Voice, name: str) -> str:
    return voice(f"plagueinc-card-{name}.text")


def timing(voice: Voice, name: str) -> str:
    return voice("plagueinc-timing", timing=EVENTS[name].timing)


def powers_of(name: str) -> dict[str, int]:
    return {power: int(count) for power in POWERS if (count := getattr(TRAITS[name], power))}


def each_power(voice: Voice, name: str) -> list[str]:
    return [voice(f"plagueinc-power-{power}", count=n) for power, n in powers_of(name).items()]


def powers(voice: Voice, name: str) -> str:
    return voice.listed(each_power(voice, name))


def features_of(country: str) -> list[str]:
    facts = COUNTRIES[country]
    climate: list[str] = [] if facts.climate == "neutral" else [facts.climate]
    return climate + ["airport"] * facts.airport + ["seaport"] * facts.seaport


def features(voice: Voice, country: str) -> str:
    facts = COUNTRIES[country]
    cities = voice("plagueinc-feature-cities", count=facts.cities)
    others = (voice(f"plagueinc-feature-{feature}") for feature in features_of(country))
    return voice.listed((place(voice, facts.continent), cities, *others))
