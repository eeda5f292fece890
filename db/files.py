"""Database files on disk: what can be wrong with one, its lock, and keeping it private."""

import errno
import os
import re
import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Literal

from filelock import FileLock, Timeout

from db.errors import StoreError, is_damage

Fault = Literal[
    "in-use",
    "unwritable",
    "folder",
    "no-folder",
    "missing",
    "damaged",
    "foreign",
    "newer",
    "upgrade",
    "exists",
]

OWNER_ONLY = 0o600
SQLITE_VERSION = sqlite3.sqlite_version


class UnusableFile(Exception):
    """Something that the host must put right."""

    def __init__(self, fault: Fault, path: Path, cause: str = "") -> None:
        super().__init__(f"{path}: {fault} {cause}".strip())
        self.fault, self.path, self.cause = fault, path, cause


@contextmanager
def faults_of(path: Path, *, copied_from: Path | None = None) -> Iterator[None]:
    """Turn the system's and SQLite's errors into an `UnusableFile`."""
    try:
        yield
    except OSError as error:
        raise UnusableFile("unwritable", path, error.strerror or str(error)) from error
    except (sqlite3.Error, StoreError) as error:
        if is_damage(error):
            raise UnusableFile("damaged", copied_from or path, str(error)) from error
        raise UnusableFile("unwritable", path, str(error)) from error


def beside(path: Path, suffix: str) -> Path:
    return path.with_name(path.name + suffix)


def create_private(path: Path) -> None:
    """Make an empty file for its owner alone, unless there is one. SQLite's own files follow it."""
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        os.close(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, OWNER_ONLY))


def require_writable(path: Path) -> None:
    """SQLite would open a read-only file without a word, and fail at the first move."""
    with faults_of(path):
        if path.is_dir():
            raise UnusableFile("folder", path)
        for file in (path, beside(path, "-wal"), beside(path, "-shm")):
            if file.exists() and not os.access(file, os.R_OK | os.W_OK):
                raise UnusableFile("unwritable", file, os.strerror(errno.EACCES))
        nearest = next((folder for folder in path.parents if folder.exists()), path.parent)
        tempfile.TemporaryFile(dir=nearest).close()


@contextmanager
def exclusive(path: Path) -> Iterator[None]:
    """Keep other processes off a database. The system frees the lock even after a crash."""
    require_writable(path)
    # Resolved, so that a link to the file shares its lock.
    lock = FileLock(beside(path.resolve(), ".lock"), mode=OWNER_ONLY, thread_local=False)
    with faults_of(path):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        try:
            lock.acquire(blocking=False)
        except Timeout:
            raise UnusableFile("in-use", path) from None
    try:
        yield
    finally:
        lock.release()


@contextmanager
def connected(path: Path, options: str = "mode=rw") -> Iterator[sqlite3.Connection]:
    """A connection of its own, to a file that must be there already."""
    # On Windows a network share is file://server/share, and SQLite takes a server only as a path.
    address = re.sub(r"^file://(?!/)", "file:////", path.resolve().as_uri())
    connection = sqlite3.connect(f"{address}?{options}", uri=True, isolation_level=None)
    try:
        yield connection
    finally:
        connection.close()
