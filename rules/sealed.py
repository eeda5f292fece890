"""Answers that several seats give unseen. `BaseDraft.seal` takes them, and opens them together.

A state keeps them all. A view holds only its own seat's, and so never shows who else has answered.
"""

from collections.abc import Collection, Iterable
from typing import TypeAlias

from rules.values import Action, Seat

Answers: TypeAlias = tuple[tuple[Seat, Action], ...]


def unanswered(asked: Iterable[Seat], answers: Answers) -> tuple[Seat, ...]:
    answered = dict(answers)
    return tuple(seat for seat in asked if seat not in answered)


def own_answer(answers: Answers, seat: Seat | None) -> Action | None:
    """All that a view may hold."""
    return next((action for giver, action in answers if giver == seat), None)


def imagined(seat: Seat | None, answer: Action | None) -> Answers:
    """The answers of a state that is made from a view."""
    return () if seat is None or answer is None else ((seat, answer),)


def are_pending(asked: Collection[Seat], answers: Answers) -> bool:
    """For an audit: only those asked have answered, once each, and somebody has yet to."""
    givers = {seat for seat, _ in answers}
    return not answers or (len(givers) == len(answers) and givers < set(asked))
