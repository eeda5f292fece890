"""The database's format: its migrations, and checking a file against them."""

import sqlite3
from importlib import resources
from pathlib import Path

from db.files import UnusableFile


def migrations() -> list[str]:
    """The scripts in order. A database's `user_version` is how many of them it has had."""
    files = sorted((resources.files("db") / "migrations").iterdir(), key=lambda file: file.name)
    return [file.read_text(encoding="utf-8") for file in files if file.name.endswith(".sql")]


def version_of(connection: sqlite3.Connection, path: Path) -> int:
    """0 for an empty file. Another program's database, or a later release's, is refused."""
    version: int = connection.execute("PRAGMA user_version").fetchone()[0]
    names = {name for (name,) in connection.execute("SELECT name FROM sqlite_master")}
    if (version or names) and not (version > 0 and {"tables", "seats"} <= names):
        raise UnusableFile("foreign", path)
    if version > len(migrations()):
        raise UnusableFile("newer", path)
    return version


def require_intact(connection: sqlite3.Connection, path: Path) -> None:
    """Reads the whole file, so it has no place in an ordinary start."""
    (verdict,) = connection.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise UnusableFile("damaged", path, verdict.splitlines()[-1])


def migrate(connection: sqlite3.Connection, path: Path, version: int) -> None:
    """All the missing scripts or none, so that the last release can still open a failed upgrade."""
    scripts = migrations()
    # A script that rebuilds a table would otherwise delete every row that refers to it.
    connection.execute("PRAGMA foreign_keys = OFF")
    try:
        connection.executescript("\n".join(["BEGIN IMMEDIATE;", *scripts[version:]]))
        if orphan := connection.execute("PRAGMA foreign_key_check").fetchone():
            raise sqlite3.IntegrityError(f"a row of {orphan[0]} refers to nothing")
        connection.execute(f"PRAGMA user_version = {len(scripts)}")
        connection.execute("COMMIT")
    except sqlite3.Error as error:
        connection.rollback()
        if version:
            raise UnusableFile("upgrade", path, str(error)) from error
        raise


def count_games(connection: sqlite3.Connection) -> int:
    return int(connection.execute("SELECT count(*) FROM tables").fetchone()[0])
