"""The box that a table plays with: the server's default, or the one that its lobby picks."""

import unicodedata

from bot.tables.refused import Refused
from bot.tables.transaction import Transaction
from db.rows import BoxRow, Shelved, Table
from rules import GAMES
from rules.box import Box

OPTION = "box"
STANDARD = "standard"
"""What the box that we ship is called in an option."""


def same_name(one: str, other: str) -> bool:
    first, second = (unicodedata.normalize("NFKC", n).casefold().split() for n in (one, other))
    return first == second


def take_default(transaction: Transaction) -> None:
    _take(transaction, _default(transaction.table))


def pick(transaction: Transaction, name: str) -> None:
    """An empty name restores the default."""
    shelf = transaction.table.shelf
    named = next((box for box in shelf if same_name(box.name, name)), None)
    if not name.strip():
        take_default(transaction)
    elif named or same_name(name, STANDARD):
        _take(transaction, named)
    else:
        raise Refused("no-such-box", text=name)


def option_for_rematch(table: Table, shelf: list[Shelved]) -> dict[str, str]:
    """The same box, or the default if that has been removed."""
    name = table.box_name or STANDARD
    return {OPTION: name} if name in (STANDARD, *(box.name for box in shelf)) else {}


def chosen(table: Table) -> Box | None:
    """`None` stands for the box that we ship."""
    box_type = GAMES[table.game].box_type
    if box_type is None or table.box_name is None or table.box_text is None:
        return None
    return box_type.from_text(table.box_text)


def is_servers_default(table: Table) -> bool:
    """Of a lobby. Only games with the same components can be rated together."""
    game, default = GAMES[table.game], _default(table)
    ours = game.house_box(game.rules_version)
    standard = ours and ours.digest
    return (table.box or standard) == (default.digest if default else standard)


def _default(table: Table) -> Shelved | None:
    return next((box for box in table.shelf if box.is_default), None)


def _take(transaction: Transaction, box: Shelved | None) -> None:
    table = transaction.table
    table.box = table.box_name = table.box_text = transaction.changes.box = None
    if box:
        table.box, table.box_name, table.box_text = box.digest, box.name, box.text
        # An admin may be removing it just now.
        transaction.changes.box = BoxRow(box.digest, box.text)
