"""What the store raises once it is open. A file that will not open is an `UnusableFile`."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(Exception):
    """Any failure of the store. What was being saved is not saved."""


class Unavailable(StoreError):
    """No game is at fault, and it may pass: the disk is full, or the file is locked."""


class DamagedFile(StoreError):
    """SQLite cannot read a page of the file."""


class DamagedRow(StoreError):
    """A stored value cannot be parsed. It concerns one game, and trying again will not help."""


class ChannelTaken(StoreError):
    """The channel already has a lobby or a running game."""


def is_damage(error: Exception) -> bool:
    code = getattr(error, "sqlite_errorcode", 0) & 0xFF
    return isinstance(error, DamagedFile | DamagedRow) or code in _DAMAGE


@contextmanager
def as_store_errors() -> Iterator[None]:
    try:
        yield
    except sqlite3.OperationalError as error:
        raise Unavailable(str(error)) from error
    except sqlite3.Error as error:
        raise (DamagedFile if is_damage(error) else StoreError)(str(error)) from error
