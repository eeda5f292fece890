"""How the epidemics stand for the player whose turn it is, as a computer player sees them."""

from functools import cached_property, lru_cache

from rules.pandemonium import walls
from rules.pandemonium.cards import Cards, cures, ordered
from rules.pandemonium.ending import COLOUR_POINTS, penalty, points, value_of
from rules.pandemonium.grid import Spaces
from rules.pandemonium.isolation import Blockade, blockade, enclosing
from rules.pandemonium.state import Epidemic, Tabletop
from rules.pandemonium.view import View
from rules.tuples import with_item


class Outlook:
    def __init__(self, view: View) -> None:
        self.board, self.view, self.table = view.board, view, view.table
        self.seat = view.table.turn.seat
        self.cards = view.hand + view.used
        self.doomed = walls.next_spreads(view.board, view.table)
        self.infected = view.table.infected
        self.colours = {e: view.table.colours_in(e) for e in view.table.epidemics}
        self.values = {e: value_of(view.table, e) for e in view.table.epidemics}

    @cached_property
    def walled(self) -> dict[Epidemic, Blockade | None]:
        return {e: blockade(self.board, self.table, e) for e in self.table.epidemics}

    @cached_property
    def margin(self) -> int:
        """By how much the player would win if the game stopped now."""
        scores = [points(tally) for tally in self.table.tallies]
        return scores.pop(self.seat) - max(*scores, penalty(self.table))

    def lead(self, epidemic: Epidemic) -> int:
        walled = self.walled[epidemic]
        return walls.lead(walled, self.seat) if walled else -1

    def with_monks(self, epidemic: Epidemic, spaces: Spaces) -> Blockade | None:
        """Its blockade if the player had monks on these spaces, whoever stands there now."""
        monks = tuple([own & ~spaces for own in self.table.monks])
        monks = with_item(monks, self.seat, monks[self.seat] | spaces)
        return enclosing(self.board, epidemic.area, self.infected & ~epidemic.area, monks)

    def can_cure(self, epidemic: Epidemic, cards: Cards) -> bool:
        return can_cure(self.colours[epidemic], cards)

    def prize(self, epidemic: Epidemic) -> float:
        """What it is likely to be worth once the round is over."""
        coming = self.board.around(epidemic.area) if epidemic in self.table.due else 0
        return self.values[epidemic] + chip_worth(self.table) * coming.bit_count()


def chip_worth(table: Tabletop) -> float:
    """The points in an average chip from the bag."""
    return COLOUR_POINTS * sum(table.bag[1:]) / (sum(table.bag) or 1)


@lru_cache(maxsize=4096)
def can_cure(colours: Cards, cards: Cards) -> bool:
    return bool(cures(ordered(cards), colours)) if colours else "bishop" in cards
