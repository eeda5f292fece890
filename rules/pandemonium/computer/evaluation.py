"""How good a table is for a player, on the eve of a spread or at the end of the game."""

from rules.pandemonium import ending
from rules.pandemonium.cards import COLOURS, VIRGIN, Cards
from rules.pandemonium.chips import colours_among
from rules.pandemonium.computer.outlook import chip_worth
from rules.pandemonium.grid import union
from rules.pandemonium.isolation import enclosing
from rules.pandemonium.state import State
from rules.pandemonium.walls import next_spreads
from rules.values import Seat

_FIRST_PLACE, _VICTORY = 20, 20
_SHARED_LOSS = 0.15
"""The plague costs everybody alike, but it can also take the win away."""

# The chance that a player who has the cure gets an epidemic, by who controls it.
_OURS, _SHARED, _OPEN, _THEIRS = 0.7, 0.45, 0.3, 0.15
_EACH_MISSING_CARD = 0.55
_BRINGS_EVERY_COLOUR = 4
"""A spread of this many chips is expected to."""
_CARD_WORTH = dict.fromkeys(COLOURS, 2.0) | {
    VIRGIN: 3.0,
    "bishop": 1.5,
    "soldier": 1.5,
    "inquisitor": 1.5,
}


def prospects(state: State, seat: Seat) -> float:
    """Roughly the points by which the seat will finish ahead of its best rival."""
    outcome = ending.outcome(state.table)
    worths = [*outcome.scores] if outcome else _worths(state)
    lead = worths.pop(seat) - max(worths) - _SHARED_LOSS * ending.penalty(state.table)
    if outcome is None:
        return lead
    if outcome.ranks[seat] > 1:
        return lead - _FIRST_PLACE
    return lead + (_FIRST_PLACE + _VICTORY if outcome.winners else 0)


def _worths(state: State) -> list[float]:
    table, board = state.table, state.box.board
    doomed = next_spreads(board, table)
    monks = tuple([own & ~doomed for own in table.monks])
    cards = [piles.hand + piles.used for piles in state.piles]
    worths = [
        ending.points(tally)
        - ending.DEAD_MONK_COST * (own & doomed).bit_count()
        + sum([_CARD_WORTH.get(card, 0) for card in held])
        for tally, own, held in zip(table.tallies, table.monks, cards, strict=True)
    ]
    areas = [board.reach(e.area) if e in table.due else e.area for e in table.epidemics]
    for index, (epidemic, area) in enumerate(zip(table.epidemics, areas, strict=True)):
        coming = (area & ~epidemic.area).bit_count()
        value = ending.value_of(table, epidemic) + chip_worth(table) * coming
        colours = table.colours_in(epidemic)
        if coming >= _BRINGS_EVERY_COLOUR:
            colours = colours_among(table.bag)
        walled = enclosing(board, area, union(areas[:index] + areas[index + 1 :]), monks)
        controllers = walled.controllers if walled else ()
        for seat, held in enumerate(cards):
            odds = _odds(seat, controllers) * _EACH_MISSING_CARD ** _missing(colours, held)
            worths[seat] += value * odds
    return worths


def _odds(seat: Seat, controllers: tuple[Seat, ...]) -> float:
    if seat in controllers:
        return _OURS if len(controllers) == 1 else _SHARED
    return _THEIRS if controllers else _OPEN


def _missing(colours: Cards, held: Cards) -> int:
    if not colours:
        return "bishop" not in held
    return max(0, sum([colour not in held for colour in colours]) - held.count(VIRGIN))
