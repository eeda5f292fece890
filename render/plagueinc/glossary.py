"""What `/rules` looks up, and which of it lies behind each prompt."""

from render.menu import Focus
from render.plagueinc import names
from render.presenter import Topic
from render.voice import Voice
from rules.plagueinc.cards import ABILITIES, COUNTRIES, EVENTS, TRAITS
from rules.plagueinc.state import Phase, View
from rules.plagueinc.view import ahead

TOPICS = (
    "turn",
    "dna",
    "control",
    "country-phase",
    "continents",
    "evolution",
    "slots",
    "devolving",
    "infection",
    "connections",
    "climate",
    "rolls",
    "kills",
    "events",
    "event-timing",
    "reactions",
    "alerts",
    "restarting",
    "sudden-death",
    "deadlock",
    "scoring",
    "continent-killer",
    "ultimate-wipeout",
    "lucky-escape",
    "strains",
    "retail",
    "secrets",
    "setup",
)

_BY_PHASE: dict[Phase, tuple[str, ...]] = {
    "strain": ("strains", "mutation", "genetic-switch"),
    "restart": ("restarting", "continents"),
    "reinfect": ("restarting", "control"),
    "start": ("event-timing", "dna"),
    "country": ("country-phase", "continents", "connections"),
    "drawn": ("country-phase", "continents", "connections"),
    "evolution": ("evolution", "slots", "devolving"),
    "mutation": ("mutation", "slots"),
    "infection": ("infection", "connections", "climate"),
    "death": ("rolls", "kills"),
    "failure": ("lethal-relapse", "absorb", "secrets"),
    "end": ("event-timing", "secrets"),
}
_BY_MENU = {
    "discard": ("country-phase", "evolution"),
    "devolve": ("devolving", "slots"),
    "cash": ("retail",),
    "cover": ("slots", "evolution"),
    "switch": ("genetic-switch",),
    "outbreak": ("outbreak", "control"),
}


def why(view: View, focus: Focus) -> tuple[str, ...]:
    world = ahead(view).world
    if focus and focus[0] not in COUNTRIES:
        return _BY_MENU.get(focus[0], _BY_MENU["cover"])
    if world.window:
        return (world.window.card, "reactions")
    if world.resolving:
        return (world.resolving.card, "events")
    if world.ending:
        return ("scoring",)
    if world.phase == "start" and not world.sudden_death:
        return ("country-phase", *_BY_PHASE["start"])
    if world.phase == "death" and world.sudden_death:
        return (*_BY_PHASE["death"], "sudden-death")
    return _BY_PHASE[world.phase]


def components(voice: Voice) -> dict[str, Topic]:
    """Every ability and card."""
    abilities = {
        name: Topic(names.ability(voice, name), voice(f"plagueinc-about-ability.{name}"))
        for name in ABILITIES
    }
    events = {name: Topic(names.card(voice, name), _event(voice, name)) for name in EVENTS}
    traits = {name: Topic(names.trait(voice, name), _trait(voice, name)) for name in TRAITS}
    places = {name: Topic(names.place(voice, name), _country(voice, name)) for name in COUNTRIES}
    return abilities | events | traits | places


def _event(voice: Voice, card: str) -> str:
    timing, effect = names.timing(voice, card), names.effect(voice, card)
    text, ruling = (
        voice("plagueinc-about.event", timing=timing, effect=effect),
        f"plagueinc-ruling.{card}",
    )
    return f"{text}\n{voice(ruling)}" if voice.has(ruling) else text


def _trait(voice: Voice, name: str) -> str:
    trait, powers = TRAITS[name], names.powers(voice, name)
    return voice("plagueinc-about.trait", cost=trait.cost, powers=powers, copies=trait.copies)


def _country(voice: Voice, name: str) -> str:
    kind = "starting-country" if COUNTRIES[name].starting else "country"
    return voice(f"plagueinc-about.{kind}", features=names.features(voice, name))
