"""What a message in the outbox remembers. A key that is not declared here is not stored."""

# pydantic cannot read the standard library's TypedDict before Python 3.12.
from typing_extensions import TypedDict

from db.kinds import Penalty, VoteKind


class NoticeFacts(TypedDict, total=False):
    """The variables of a notice's text."""

    seat: int | None
    proposer: int | None
    channel: int | None
    at: float
    vote: int
    """The number of the vote that it calls."""
    kind: VoteKind
    penalty: Penalty
    leavers: list[int]
    """Users to ping although they hold no seat any more."""


class Facts(NoticeFacts, total=False):
    again: bool
    """It stands in for a message that was lost, so it is new and notifies nobody."""
    # A search for strays
    after: int
    """The message after which it starts."""
    # A notice
    notice: str
    ping: list[int]
    changes: int
    """How many changes of seats there had been, which fixes the names in it."""
    # A post, or the final one
    moment: int
    """A notice has it too: the hand-off after which it was made."""
    since: int
    """The log row at which its story starts."""
    notify: list[int]
    # An invitation
    inviter: int
    invited: list[int]
    # A call to a lobby's people
    called: list[int]
    # A bulletin
    guild: int
    subject: int
    # A DM
    asks: bool
    """Whether it asks for a decision."""
    window: bool
    deal: bool
    reason: str
    """A reminder's `TimerKind`, or a channel's `Trouble`."""
