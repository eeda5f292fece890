"""What a button or a list entry does. It is all in the id, so controls survive a restart."""

import re
from dataclasses import dataclass

from bot.messages.op import Op
from bot.tables.moves import Stamp
from db.rows import SeatRow, TableSummary

LONGEST_ID = 100

_PATTERN = re.compile(r"ph:([a-z-]+):([0-9]{1,15}):(?:([0-9])\.([0-9]{1,9}))?:(.*)", re.DOTALL)


@dataclass(frozen=True)
class Control:
    op: Op
    table: int = 0
    arg: str = ""
    stamp: Stamp | None = None

    def __str__(self) -> str:
        stamp = f"{self.stamp.seat}.{self.stamp.counter}" if self.stamp else ""
        return f"ph:{self.op}:{self.table}:{stamp}:{self.arg}"

    @classmethod
    def parse(cls, text: str) -> "Control | None":
        match = _PATTERN.fullmatch(text)
        if match is None:
            return None
        op, table, seat, counter, arg = match.groups()
        try:
            known = Op(op)
        except ValueError:
            return None
        return cls(known, int(table), arg, Stamp(int(seat), int(counter)) if seat else None)

    @classmethod
    def stamped(cls, op: Op, table: TableSummary, seat: SeatRow, arg: str = "") -> "Control":
        """A control that works only until its seat next acts or is newly awaited."""
        return cls(op, table.id, arg, Stamp(seat.seat, seat.counter))

    @property
    def number(self) -> int | None:
        """The argument's first word, if it is a number that fits a database column."""
        word = self.arg.partition(" ")[0]
        return int(word) if re.fullmatch("[0-9]{1,19}", word) and int(word) < 2**63 else None
