"""Lists the legal actions, from prebuilt ones wherever it can."""

from functools import cache, lru_cache
from itertools import combinations_with_replacement, compress

from rules.pandemonium.board import Board
from rules.pandemonium.cards import (
    KEEP,
    LIST_SIZE,
    MONK,
    Cards,
    combination,
    cures,
    is_wild_pair,
    selections,
)
from rules.pandemonium.chips import CHIPS, ChipCounts
from rules.pandemonium.clues import possible_hands
from rules.pandemonium.grid import NAME, Spaces
from rules.pandemonium.isolation import controllers
from rules.pandemonium.state import Tabletop
from rules.tuples import without
from rules.values import Action

END = Action("end")
DONE = Action("done")
POSITIONS = tuple(str(position) for position in range(1, LIST_SIZE + 1))

_BY_BIT = {
    verb: [Action(verb, (NAME.get(1 << bit, ""),)) for bit in range(max(NAME).bit_length())]
    for verb in ("place", "remove", "soldier")
}
_DIGITS_AS_FLAGS = bytes.maketrans(b"01", b"\0\1")


def actions(board: Board, table: Tabletop, hand: Cards) -> list[Action]:
    """The choices of the seat whose turn it is."""
    stage, seat = table.turn.stage, table.turn.seat
    if stage == "cards":
        only = forced_with(board, table, hand)
        return [only] if only else card_actions(board, table, hand)
    found = []
    if stage == "soldier":
        found = _on_spaces("soldier", table.all_monks & ~table.monks[seat])
    elif stage != "acted":
        found = _chip_actions(board, table)
    if stage != "first-chip":
        found += (END, DONE) if hand and table.lenient else (END,)
    return found


def card_actions(board: Board, table: Tabletop, hand: Cards) -> list[Action]:
    """How a turn could begin with this hand. Only a player with nothing else to do may rest."""
    found = [*_from_hand_alone(hand, len(table.characters), table.lenient)]
    if table.lenient:
        found += _rests(hand)
    if hand[-1] != MONK:
        found += _character_actions(board, table, hand)
    if table.lenient:
        return [*found, DONE]
    return found or [*_rests(hand)]


def forced(board: Board, table: Tabletop, hand_size: int) -> Action | None:
    """The step that is the only one with every hand that public history allows.

    Where those hands differ just in the card that must go, the action leaves it unnamed.
    """
    if table.lenient or table.ending:
        return None
    if table.turn.stage != "cards":
        return END if table.turn.unasked else None
    if hand_size != 1:
        return None
    only = set()
    for hand in possible_hands(table.history, table.turn.seat):
        first, *others = card_actions(board, table, hand)
        if others:
            return None
        only.add(first)
    if len(only) > 1 and all(verb in ("take", "rest") for verb, _ in only):
        only = {Action(verb, words[:-1]) for verb, words in only}
    return only.pop() if len(only) == 1 else None


def forced_with(board: Board, table: Tabletop, hand: Cards) -> Action | None:
    """The same as `forced`, and quicker, for a caller who sees the hand."""
    if len(hand) != 1 or (hand[0] == MONK and table.characters):
        return None
    return forced(board, table, 1)


def empty_spaces(board: Board, table: Tabletop) -> Spaces:
    return board.land & ~(table.all_monks | table.infected)


def _chip_actions(board: Board, table: Tabletop) -> list[Action]:
    turn, found = table.turn, []
    if turn.may_spend_on("map"):
        found = _on_spaces("place", empty_spaces(board, table))
        found += _on_spaces("remove", table.monks[turn.seat])
    if turn.may_spend_on("countries"):
        for epidemic in table.epidemics:
            found += _on_card(epidemic.countries[0], epidemic.delay > 0)
    if turn.may_spend_on("characters"):
        for position, character in zip(POSITIONS, table.characters, strict=False):
            found += _on_card(position, character.delay > 0)
    return found


def _character_actions(board: Board, table: Tabletop, hand: Cards) -> list[Action]:
    seat = table.turn.seat
    found: list[Action] = []
    for epidemic in table.epidemics:
        ways = _eradications(epidemic.countries[0], table.colours_in(epidemic), hand)
        if ways and seat in controllers(board, table, epidemic):
            found += ways
        if "alchemist" in hand and sum(table.bag) >= 2:
            found += _transmutations(epidemic.name, table.chips_in(epidemic))
    if "inquisitor" in hand:
        found += [Action("inquisitor", (str(rival),)) for rival in table.seats if rival != seat]
    if "soldier" in hand:
        found += _on_spaces("soldier", table.all_monks & ~table.monks[seat])
    return found


def _on_spaces(verb: str, spaces: Spaces) -> list[Action]:
    # Going through the binary digits keeps the loop in C.
    flags = bin(spaces)[:1:-1].encode().translate(_DIGITS_AS_FLAGS)
    return list(compress(_BY_BIT[verb], flags))


@lru_cache(maxsize=1024)
def _on_card(target: str, has_chips: bool) -> tuple[Action, ...]:
    return tuple(Action(verb, (target,)) for verb in ("chip", "unchip")[: 1 + has_chips])


@cache
def _from_hand_alone(hand: Cards, listed: int, lenient: bool) -> tuple[Action, ...]:
    singles = selections(hand, 1)
    uses = [Action("use", cards) for cards in singles + selections(hand, 2) if combination(cards)]
    if not lenient:
        uses += [Action("use", (*use.words, KEEP)) for use in uses if is_wild_pair(use.words)]
    takes = [
        _take((position, *discarded, *used))
        for count, position in enumerate(POSITIONS[:listed])
        for discarded in singles
        for used in selections(without(hand, *discarded), count)
    ]
    return (*uses, *takes)


@cache
def _rests(hand: Cards) -> tuple[Action, ...]:
    return tuple(Action("rest", card) for card in selections(hand, 1))


@cache
def _take(words: tuple[str, ...]) -> Action:
    """Thousands of hands share these."""
    return Action("take", words)


@lru_cache(maxsize=2048)
def _eradications(country: str, colours: Cards, hand: Cards) -> tuple[Action, ...]:
    if colours:
        return tuple(Action("eradicate", (country, *cards)) for cards in cures(hand, colours))
    return (Action("bishop", (country,)),) if "bishop" in hand else ()


@lru_cache(maxsize=1024)
def _transmutations(country: str, chips: ChipCounts) -> tuple[Action, ...]:
    return tuple(
        Action("alchemist", (country, *pair))
        for pair in combinations_with_replacement(CHIPS, 2)
        if all(pair.count(chip) <= count for chip, count in zip(CHIPS, chips, strict=True))
    )
