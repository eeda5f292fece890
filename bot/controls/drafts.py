"""What people have begun, with more than a control's id can hold. A restart forgets it."""

from dataclasses import dataclass, field

from bot.messages.control import Control
from bot.tables.wishes import NewTable


@dataclass(frozen=True)
class Unanswered:
    """A table that has been made for a request which has not had its reply."""

    channel_id: int | None
    """Where it was asked for."""
    host: int
    wanted: NewTable
    table_id: int


@dataclass
class Drafts:
    tables: dict[int, NewTable] = field(default_factory=dict)
    """Each user's `/new` that waits for an answer: which game, or whether in a thread."""
    forms: dict[int, tuple[Control, str]] = field(default_factory=dict)
    """Each user's last text that a form refused."""
    unanswered: list[Unanswered] = field(default_factory=list)

    def mistyped(self, user_id: int, form: Control) -> str | None:
        last_form, text = self.forms.get(user_id, (None, None))
        return text if last_form == form else None

    def forget(self, user_id: int) -> None:
        self.tables.pop(user_id, None)
        self.forms.pop(user_id, None)
