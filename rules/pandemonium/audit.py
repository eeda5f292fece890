"""Checks that a state could have come from a game."""

from rules.pandemonium import clues
from rules.pandemonium.board import Board
from rules.pandemonium.box import PLAYERS
from rules.pandemonium.cards import CARDS, CARDS_EACH, LIST_SIZE, Cards, characters, ordered
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.grid import Spaces, union
from rules.pandemonium.lists import settled
from rules.pandemonium.state import State, Tabletop
from rules.pandemonium.versions import LATEST


def audit(state: State) -> None:
    table, board = state.table, state.box.board
    players = len(table.monks)
    _require(players in PLAYERS, "there is no game for that many")
    _require(state.rules in range(1, LATEST + 1), "there are no such rules")
    _require(table.lenient or state.rules > 1, "version 1 is always lenient")
    bag = state.box.bag(players, table.length, lenient=table.lenient)
    _require(len(state.piles) == len(table.tallies) == players, "the seats do not match")
    _audit_turn(state)
    _audit_cards(state, state.box.deck.beside(bag))
    _audit_map(board, table)
    counts = [table.bag, [chips.bit_count() for chips in table.chips]]
    counts += [tally.chips for tally in table.tallies]
    _require(all(len(c) == len(CHIPS) and min(c) >= 0 for c in counts), "a chip count is wrong")
    total = tuple(map(sum, zip(*counts, strict=True)))
    _require(total == bag, "the chips do not add up")
    _require(min(tally.dead for tally in table.tallies) >= 0, "a count of dead monks is wrong")
    countries = [country for epidemic in table.epidemics for country in epidemic.countries]
    countries += [country for tally in table.tallies for country in tally.countries]
    countries += table.unseen_countries
    _require(sorted(countries) == sorted(board.foci), "the country cards do not add up")


def _audit_turn(state: State) -> None:
    table, turn = state.table, state.table.turn
    _require(turn.seat in table.seats and table.round >= 1, "there is no such turn")
    placing = turn.stage in ("first-chip", "more-chips")
    _require(turn.chips_left in ((1, 2, 3) if placing else (0,)), "the chips left are wrong")
    is_bound = turn.stage == "more-chips" and not table.lenient
    _require(bool(turn.destination) == is_bound, "the chips' destination is wrong")
    _require(not turn.unasked or turn.stage == "acted", "a forced turn has more to do")
    if not table.ending:
        _require(turn.stage != "cards" or bool(state.piles[turn.seat].hand), "the hand is empty")
        _require(any(table.bag) and len(table.epidemics) > 1, "the game should have ended")


def _audit_cards(state: State, deck: Cards) -> None:
    table = state.table
    found = [*table.deck, *table.discards, *(listed.card for listed in table.characters)]
    for hand, used in state.piles:
        _require(len(hand + used) == CARDS_EACH, "a player does not have six cards")
        _require(set(hand + used) <= set(CARDS), "there is no such card")
        found += characters(ordered(hand + used))
    _require(sorted(found) == sorted(deck), "a character is astray")
    _require(all(len(h) == len(state.piles) for h in table.history.openings), "a hand is missing")
    _require(clues.is_possible(table.history, state.piles), "the hands contradict the history")
    _require(max(len(table.characters), len(table.epidemics)) <= LIST_SIZE, "a list is too long")
    _require(settled(table.characters) == table.characters, "the characters are out of order")
    _require(settled(table.epidemics) == table.epidemics, "the countries are out of order")


def _audit_map(board: Board, table: Tabletop) -> None:
    areas = [epidemic.area for epidemic in table.epidemics]
    _require(_apart(board, [*table.monks, *areas]), "pieces overlap or are off the map")
    _require(_apart(board, list(table.chips)), "chips overlap or are off the map")
    chips = union(table.chips)
    _require(not chips & ~table.infected, "a chip belongs to no epidemic")
    _require(not (table.last_changed | table.turn.changed) & ~board.land, "a mark is off the map")
    for epidemic in table.epidemics:
        foci = union(board.foci[country] for country in epidemic.countries)
        _require(bool(foci) and epidemic.area == epidemic.area & chips | foci, "an area is wrong")
        touching = board.around(epidemic.area) & table.infected
        _require(not touching or table.ending == "empty-bag", "two epidemics should have merged")


def _apart(board: Board, sets: list[Spaces]) -> bool:
    return sum(sets) == union(sets) and not union(sets) & ~board.land


def _require(holds: bool, fault: str) -> None:
    if not holds:
        raise ValueError(fault)
