"""A state being changed by one action, with the changes that every rule shares."""

from collections.abc import Mapping
from dataclasses import fields, replace

from rules.draft import BaseDraft
from rules.popes.box import KNIGHTS
from rules.popes.options import CROWDED
from rules.popes.state import Board, State, Task, Town
from rules.tuples import with_item, without
from rules.values import Fact, Seat

_BOARD_FIELDS = tuple(field.name for field in fields(Board))
_REST_OF_TURN = ("trial", "refill", "act")


class Draft(BaseDraft[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state.seed, state.counter, state.answers)
        board = state.board
        self.rules = board.rules
        self.box = board.box
        self.options = board.options
        self.towns = board.towns
        self.supply = board.supply
        self.agenda = board.agenda
        self.turn = board.turn
        self.active = board.active
        self.discards = board.discards
        self.inquisition = board.inquisition
        self.plague = board.plague
        self.first_plagued = board.first_plagued
        self.plague_rounds = board.plague_rounds
        self.ship_within = board.ship_within
        self.unmoved = board.unmoved
        self.roll = board.roll
        self.conflict = board.conflict
        self.played = board.played

        self.hands = list(state.hands)
        self.pile = state.pile

    def board(self) -> Board:
        return Board(*(getattr(self, name) for name in _BOARD_FIELDS))

    def state(self) -> State:
        seed, counter = self.chance.seed, self.chance.counter
        return State(self.board(), tuple(self.hands), self.pile, self.answers, seed, counter)

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, town in enumerate(self.towns) if town.alive]

    def do_next(self, *tasks: Task) -> None:
        self.agenda = (*tasks, *self.agenda)

    def set_town(self, seat: Seat, town: Town) -> None:
        self.towns = with_item(self.towns, seat, town)

    def take_from_hand(self, seat: Seat, card: str) -> None:
        self.hands[seat] = without(self.hands[seat], card)

    def discard(self, seat: Seat, card: str) -> None:
        self.take_from_hand(seat, card)
        self.discards += (card,)

    def change(self, changes: Mapping[Seat, int], cause: str, **facts: Fact) -> None:
        """Change Populations all at once. They stop at 0, where a town is eliminated."""
        standing = len(self.living)
        for seat, change in changes.items():
            town = self.towns[seat]
            now = max(0, town.population + change)
            self.set_town(seat, replace(town, population=now))
            self.tell("population", seat=seat, change=change, now=now, cause=cause, **facts)
        for seat in changes:
            if not self.towns[seat].alive:
                self._eliminate(seat, standing)
            elif self.options.plague_at_100 and self.towns[seat].population >= CROWDED:
                self.fetch_ship(seat, "crowded")

    def fetch_ship(self, seat: Seat, cause: str) -> None:
        """Fetch the Death Ship from the pile, unless it is out or the game is decided."""
        if not self.plague and len(self.living) > 1:
            self.pile = tuple(self.chance.shuffled(without(self.pile, "ship")))
            self.begin_plague(seat, cause)

    def begin_plague(self, seat: Seat, cause: str) -> None:
        self.plague = True
        self.ship_within = None
        self.tell("plague", seat=seat, cause=cause)
        self._cut_turn_short()
        self.agenda += (Task("ship", seat),)

    def gain_improvement(self, seat: Seat, name: str) -> None:
        town = self.towns[seat]
        self.set_town(seat, replace(town, improvements=(*town.improvements, name)))

    def lose_improvement(self, seat: Seat, name: str) -> None:
        """A lost Knight is discarded, and a built Improvement leaves the game."""
        town = self.towns[seat]
        self.set_town(seat, replace(town, improvements=without(town.improvements, name)))
        if name in KNIGHTS:
            self.discards += (name,)
        self.tell("destroyed", seat=seat, improvement=name)

    def _eliminate(self, seat: Seat, standing: int) -> None:
        town = self.towns[seat]
        knights = tuple(name for name in town.improvements if name in KNIGHTS)
        self.discards += self.hands[seat] + ("pestilence",) * town.pestilence + knights
        self.revealed |= bool(self.hands[seat])
        self.tell("eliminated", seat=seat, cards=self.hands[seat])
        self.hands[seat] = ()
        self.set_town(seat, Town(population=0, fell_among=standing))
        if seat == self.active:
            self._cut_turn_short()
        if seat == self.inquisition:
            self.do_next(Task("inquisition", seat))

    def _cut_turn_short(self) -> None:
        self.agenda = tuple(task for task in self.agenda if task.kind not in _REST_OF_TURN)
