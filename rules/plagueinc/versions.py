"""How the versions of the rules differ, and how an older saved state is read."""

from typing import Any

LATEST = 2

DEFAULT_ORDERS = {
    1: {
        "absorb": "always",
        "bird-migration": "hold",
        "cdc-alert": "hold",
        "emergency-care": "control",
        "neutralise": "hold",
    },
    2: {
        "absorb": "always",
        "bird-migration": "always",
        "cdc-alert": "control",
        "emergency-care": "always",
        "neutralise": "always",
    },
}


def pauses_to_devolve(rules: int) -> bool:
    """A turn waits before income while a trait covers an ability that could be used."""
    return rules >= 2


def stall_needs_deadlock(rules: int) -> bool:
    """An idle round of Sudden Death ends the game only if nobody could place or roll."""
    return rules >= 2


def seals_strains(rules: int) -> bool:
    """Strains are chosen all at once and unseen, instead of in turn."""
    return rules >= 2


def upgrade(saved: Any, old_format: int) -> Any:
    """Format 2 starts the world with its rules and a place for its box."""
    match saved:
        case [list(world), *secrets]:
            return [[1, None, *world], *secrets]
    raise ValueError("it has no world")
