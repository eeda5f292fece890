"""What the awaited player is deciding, and what everybody else is told of it."""

from collections.abc import Sequence

from render.menu import Focus
from render.plagueinc import foresight
from render.plagueinc.menus import SLOT_FOR
from render.plagueinc.words import Wording, wording
from render.voice import Voice
from rules.plagueinc import death, start
from rules.plagueinc.state import Resolving, Window, World
from rules.plagueinc.targets import TARGETED, Gather, Remove, Scatter, Swap
from rules.plagueinc.view import View, ahead
from rules.values import Action


def situation(view: View, voice: Voice) -> str:
    """It says nothing that the player's hand could make untrue."""
    world, words = view.world, wording(view.box, voice)
    seat, window = voice.name(world.active), world.window
    if world.ending:
        return voice("plagueinc-situation.over")
    if world.setup:
        undecided = world.setup.undecided
        seats = voice.all_of(map(voice.name, undecided))
        return voice("plagueinc-situation.setup", seats=seats, asked=_asked(world))
    if window and window.played:
        seat, card = voice.name(window.played.seat), words.card(window.played.card)
        return voice("plagueinc-window.neutralise", seat=seat, card=card)
    if window:
        countries = words.all_called(dict.fromkeys(window.countries))
        return voice(f"plagueinc-window.{window.card}", seat=seat, countries=countries)
    if world.resolving:
        return voice("plagueinc-situation.event", seat=seat, card=words.card(world.resolving.card))
    return voice("plagueinc-situation", seat=seat, phase=world.phase)


def prompt(view: View, voice: Voice, focus: Focus = ()) -> str:
    actions, words = foresight.legal_actions(view), wording(view.box, voice)
    if not actions:
        return situation(view, voice)
    world = ahead(view).world
    if world.setup:
        return voice(f"plagueinc-prompt-setup.{_asked(world)}")
    if world.window:
        return _answering(view, world.window, len(actions) > 1, words)
    if side := side_menu(actions, focus):
        if origin := outbreak_origin(actions, focus):
            return voice("plagueinc-prompt-focus.outbreak-to", country=words.called(origin))
        return voice(f"plagueinc-prompt-focus.{side}")
    if world.resolving:
        return _targeting(world.resolving, words)
    question = _question(world, [action.verb for action in actions], words)
    if world.phase in ("infection", "death") and view.world.phase != world.phase:
        # The pause to evolve is still open, and this hand's next choice will end it.
        costs = (world.box.traits[trait].cost for trait in view.hand.traits)
        reason = "full" if any(cost <= world.disease.dna for cost in costs) else "poor"
        return voice.sentences((voice(f"plagueinc-prompt-passed.{reason}"), question))
    return question


def side_menu(actions: Sequence[Action], focus: Focus) -> str | None:
    """The open menu that has a question of its own, if it still leads to an action."""
    if not focus:
        return None
    verbs = {action.verb for action in actions}
    if focus[0] == "cover" or focus[0].startswith(SLOT_FOR):
        return "cover" if "evolve" in verbs else None
    is_menu = focus[0] in ("discard", "switch", "outbreak", "cash", "devolve")
    return focus[0] if is_menu and focus[0] in verbs else None


def outbreak_origin(actions: Sequence[Action], focus: Focus) -> str | None:
    """Where the token comes from, once that is chosen or leaves no choice."""
    if focus[:1] != ("outbreak",):
        return None
    origins = {action.words[0] for action in actions if action.verb == "outbreak"}
    origins = origins & set(focus[1:]) or origins
    return origins.pop() if len(origins) == 1 else None


def outbreak_countries(actions: Sequence[Action], focus: Focus) -> frozenset[str]:
    """Those that the open Outbreak menu offers: where from, and then where to."""
    if focus[:1] != ("outbreak",):
        return frozenset()
    routes = [action.words for action in actions if action.verb == "outbreak"]
    is_origin_known = outbreak_origin(actions, focus) is not None
    return frozenset(to if is_origin_known else origin for origin, to in routes)


def _asked(world: World) -> str:
    assert world.setup
    return ("both" if world.setup.virus else "redraw") if world.setup.redraw else "strain"


def _answering(view: View, window: Window, holds_it: bool, voice: Wording) -> str:
    key = "plagueinc-prompt-window"
    if not holds_it:
        return voice(f"{key}.without", card=voice.card(window.card))
    if window.played:
        own = window.played.seat == view.seat
        card, seat = voice.card(window.played.card), voice.name(window.played.seat)
        return voice(f"{key}.own" if own else f"{key}.neutralise", seat=seat, card=card)
    seat, country = voice.name(view.world.active), voice.called(window.countries[0])
    return voice(f"{key}.{window.card}", seat=seat, country=country)


def _question(world: World, verbs: list[str], voice: Wording) -> str:
    key, playable = f"plagueinc-prompt-{world.phase}", verbs.count("play")
    match world.phase:
        case "strain":
            return voice("plagueinc-prompt-setup.strain")
        case "start" if world.sudden_death:
            return voice(key, dna=start.income(world, world.active))
        case "start" | "country" if "place" not in verbs:
            return voice("plagueinc-prompt-country.unfit")
        case "start" | "country":
            has_event = playable or "cash" in verbs
            return voice("plagueinc-prompt-country" + (".event" if has_event else ""))
        case "drawn" if "place" not in verbs:
            return voice("plagueinc-prompt-country.unfit")
        case "evolution" if "evolve" in verbs:
            return voice(key, dna=world.disease.dna)
        case "evolution" if "mutate" in verbs or "switch" in verbs:
            return voice(f"{key}.ability")
        case "evolution":
            return voice(f"{key}.devolve" if "devolve" in verbs else f"{key}.idle")
        case "mutation":
            assert world.progress.drawn
            return voice(key, trait=voice.called(world.progress.drawn))
        case "infection" if "infect" in verbs:
            return voice(key, count=foresight.tokens_to_place(world))
        case "infection":
            return voice(f"{key}.stuck")
        case "death":
            percent = foresight.kill_percent(world)
            return voice(key, lethality=death.lethality(world), percent=percent)
    return voice(key, playable=playable)


def _targeting(resolving: Resolving, voice: Wording) -> str:
    card, picks = resolving
    country = voice.called(picks[0][0]) if picks else ""
    step = _step(resolving)
    return voice("plagueinc-prompt-event", card=voice.card(card), step=step, country=country)


def _step(resolving: Resolving) -> str:
    match TARGETED[resolving.card]:
        case Remove():
            return "remove"
        case Swap():
            return "swap-with" if resolving.picks else "swap"
        case Gather():
            return "guest" if resolving.picks else "host"
        case Scatter():
            return "haven" if len(resolving.picks) % 2 else "move"
        case effect if effect.verb == "infect":
            return "infect"
    steps = {"pandemic-alert": "continent", "nuclear-strike": "country"}
    return steps.get(
        resolving.card, "borrow" if resolving.card == "temporary-mutation" else "trait"
    )
