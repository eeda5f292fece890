"""Where version 2 of the rules differs from version 1, and the saved state's formats."""

from typing import Any

LATEST = 2


def pestilence_moves_before_double_ones(rules: int) -> bool:
    """In version 1 the loss comes first, and a town that it kills moves nothing."""
    return rules >= 2


def inquisition_spares_low_totals(rules: int) -> bool:
    """In version 1 a total that is pushed below 3 costs as much as 3 to 7."""
    return rules >= 2


def knights_may_be_given(rules: int) -> bool:
    """In version 1 they always join their player's town."""
    return rules >= 2


def orders_see_the_end(rules: int) -> bool:
    """In version 1 no standing order weighs a death in War, and the defaults take no win."""
    return rules >= 2


def wars_are_told_in_full(rules: int) -> bool:
    """In version 1 the events do not say what adds to a die, or whose War is called."""
    return rules >= 2


def upgrade(saved: Any, old_format: int) -> Any:
    """Format 1 knew one version and one box."""
    if not isinstance(saved, dict) or not isinstance(saved.get("board"), dict):
        raise ValueError("it has no board")
    return saved | {"board": saved["board"] | {"rules": 1, "box": None}}
