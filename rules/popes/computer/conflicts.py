"""Forecasts of Wars and Crusades, with the answers that rivals may hold."""

from dataclasses import dataclass

from rules.popes.box import Face
from rules.popes.computer import odds
from rules.popes.computer.forecast import Forecast, best, either, surely, wrecked
from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects
from rules.popes.view import View
from rules.values import Seat

_TIES_FORESEEN = 1


@dataclass(frozen=True)
class Fight:
    """A War or a Crusade on the turn of the view's active seat, whose sides are known."""

    view: View
    prospects: Prospects
    face: Face
    sides: tuple[Seat, ...]

    def announced(self, position: Position) -> Forecast:
        """From before anybody has had the chance to buy it off."""
        choices = [self.not_bought_off_by_us(position)]
        if self.prospects.me in self.sides and "indulgence" in position.hand:
            choices.append(surely(position.spending("indulgence")))
        return best(self.prospects, choices)

    def not_bought_off_by_us(self, position: Position) -> Forecast:
        rivals = [side for side in self.sides if side != self.prospects.me]
        bought_off = odds.of_holding(self.view, "indulgence", rivals)
        cancelled = surely(position.drawing_out("indulgence"))
        return either(bought_off, cancelled, self._broken_out(position))

    def _broken_out(self, position: Position) -> Forecast:
        if self.face.kind == "crusade":
            struck = position.changed(self.sides[0], -self.face.loss)
            return surely(struck.changed(self.view.board.active, self.face.gain))
        if len(self.sides) > 1:
            return self._thrown(position, shift=0, ties=_TIES_FORESEEN)
        choices = [self.uncalled(position)]
        if "advantage" in position.hand:
            choices.append(self.called(position, self._wanted))
        return best(self.prospects, choices)

    # A War of two sides

    def after_dice(self, position: Position, lead: int, shift: int) -> Forecast:
        """`lead` is the first side's, and `shift` the part of it that a tie carries over."""
        if lead:
            return self._decided(position, *self.sides[:: 1 if lead > 0 else -1])
        return self._tied(position, shift, _TIES_FORESEEN - 1)

    def _thrown(self, position: Position, shift: int, ties: int) -> Forecast:
        first, second = (self.prospects.defences(position, side).strength for side in self.sides)
        wins, tie, loses = odds.of_war(first - second + shift)
        won = self._decided(position, *self.sides)
        lost = self._decided(position, *self.sides[::-1])
        decided = either(wins / (wins + loses), won, lost)
        return either(tie, self._tied(position, shift, ties - 1), decided) if ties else decided

    def _tied(self, position: Position, shift: int, ties: int) -> Forecast:
        for side in self.sides:
            position = position.changed(side, -self.face.winner_loss)
        if all(position.people[side] for side in self.sides):
            return self._thrown(position, shift, ties)
        return surely(position)

    def _decided(self, position: Position, winner: Seat, loser: Seat) -> Forecast:
        return self._beaten(position.changed(winner, -self.face.winner_loss), loser)

    def _beaten(self, position: Position, loser: Seat) -> Forecast:
        beaten = position.changed(loser, -self.face.loss)
        return surely(wrecked(self.prospects, beaten, loser) if self.face.destroys else beaten)

    # A War that its target fights alone

    def uncalled(self, position: Position) -> Forecast:
        """We wait. If the rival calls it, a card of ours can still have the die rolled."""
        answered = position.drawing_out("advantage")
        replies = [self.ending(answered, "odd" if self._wanted == "even" else "even")]
        if "advantage" in position.hand:
            replies.append(self.rolled(answered.spending("advantage")))
        return either(self._rival_can_call, best(self.prospects, replies), self.rolled(position))

    def called(self, position: Position, result: str) -> Forecast:
        spent = position.spending("advantage")
        countered = self._rival_can_call * (result == self._wanted)
        rolled = self.rolled(spent.drawing_out("advantage"))
        return either(countered, rolled, self.ending(spent, result))

    def rolled(self, position: Position) -> Forecast:
        return either(0.5, self.ending(position, "even"), self.ending(position, "odd"))

    def ending(self, position: Position, result: str) -> Forecast:
        if result == "even":
            return surely(position.changed(self.sides[0], -self.face.winner_loss))
        return self._beaten(position, self.sides[0])

    @property
    def _wanted(self) -> str:
        return "even" if self.prospects.me in self.sides else "odd"

    @property
    def _rival_can_call(self) -> float:
        rivals = [seat for seat in self.view.board.living if seat != self.prospects.me]
        return odds.of_holding(self.view, "advantage", rivals)
