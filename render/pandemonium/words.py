"""The names of things, and the lines that say how each epidemic stands."""

from collections.abc import Iterable

from render.pandemonium.sites import Site, sites
from render.voice import Voice
from rules.pandemonium.cards import Cards
from rules.pandemonium.components import CHIPS, ChipCounts
from rules.pandemonium.grid import Spaces, names
from rules.pandemonium.state import Table

CARD_EMOJI = {
    "monk": "📿",
    "yellow": "☀️",
    "blue": "💧",
    "green": "🌿",
    "virgin": "🌹",
    "bishop": "⛪",
    "inquisitor": "👁️",
    "alchemist": "⚗️",
    "soldier": "🛡️",
}


def country(name: str, voice: Voice) -> str:
    return voice(f"pandemonium-country-{name}")


def card(name: str, voice: Voice) -> str:
    return voice(f"pandemonium-card-{name}")


def cards(pile: Cards, voice: Voice) -> str:
    """Such as "2 Monks and Yellow"."""
    return voice.all_of(
        voice(f"pandemonium-card-{name}.counted", count=pile.count(name))
        for name in dict.fromkeys(pile)
    )


def chips(counts: ChipCounts, voice: Voice) -> str:
    """Such as "3 black and 1 blue"."""
    kinds = zip(CHIPS, counts, strict=True)
    return voice.all_of(voice(f"pandemonium-chips-{kind}", count=n) for kind, n in kinds if n)


def chips_named(kinds: tuple[str, ...], voice: Voice) -> str:
    return chips(tuple(map(kinds.count, CHIPS)), voice)


def spaces(which: Spaces, voice: Voice) -> str:
    return voice.all_of(name.upper() for name in names(which))


def players(seats: Iterable[int], voice: Voice) -> str:
    return voice.all_of(map(voice.name, seats))


def cure(table: Table, site: Site, voice: Voice) -> str:
    """The cards that would eradicate it."""
    return cards(table.colours_in(site.epidemic) or ("bishop",), voice)


def control(site: Site, voice: Voice) -> str:
    if site.blockade is None:
        return voice("pandemonium-open", count=site.gaps.bit_count())
    seats = site.blockade.controllers
    tally = "–".join(map(str, sorted(filter(None, site.blockade.counts), reverse=True)))
    return voice(
        "pandemonium-held",
        seats=players(seats, voice),
        count=len(seats),
        tally=tally if "–" in tally else f"{tally}–0",
    )


def standing(table: Table, site: Site, voice: Voice) -> str:
    return voice(
        "pandemonium-standing",
        country=country(site.name, voice),
        value=site.value,
        control=control(site, voice),
        cure=cure(table, site, voice),
        due="yes" if site.due else "no",
    )


def standings(table: Table, voice: Voice) -> list[str]:
    return [standing(table, site, voice) for site in sites(table)]


def signed(number: int) -> str:
    """With a real minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")
