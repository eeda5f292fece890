"""The rules have one version, and the saved state has two formats."""

from typing import Any

LATEST = 1


def upgrade(saved: Any, old_format: int) -> Any:
    """Format 1 names no rules and no box."""
    return {**saved, "rules": 1, "box": None} if isinstance(saved, dict) else saved
