"""What the store holds. A game's states, events and box are opaque text here.

Times marked *running* are on a clock that stands still while the bot is down.
"""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NewType

from pydantic import JsonValue

from db.columns import ExactRow, Joined, Json, JsonRow
from db.facts import Facts
from db.kinds import OwedKind, SeatStatus, Status, TimerKind, Trouble, VoteKind
from db.waits import Removal, Wait

if TYPE_CHECKING:
    from db.database import Session
from db.plans import Planning

UserId = NewType("UserId", int)

NO_SERVER = 0
"""The `guild_id` of a private table."""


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
    takes_invitations: bool = True
    told_at: float = 0
    """When they last heard of an open table."""
    away_used: float = 0
    """Of the year's allowance, with all of the absence under way."""
    away_renews_at: float = 0

    @property
    def locale(self) -> str:
        return self.language or self.client_locale


@dataclass
class SeatRow(JsonRow):
    seat: int
    user_id: UserId | None
    name: str
    alias: str = ""
    side: str | None = None
    place: int | None = None
    """In a lobby, its turn among the seats that nobody picked, unless those are shuffled."""
    level: str | None = None
    """Set while a computer plays the seat."""
    status: SeatStatus = SeatStatus.PLAYING
    offered: bool = False
    """A substitute may take the seat."""
    out: bool = False
    """Eliminated by the rules, as of the last hand-off."""
    counter: int = 0
    """A control is current while it carries this number."""
    awaited_since: float | None = None
    wait: Json[Wait | None] = None
    has_moved: bool = False
    """Its first player has made a choice."""
    covered_turn: int | None = None
    """The one turn that a computer plays for this seat's late player."""
    orders: Json[dict[str, str]] = field(default_factory=dict)
    planning: Json[Planning] = field(default_factory=Planning)
    passing: bool = False
    """Not to be asked in windows until the seat's next turn."""
    hand_sent: Json[tuple[str, ...] | None] = None
    """The hand as of the last hand-off, or `None` if a DM is due whatever it holds."""
    visit_start: int = 0
    visit_end: int = 0
    """The log rows of the player's latest run of moves."""
    away: bool = False
    away_until: float = 0
    """As the table was last told."""
    hushed: bool = False
    """A call was kept silent in the player's quiet hours."""
    paused_moment: int = 0
    """The last hand-off at which its player paused the game while it could be waiting for them."""
    proposed_at: Json[list[float]] = field(default_factory=list)
    """When its player opened each of their latest votes."""
    reminders: int = 0
    reminded_at: float = 0
    snoozed_until: float | None = None
    removal_at: float | None = None
    """Running."""
    removal: Json[Removal] = field(default_factory=Removal)
    ended_at: float | None = None
    """When its game ended."""

    @property
    def holder(self) -> UserId | None:
        """The person who may see and play this seat. A negative id is somebody forgotten."""
        is_known = self.user_id is not None and self.user_id > 0
        return self.user_id if is_known and self.status == SeatStatus.PLAYING else None

    @property
    def awaited(self) -> bool:
        return self.awaited_since is not None


@dataclass
class Invitation:
    user_id: UserId
    reserved_until: float | None = None
    """Running. `None` once anybody may take the seat."""
    side: str | None = None
    place: int | None = None


@dataclass
class FormerPlayer:
    user_id: UserId
    seat: int
    may_return: bool
    ended_at: float | None = None


@dataclass
class Vote(JsonRow):
    number: int
    kind: VoteKind
    subject: int
    """A seat, or the channel to move to."""
    proposer: int | None
    closes_at: float
    """Running."""
    ballots: Json[dict[int, str]] = field(default_factory=dict)
    """Each seat's answer."""


@dataclass(frozen=True)
class Result:
    winners: list[int]
    ranks: list[int]
    scores: list[int]
    """Empty if the game was not played to its end."""
    reason: str = ""
    """The game's own if `by_rules`, and otherwise the table's. The first release stored none."""
    by_rules: bool = False
    passed_over: list[int] = field(default_factory=list)
    """Seats that were given up, and that the rules alone would have ranked higher."""
    rates_forfeits: bool = False
    """A forfeit is rated even if the game is not."""


@dataclass
class SeatChange:
    """A player lost a seat, or a substitute took it. It describes whoever had it before."""

    order: int
    """Those who left together share it."""
    log_length: int
    seat: int
    user_id: UserId
    name: str
    status: SeatStatus
    is_takeover: bool


@dataclass
class Conduct(JsonRow):
    """How somebody plays against other people, on one server."""

    user_id: UserId
    finished: int = 0
    forfeited: int = 0
    answers: Json[list[int]] = field(default_factory=list)
    """The seconds that their latest turns took."""


@dataclass(frozen=True)
class Deed:
    """What one change adds to somebody's conduct."""

    user_id: UserId
    finished: bool = False
    forfeited: bool = False
    answers: tuple[int, ...] = ()


@dataclass(frozen=True)
class Shelved:
    """A box that a server has added."""

    game: str
    name: str
    digest: str
    text: str = field(repr=False)
    is_default: bool = False


@dataclass
class TableSummary(JsonRow):
    """What a list knows of a table. It cannot be saved."""

    game: str
    guild_id: int
    channel_id: int
    host_id: UserId | None
    created_at: float
    id: int = 0
    status: Status = Status.LOBBY
    options: Json[dict[str, JsonValue]] = field(default_factory=dict)
    house: Json[dict[str, JsonValue]] = field(default_factory=dict)
    """The options that belong to the table and not to the game."""
    parent_id: int | None = None
    """Where its own thread is made. Until then `channel_id` is negative."""
    moments: int = 0
    moved_at: float = 0
    trouble: Trouble | None = None
    result: Json[Result | None] = None
    rated: bool = True
    paused: bool = False
    seat_changes: Json[list[SeatChange]] = field(default_factory=list)
    played_on_from: int | None = None
    """The turn of an earlier game at which this one started."""

    seats: Joined[list[SeatRow]] = field(default_factory=list)

    @property
    def is_private(self) -> bool:
        return self.guild_id == NO_SERVER

    @property
    def is_among_people(self) -> bool:
        return sum(seat.user_id is not None for seat in self.seats) > 1

    def seat_of(self, user_id: int) -> SeatRow | None:
        return next((seat for seat in self.seats if seat.holder == user_id), None)


@dataclass
class Table(TableSummary):
    seed: str = ""
    state: str = ""
    box: str | None = None
    """The digest of its components, once a game that has any has started."""
    box_name: str | None = None
    """What its server called the box, unless it is the one that we ship."""
    origin: str | None = None
    """The press or the game that it came from, so that a repeat makes no second table."""
    size: int | None = None
    """The seats of a lobby that has fewer than the game allows."""
    organised: bool = False
    """The lobby's host needs no seat."""
    held: bool = False
    """The lobby does not start by itself."""
    listed: str = ""
    """A digest of what it offers to newcomers, or empty."""
    log_length: int = 0
    turn: int = 0
    shown_moment: int = 0
    shown_log: int = 0
    shown_window: bool = False
    """The last hand-off, which is all that anyone but the acting player sees."""
    actor: int | None = None
    undo_depth: int = 0
    barrier: str | None = None
    forced: Json[list[str]] = field(default_factory=list)
    """The steps that were just taken for the actor, who may type them all the same."""
    active_at: float = 0
    """Running."""
    idle_warned: bool = False
    deadline: float | None = None
    """Running. The end of the open window."""
    deadline_warned: bool = False
    """Unused, but its column has no default."""
    stopped_at: float | None = None
    """Running. Since when the deadline has been standing still."""
    nudge_at: float | None = None
    votes_held: int = 0
    began_rated: bool = False
    arbitrated: bool = False
    """A turn limit that runs out is a forfeit, with no vote."""
    resumed_at: float | None = None
    """Running. When a resumption last called the players."""

    box_text: Joined[str | None] = field(default=None, repr=False)
    shelf: Joined[list[Shelved]] = field(default_factory=list, repr=False)
    """In a lobby, the boxes that it can pick."""
    invitations: Joined[list[Invitation]] = field(default_factory=list)
    former_players: Joined[list[FormerPlayer]] = field(default_factory=list)
    votes: Joined[list[Vote]] = field(default_factory=list)
    people: Joined[dict[UserId, Person]] = field(default_factory=dict)
    conduct: Joined[dict[UserId, Conduct]] = field(default_factory=dict)
    """Only in a lobby."""

    @property
    def damaged_columns(self) -> list[str]:
        return [name for row in (self, *self.seats, *self.votes) for name in row.damaged]

    def person(self, user_id: UserId) -> Person:
        return self.people.get(user_id) or Person(user_id)

    def has_seated(self, user_id: int) -> bool:
        """Now or earlier in the game."""
        formers = [] if self.status == Status.LOBBY else self.former_players
        return user_id in (*(seat.user_id for seat in self.seats), *(p.user_id for p in formers))


@dataclass(frozen=True)
class LogRow(ExactRow):
    number: int
    seat: int
    action: str
    cause: str
    events: str


@dataclass(frozen=True)
class Moment(ExactRow):
    """The state at a hand-off, or between two computer turns. They count from 1."""

    number: int
    turn: int
    log_length: int
    state: str


@dataclass(frozen=True)
class Checkpoint(ExactRow):
    """A state that undo can return to."""

    number: int
    log_length: int
    state: str


@dataclass
class Owed(JsonRow):
    """A message in the outbox. It is rendered when it is sent."""

    kind: OwedKind
    private: bool
    destination: int
    """A user if `private`, and otherwise a channel."""
    nonce: str
    due_at: float
    facts: Json[Facts] = field(default_factory=Facts)
    attempts: int = 0
    failure: str | None = None
    table_id: int | None = None
    id: int = 0
    message_id: int | None = None
    """The live message that a tidying is for."""


@dataclass(frozen=True)
class Timer:
    kind: TimerKind
    subject: int
    due_at: float


@dataclass(frozen=True)
class BoxRow:
    """A game's components, which every table that plays with them shares."""

    digest: str
    text: str


@dataclass
class Changes:
    """What is stored in the same transaction as a table."""

    writes: list[Callable[["Session", int], Awaitable[None]]] = field(default_factory=list)
    """Other stores' rows. Each is given the table's id."""
    box: BoxRow | None = None
    log: list[LogRow] = field(default_factory=list)
    moments: list[Moment] = field(default_factory=list)
    checkpoints: list[Checkpoint] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    deeds: list[Deed] = field(default_factory=list)
    timers: list[Timer] = field(default_factory=list)
    """These replace all of the table's timers."""
