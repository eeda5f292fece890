"""What the store holds. A state, and every other JSON column, is opaque text here.

Times marked *running* are on a clock that stands still while the bot is down.
"""

from dataclasses import dataclass, field
from typing import Literal, NewType

UserId = NewType("UserId", int)


@dataclass
class Person:
    id: UserId
    dm_channel_id: int | None = None
    dms: Literal["open", "closed", "told"] = "open"
    """`told` is closed, and the person has been told so."""
    notify: Literal["ping", "dm"] = "ping"
    remind_hours: int = 24
    quiet_from: int = 0
    quiet_until: int = 0
    time_zone: str = "UTC"
    language: str | None = None
    client_locale: str = "en"
    text_only: bool = False
    away_until: float = 0

    @property
    def locale(self) -> str:
        return self.language or self.client_locale


@dataclass
class SeatRow:
    seat: int
    user_id: UserId | None
    name: str
    alias: str = ""
    side: str | None = None
    level: str | None = None
    """Set while a computer plays the seat."""
    status: Literal["playing", "resigned", "removed"] = "playing"
    offered: bool = False
    """A substitute may take the seat."""
    out: bool = False
    """Eliminated by the rules, as of the last hand-off."""
    counter: int = 0
    """A control is current while it carries this number."""
    awaited_since: float | None = None
    covered_turn: int | None = None
    """The one turn that a computer plays for this seat's late player."""
    orders: str = "{}"
    passing: bool = False
    """Not to be asked in windows until the seat's next turn."""
    hand_sent: str | None = None
    visit_start: int = 0
    visit_end: int = 0
    """The log rows of the player's latest run of moves."""
    away: bool = False
    reminders: int = 0
    reminded_at: float = 0
    snoozed_until: float | None = None
    removal_at: float | None = None
    """Running."""

    @property
    def holder(self) -> UserId | None:
        """The person who may see and play this seat. A negative id is somebody forgotten."""
        return self.user_id if self.status == "playing" and (self.user_id or 0) > 0 else None

    @property
    def awaited(self) -> bool:
        return self.awaited_since is not None


@dataclass
class FormerPlayer:
    user_id: UserId
    seat: int
    may_return: bool


@dataclass
class Vote:
    number: int
    kind: Literal["end", "remove", "move", "timeout"]
    subject: int
    """A seat, or the channel to move to."""
    proposer: int | None
    ballots: str
    closes_at: float
    """Running."""


@dataclass
class Table:
    game: str
    guild_id: int
    channel_id: int
    host_id: UserId | None
    created_at: float
    id: int = 0
    status: Literal["lobby", "playing", "shelved", "over"] = "lobby"
    options: str = "{}"
    house: str = "{}"
    """The options that belong to the table and not to the game."""
    seed: str = ""
    state: str = ""
    log_length: int = 0
    moments: int = 0
    turn: int = 0
    shown_moment: int = 0
    shown_log: int = 0
    shown_window: bool = False
    """The last hand-off, which is all that anyone but the acting player sees."""
    actor: int | None = None
    moved_at: float = 0
    undo_depth: int = 0
    barrier: str | None = None
    forced: str = "[]"
    message_id: int | None = None
    """The lobby's message, which is edited in place."""
    trouble: str | None = None
    """Why the bot cannot post in the channel."""
    result: str | None = None
    rated: bool = True
    paused: bool = False
    active_at: float = 0
    """Running."""
    idle_warned: bool = False
    deadline: float | None = None
    """Running. The end of the open window, or of the turn."""
    deadline_warned: bool = False
    stopped_at: float | None = None
    """Running. Since when the deadline has been standing still."""
    nudge_at: float | None = None
    votes_held: int = 0

    seats: list[SeatRow] = field(default_factory=list)
    former_players: list[FormerPlayer] = field(default_factory=list)
    votes: list[Vote] = field(default_factory=list)
    people: dict[UserId, Person] = field(default_factory=dict)

    def seat_of(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in self.seats if seat.holder == user_id), None)

    def person(self, user_id: UserId) -> Person:
        return self.people.get(user_id) or Person(user_id)


@dataclass(frozen=True)
class LogRow:
    number: int
    seat: int
    action: str
    cause: str
    events: str


@dataclass(frozen=True)
class Moment:
    """The state at a hand-off, or between two computer turns. They count from 1."""

    number: int
    turn: int
    log_length: int
    state: str


@dataclass(frozen=True)
class Checkpoint:
    """A state that undo can return to."""

    number: int
    log_length: int
    state: str


@dataclass(frozen=True)
class Owed:
    """A message in the outbox. It is rendered when it is sent."""

    kind: str
    private: bool
    destination: int
    """A user if `private`, and otherwise a channel."""
    facts: str
    nonce: str
    due_at: float
    attempts: int = 0
    failure: str | None = None
    table_id: int = 0
    id: int = 0


@dataclass(frozen=True)
class Timer:
    kind: str
    subject: int
    due_at: float


@dataclass
class Changes:
    """What is stored in the same transaction as a table."""

    log: list[LogRow] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    """These replace all of the table's timers."""
