"""Names the rule that an illegal action breaks."""

from collections.abc import Callable, Iterable

from rules import notation
from rules.errors import IllegalAction
from rules.plagueinc import board, death, events, evolution, flow, windows
from rules.plagueinc.cards import ABILITIES, CONTINENTS, COUNTRIES, EVENTS, SLIDES, TRAITS
from rules.plagueinc.slide import evolved, free_slots, has_ability, powers
from rules.plagueinc.state import Hand, Land, World
from rules.plagueinc.targets import TARGETED, Place
from rules.values import Action, Seat

NAMES = frozenset({*CONTINENTS, *COUNTRIES, *TRAITS, *EVENTS, *ABILITIES})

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


class _Case:
    """An action under examination. Its typed words are read from the left."""

    def __init__(self, world: World, seat: Seat, hand: Hand, action: Action) -> None:
        self.world, self.seat, self.hand = world, seat, hand
        self.disease = world.diseases[seat]
        self.action = action
        self.words = action.words

    def read(self, kind: str, names: Iterable[str]) -> str:
        """The name that the next words spell or begin."""
        if not self.words:
            raise IllegalAction("missing", kind=kind)
        known = [Action(name) for name in names]
        for count in range(min(3, len(self.words)), 0, -1):
            typed = self.words[:count]
            found = notation.matching(typed, known, NAMES.__contains__) if all(typed) else []
            if len(found) == 1:
                self.words = self.words[count:]
                return found[0].verb
        raise IllegalAction("unknown", kind=kind, text=" ".join(self.words))

    def land(self) -> Land:
        country = self.read("country", COUNTRIES)
        if all(land.country != country for land in self.world.board):
            raise IllegalAction("off-board", country=country)
        return self.world.land(country)

    def held_trait(self) -> str:
        trait = self.read("trait", TRAITS)
        if trait not in self.hand.traits:
            raise IllegalAction("trait-not-held", trait=trait)
        return trait

    def evolved_trait(self) -> str:
        trait = self.read("trait", TRAITS)
        if trait not in self.disease.slots:
            raise IllegalAction("not-evolved", trait=trait)
        return trait

    def held_event(self) -> str:
        if not self.world.with_events:
            raise IllegalAction("no-events")
        card = self.read("event", EVENTS)
        if card not in self.hand.events:
            raise IllegalAction("event-not-held", card=card)
        if card not in windows.ready_events(self.world, self.seat, self.hand):
            raise IllegalAction("event-fresh", card=card)
        return card

    def check_ability(self, ability: str) -> None:
        if ability not in SLIDES[self.disease.strain]:
            raise IllegalAction("ability-absent", ability=ability)
        if not has_ability(self.disease, ability):
            raise IllegalAction("ability-covered", ability=ability)

    def check_cost(self, trait: str, cost: int) -> None:
        if cost > self.disease.dna:
            raise IllegalAction("cost", trait=trait, cost=cost, dna=self.disease.dna)

    def check_slot(self, trait: str) -> None:
        if self.words:
            ability = self.read("ability", ABILITIES)
            if (trait, ability) not in evolved(self.disease):
                raise IllegalAction("not-covering", trait=trait, ability=ability)


def refusal(world: World, seat: Seat, hand: Hand, action: Action) -> IllegalAction:
    # An evolution that is not on offer is refused for its own reason, such as its cost.
    onward = flow.ahead(world, hand)
    if onward.phase != world.phase and action.verb in ("evolve", "mutate", "switch"):
        onward = onward._replace(phase="evolution")
    case = _Case(onward, seat, hand, action)
    try:
        _examine(case)
    except IllegalAction as error:
        return error
    if case.words:
        return IllegalAction("extra-words", text=" ".join(case.words))
    return IllegalAction("not-now", text=str(action))


def _examine(case: _Case) -> None:
    world, verb = case.world, case.action.verb
    takes_country = world.phase == "start" and not world.sudden_death and verb != "cash"
    phase = "country" if takes_country else world.phase
    if world.window:
        _answer(case)
    elif verb == "pass":
        raise IllegalAction("no-window")
    elif world.resolving and verb != "devolve":
        _pick(case, world.resolving.card)
    elif verb in ("choose", "done"):
        raise IllegalAction("no-event-in-play")
    elif verb in _PHASES_OF and phase not in _PHASES_OF[verb]:
        raise IllegalAction("phase", phase=phase)
    elif verb in _CHECKS:
        _CHECKS[verb](case)


def _answer(case: _Case) -> None:
    window = case.world.window
    assert window
    if case.action.verb == "pass":
        return
    if case.action.verb != "play" or case.held_event() != window.card:
        raise IllegalAction("window", card=window.card)
    if window.card == "cdc-alert" and (country := case.land().country) not in window.countries:
        raise IllegalAction("not-placed", country=country)


def _pick(case: _Case, card: str) -> None:
    effect, verb = TARGETED[card], case.action.verb
    if verb == "done" and case.action._replace(words=()) in flow.choices(case.world, case.hand):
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
        elif any(len(a.words) > 1 for a in flow.choices(case.world, case.hand) if a.verb == verb):
            _check_token(case, land)
        raise IllegalAction("target", card=card, text=" ".join(case.action.words))


def _check_token(case: _Case, land: Land) -> None:
    owner = next((seat for seat in case.world.seats if case.words == (str(seat),)), None)
    if owner is None:
        raise IllegalAction("which-token", country=land.country)
    if not land.tokens[owner]:
        raise IllegalAction("no-such-token", seat=owner, country=land.country)


def _take_country(case: _Case) -> None:
    world = case.world
    country = case.read("country", COUNTRIES)
    drawn = world.progress.drawn
    if drawn and country != drawn:
        raise IllegalAction("drawn", country=drawn)
    if not drawn and country not in world.face_up:
        raise IllegalAction("not-face-up", country=country)
    fits = board.fits(world, country)
    if case.action.verb == "place" and not fits:
        raise IllegalAction("continent-full", country=country, place=COUNTRIES[country].continent)
    if case.action.verb == "discard" and fits and world.phase == "restart":
        raise IllegalAction("restart-places", country=country)


def _draw(case: _Case) -> None:
    if not case.world.deck:
        raise IllegalAction("deck-empty")


def _evolve(case: _Case) -> None:
    mutation = case.world.progress.drawn
    if not mutation:
        trait = case.held_trait()
        case.check_cost(trait, TRAITS[trait].cost)
    elif case.read("trait", TRAITS) != mutation:
        raise IllegalAction("must-mutate", trait=mutation)
    if not free_slots(case.disease):
        raise IllegalAction("slide-full")
    if case.words:
        case.check_ability(case.read("ability", ABILITIES))


def _devolve(case: _Case) -> None:
    if case.world.phase == "failure":
        raise IllegalAction("mid-roll")
    case.check_slot(case.evolved_trait())


def _mutate(case: _Case) -> None:
    case.check_ability("mutation")
    if not evolution.can_mutate(case.world):
        raise IllegalAction("no-traits")


def _switch(case: _Case) -> None:
    case.check_ability("genetic-switch")
    old, new = case.evolved_trait(), case.held_trait()
    if old == new:
        raise IllegalAction("same-trait", trait=new)
    case.check_cost(new, evolution.switch_cost(old, new))
    case.check_slot(old)


def _infect(case: _Case) -> None:
    land = case.land()
    if case.world.phase == "reinfect":
        _check_room(land)
    else:
        _check_placing(case, land, needs_resistance=True)


def _check_room(land: Land) -> None:
    if not land.room:
        raise IllegalAction("country-full", country=land.country)


def _check_placing(case: _Case, land: Land, needs_resistance: bool) -> None:
    world, card = case.world, COUNTRIES[land.country]
    power = powers(world, case.seat)
    _check_room(land)
    if not board.supply(world, case.seat):
        raise IllegalAction("no-tokens")
    if alert := board.alert_on(world, card.id):
        raise IllegalAction("alert", country=card.id, card=alert.card, seat=alert.seat)
    if needs_resistance and not power.resists(card.climate):
        raise IllegalAction(card.climate, country=card.id)
    if not board.connected(world, case.seat, [land]):
        ports = {(True, True): "both", (True, False): "air", (False, True): "sea"}
        way = ports.get((card.airport, card.seaport), "land")
        raise IllegalAction("unconnected", country=card.id, place=card.continent, way=way)


def _outbreak(case: _Case) -> None:
    case.check_ability("outbreak")
    if case.world.progress.placed or case.world.progress.confirmed:
        raise IllegalAction("outbreak-late")
    origin = case.land()
    if not origin.tokens[case.seat]:
        raise IllegalAction("absent", country=origin.country)
    _check_room(case.land())


def _roll(case: _Case) -> None:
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


def _play(case: _Case) -> None:
    card = case.held_event()
    if not events.is_timely(case.world, card):
        raise IllegalAction("timing", card=card, timing=EVENTS[card].timing)
    if not events.has_effect(case.world, case.hand, card):
        raise IllegalAction("no-effect", card=card)
    if case.words and card in TARGETED:
        raise IllegalAction("announce-first", card=card)


def _cash(case: _Case) -> None:
    if case.world.edition != "retail":
        raise IllegalAction("retail-only")
    if case.world.progress.cashed:
        raise IllegalAction("cashed")
    case.held_event()


def _next(case: _Case) -> None:
    if case.world.phase == "infection" and board.infectable(case.world, case.seat):
        raise IllegalAction("must-place", count=case.world.progress.to_place)


_CHECKS: dict[str, Callable[[_Case], object]] = {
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
