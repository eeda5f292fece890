"""Picks a turn by playing the likeliest ones on: many of them a little way, and a few far."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.chance import Chance
from rules.pandemonium.cards import COLOURS, VIRGIN
from rules.pandemonium.computer.evaluation import Judge, Weights
from rules.pandemonium.computer.hard.position import position_of
from rules.pandemonium.computer.hard.turns import Planner, Turn
from rules.pandemonium.state import State
from rules.pandemonium.view import View, imagine
from rules.values import Action

_HEATS = ((10, 1), (5, 2), (3, 8))
"""How many choices go on, and to how many further turns. None is played past the round's end."""
_CHIP_HEATS = ((5, 1), (3, 2), (2, 8))
_OF_A_KIND = 3
_HOPELESS = 0.08
"""A choice that is rated this far below the best is dropped."""
_TRUST = 0.2
"""The weight of a position's own rating, beside that of what follows from it."""
_DEALS = 6
_SECOND_DEAL = 0.4
"""Its weight. It decides between the last two choices, if rivals may hold other hands."""
_MOST_WORK = 1500
"""No heat begins once this many positions have been rated."""


@dataclass
class Line:
    """A choice, and how everyone would go on from it."""

    first: Turn
    last: Turn
    worth: float
    length: int = 0


def best_action(
    view: View, actions: Sequence[Action], seed: str, weights: Weights
) -> Action | None:
    """Or `None`, if no turn that the search knows is legal."""
    search = Search(view, seed, weights)
    likeliest, *others = _deals(view, seed)
    lines = _varied([line for line in search.lines(likeliest) if line.first.actions[0] in actions])
    for entrants, length in _HEATS if view.table.turn.stage == "cards" else _CHIP_HEATS:
        lines = [line for line in lines[:entrants] if line.worth > lines[0].worth - _HOPELESS]
        if _is_settled(lines) or search.judge.work > _MOST_WORK:
            break
        for line in lines:
            search.extend(line, length)
        lines.sort(key=lambda line: -line.worth)
    else:
        if others and not _is_settled(lines[:2]):
            lines = search.tried_again(lines[:2], others[0], length)
    return lines[0].first.actions[0] if lines else None


class Search:
    def __init__(self, view: View, seed: str, weights: Weights) -> None:
        self.judge = Judge(view.board, view.table, weights)
        self._progress, self._seat = view.table.turn, view.table.turn.seat
        self._luck = Chance(seed).below(1000) / 1000

    def lines(self, deal: State) -> list[Line]:
        """One for each turn, the best first."""
        planner = Planner(self.judge, position_of(deal, self._luck))
        is_start = self._progress.stage == "cards"
        turns = planner.turns() if is_start else planner.endings(self._progress)
        return [Line(turn, turn, turn.prospects[self._seat]) for turn in turns]

    def extend(self, line: Line, length: int) -> None:
        """Everyone goes on with the turn that they rate highest."""
        while line.length < length and (mover := line.last.after.mover) is not None:
            before = line.last
            # The luck of one outcome is no merit of the gamble that led to it.
            rating = self.judge.prospects(before.after) if before.is_gamble else before.prospects
            line.last = Planner(self.judge, before.after._replace(actor=mover)).turns()[0]
            line.length += 1
            change = line.last.prospects[self._seat] - rating[self._seat]
            line.worth += (1 - _TRUST) ** line.length * change

    def tried_again(self, lines: list[Line], deal: State, length: int) -> list[Line]:
        again = {line.first.actions: line for line in self.lines(deal)}
        if any(line.first.actions not in again for line in lines):
            return lines
        for line in lines:
            self.extend(other := again[line.first.actions], length)
            line.worth += _SECOND_DEAL * (other.worth - line.worth)
        return sorted(lines, key=lambda line: -line.worth)


def _deals(view: View, seed: str) -> list[State]:
    """Different ones. Players keep their cures in hand, so such deals come first."""
    deals = [imagine(view, f"{seed}:{number}") for number in range(_DEALS)]

    def cures_in_hand(deal: State) -> int:
        return sum(card in (*COLOURS, VIRGIN) for piles in deal.piles for card in piles.hand)

    return sorted({deal.piles: deal for deal in deals}.values(), key=cures_in_hand, reverse=True)


def _varied(lines: list[Line]) -> list[Line]:
    """Without the worse of those that begin alike."""
    kept, kinds = [], []
    for line in lines:
        verb, words = line.first.actions[0]
        kinds.append((verb, len(words) if verb == "use" else words[:1]))
        if kinds.count(kinds[-1]) <= _OF_A_KIND:
            kept.append(line)
    return kept


def _is_settled(lines: list[Line]) -> bool:
    """Only the first action is returned. The rest of the turn is searched when it comes."""
    return len({line.first.actions[0] for line in lines}) <= 1
