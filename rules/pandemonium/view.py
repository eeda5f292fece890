"""What one seat may know, and a state that agrees with it."""

from dataclasses import dataclass

from rules.chance import Chance
from rules.pandemonium import clues
from rules.pandemonium.board import Board
from rules.pandemonium.box import Components
from rules.pandemonium.cards import Cards, Piles
from rules.pandemonium.state import State, Tabletop
from rules.values import Seat


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    table: Tabletop
    hand_sizes: tuple[int, ...]
    hand: Cards
    used: Cards
    rules: int
    box: Components

    @property
    def board(self) -> Board:
        return self.box.board


def view(state: State, seat: Seat | None) -> View:
    hand, used = Piles(()) if seat is None else state.piles[seat]
    hand_sizes = tuple([len(piles.hand) for piles in state.piles])
    return View(seat, state.table, hand_sizes, hand, used, state.rules, state.box)


def imagine(view: View, seed: str) -> State:
    known = {} if view.seat is None else {view.seat: Piles(view.hand, view.used)}
    chance = Chance(seed)
    piles = clues.deal(view.table.history, known, chance)
    return State(view.table, piles, seed, chance.counter, view.rules, view.box)
