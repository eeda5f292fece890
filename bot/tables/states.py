"""A table's states as stored text. Their box is stored apart from them, and only once."""

from functools import lru_cache
from typing import Any

from db.rows import Table
from rules import GAMES
from rules.game import AnyGame


def load_state(table: Table, text: str) -> Any:
    """The table's own state, or that of one of its moments or checkpoints."""
    return _parsed(GAMES[table.game], text, table.box_text)


def dump_state(table: Table, state: Any) -> str:
    return GAMES[table.game].dump_without_box(state)


@lru_cache(maxsize=256)
def _parsed(game: AnyGame, text: str, box_text: str | None) -> Any:
    """A move's panel, its post, its DMs and the next move all start from the same state."""
    if game.box_type and box_text:
        return game.load(text, box=game.box_type.from_text(box_text))
    # An override of `load` may know no boxes.
    return game.load(text)
