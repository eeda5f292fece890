"""How much of the database's disk is free."""

import shutil
from dataclasses import dataclass
from pathlib import Path

_MEGABYTE = 10**6
_LEAST = 200 * _MEGABYTE


@dataclass(frozen=True)
class Room:
    free: int
    wanted: int

    @classmethod
    def beside(cls, database: Path) -> "Room":
        """A backup needs twice the database's size, so the warning comes before backups fail."""
        return cls(shutil.disk_usage(database).free, max(_LEAST, 3 * database.stat().st_size))

    @property
    def free_megabytes(self) -> int:
        return self.free // _MEGABYTE

    @property
    def is_scarce(self) -> bool:
        return self.free < self.wanted

    @property
    def is_ample(self) -> bool:
        """Well clear of scarce, so that a disk which hovers there is one spell of trouble."""
        return self.free > 1.5 * self.wanted
