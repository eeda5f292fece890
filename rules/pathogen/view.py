"""What a seat may know. Nothing in Pathogen is secret, so that is everything."""

from dataclasses import dataclass
from typing import TypeAlias

from rules.pathogen.box import Components
from rules.pathogen.state import State
from rules.values import Seat

Position: TypeAlias = State
"""The part of a state that may be shown, which is all of it."""


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    position: Position

    @property
    def rules(self) -> int:
        return self.position.rules

    @property
    def box(self) -> Components:
        return self.position.box


def view(state: State, seat: Seat | None) -> View:
    return View(seat, state)


def imagine(view: View, seed: str) -> State:
    return view.position
