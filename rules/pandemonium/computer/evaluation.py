"""How good a position is for each seat: weighted terms, and from them the chance of a win."""

import json
from collections.abc import Mapping, Sequence
from functools import cache
from importlib.resources import files
from math import tanh
from typing import TypeAlias

from rules.pandemonium.board import Board
from rules.pandemonium.computer.hard.forecast import Survey
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.computer.hard.reading import Aspect, Reader
from rules.pandemonium.state import Tabletop

Weights: TypeAlias = Mapping[str, Sequence[float]]
"""What a unit of each term adds to its seat's lead, and to the mean of all the scores."""

_FIRST_PLACE = 0.2
"""The worth of ranking first in a game that all lose, where a win is 1."""
_A_POINT = 0.0005


@cache
def fitted_weights() -> Weights:
    """`tests/benchmarks/fit_pandemonium.py` makes them."""
    weights: Weights = json.loads((files(__package__) / "weights.json").read_bytes())
    return weights


class Judge:
    """Rates the positions that can follow from one table, and counts them as its work."""

    def __init__(self, board: Board, table: Tabletop, weights: Weights) -> None:
        self.survey, self.table, self.work = Survey(board, table), table, 0
        self._weights = weights
        self._weighed: dict[Aspect, list[float]] = {}
        self.read = Reader(self.survey, table).read

    def prospects(self, position: Position) -> list[float]:
        """For each seat, roughly its chance of winning."""
        self.work += 1
        points, penalty, doubt, aspects = self.read(position)
        weighed = self._weighed
        rows = [weighed.get(aspect) or self._weigh(aspect) for aspect in aspects]
        *worths, mean_gain = map(sum, zip([*points, 0], *rows, strict=True))
        offset = (sum(points) - sum(worths)) / len(points) + mean_gain - penalty
        second, best = sorted(worths)[-2:]
        # Whoever wins will have at least the score that the leader is expected to.
        is_won = _odds(best + offset + doubt / 2, doubt)
        prize = _FIRST_PLACE + (1 - _FIRST_PLACE) * is_won
        leads = [worth - (second if worth == best else best) for worth in worths]
        return [prize * _odds(lead, doubt) + _A_POINT * lead for lead in leads]

    def _weigh(self, aspect: Aspect) -> list[float]:
        """What it adds to each seat's worth, and then to the mean score."""
        row = self._weighed[aspect] = [0.0] * (len(self.table.monks) + 1)
        function, arguments = aspect
        for seat, name, amount in function(*arguments):
            if amount and name in self._weights:
                for_lead, for_mean = self._weights[name]
                row[-1] += for_mean * amount
                if seat is not None:
                    row[seat] += for_lead * amount
        return row


def _odds(lead: float, doubt: float) -> float:
    """The logistic curve."""
    return (1 + tanh(lead / doubt / 2)) / 2
