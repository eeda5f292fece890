"""After a restore the lost games' buttons are still in Discord, so their ids are never reused.

A restore leaves the backup's contents as they are, and notes the last id for the next start.
"""

import sqlite3
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path

from db.files import beside, connected, create_private

_EPOCH = datetime(2026, 1, 1, tzinfo=UTC)
_SUFFIX = ".last-id"


def note(database: Path, now: datetime) -> None:
    """Call this before the file is replaced."""
    last = 0
    with suppress(sqlite3.Error), connected(database, "mode=ro") as connection:
        rows = connection.execute("SELECT seq FROM sqlite_sequence WHERE name = 'tables'")
        last = max((seq for (seq,) in rows), default=0)
    # A damaged, lost or empty file cannot tell, but no bot has opened a game every second.
    last = max(last or int((now - _EPOCH).total_seconds()), _noted(database))
    create_private(beside(database, _SUFFIX))
    beside(database, _SUFFIX).write_text(str(last), encoding="ascii")


def skip(connection: sqlite3.Connection, database: Path) -> None:
    if last := _noted(database):
        connection.execute(
            "INSERT INTO sqlite_sequence SELECT 'tables', 0"
            " WHERE 'tables' NOT IN (SELECT name FROM sqlite_sequence)"
        )
        connection.execute(
            "UPDATE sqlite_sequence SET seq = max(seq, ?) WHERE name = 'tables'", (last,)
        )
        beside(database, _SUFFIX).unlink()


def _noted(database: Path) -> int:
    try:
        return int(beside(database, _SUFFIX).read_bytes())
    except (FileNotFoundError, ValueError):
        return 0
