"""The map: its land, its sea crossings and each country's focus."""

from importlib import resources
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StringConstraints, model_validator

from rules.pandemonium.grid import (
    COLUMNS,
    ROWS,
    SPACE,
    Spaces,
    each,
    named,
    space_at,
    union,
    widened,
)

_Row = Annotated[str, StringConstraints(pattern=rf"^ ?[.o@+]( [.o@+]){{0,{COLUMNS - 1}}}$")]


class MapFile(BaseModel):
    """In `rows`, `o` is land, `@` land with a focus, `+` the cemetery and `.` sea."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    rows: list[_Row] = Field(max_length=ROWS)
    crossings: list[tuple[str, str]]
    foci: dict[Annotated[str, StringConstraints(pattern="^[a-z]+$")], str]

    def marked(self, marks: str) -> Spaces:
        return union(
            space_at(column, row)
            for row, line in enumerate(self.rows)
            for column, mark in enumerate(line.split())
            if mark in marks
        )

    @model_validator(mode="after")
    def _names_match_the_rows(self) -> Self:
        land = self.marked("o@")
        if not all(SPACE.get(end, 0) & land for ends in self.crossings for end in ends):
            raise ValueError("a crossing must join two land spaces")
        if sorted(SPACE.get(name, 0) for name in self.foci.values()) != [*each(self.marked("@"))]:
            raise ValueError("each @ must be the focus of exactly one country")
        board = Board(self)
        if board.flood(land & -land, land) != land:
            raise ValueError("every space must be reachable from every other")
        return self


class Board:
    def __init__(self, file: MapFile) -> None:
        self.land = file.marked("o@")
        self.cemetery = file.marked("+")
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
            if len(self._overseas) < 50_000:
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


EUROPE = Board(
    MapFile.model_validate_json((resources.files(__package__) / "map.json").read_bytes())
)
