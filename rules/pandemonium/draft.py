"""The working copy of a state, while one action is carried out."""

from functools import lru_cache
from math import prod
from operator import or_

from rules.draft import BaseDraft
from rules.pandemonium.cards import MONK, Cards, Piles, characters, ordered
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.clues import Clue, History, Shown
from rules.pandemonium.grid import Spaces, each
from rules.pandemonium.state import Destination, Progress, Stage, State
from rules.tuples import with_item

_DRAWS_A_NUMBER = 6
"""Six draws from our largest bag take 42 of a number's 64 bits, which leaves no bias to notice."""

_used = lru_cache(maxsize=512)(Piles.use)
_traded = lru_cache(maxsize=512)(Piles.trade)


class Draft(BaseDraft[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state.seed, state.counter)
        self.rules, self.box, self.board = state.rules, state.box, state.box.board
        self.table = state.table
        # These two change in nearly every step, so they rejoin the table only once, in `state`.
        self.turn = state.table.turn
        self.history = state.table.history
        self.piles = state.piles
        self.seat = state.table.turn.seat

    def state(self) -> State:
        table = self.table._replace(turn=self.turn, history=self.history)
        return State(table, self.piles, self.chance.seed, self.chance.counter, self.rules, self.box)

    def draw(self, pile: Cards) -> str:
        self.revealed = True
        return self.chance.pick(pile)

    def advance(
        self,
        stage: Stage,
        chips_left: int = 0,
        changed: Spaces = 0,
        destination: Destination | None = None,
    ) -> None:
        turn = self.turn
        changed |= turn.changed
        self.turn = Progress(turn.number, turn.seat, stage, chips_left, changed, destination)

    def note(self, clue: Clue) -> None:
        self.history = History(self.history.openings, (*self.history.clues, clue))

    def use(self, cards: Cards, shown: Shown = "used") -> None:
        """Move cards, face down, from the hand to the used pile."""
        if cards:
            self.piles = with_item(self.piles, self.seat, _used(self.piles[self.seat], cards))
            self.note(Clue(self.seat, shown, len(cards)))

    def discard(self, cards: Cards, gained: Cards | None = None) -> None:
        """Discard face up. What is gained, by default a monk for each, goes on the used pile."""
        gained = (MONK,) * len(cards) if gained is None else gained
        self.piles = with_item(self.piles, self.seat, _traded(self.piles[self.seat], cards, gained))
        if spent := characters(cards):
            self.table = self.table._replace(discards=ordered(self.table.discards + spent))
        self.note(Clue(self.seat, "traded", 0, cards, gained))

    def fill_from_bag(self, spaces: Spaces) -> tuple[Spaces, ...]:
        """Put a random chip on each space while the bag lasts. Returns where each kind landed."""
        bag, landed = list(self.table.bag), [0] * len(CHIPS)
        lefts = range(sum(bag), 0, -1)[: spaces.bit_count()]
        for drawn, space in zip(self._draws(lefts), each(spaces), strict=False):
            kind, passed = 0, bag[0]
            while drawn >= passed:
                kind += 1
                passed += bag[kind]
            bag[kind] -= 1
            landed[kind] |= space
        chips = tuple(map(or_, self.table.chips, landed))
        self.table = self.table._replace(bag=tuple(bag), chips=chips)
        return tuple(landed)

    def _draws(self, bounds: range) -> list[int]:
        """A number below each bound. Hashing is slow, so one number is split into several."""
        draws = []
        for start in range(0, len(bounds), _DRAWS_A_NUMBER):
            batch = bounds[start : start + _DRAWS_A_NUMBER]
            self.revealed = True
            number = self.chance.below(prod(batch))
            for bound in batch:
                number, drawn = divmod(number, bound)
                draws.append(drawn)
        return draws
