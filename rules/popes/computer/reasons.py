"""A hint, and the part of its forecast that raised the computer's chance of winning most."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from rules.popes.computer import cards, odds
from rules.popes.computer.forecast import Forecast, expected, surely
from rules.popes.computer.position import Position
from rules.popes.computer.weighing import Weighing
from rules.popes.state import WINDOWS
from rules.popes.view import View
from rules.popes.windows import card_for
from rules.tuples import with_item
from rules.values import PASS, Action, Advice, Event, Seat, public

_TOWN_PARTS = ("people", "improvements", "pestilence")
_WORTH_NAMING = 0.15
"""A smaller change in a town's chance of falling is told as the people that it loses."""
_ON_THE_BRINK = 1 / 3


class _Part(NamedTuple):
    """One thing that an action can change. The Inquisition and the hand are the viewer's."""

    name: str
    seat: Seat

    def taken(self, source: Position, into: Position) -> Position:
        if self.name == "hand":
            return into._replace(hand=source.hand, drawn_out=source.drawn_out)
        if self.name == "inquisition":
            return into._replace(inquisition=source.inquisition)
        towns, changed = getattr(into, self.name), getattr(source, self.name)[self.seat]
        mixed: dict[str, Any] = {self.name: with_item(towns, self.seat, changed)}
        return into._replace(**mixed)


def advise(view: View, actions: Sequence[Action], seed: str) -> Advice:
    """What `hard` would choose."""
    weighing = Weighing(view, actions)
    reason = _Verdict(weighing).reason()
    if weighing.choice.verb == "advantage":
        _, end = weighing.forecasts[weighing.choice][0]
        reason = public(reason.kind, **dict(reason.facts), copies=len(view.hand) - len(end.hand))
    return Advice(weighing.choice, reason)


class _Verdict:
    """The choice, set beside what would happen otherwise."""

    def __init__(self, weighing: Weighing) -> None:
        self.view, self.prospects, self.now = weighing.view, weighing.prospects, weighing.now
        self.me, self.action = self.prospects.me, weighing.choice
        self.task = self.view.board.agenda[0]
        self.chosen = weighing.forecasts[self.action]
        runner_up = weighing.forecasts[weighing.ranked[:2][-1]]
        if self.action.verb in ("pass", "enemy"):
            self.otherwise = runner_up
        else:
            is_answer = self.task.kind in WINDOWS
            self.otherwise = weighing.forecasts[PASS] if is_answer else surely(self.now)

    def reason(self) -> Event:
        wins, would_win = self._means(lambda position: position.living == [self.me])
        if wins > would_win:
            return public("win", percent=_percent(wins))
        match self.action.verb:
            case "roll":
                return public("roll", plague=self.view.board.plague)
            case "pass" if card_for(self.task) not in self.view.hand:
                return public("no-answer")
            case "discard" | "keep":
                return public(self.action.verb)
        gains = self._gains()
        part = max(gains, key=gains.__getitem__)
        if self.action.verb == "enemy":
            own = sum(gain for each, gain in gains.items() if each.seat == self.me)
            kind = "easiest-enemy" if own > sum(gains.values()) - own else "enemy-to-weaken"
            return public(kind, seat=int(self.action.words[0]))
        if self.action == PASS:
            is_saved = part.name == "hand" and gains[part] > 0
            return public("save", card=card_for(self.task)) if is_saved else public("let-be")
        return self._for(part) if gains[part] > 0 else public("least-harm")

    def _gains(self) -> dict[_Part, float]:
        """What each part would add to the chance of winning, if nothing else changed."""
        parts = [_Part(name, seat) for seat in self.now.living for name in _TOWN_PARTS]
        parts.append(_Part("inquisition", self.me))
        if self.action.verb != "play":
            # Discarding would free the card's place as well, so that is never why it is played.
            parts.append(_Part("hand", self.me))

        def chance(part: _Part, forecast: Forecast) -> float:
            ends = [(share, part.taken(end, self.now)) for share, end in forecast]
            return round(expected(self.prospects, ends), 12)

        return {part: chance(part, self.chosen) - chance(part, self.otherwise) for part in parts}

    def _for(self, part: _Part) -> Event:
        seat, is_own = part.seat, part.seat == self.me
        match part.name:
            case "people":
                return self._own_people() if is_own else self._rival_people(seat)
            case "improvements":
                return self._own_improvements() if is_own else self._rival_improvements(seat)
            case "pestilence":
                return public("cure") if is_own else public("infect", seat=seat)
            case "inquisition" if self.action.verb == "inquisition":
                return public("accuse", seat=int(self.action.words[0]))
            case "inquisition":
                roller = self.view.board.active
                return public("acquit") if roller == self.me else public("convict", seat=roller)
        return public("fresh-card")

    def _own_people(self) -> Event:
        falls, would_fall = self._means(lambda position: not position.people[self.me])
        if falls < would_fall - _WORTH_NAMING:
            return public("survive", surely=not falls)
        people, would_have = self._means(lambda position: position.people[self.me])
        kind = "grow" if people > self.now.people[self.me] else "spare"
        return public(kind, amount=max(1, round(people - would_have)), surely=self._is_sure)

    def _rival_people(self, seat: Seat) -> Event:
        falls, would_fall = self._means(lambda position: not position.people[seat])
        if falls > would_fall + _WORTH_NAMING:
            return public("eliminate", seat=seat, percent=_percent(falls))
        people, would_have = self._means(lambda position: position.people[seat])
        rivals = [self.now.people[rival] for rival in self.now.living if rival != self.me]
        is_leader = len(rivals) > 1 and self.now.people[seat] == max(rivals)
        if self._is_sure and (peril := self._peril(seat)) > _ON_THE_BRINK:
            return public("brink", seat=seat, left=round(people), percent=_percent(peril))
        kind = "strike-leader" if is_leader else "strike"
        amount = max(1, round(would_have - people))
        return public(kind, seat=seat, amount=amount, surely=self._is_sure)

    def _peril(self, seat: Seat) -> float:
        _, end = self.chosen[0]
        health = self.prospects.health(end, seat)
        return odds.of_falling(end.people[seat], health, self.prospects.plague, 1)

    def _own_improvements(self) -> Event:
        _, end = self.chosen[0]
        owned, faces = self.now.improvements[self.me], self.view.box.faces
        gained = [name for name in end.improvements[self.me] if name not in owned]
        if not gained:
            return public("keep-improvements")
        bonus = sum(faces[name].roll for name in gained)
        kept_away = self._unblocked(end.improvements[self.me], owned, self.view.box.deck)
        if kept_away:
            return public("shelter", bonus=bonus, cards=kept_away)
        return public("build", bonus=bonus) if bonus else public("arm")

    def _rival_improvements(self, seat: Seat) -> Event:
        owned = self.now.improvements[seat]
        left = min((end.improvements[seat] for _, end in self.chosen), key=len)
        if opened := self._unblocked(owned, left, self.chosen[0][1].hand):
            return public("open", seat=seat, card=opened[0])
        lost = next(name for name in owned if name not in left)
        bonus = self.view.box.faces[lost].roll
        return public("wreck", seat=seat, improvement=lost, bonus=bonus)

    def _unblocked(
        self, more: tuple[str, ...], fewer: tuple[str, ...], among: tuple[str, ...]
    ) -> tuple[str, ...]:
        """The cards that only the larger set of Improvements keeps away."""
        faces = self.view.box.faces
        blocked = (name for name in dict.fromkeys(among) if cards.is_blocked(faces[name], more))
        return tuple(name for name in blocked if not cards.is_blocked(faces[name], fewer))

    @property
    def _is_sure(self) -> bool:
        return len(self.chosen) == len(self.otherwise) == 1

    def _means(self, measure: Callable[[Position], float]) -> tuple[float, float]:
        """With the choice, and otherwise."""
        chosen, otherwise = (
            round(sum(share * measure(end) for share, end in forecast), 9)
            for forecast in (self.chosen, self.otherwise)
        )
        return chosen, otherwise


def _percent(chance: float) -> int:
    """Only a certainty is 100."""
    return 100 if chance >= 1 else min(99, max(1, round(100 * chance)))
