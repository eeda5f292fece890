"""How the versions of the rules differ, and how an older saved state is brought up to date."""

from typing import Any

from rules.pandemonium.options import Options

LATEST = 2


def is_lenient(rules: int, options: Options) -> bool:
    """Version 1 always is. A lenient game has its own bag, and three house rules.

    One action's chips may be split between the map and both lists. A player may pass, with `rest`
    or `done`, so no turn is ever forced. A Virgin that makes a pair with a colour is kept.
    """
    return rules == 1 or options.lenient


def upgrade(saved: Any, old_format: int) -> Any:
    """Format 2 adds the rules, the box, and `lenient` as the last field of the table."""
    match saved:
        case {"table": [*fields]}:
            return saved | {"table": [*fields, True], "rules": 1, "box": None}
    raise ValueError("it has no table")
