"""What a kind of message decides: its words, what it replaces, and when it goes stale.

A new kind is a member of `OwedKind`, and a module of that name in `kinds/` with a `KIND`.
"""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from importlib import import_module

from bot.delivery.sender import Sender
from bot.messages.message import Message
from bot.tables.service import Tables
from db.facts import Facts
from db.kinds import OwedKind
from db.messages import Live
from db.rows import Owed, Person, Table, UserId

Note = Callable[[], Awaitable[None]]
"""Stores what came of an attempt. A full disk repeats the note, and not the attempt."""


@dataclass(frozen=True)
class Errand:
    """A message that is owed or live, with its table as it is now."""

    tables: Tables
    row: Owed | Live
    table_if_any: Table | None

    @classmethod
    async def of(cls, tables: Tables, row: Owed | Live) -> "Errand":
        if row.table_id is None:
            return cls(tables, row, None)
        return cls(tables, row, await tables.read(row.table_id, even_unplayable=True))

    @property
    def table(self) -> Table:
        assert self.table_if_any
        return self.table_if_any

    @property
    def facts(self) -> Facts:
        return self.row.facts

    @property
    def kind(self) -> "Kind":
        kind: Kind = import_module(f"bot.delivery.kinds.{self.row.kind}").KIND
        return kind

    @property
    def stage(self) -> str | None:
        is_replaced = isinstance(self.row, Live) and self.row.replaced
        return None if is_replaced else self.kind.stage(self)

    @property
    def shown_stage(self) -> str:
        return self.row.stage if isinstance(self.row, Live) else ""

    async def reader(self) -> Person:
        """Whom a private message is for."""
        user_id = UserId(self.row.destination)
        known = self.table_if_any and self.table_if_any.people.get(user_id)
        return known or await self.tables.store.people.get(user_id) or Person(user_id)

    def sequel(self, kind: OwedKind, facts: Facts) -> Owed:
        """Another message to the same place."""
        row = self.row
        nonce = digest(row.nonce, kind.value, row.message_id)
        return Owed(kind, row.private, row.destination, nonce, 0, facts, table_id=row.table_id)


class Kind:
    needs_rules = True
    """Whether it is set aside if its game is damaged or not installed."""
    comes_back = False
    """Whether it is sent again, silently, if it is deleted or cannot be edited while live."""

    async def compose(self, errand: Errand) -> Message | None:
        """`None` if it is no longer due."""
        return None

    async def perform(self, errand: Errand, sender: Sender) -> Note | None:
        """For work other than a message, such as making a thread. It may be tried twice."""
        return None

    async def sequels(self, errand: Errand) -> list[Owed]:
        """What is owed once it has arrived."""
        return []

    def nonce(self, errand: Errand) -> str:
        return errand.row.nonce

    def slot(self, errand: Errand) -> str | None:
        """A table has one live message in each slot, and so have the messages of no table."""
        return None

    def edits_in_place(self, errand: Errand) -> bool:
        """Whether it goes as an edit of its slot's message, if there is one."""
        return False

    def stage(self, errand: Errand) -> str | None:
        """The message is revised whenever this changes, and at `None` for the last time.

        It is asked at each of the table's commits, so it must be cheap.
        """
        return None

    async def revise(self, errand: Errand) -> Message | None:
        """What the live message should become. `None` deletes it."""
        return None if errand.stage is None else await self.compose(errand)

    def keeps_files(self, errand: Errand) -> bool:
        """Whether a revision leaves the message's attachments as they are."""
        return False


def digest(*parts: object) -> str:
    """Short enough for a nonce."""
    return hashlib.sha256(repr(parts).encode()).hexdigest()[:24]
