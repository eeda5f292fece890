"""Copies of the database, in a folder beside it or in another. Everything here blocks."""

import errno
import os
import shutil
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path
from typing import Literal, get_args

from db import schema, tombstones, used_ids
from db.files import UnusableFile, beside, connected, create_private, exclusive, faults_of

Occasion = Literal["daily", "manual", "before-upgrade", "before-restore"]

KEPT: dict[Occasion, int] = {"daily": 7, "before-upgrade": 3}
"""How many of each are kept. What the host asked for is the host's to delete."""
UPGRADES_KEPT_FOR = timedelta(days=30)

_ABANDONED_AFTER = 3600
"""Seconds without a write."""
_LOGS = ("-wal", "-shm", "-journal")
_STAMP = "%Y-%m-%d-%H%M%S"
_STAMP_LENGTH = len("2030-01-31-120000")


@dataclass(frozen=True, order=True)
class Backup:
    made_at: datetime
    occasion: str
    path: Path


class Backups:
    def __init__(self, database: Path, elsewhere: Path | None = None) -> None:
        self.database = database
        self.folder = elsewhere or database.parent / f"{database.stem}-backups"
        self._is_elsewhere = elsewhere is not None

    def listed(self) -> list[Backup]:
        """Oldest first. Files with other names are the host's own, and are never touched."""
        found = []
        for path in self.folder.glob("*.sqlite3"):
            stamp, occasion = path.stem[:_STAMP_LENGTH], path.stem[_STAMP_LENGTH + 1 :]
            with suppress(ValueError):
                made_at = datetime.strptime(stamp, _STAMP).replace(tzinfo=UTC)
                if occasion in get_args(Occasion):
                    found.append(Backup(made_at, occasion, path))
        return sorted(found)

    def make(self, occasion: Occasion, now: datetime) -> Path:
        with faults_of(self.folder):
            # It may be on a disk that is not plugged in, and would then be made on the wrong one.
            if self._is_elsewhere and not self.folder.is_dir():
                raise UnusableFile("no-folder", self.folder)
            target = self._free_name(occasion, now)
            self._remove_remains(occasion)
            self.copy_to(target)
            kept = tombstones.read(tombstones.folder_of(self.database))
            tombstones.write(self.folder / tombstones.FOLDER, kept)
            if occasion in KEPT:
                self._rotate(now, sparing=target)
        return target

    def copy_to(self, target: Path) -> None:
        """One checked file, as of one moment. The bot may go on writing meanwhile."""
        with faults_of(target, copied_from=self.database):
            if not self.database.is_file():
                raise UnusableFile("missing", self.database)
            if target.exists():
                raise UnusableFile("exists", target)
            with connected(self.database) as source, _staged(target) as copy:
                _copy(source, self.database, copy)

    def restore(self, backup: Path, now: datetime) -> Path | None:
        """Put a checked copy in the database's place. Returns where the old one is kept."""
        database = self.database.resolve()
        with exclusive(database), faults_of(database, copied_from=backup):
            if not (backup.is_file() and os.access(backup, os.R_OK)):
                raise UnusableFile("missing", backup)
            # A file that was copied by hand may have its latest moves in a log beside it.
            options = "mode=ro" if beside(backup, "-wal").exists() else "immutable=1"
            self.remove_unfinished_restore()
            with _staged(database) as copy:
                with connected(backup, options) as source:
                    if not schema.version_of(source, backup):
                        raise UnusableFile("foreign", backup)
                    _copy(source, backup, copy)
                self._keep_tombstones(backup)
                kept = self._set_aside(now) if database.exists() else None
                used_ids.note(database, now)
                _retire_log(database)
        return kept

    def remove_unfinished_restore(self) -> None:
        """Only for whoever holds the database's lock, which shows that none is under way."""
        database = self.database.resolve()
        for suffix in ("", *_LOGS):
            beside(database, f".partial{suffix}").unlink(missing_ok=True)
        for remains in self.folder.glob("*-before-restore.sqlite3*.partial"):
            remains.unlink()

    def _remove_remains(self, occasion: Occasion) -> None:
        """Of backups that a crash cut short. They hold people's data, and nothing rotates them."""
        if occasion in KEPT:
            # Only the lock's holder makes these, so no other is under way.
            for remains in self.folder.glob(f"*-{occasion}.sqlite3.partial*"):
                remains.unlink()
        for remains in self.folder.glob("*-manual.sqlite3.partial*"):
            with suppress(FileNotFoundError):
                if time.time() - remains.stat().st_mtime > _ABANDONED_AFTER:
                    remains.unlink()

    def _keep_tombstones(self, backup: Path) -> None:
        """A kill may have left one in the database alone, and a new machine has none yet."""
        known = tombstones.stored_in(self.database).keys()
        beside_backup = tombstones.read(backup.parent / tombstones.FOLDER)
        tombstones.write(tombstones.folder_of(self.database), known | beside_backup)

    def _set_aside(self, now: datetime) -> Path:
        """Byte for byte, since it may be damaged or from a later release."""
        database, kept = self.database.resolve(), self._free_name("before-restore", now)
        for suffix in ("", "-wal"):
            if beside(database, suffix).exists():
                with _staged(beside(kept, suffix)) as copy:
                    shutil.copyfile(beside(database, suffix), copy)
        return kept

    def _free_name(self, occasion: Occasion, now: datetime) -> Path:
        path = self.folder / f"{now.astimezone(UTC):{_STAMP}}-{occasion}.sqlite3"
        later = now + timedelta(seconds=1)
        return self._free_name(occasion, later) if path.exists() else path

    def _rotate(self, now: datetime, sparing: Path) -> None:
        # The new one counts as the latest even if the clock was once wrong.
        backups = sorted(self.listed(), key=lambda backup: backup.path == sparing)
        for occasion, count in KEPT.items():
            for backup in [b for b in backups if b.occasion == occasion][:-count]:
                backup.path.unlink()
        for backup in backups:
            if backup.occasion == "before-upgrade" and now - backup.made_at > UPGRADES_KEPT_FOR:
                backup.path.unlink(missing_ok=True)


@contextmanager
def _staged(target: Path) -> Iterator[Path]:
    """A private file that takes the target's name once it is whole and on the disk."""
    partial = beside(target, ".partial")
    # The log of an earlier attempt would be played into this one.
    for suffix in ("", *_LOGS):
        beside(partial, suffix).unlink(missing_ok=True)
    create_private(partial)
    try:
        yield partial
        with partial.open("r+b") as file:
            os.fsync(file.fileno())
        partial.replace(target)
    finally:
        partial.unlink(missing_ok=True)


def _retire_log(database: Path) -> None:
    """It would be played into the next file. The old one takes it in, to be whole after a kill."""
    with suppress(sqlite3.Error), connected(database) as connection:
        connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in _LOGS:
        beside(database, suffix).unlink(missing_ok=True)


def _copy(source: sqlite3.Connection, origin: Path, target: Path) -> None:
    # A copy must not take the last of the room that the games need.
    if shutil.disk_usage(target.parent).free < 2 * origin.stat().st_size:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
    with connected(target) as copy:
        copy.execute("PRAGMA synchronous = OFF")
        source.backup(copy)
        copy.execute("PRAGMA journal_mode = DELETE")
        schema.require_intact(copy, origin)
