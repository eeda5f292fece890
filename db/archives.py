"""A finished game's moments, packed together. They repeat each other, so a twentieth is left."""

import json
import zlib

from db.errors import DamagedRow
from db.rows import Moment

LOOSE = (
    "SELECT number, turn, log_length, state FROM moments"
    " WHERE table_id = ?1 AND ?1 NOT IN (SELECT table_id FROM archives) ORDER BY number"
)
STORE = "INSERT INTO archives VALUES (?, ?)"
CLEAR = "DELETE FROM moments WHERE table_id = ?"


def packed(rows: list[tuple[object, ...]]) -> bytes:
    """The rows of `LOOSE`. A damaged state stays damaged, and must not stop its game's end."""
    return zlib.compress(json.dumps(rows, default=repr, separators=(",", ":")).encode())


def unpacked(archive: bytes) -> list[Moment]:
    try:
        return [Moment(*row) for row in json.loads(zlib.decompress(archive))]
    except (zlib.error, TypeError) as error:
        raise DamagedRow(f"archives.moments: {error}") from error
