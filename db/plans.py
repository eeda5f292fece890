"""What a seat keeps of its player's plans. Nobody else is ever shown any of it."""

from dataclasses import dataclass
from enum import StrEnum


@dataclass(frozen=True)
class PlanStep:
    meaning: str
    harms: bool = False
    """Its player has agreed that it hurts them."""


@dataclass(frozen=True)
class Plan:
    steps: tuple[PlanStep, ...]
    turn: int
    """The turn during which it was laid. It is for its player's first turn after that."""
    since: int
    """The first log row that its player had not seen."""
    is_complete: bool


class Fate(StrEnum):
    PLAYED = "played"
    MORE = "more"
    """It was played, and a roll or a draw has left something to decide."""
    EVENT = "event"
    ILLEGAL = "illegal"
    HARM = "harm"
    UNFINISHED = "unfinished"
    UNDECIDED = "undecided"
    """It was complete, and would leave something open as the game stands."""
    FAULT = "fault"


@dataclass(frozen=True)
class PlanReport:
    fate: Fate
    step: str = ""
    """The meaning that could not be played."""
    reason: str = ""
    """What it stopped for, or the rule that the step breaks, stored like an event."""
    counter: int = 0
    """It is shown while the seat's counter is this."""


@dataclass
class Planning:
    plan: Plan | None = None
    ignored: tuple[str, ...] = ()
    """What the player's plans do not stop for."""
    playing_turn: int | None = None
    """The turn that a plan is playing, in its player's absence."""
    report: PlanReport | None = None

    @property
    def is_under_way(self) -> bool:
        """The roll is made, and the rest waits for a window to close."""
        return bool(self.plan and self.playing_turn and self.playing_turn > self.plan.turn)
