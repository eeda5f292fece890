"""Reads a typed line of actions joined by `;`, each in the position that the one before leaves.

It is all tried on a state imagined from the player's view, so no answer depends on a secret.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages.message import LIST_SIZE, clipped, size
from bot.reading.actions import Position
from bot.reading.matching import Match
from bot.reading.players import names_of_seats
from bot.tables.seat_view import SeatView
from render.menu import LONGEST_LABEL, Label
from render.voice import Voice
from rules import RuleError
from rules.errors import AmbiguousAction, UnknownAction
from rules.match import Move, Reactions
from rules.values import Action

_SEPARATOR = re.compile("[;；\n]")
_MOST_IN_A_LABEL = 4
"""Pieces of a line, since a label or a name may hold the separator."""


@dataclass
class Unread(Exception):
    """A line that cannot be played, or not without a guess."""

    text: str
    """The action at which the reading stopped."""
    error: RuleError | None
    """The rule that it breaks. Without one, it fits several actions."""
    choices: Sequence[tuple[Label, str]]
    """What it could mean, each with the line in notation as far as that."""
    is_chained: bool


class Line:
    def __init__(self, seat_view: SeatView, locale: str) -> None:
        assert seat_view.seat
        self._table, self._seat, self._locale = seat_view.table, seat_view.seat, locale
        game, is_actor = seat_view.game, self._table.actor == self._seat.seat
        self._opening = game.imagine(seat_view.view, "typing")
        self._forced = [Action.of(text) for text in self._table.forced if is_actor]
        self._move: Move[object] = Move(game, self._opening, Reactions())
        self.position = self._position_now()
        self._read: list[str] = []

    def notation(self, typed: str) -> str:
        """What follows a roll or the turn's end stays as it was typed, and is dropped in play."""
        pieces = self._pieces(typed)
        left = self._read_all([piece for piece in pieces if piece.strip()] or [""])
        return "; ".join((*self._read, *(piece.strip() for piece in left)))

    def completions(self, typed: str, verb: str = "") -> list[tuple[str, str]]:
        """Names and values for the last action. Either of them can be read back."""
        *earlier, last = self._pieces(typed)
        if earlier and last.strip() and (whole := self.position.shown_as(typed)):
            return [self._completion(action) for action in whole]
        try:
            self._read_all([piece for piece in earlier if piece.strip()])
        except Unread:
            return []
        if self._move.barrier:
            return []
        found = self.position.suggested(last)
        if verb and not earlier:
            choice = last.removeprefix(verb)
            found = self.position.harm_last([*self.position.suggested(choice), *found])
            found = [action for action in found if action.verb == verb]
        completions = (self._completion(action) for action in found[:LIST_SIZE])
        return [(name, value) for name, value in completions if len(value) <= LONGEST_LABEL]

    def _completion(self, action: Action) -> tuple[str, str]:
        earlier = "".join(f"{text}; " for text in self._read)
        label = self.position.labels[action]
        shown = Voice(self._locale)("warning", text=label.in_full) if label.harm else label.in_full
        room = max(1, LONGEST_LABEL - size(earlier))
        if size(shown) > room and self.position.shown_as(clipped(shown, room)) != [action]:
            shown = str(action)
        return earlier + clipped(shown, room), earlier + str(action)

    def _pieces(self, typed: str) -> list[str]:
        for name, _ in names_of_seats(self._table, self._seat.user_id or 0):
            if _SEPARATOR.search(name) and _SEPARATOR.sub("", name).strip():
                typed = typed.replace(name, _SEPARATOR.sub(" ", name))
        return _SEPARATOR.split(typed)

    def _read_all(self, pieces: list[str]) -> list[str]:
        """Read as far as the first barrier, and return the rest."""
        is_chained = len(pieces) > 1
        while pieces and not self._move.barrier:
            count, meant = self._next_action(pieces)
            text, pieces = ";".join(pieces[:count]).strip(), pieces[count:]
            if meant.could:
                raise Unread(text, None, self._choices(meant.could), is_chained)
            self._play(text, [str(meant.found)] if meant.found else None, is_chained)
        return pieces

    def _next_action(self, pieces: list[str]) -> tuple[int, Match[Action]]:
        if pieces[0].strip() not in map(str, self.position.actions):
            for count in range(min(len(pieces), _MOST_IN_A_LABEL), 1, -1):
                if self.position.shown_as(whole := ";".join(pieces[:count])):
                    return count, self.position.read(whole)
        return 1, self.position.read(pieces[0])

    def _play(self, text: str, known: list[str] | None, is_chained: bool) -> None:
        """A text that is no legal action may still be a step that was forced, which is skipped."""
        errors = []
        for reading in known or self.position.readings(text):
            move: Move[object] = Move(self._move.game, self._opening, Reactions())
            try:
                move.type(self._seat.seat, [*self._read, reading], self._forced)
            except RuleError as error:
                errors.append(error)
            else:
                self._move = move
                self._read.append(reading)
                self.position = self._position_now()
                return
        reason = min(errors, key=lambda error: _is_worse(error, text))
        if isinstance(reason, AmbiguousAction):
            raise Unread(text, None, self._choices(self.position.suggested(text)), is_chained)
        raise Unread(text, reason, self._choices(self.position.nearest(text)), is_chained)

    def _choices(self, actions: Sequence[Action]) -> list[tuple[Label, str]]:
        return [
            (self.position.labels[action], "; ".join((*self._read, str(action))))
            for action in self.position.harm_last(actions)
        ]

    def _position_now(self) -> Position:
        return Position(self._table, self._seat, self._move.state, self._locale)


def _is_worse(error: RuleError, typed: str) -> tuple[bool, bool]:
    """Best is a broken rule, and worst an unknown word that only one of our readings has."""
    is_unknown = isinstance(error, UnknownAction)
    return is_unknown, is_unknown and str(error.facts.get("text")) not in typed.casefold()
