"""A message that was sent and may yet be edited or deleted, and what comes of sending one."""

from dataclasses import dataclass, field

from db.columns import Json, JsonRow
from db.facts import Facts
from db.kinds import OwedKind
from db.rows import Owed


@dataclass
class Live(JsonRow):
    message_id: int
    channel_id: int
    table_id: int | None
    kind: OwedKind
    private: bool
    destination: int
    nonce: str
    """These five and the facts are those of the outbox row that it shows."""
    slot: str | None = None
    """A table's next message in the same slot replaces it."""
    stage: str = ""
    """What it shows, in a few words that can be compared. Empty if that is not known."""
    replaced: bool = False
    facts: Json[Facts] = field(default_factory=Facts)

    def tidying(self) -> Owed:
        """The outbox row that brings it up to date."""
        return Owed(
            OwedKind.TIDY,
            self.private,
            self.destination,
            nonce="",
            due_at=0,
            table_id=self.table_id,
            message_id=self.message_id,
        )


@dataclass
class Receipt:
    """What is stored together with the removal of an outbox row."""

    kept: list[Live] = field(default_factory=list)
    forgotten: list[Live] = field(default_factory=list)
    owed: list[Owed] = field(default_factory=list)
    arrived: bool = False
    """The destination took a message, so tidying that it refused is worth another try."""
