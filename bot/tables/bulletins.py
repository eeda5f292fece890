"""Owing an update of a message that belongs to a server, and to no table."""

import secrets

from db.facts import Facts
from db.kinds import OwedKind
from db.rows import Owed


def update(
    kind: OwedKind, guild_id: int, subject: int = 0, *, even_unchanged: bool = False
) -> Owed:
    """A server's bulletins have their own queue, where Discord's limit on edits delays no game."""
    facts = Facts(guild=guild_id, subject=subject, again=even_unchanged)
    return Owed(kind, False, -guild_id, secrets.token_hex(12), 0, facts)
