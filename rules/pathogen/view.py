"""What a seat may know. Nothing in Pathogen is secret, so that is everything."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.pathogen.state import State
from rules.values import Seat

Position: TypeAlias = State
"""The part of a state that may be shown, which is all of it."""


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    position: Position


def view(state: State, seat: Seat | None) -> View:
    return View(seat, state)


def imagine(view: View, seed: str) -> State:
    return view.position
