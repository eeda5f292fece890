"""The clocks that a seat carries: its player's time to move, and the notice of a removal."""

from dataclasses import dataclass

from db.kinds import Penalty


@dataclass(frozen=True)
class QuietHours:
    """Local hours. There are none if the two are equal."""

    start: int = 0
    end: int = 0
    zone: str = "UTC"


@dataclass
class Wait:
    """One stretch in which the game waits for a seat."""

    allowed: float | None
    """How much time the player may take in all, or `None` once that is in the others' hands."""
    since: float | None = None
    """When the clock was last started, or `None` while it stands still."""
    downtime: float = 0
    """The bot's total downtime at `since`."""
    elapsed: float = 0
    spent: float = 0
    """The time taken before `since`: all of it, and that outside quiet hours."""
    quiet: QuietHours = QuietHours()
    """As they were when the wait began."""
    warned: bool = False
    overdue: bool = False
    reprieved: bool = False
    """A late move that did not finish the turn has already won new time."""
    excused: bool = False
    """It was overdue and was given more time, and the player has not moved since."""


@dataclass
class Removal:
    """What goes with a seat's `removal_at`."""

    penalty: Penalty = Penalty.REMOVE
    left: float | None = None
    """The notice that remains, while it stands still."""
    latest: float | None = None
    """Running. An admin's removal happens by then, whatever stands still."""
    due_at: float | None = None
    """When it will happen, as things stand."""
    has_paused: bool = False
