"""The map: its land, its sea crossings and each country's focus."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from rules.pandemonium.grid import SPACE, Spaces, each, named, space_at, union, widened

_MOST_REMEMBERED = 50_000


class MapFile(NamedTuple):
    """In `rows`, `o` and `@` are land, `+` is the cemetery and `.` is sea."""

    rows: Sequence[str]
    crossings: Sequence[Sequence[str]]
    foci: Mapping[str, str]


def marked(rows: Sequence[str], marks: str) -> Spaces:
    return union(
        space_at(column, row)
        for row, line in enumerate(rows)
        for column, mark in enumerate(line.split())
        if mark in marks
    )


class Board:
    def __init__(self, file: MapFile) -> None:
        self.file = file
        self.land = marked(file.rows, "o@")
        self.cemetery = marked(file.rows, "+")
        self.crossings = tuple(named(*ends) for ends in file.crossings)
        self.foci = {country: SPACE[name] for country, name in file.foci.items()}
        self._ports = union(self.crossings)
        self._overseas: dict[Spaces, Spaces] = {}
        self.neighbours = {space: self.around(space) for space in each(self.land)}

    def reach(self, spaces: Spaces) -> Spaces:
        """The spaces and all that are adjacent to them. A crossing is an adjacency."""
        ports = spaces & self._ports
        overseas = self._overseas.get(ports)
        if overseas is None:
            overseas = union(ends for ends in self.crossings if ends & ports)
            if len(self._overseas) < _MOST_REMEMBERED:
                self._overseas[ports] = overseas
        return widened(spaces) & self.land | overseas

    def around(self, spaces: Spaces) -> Spaces:
        return self.reach(spaces) & ~spaces

    def flood(self, start: Spaces, through: Spaces, until: Spaces = 0) -> Spaces:
        """All that a path from `start` can reach. It stops early on meeting `until`."""
        flooded, through = start, through | start
        while (wider := self.reach(flooded) & through) != flooded:
            flooded = wider
            if flooded & until:
                break
        return flooded
