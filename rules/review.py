"""What a search has proved about the turns of a finished game."""

from typing import NamedTuple

from rules.values import Action, Event, Seat, View


class WholeTurn(NamedTuple):
    actions: tuple[Action, ...]
    events: tuple[Event, ...]
    view: View
    """A spectator's, which shows what the turn did."""


class Mark(NamedTuple):
    """A turn that missed a forced win, allowed a forced loss, or did both.

    A win *within* so many turns counts the winner's own, and holds against every defence.
    """

    turn: int
    """As the players count it."""
    first_action: int
    """Its place among the actions that were reviewed."""
    seat: Seat
    depth: int
    """How many turns of each side the search looked ahead."""
    win_within: int | None
    """`better` wins this soon, and after `played` no win within `depth` is left."""
    loss_within: int | None
    """After `played` the rival wins this soon, and after `better` not within `depth`."""
    played: WholeTurn
    better: WholeTurn


class Reach(NamedTuple):
    """The turns from `first` to `last` were searched in full to this depth, and no deeper."""

    depth: int
    first: int
    last: int


class Review(NamedTuple):
    marks: tuple[Mark, ...] = ()
    reaches: tuple[Reach, ...] = ()
    """In the order of play. The work ran out before any turn that none of them covers."""
