"""The whole turns that the search considers, each with its rating."""

from typing import NamedTuple

from rules.pandemonium.cards import CHIPS_FOR
from rules.pandemonium.computer.evaluation import Judge
from rules.pandemonium.computer.hard import hands, plays
from rules.pandemonium.computer.hard.errands import Errand, errands
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.legal import END
from rules.pandemonium.state import Progress
from rules.values import Action

_FILLED_OUT, _FILLERS = 2, 3
"""How many of the best errands get their spare chips spent, and among how many others."""
_SINGLES = 4
_OTHER_PAYMENTS = 2


class Turn(NamedTuple):
    actions: tuple[Action, ...]
    after: Position
    prospects: list[float]
    is_gamble: bool = False
    """Then `after` is one outcome, and `prospects` the mean of them all."""


class Planner:
    """Lists the turns of a position's actor."""

    def __init__(self, judge: Judge, position: Position) -> None:
        self._judge, self._survey, self._position = judge, judge.survey, position
        self._seat, self._lenient = position.actor, judge.table.lenient
        self._piles = position.piles[position.actor]

    def turns(self) -> list[Turn]:
        """The best first."""
        position, survey, table = self._position, self._survey, self._judge.table
        sure = [*plays.eradications(survey, position), *plays.takes(position)]
        if "soldier" in self._piles.hand:
            sure += plays.conversions(survey, position.discarding(("soldier",)), 2)
        found = [self._rated(*play) for play in sure] + self._uses()
        for gamble in (*plays.thefts(position), *plays.transmutations(position, table)):
            found.append(self._averaged(*gamble))
        if self._lenient or not found:
            found += [self._rated(*play) for play in plays.rests(position)]
        return self._ranked(found)

    def endings(self, progress: Progress) -> list[Turn]:
        """The ways to finish a turn that is under way, the best first."""
        position = self._position
        if progress.stage == "soldier":
            found = [self._rated(*play) for play in plays.conversions(self._survey, position, 1)]
        else:
            allowed = errands(self._survey, position)
            allowed = [errand for errand in allowed if progress.may_spend_on(errand.destination)]
            found = self._spending(position, allowed, progress.chips_left)
        if progress.stage != "first-chip":
            found.append(self._rated((END,), position))
        return self._ranked(found)

    def _rated(self, actions: tuple[Action, ...], after: Position) -> Turn:
        return Turn(actions, after, self._judge.prospects(after))

    def _averaged(self, action: Action, outcomes: list[Position]) -> Turn:
        ratings = [self._judge.prospects(outcome) for outcome in outcomes]
        mean = [sum(seat) / len(outcomes) for seat in zip(*ratings, strict=True)]
        after = outcomes[int(self._position.luck * len(outcomes))]
        return Turn((action,), after, mean, is_gamble=len(outcomes) > 1)

    def _ranked(self, turns: list[Turn]) -> list[Turn]:
        return sorted(turns, key=lambda turn: -turn.prospects[self._seat])

    def _uses(self) -> list[Turn]:
        """Errands are compared under one payment, and the best is then tried with others."""
        found: list[Turn] = []
        possible = None
        for chips in (CHIPS_FOR["identical"], CHIPS_FOR["monk"]):
            payments = hands.chip_payments(self._piles, chips, self._lenient)
            if not payments:
                continue
            possible = possible or errands(self._survey, self._position)
            spent = self._spending(self._position.holding(payments[0].left), possible, chips)
            use = Action("use", payments[0].words)
            found += [turn._replace(actions=(use, *turn.actions)) for turn in spent]
            for words, left in payments[1 : 1 + _OTHER_PAYMENTS]:
                actions = (Action("use", words), *spent[0].actions)
                found.append(self._rated(actions, spent[0].after.holding(left)))
            # A single chip starts one of the best errands, or else runs a whole one.
            possible = [Errand(turn.actions[:1]) for turn in spent[:_SINGLES]] + [
                errand for errand in possible if len(errand.actions) == 1
            ]
        return found

    def _spending(self, position: Position, possible: list[Errand], chips: int) -> list[Turn]:
        affordable = dict.fromkeys([Errand(errand.actions[:chips]) for errand in possible])
        found = self._ranked([self._rated(e.actions, e.run(position)) for e in affordable])
        short = [turn for turn in found if len(turn.actions) < chips]
        fuller = [self._filled_out(turn, short + found, chips) for turn in short[:_FILLED_OUT]]
        return self._ranked(found + [turn for turn in fuller if turn not in short])

    def _filled_out(self, turn: Turn, others: list[Turn], chips: int) -> Turn:
        """The turn with its spare chips spent on other errands, as long as that improves it."""
        while spare := chips - len(turn.actions):
            fillers = self._fillers(turn, others, spare)
            fuller = [self._rated(turn.actions + e.actions, e.run(turn.after)) for e in fillers]
            best = self._ranked([turn, *fuller])[0]
            if best is turn:
                break
            turn = best
        return turn

    def _fillers(self, turn: Turn, others: list[Turn], spare: int) -> list[Errand]:
        going = Errand(turn.actions).destination
        is_reordered = turn.after.epidemics != self._position.epidemics
        found: list[Errand] = []
        for other in others:
            errand = Errand(tuple([a for a in other.actions if a not in turn.actions][:spare]))
            if not errand.actions or errand in found:
                continue
            if errand.destination == "countries" and is_reordered:
                continue
            if self._lenient or errand.destination == going:
                found.append(errand)
            if len(found) == _FILLERS:
                break
        return found
