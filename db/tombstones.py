"""What is kept of a deletion, so that a restore cannot undo it. Everything here blocks.

A tombstone is a salted digest of a user's id, and is kept as the name of an empty file. So no
crash leaves half of one, two processes need no lock, and folders are merged by copying.
"""

import hashlib
import os
import re
import secrets
import sqlite3
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NewType

from db.columns import as_text
from db.files import connected, create_private

Tombstone = NewType("Tombstone", str)

FOLDER = "deletions"
"""Its name among backups."""

STORED = "SELECT substr(name, 10), value FROM facts WHERE name GLOB 'deletion *'"
"""Those that a database has had, each with its progress."""

_FORM = re.compile(r"[0-9a-f]{16}-[0-9a-f]{32}")


def new(user_id: int) -> Tombstone:
    """Each deletion has its own, also of somebody who was deleted before."""
    return _salted(secrets.token_hex(8), user_id)


def is_of(tombstone: Tombstone, user_id: int) -> bool:
    return _salted(tombstone.partition("-")[0], user_id) == tombstone


def among(names: Iterable[str]) -> set[Tombstone]:
    return {Tombstone(name) for name in names if _FORM.fullmatch(name)}


def folder_of(database: Path) -> Path:
    return database.parent / f"{database.stem}-{FOLDER}"


def stored_in(database: Path) -> dict[Tombstone, str]:
    """For a process that does not hold the database. One that cannot be read has none."""
    with suppress(sqlite3.Error), connected(database, "mode=ro") as connection:
        connection.text_factory = as_text
        stored = dict(connection.execute(STORED))
        return {tombstone: stored[tombstone] for tombstone in among(stored)}
    return {}


def read(folder: Path) -> set[Tombstone]:
    try:
        return among(file.name for file in folder.iterdir())
    except (FileNotFoundError, NotADirectoryError):
        return set()


def write(folder: Path, tombstones: set[Tombstone]) -> None:
    """The folder's parent is never made, since it may be a disk that is not plugged in."""
    if missing := tombstones - read(folder):
        folder.mkdir(mode=0o700, exist_ok=True)
        for tombstone in missing:
            create_private(folder / tombstone)
        _sync(folder)
        _sync(folder.parent)


def _salted(salt: str, user_id: int) -> Tombstone:
    digest = hashlib.sha256(f"{salt}:{user_id}".encode()).hexdigest()
    return Tombstone(f"{salt}-{digest[:32]}")


def _sync(folder: Path) -> None:
    # Windows and some network shares cannot sync a folder.
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
