"""A finished picture."""

from dataclasses import dataclass, field

LONGEST_ALT = 1024


@dataclass(frozen=True, slots=True)
class Picture:
    png: bytes = field(repr=False)
    alt: str
    """What the picture shows, in at most `LONGEST_ALT` characters."""
