"""What `/rules` looks up, and which of it lies behind each prompt."""

from render.menu import Focus
from render.plagueinc import foresight, prompts
from render.plagueinc.words import Wording, wording
from render.presenter import Topic, terms
from render.voice import Voice
from rules.plagueinc import versions
from rules.plagueinc.box import house_box
from rules.plagueinc.printed import ABILITIES
from rules.plagueinc.state import Phase
from rules.plagueinc.view import View, ahead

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
    "setup": ("setup", "strains"),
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


def why(view: View, focus: Focus = ()) -> tuple[str, ...]:
    world = ahead(view).world
    if side := prompts.side_menu(foresight.legal_actions(view), focus):
        return _BY_MENU[side]
    if world.window:
        return (world.window.card, "reactions")
    if world.resolving:
        return (world.resolving.card, "events")
    if world.ending:
        return ("scoring",)
    if world.phase == "start" and not world.sudden_death:
        return ("country-phase", *_BY_PHASE["start"])
    if world.phase == "failure":
        relapse = ("lethal-relapse",) if view.box.events.get("lethal-relapse") else ()
        return (*relapse, "rolls", "secrets")
    if world.phase == "death" and world.sudden_death:
        return (*_BY_PHASE["death"], "sudden-death")
    return _BY_PHASE[world.phase]


def glossary(voice: Voice) -> dict[str, Topic]:
    return _glossary(wording(house_box(), voice), versions.LATEST)


def glossary_for(view: View, voice: Voice) -> dict[str, Topic]:
    return _glossary(wording(view.box, voice), view.rules)


def _glossary(voice: Wording, rules: int) -> dict[str, Topic]:
    """Every term, ability and card."""
    entries = terms("plagueinc", TOPICS, voice, rules=rules)
    for name in ABILITIES:
        entries[name] = Topic(voice.ability(name), voice(f"plagueinc-about-ability.{name}"))
    for card in dict.fromkeys(voice.box.event_cards):
        entries[card] = Topic(voice.card(card), _event(voice, card))
    cards = {trait: _trait(voice, trait) for trait in voice.box.trait_cards}
    cards |= {country: _country(voice, country) for country in voice.box.countries}
    for name, text in cards.items():
        # A box may call a trait `control`.
        entries[f"card-{name}" if name in entries else name] = Topic(voice.called(name), text)
    return entries


def _event(voice: Wording, card: str) -> str:
    about = voice(
        "plagueinc-about.event",
        timing=voice.timing(card),
        effect=voice.effect(card),
        copies=voice.box.events[card],
    )
    ruling = f"plagueinc-ruling.{card}"
    return f"{about}\n{voice(ruling)}" if voice.has(ruling) else about


def _trait(voice: Wording, name: str) -> str:
    trait, powers = voice.box.traits[name], voice.powers(name)
    return voice("plagueinc-about.trait", cost=trait.cost, powers=powers, copies=trait.copies)


def _country(voice: Wording, name: str) -> str:
    kind = "starting-country" if voice.box.countries[name].starting else "country"
    return voice(f"plagueinc-about.{kind}", features=voice.features(name))
