"""One action being carried out."""

from functools import lru_cache
from math import prod
from operator import or_

from rules.chance import Chance
from rules.pandemonium.board import Board
from rules.pandemonium.cards import MONK, Cards, Combination, Piles, characters, ordered
from rules.pandemonium.clues import Clue, History
from rules.pandemonium.components import CHIPS
from rules.pandemonium.grid import Spaces, each
from rules.pandemonium.state import Progress, Stage, State
from rules.tuples import with_item
from rules.values import Event, Fact, Step

_DRAWS_A_NUMBER = 6
"""Six draws from the largest bag take 42 of a number's 64 bits, which leaves no bias to notice."""

_used = lru_cache(maxsize=8192)(Piles.use)
_traded = lru_cache(maxsize=8192)(Piles.trade)


class Play:
    """A working copy of a state, which gathers the events and notes whether a secret came out."""

    def __init__(self, board: Board, state: State) -> None:
        self.board = board
        self.table = state.table
        # These two change in nearly every step, so they rejoin the table only once, in `step`.
        self.turn = state.table.turn
        self.history = state.table.history
        self.piles = state.piles
        self.seat = state.table.turn.seat
        self.chance = Chance(state.seed, state.counter)
        self.events: list[Event] = []
        self.peeked = False
        """Whether the action looked into a rival's hand."""
        self._counter = state.counter

    def step(self) -> Step[State]:
        table = self.table._replace(turn=self.turn, history=self.history)
        state = State(table, self.piles, self.chance.seed, self.chance.counter)
        return Step(state, tuple(self.events), self.peeked or state.counter != self._counter)

    def tell(self, kind: str, /, **facts: Fact) -> None:
        self.events.append(Event(kind, tuple(facts.items())))

    def advance(self, stage: Stage, chips_left: int = 0, changed: Spaces = 0) -> None:
        turn = self.turn
        self.turn = Progress(turn.number, turn.seat, stage, chips_left, turn.changed | changed)

    def note(self, clue: Clue) -> None:
        self.history = History(self.history.openings, (*self.history.clues, clue))

    def use(self, cards: Cards, declared: Combination | None = None) -> None:
        """Move cards, face down, from the hand to the used pile."""
        if cards:
            self.piles = with_item(self.piles, self.seat, _used(self.piles[self.seat], cards))
            self.note(Clue(self.seat, declared or "used", len(cards)))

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
            number = self.chance.below(prod(batch))
            for bound in batch:
                number, drawn = divmod(number, bound)
                draws.append(drawn)
        return draws
