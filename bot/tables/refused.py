"""A request that the table turns down. It changes nothing."""

from db.rows import Table
from rules import RuleError


class Refused(Exception):
    """Names its reason by a message, `refused-<reason>`, and carries that message's facts."""

    def __init__(self, reason: str, /, **facts: object) -> None:
        super().__init__(reason)
        self.reason = reason
        self.facts = facts
        self.table: Table | None = None


class Illegal(Refused):
    """The game's own rules refuse it."""

    def __init__(self, error: RuleError) -> None:
        super().__init__(error.rule)
        self.error = error
