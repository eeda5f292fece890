"""The map as it is, and as the next spreads will leave it."""

from typing import NamedTuple

from rules.pandemonium.board import Board
from rules.pandemonium.computer.hard.fronts import Front, Fronts, Outline
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.grid import Spaces, union
from rules.pandemonium.state import Epidemic, Tabletop


class Cluster(NamedTuple):
    """The epidemics that will be one after the spreads."""

    names: tuple[str, ...]
    area: Spaces
    new_chips: int


class Forecast(NamedTuple):
    clusters: list[Cluster]
    outlines: list[Outline | None]
    """For each cluster."""
    doomed: Spaces
    """Where the chips will land."""
    spread: int
    """How many will."""
    bag: int
    """How many chips will be left."""


class Survey:
    """Remembers what it has worked out, for the length of one search."""

    def __init__(self, board: Board, table: Tabletop) -> None:
        self.board, self._table = board, table
        self.fronts = Fronts(board, table.all_monks)
        self._forecasts: dict[tuple[Epidemic, ...], Forecast] = {}
        self._outlines: dict[tuple[Epidemic, ...], list[Outline | None]] = {}

    def present(self, position: Position, index: int) -> Front:
        """The front of one epidemic in the list, if it is to be eradicated this round."""
        epidemics = position.epidemics
        if (outlines := self._outlines.get(epidemics)) is None:
            infected = union(epidemic.area for epidemic in epidemics)
            outlines = [self.fronts.outline(e.area, infected & ~e.area) for e in epidemics]
            self._outlines[epidemics] = outlines
        return self.fronts.front(outlines[index], position.monks)

    def lasting(self, position: Position) -> list[Front]:
        """The front of each cluster."""
        front, monks = self.fronts.front, position.monks
        return [front(outline, monks) for outline in self.forecast(position.epidemics).outlines]

    def forecast(self, epidemics: tuple[Epidemic, ...]) -> Forecast:
        if (found := self._forecasts.get(epidemics)) is None:
            found = self._forecasts[epidemics] = self._spread(epidemics)
        return found

    def _spread(self, epidemics: tuple[Epidemic, ...]) -> Forecast:
        clusters = [Cluster((epidemic.name,), epidemic.area, 0) for epidemic in epidemics]
        bag, doomed, grown = sum(self._table.bag), 0, 0
        for due in epidemics[:2]:
            if due.area & grown or not bag:
                break
            layer = self.board.around(due.area)
            new_chips = min(bag, layer.bit_count())
            near = self.board.reach(due.area | layer)
            joined = [cluster for cluster in clusters if cluster.area & near]
            grown = layer | union(cluster.area for cluster in joined)
            names = tuple(name for cluster in joined for name in cluster.names)
            whole = Cluster(names, grown, new_chips + sum(c.new_chips for c in joined))
            clusters = [whole, *(cluster for cluster in clusters if not cluster.area & near)]
            bag, doomed = bag - new_chips, doomed | layer
        infected = union(epidemic.area for epidemic in epidemics)
        outlines = [self._lasting_outline(cluster, infected, doomed) for cluster in clusters]
        return Forecast(clusters, outlines, doomed, sum(self._table.bag) - bag, bag)

    def _lasting_outline(
        self, cluster: Cluster, infected: Spaces, doomed: Spaces
    ) -> Outline | None:
        area = cluster.area
        others = (infected | doomed) & ~area
        # A bare focus is worth little, so its wall leaves room for it to spread once.
        if area.bit_count() == 1 and not self.board.reach(self.board.reach(area)) & others:
            area = self.board.reach(area)
        usual = self.fronts.outline(area, infected & ~area)
        if usual and usual.enclosed & others:
            return self.fronts.outline(area, others)
        return usual
