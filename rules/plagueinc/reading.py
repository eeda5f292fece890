"""Reads the names in a typed action, and raises the reason why one will not do."""

from collections.abc import Iterable

from rules import notation
from rules.errors import IllegalAction
from rules.plagueinc import windows
from rules.plagueinc.printed import ABILITIES, SLIDES, TIMINGS
from rules.plagueinc.slide import evolved, has_ability
from rules.plagueinc.state import Hand, Land, World
from rules.values import Action, Seat

_MOST_WORDS = 6
"""In one name."""


class Case:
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
        is_whole = self.world.box.ids.__contains__
        for count in range(min(_MOST_WORDS, len(self.words)), 0, -1):
            typed = self.words[:count]
            found = notation.matching(typed, known, is_whole) if all(typed) else []
            if len(found) == 1:
                self.words = self.words[count:]
                return found[0].verb
        raise IllegalAction("unknown", kind=kind, text=" ".join(self.words))

    def land(self) -> Land:
        country = self.read("country", self.world.box.countries)
        if all(land.country != country for land in self.world.board):
            raise IllegalAction("off-board", country=country)
        return self.world.land(country)

    def held_trait(self) -> str:
        trait = self.read("trait", self.world.box.traits)
        if trait not in self.hand.traits:
            raise IllegalAction("trait-not-held", trait=trait)
        return trait

    def evolved_trait(self) -> str:
        trait = self.read("trait", self.world.box.traits)
        if trait not in self.disease.slots:
            raise IllegalAction("not-evolved", trait=trait)
        return trait

    def held_event(self) -> str:
        if not self.world.with_events:
            raise IllegalAction("no-events")
        card = self.read("event", TIMINGS)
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


def card_numbers(case: Case) -> tuple[str, ...]:
    """A redraw's words in their standard form: traits may be given by name, and in any order."""
    numbers: set[int] = set()
    strains = tuple(word for word in case.words if word in SLIDES)
    case.words = tuple(word for word in case.words if word not in SLIDES)
    while case.words:
        if case.words[0].isdecimal():
            numbers.add(int(case.words[0][:3]))
            case.words = case.words[1:]
            continue
        trait = case.held_trait()
        copies = [number for number, held in enumerate(case.hand.traits, 1) if held == trait]
        numbers.add(next((number for number in copies if number not in numbers), copies[0]))
    return (*map(str, sorted(numbers)), *strains)
