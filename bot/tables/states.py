"""Stored states, read once."""

from functools import lru_cache
from typing import Any

from rules.game import AnyGame


@lru_cache(maxsize=256)
def loaded(game: AnyGame, text: str) -> Any:
    """A move's panel, its post, its DMs and the next move all start from the same state."""
    return game.load(text)
