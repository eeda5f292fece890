"""Names the rule that an illegal action breaks."""

from collections.abc import Callable

from rules.errors import IllegalAction
from rules.plagueinc import board, death, events, evolution, legal
from rules.plagueinc.printed import ABILITIES, CONTINENTS, SLIDES, TIMINGS
from rules.plagueinc.reading import Case
from rules.plagueinc.slide import free_slots, powers
from rules.plagueinc.state import Hand, Land, Setup, State, World
from rules.plagueinc.targets import TARGETED, Place
from rules.values import Action, Seat

_PHASES_OF = {
    "strain": ("strain",),
    "cash": ("start",),
    "place": ("country", "drawn", "restart"),
    "discard": ("country", "drawn", "restart"),
    "draw": ("country", "restart"),
    "evolve": ("evolution", "mutation"),
    "mutate": ("evolution",),
    "switch": ("evolution",),
    "infect": ("infection", "reinfect"),
    "outbreak": ("infection",),
    "roll": ("death",),
    "next": ("start", "evolution", "infection", "failure"),
    "end": ("end",),
}


def refusal(state: State, seat: Seat, action: Action) -> IllegalAction:
    """A refusal is worded without the box, so it carries the name that the box gives its card."""
    error = _refusal(state.world, seat, state.hands[seat], action)
    card = error.facts.get("country") or error.facts.get("trait")
    if given_name := state.box.names.get(str(card)):
        error.facts["given_name"] = given_name
    return error


def _refusal(world: World, seat: Seat, hand: Hand, action: Action) -> IllegalAction:
    # An evolution that is not on offer is refused for its own reason, such as its cost.
    onward = legal.ahead(world, hand)
    if onward.phase != world.phase and action.verb in ("evolve", "mutate", "switch"):
        onward = onward._replace(phase="evolution")
    elif onward.phase == "death" != world.phase and action.verb in ("infect", "outbreak"):
        onward = onward._replace(phase="infection")
    case = Case(onward, seat, hand, action)
    try:
        _examine(case)
    except IllegalAction as error:
        return error
    if case.words:
        return IllegalAction("extra-words", text=" ".join(case.words))
    return IllegalAction("not-now", text=str(action))


def _examine(case: Case) -> None:
    world, verb = case.world, case.action.verb
    takes_country = world.phase == "start" and not world.sudden_death and verb != "cash"
    phase = "country" if takes_country else world.phase
    if world.window:
        _answer(case)
    elif verb == "pass":
        raise IllegalAction("no-window")
    elif world.setup:
        _set_up(case, world.setup)
    elif verb == "redraw":
        raise IllegalAction("no-redraw")
    elif world.resolving and verb != "devolve":
        _pick(case, world.resolving.card)
    elif verb in ("choose", "done"):
        raise IllegalAction("no-event-in-play")
    elif verb in _PHASES_OF and phase not in _PHASES_OF[verb]:
        raise IllegalAction("phase", phase=phase)
    elif verb in _CHECKS:
        _CHECKS[verb](case)


def _set_up(case: Case, asked: Setup) -> None:
    verb = case.action.verb
    if verb == "strain" and asked.virus:
        case.read("strain", SLIDES)
    elif verb == "redraw" and asked.redraw:
        raise IllegalAction("redraw", virus=asked.virus)
    elif verb == "redraw":
        raise IllegalAction("no-redraw")
    else:
        raise IllegalAction("phase", phase="strain" if asked.virus else "redraw")


def _answer(case: Case) -> None:
    window = case.world.window
    assert window
    if case.action.verb == "pass":
        return
    if case.action.verb != "play" or case.held_event() != window.card:
        raise IllegalAction("window", card=window.card)
    if window.card == "cdc-alert" and (country := case.land().country) not in window.countries:
        raise IllegalAction("not-placed", country=country)


def _pick(case: Case, card: str) -> None:
    effect, verb = TARGETED[card], case.action.verb
    if verb == "done" and case.action._replace(words=()) in legal.choices(case.world, case.hand):
        return
    if verb != effect.verb:
        raise IllegalAction("unfinished", card=card)
    if card == "temporary-mutation":
        case.held_trait()
    elif card == "opportunistic-breakdown":
        case.check_slot(case.evolved_trait())
    elif card == "pandemic-alert":
        case.read("continent", CONTINENTS)
    else:
        land = case.land()
        if isinstance(effect, Place):
            _check_placing(case, land, effect.tolerated)
        elif any(len(a.words) > 1 for a in legal.choices(case.world, case.hand) if a.verb == verb):
            _check_token(case, land)
        raise IllegalAction("target", card=card, text=" ".join(case.action.words))


def _check_token(case: Case, land: Land) -> None:
    owner = next((seat for seat in case.world.seats if case.words == (str(seat),)), None)
    if owner is None:
        raise IllegalAction("which-token", country=land.country)
    if not land.tokens[owner]:
        raise IllegalAction("no-such-token", seat=owner, country=land.country)


def _take_country(case: Case) -> None:
    world = case.world
    country = case.read("country", case.world.box.countries)
    drawn = world.progress.drawn
    if drawn and country != drawn:
        raise IllegalAction("drawn", country=drawn)
    if not drawn and country not in world.face_up:
        raise IllegalAction("not-face-up", country=country)
    fits = board.fits(world, country)
    if case.action.verb == "place" and not fits:
        raise IllegalAction(
            "continent-full", country=country, place=world.box.countries[country].continent
        )
    if case.action.verb == "discard" and fits and world.phase == "restart":
        raise IllegalAction("restart-places", country=country)


def _draw(case: Case) -> None:
    if not case.world.deck:
        raise IllegalAction("deck-empty")


def _evolve(case: Case) -> None:
    mutation = case.world.progress.drawn
    if not mutation:
        trait = case.held_trait()
        case.check_cost(trait, case.world.box.traits[trait].cost)
    elif case.read("trait", case.world.box.traits) != mutation:
        raise IllegalAction("must-mutate", trait=mutation)
    if not free_slots(case.disease):
        raise IllegalAction("slide-full")
    if case.words:
        case.check_ability(case.read("ability", ABILITIES))


def _devolve(case: Case) -> None:
    if case.world.phase == "failure":
        raise IllegalAction("mid-roll")
    case.check_slot(case.evolved_trait())


def _mutate(case: Case) -> None:
    case.check_ability("mutation")
    if not evolution.can_mutate(case.world):
        raise IllegalAction("no-traits")


def _switch(case: Case) -> None:
    case.check_ability("genetic-switch")
    old, new = case.evolved_trait(), case.held_trait()
    if old == new:
        raise IllegalAction("same-trait", trait=new)
    case.check_cost(new, evolution.switch_cost(case.world, old, new))
    case.check_slot(old)


def _infect(case: Case) -> None:
    land = case.land()
    if case.world.phase == "reinfect":
        _check_room(land)
    else:
        _check_placing(case, land, needs_resistance=True)


def _check_room(land: Land) -> None:
    if not land.room:
        raise IllegalAction("country-full", country=land.country)


def _check_placing(case: Case, land: Land, needs_resistance: bool) -> None:
    world, country = case.world, land.country
    card = world.box.countries[country]
    power = powers(world, case.seat)
    _check_room(land)
    if not board.supply(world, case.seat):
        raise IllegalAction("no-tokens")
    if alert := board.alert_on(world, country):
        raise IllegalAction("alert", country=country, card=alert.card, seat=alert.seat)
    if needs_resistance and not power.resists(card.climate):
        raise IllegalAction(card.climate, country=country)
    if not board.connected(world, case.seat, [land]):
        ports = {(True, True): "both", (True, False): "air", (False, True): "sea"}
        way = ports.get((card.airport, card.seaport), "land")
        raise IllegalAction("unconnected", country=country, place=card.continent, way=way)


def _outbreak(case: Case) -> None:
    case.check_ability("outbreak")
    if case.world.progress.placed or case.world.progress.confirmed:
        raise IllegalAction("outbreak-late")
    origin = case.land()
    if not origin.tokens[case.seat]:
        raise IllegalAction("absent", country=origin.country)
    _check_room(case.land())


def _roll(case: Case) -> None:
    land, progress = case.land(), case.world.progress
    if progress.relapse and land.country != progress.relapse:
        raise IllegalAction("relapse-first", country=progress.relapse)
    if land.room:
        raise IllegalAction("not-full", country=land.country, count=land.room)
    if not land.tokens[case.seat]:
        raise IllegalAction("absent", country=land.country)
    if land.country in progress.rolled and not progress.relapse:
        raise IllegalAction("rolled", country=land.country)
    if not (board.controls(land, case.seat) or death.anyone_present_rolls(case.world)):
        raise IllegalAction("no-control", country=land.country)


def _play(case: Case) -> None:
    card = case.held_event()
    if not events.is_timely(case.world, card):
        raise IllegalAction("timing", card=card, timing=TIMINGS[card])
    if not events.has_effect(case.world, case.hand, card):
        raise IllegalAction("no-effect", card=card)
    if case.words and card in TARGETED:
        raise IllegalAction("announce-first", card=card)


def _cash(case: Case) -> None:
    if case.world.edition != "retail":
        raise IllegalAction("retail-only")
    if case.world.progress.cashed:
        raise IllegalAction("cashed")
    case.held_event()


def _next(case: Case) -> None:
    if case.world.phase == "infection" and board.infectable(case.world, case.seat):
        raise IllegalAction("must-place", count=case.world.progress.to_place)


_CHECKS: dict[str, Callable[[Case], object]] = {
    "strain": lambda case: case.read("strain", SLIDES),
    "place": _take_country,
    "discard": _take_country,
    "draw": _draw,
    "evolve": _evolve,
    "devolve": _devolve,
    "mutate": _mutate,
    "switch": _switch,
    "infect": _infect,
    "outbreak": _outbreak,
    "roll": _roll,
    "play": _play,
    "cash": _cash,
    "next": _next,
}
