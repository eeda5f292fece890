"""Positions of Of Popes & Plagues, set up by hand and played with chosen dice."""

from collections import Counter
from dataclasses import replace
from unittest import mock

import pytest

from rules import GAMES, RuleError
from rules.chance import Chance
from rules.popes.cards import DECK, IMPROVEMENTS, SPECIALS
from rules.popes.state import Task, Town
from rules.popes.view import face_up
from rules.values import PASS

POPES = GAMES["popes"]


def position(
    players=3,
    *,
    step="act",
    hands=None,
    population=None,
    improvements=None,
    pestilence=None,
    top=(),
    options=None,
    **board_fields,
):
    """Seat 0 is at `step`. A seat with no given hand holds one gift, and `top` is drawn first."""
    start = POPES.start(players, "position", options or {})
    towns = tuple(
        Town(
            (population or {}).get(seat, 50),
            tuple((improvements or {}).get(seat, ())),
            (pestilence or {}).get(seat, 0),
            fell_among=players * ((population or {}).get(seat) == 0),
        )
        for seat in range(players)
    )
    held = tuple(
        tuple(sorted((hands or {}).get(seat, ["trade"] * town.alive)))
        for seat, town in enumerate(towns)
    )
    built = Counter(name for town in towns for name in town.improvements if name in IMPROVEMENTS)
    supply = tuple((Counter(start.board.supply) - built).elements())
    fields = {"towns": towns, "supply": supply, "agenda": (Task(step, 0),)} | board_fields
    board = replace(start.board, **fields)
    rest = Counter(DECK) - Counter([*face_up(board), *top, *(c for hand in held for c in hand)])
    pile = (*top, *sorted(rest.elements(), key=lambda card: card in SPECIALS))
    state = replace(start, board=board, hands=held, pile=pile)
    POPES.audit(state)
    return state


class Table:
    def __init__(self, *args, **kwargs):
        self.state = position(*args, **kwargs)
        self.dice = []
        self.events = []

    def do(self, seat, text, dice=()):
        self.dice += dice
        with mock.patch.object(Chance, "die", side_effect=lambda: self.dice.pop(0)):
            step = POPES.apply(self.state, seat, POPES.parse(self.state, seat, text))
        POPES.audit(step.state)
        self.state = step.state
        self.events += step.events
        return self

    def answer(self, answers=None, dice=()):
        """Close the open window: everyone passes, but for the given answers."""
        self.dice += dice
        assert POPES.window(self.state)
        for seat in POPES.waiting(self.state):
            self.do(seat, (answers or {}).get(seat, str(PASS)))
        return self

    def play(self, seat, text, dice=()):
        """Act, and let everyone pass in every window that follows."""
        self.do(seat, text, dice)
        while POPES.window(self.state):
            self.answer()
        assert not self.dice, "some dice were never rolled"
        return self

    def roll(self, *dice):
        return self.play(self.board.active, "roll", dice)

    def legal(self, seat):
        return [str(action) for action in POPES.actions(self.state, seat)]

    def refusal(self, seat, text):
        with pytest.raises(RuleError) as refused:
            POPES.parse(self.state, seat, text)
        return refused.value.rule

    def view(self, seat):
        return POPES.view(self.state, seat)

    @property
    def board(self):
        return self.state.board

    @property
    def populations(self):
        return [town.population for town in self.board.towns]

    @property
    def pestilence(self):
        return [town.pestilence for town in self.board.towns]

    @property
    def awaited(self):
        return self.board.task.kind, self.board.task.seat

    @property
    def outcome(self):
        return POPES.outcome(self.state)

    def improvements(self, seat):
        return list(self.board.towns[seat].improvements)
