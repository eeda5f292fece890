"""A board and one hand, cut down to what a computer weighs, and quick to change."""

from typing import NamedTuple

from rules.popes.options import DOUBLE_ONES_LOSS
from rules.popes.view import View
from rules.tuples import with_item, without
from rules.values import Seat


class Position(NamedTuple):
    people: tuple[int, ...]
    improvements: tuple[tuple[str, ...], ...]
    pestilence: tuple[int, ...]
    inquisition: Seat | None
    hand: tuple[str, ...]
    mover: Seat
    """Who acts next. If their town has fallen, it is the first living one after them."""
    has_rolled: bool
    drawn_out: tuple[str, ...] = ()
    """The cards that rivals have spent on answers since the decision."""

    @classmethod
    def of(cls, view: View) -> "Position":
        """The view's board, as it will stand once the awaited decision is over."""
        board = view.board
        towns, to_come = board.towns, [task.kind for task in board.agenda[1:]]
        has_rolled = "act" in to_come
        position = cls(
            people=tuple(town.population for town in towns),
            improvements=tuple(town.improvements for town in towns),
            pestilence=tuple(town.pestilence for town in towns),
            inquisition=board.inquisition,
            hand=view.hand,
            mover=board.active if has_rolled else (board.active + 1) % len(towns),
            has_rolled=has_rolled,
        )
        if "double-ones" in to_come and position.people[board.active] > DOUBLE_ONES_LOSS:
            return position.changed(board.active, -DOUBLE_ONES_LOSS)
        return position

    @property
    def living(self) -> list[Seat]:
        return [seat for seat, people in enumerate(self.people) if people]

    def changed(self, seat: Seat, change: int) -> "Position":
        people = max(0, self.people[seat] + change)
        return self._replace(people=with_item(self.people, seat, people))

    def gaining(self, seat: Seat, name: str) -> "Position":
        owned = (*self.improvements[seat], name)
        return self._replace(improvements=with_item(self.improvements, seat, owned))

    def losing(self, seat: Seat, name: str) -> "Position":
        owned = without(self.improvements[seat], name)
        return self._replace(improvements=with_item(self.improvements, seat, owned))

    def infected(self, seat: Seat, cards: int) -> "Position":
        count = self.pestilence[seat] + cards
        return self._replace(pestilence=with_item(self.pestilence, seat, count))

    def spending(self, card: str, copies: int = 1) -> "Position":
        return self._replace(hand=without(self.hand, *[card] * copies))

    def drawing_out(self, card: str) -> "Position":
        return self._replace(drawn_out=(*self.drawn_out, card))
