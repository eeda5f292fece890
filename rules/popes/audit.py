"""Checks that a state accounts for everything in its own box."""

from collections import Counter

from rules import sealed
from rules.popes import windows
from rules.popes.box import KNIGHTS
from rules.popes.setup import full_supply
from rules.popes.state import State
from rules.popes.versions import LATEST
from rules.popes.view import face_up


def audit(state: State) -> None:
    board, seats = state.board, range(len(state.hands))
    if not 1 <= board.rules <= LATEST:
        raise ValueError(f"its rules are version {board.rules}")
    held = [card for hand in state.hands for card in hand]
    if Counter([*face_up(board), *state.pile, *held]) != Counter(board.box.deck):
        raise ValueError("the cards are not the deck")
    built = [name for town in board.towns for name in town.improvements if name not in KNIGHTS]
    if Counter([*board.supply, *built]) - Counter(full_supply(board.options, board.box)):
        raise ValueError("there are too many Improvements")
    if len(board.towns) != len(seats) or any(task.seat not in seats for task in board.agenda):
        raise ValueError("a seat does not exist")
    if not sealed.are_pending(windows.audience(board.task, state.hands, board), state.answers):
        raise ValueError("an answer belongs to no open window")
