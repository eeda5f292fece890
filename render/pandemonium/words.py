"""The names of things, and the phrases that say how each epidemic stands."""

from collections.abc import Iterable

from render.pandemonium.sites import Site, sites
from render.voice import Voice
from rules.pandemonium.cards import CARDS, Cards
from rules.pandemonium.chips import CHIPS, ChipCounts
from rules.pandemonium.grid import Spaces, names
from rules.pandemonium.isolation import Blockade
from rules.pandemonium.notation import VERBS
from rules.pandemonium.view import View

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


def vocabulary(view: View, voice: Voice) -> dict[str, str]:
    shown = {voice(f"pandemonium-verb-{verb}"): verb for verb in VERBS}
    shown |= {voice(f"pandemonium-chips-{kind}.name"): kind for kind in CHIPS}
    shown |= {card(name, voice): name for name in CARDS}
    return shown | {country(view, key, voice): key for key in view.box.countries}


def country(view: View, key: str, voice: Voice) -> str:
    return view.box.countries[key].name or unnamed_country(key, voice)


def unnamed_country(key: str, voice: Voice) -> str:
    """One that its box gives no name: our own word for it, or else its id."""
    if voice.has(f"pandemonium-country-{key}"):
        return voice(f"pandemonium-country-{key}")
    return key.replace("-", " ").title()


def countries(view: View, keys: Iterable[str], voice: Voice) -> str:
    return voice.all_of(country(view, key, voice) for key in keys)


def region(key: str, voice: Voice) -> str:
    first, is_block, last = key.upper().partition("-")
    if not is_block:
        return voice(f"pandemonium-region-{key}")
    return first if first == last else f"{first}–{last}"


def card(name: str, voice: Voice) -> str:
    return voice(f"pandemonium-card-{name}")


def power(view: View, name: str, voice: Voice) -> str:
    if name == "virgin" and not view.table.lenient:
        return voice("pandemonium-card-virgin.spent")
    return voice(f"pandemonium-card-{name}.power")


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


def cure(view: View, site: Site, voice: Voice) -> str:
    """The cards that would eradicate it."""
    if colours := view.table.colours_in(site.epidemic):
        return cards(colours, voice)
    return voice("pandemonium-cure-colourless")


def control(walled: Blockade, voice: Voice, *, if_closed: bool = False) -> str:
    """Who controls a wall, and whose count is whose."""
    seats, most = walled.controllers, max(walled.counts)
    behind = [
        voice("pandemonium-wall-count", seat=voice.name(seat), count=count)
        for seat, count in enumerate(walled.counts)
        if 0 < count < most
    ]
    return voice(
        "pandemonium-would-hold" if if_closed else "pandemonium-held",
        seats=players(seats, voice),
        count=len(seats),
        most=most,
        others=voice("pandemonium-wall-others", counts=voice.listed(behind)) if behind else "",
    )


def standings(view: View, voice: Voice) -> list[str]:
    return [
        voice(
            "pandemonium-standing",
            country=country(view, site.name, voice),
            value=site.value,
            control=control(site.blockade, voice) if site.blockade else voice("pandemonium-open"),
            cure=cure(view, site, voice),
            due=yes_or_no(site.due),
        )
        for site in sites(view)
    ]


def yes_or_no(holds: object) -> str:
    return "yes" if holds else "no"


def signed(number: int) -> str:
    """With a real minus sign, which is easier to see than a hyphen."""
    return str(number).replace("-", "−")


def shortened(text: str, most: int) -> str:
    return text if len(text) <= most else text[: most - 1] + "…"
