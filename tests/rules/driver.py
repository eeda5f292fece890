"""Plays typed actions from a position. Each game's `positions.py` makes the positions."""

from contextlib import contextmanager
from unittest import mock

import pytest

from rules import RuleError
from rules.chance import Chance
from rules.match import Move, Reactions
from rules.values import PASS


class Driver:
    """A seat that is left out is the first one awaited. Every state is audited."""

    def __init__(self, game, state, *, audits=True):
        self.game, self.state, self.audits = game, state, audits
        self.step = None
        self.events = []
        self.dice = []
        """The dice to come. Rolling one that was not given fails the test."""

    def do(self, line, seat=None, dice=()):
        """Actions joined by `;`, and nothing else: a window that opens stays open."""
        self.dice += dice
        for text in line.split(";"):
            actor = self._seat(seat)
            with self._loaded_dice():
                action = self.game.parse(self.state, actor, text)
                self.step = self.game.apply(self.state, actor, action)
            self._arrive(self.step.state, self.step.events)
        return self

    def answer(self, answers=None, dice=()):
        """Close the open window: everyone passes, but for the given answers."""
        self.dice += dice
        assert self.game.window(self.state)
        for seat in self.waiting:
            self.do((answers or {}).get(seat, str(PASS)), seat)
        return self

    def play(self, line, seat=None, dice=()):
        """Act, and let everyone pass in every window that follows."""
        self.dice += dice
        for text in line.split(";"):
            self.do(text, seat)
            while self.game.window(self.state):
                self.answer()
        assert not self.dice, "some dice were never rolled"
        return self

    def move(self, line, seat=None, dice=(), orders=None, asked=()):
        """A choice as a table makes it, with forced steps and standing orders."""
        self.dice += dice
        move = Move(self.game, self.state, Reactions(orders or {}, frozenset(asked)))
        with self._loaded_dice():
            move.type(self._seat(seat), line.split(";"))
        self._arrive(move.state, [event for step in move.steps for event in step.events])
        return move

    def legal(self, verb=None, seat=None):
        """The legal actions, or with a verb the words that may follow it."""
        actions = self.game.actions(self.state, self._seat(seat))
        if verb is None:
            return [str(action) for action in actions]
        return [" ".join(action.words) for action in actions if action.verb == verb]

    def error(self, text, seat=None):
        with pytest.raises(RuleError) as caught:
            self.game.parse(self.state, self._seat(seat), text)
        return caught.value

    def refusal(self, text, seat=None):
        return self.error(text, seat).rule

    def told(self, kind):
        return [dict(event.facts) for event in self.events if event.kind == kind]

    def view(self, seat):
        return self.game.view(self.state, seat)

    @property
    def waiting(self):
        return self.game.waiting(self.state)

    @property
    def outcome(self):
        return self.game.outcome(self.state)

    def _seat(self, seat):
        return next(iter(self.waiting), 0) if seat is None else seat

    def _arrive(self, state, events):
        if self.audits:
            self.game.audit(state)
        self.state = state
        self.events += events

    @contextmanager
    def _loaded_dice(self):
        with mock.patch.object(Chance, "die", side_effect=lambda: self.dice.pop(0)):
            yield
