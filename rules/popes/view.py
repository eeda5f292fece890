"""What a seat may know, and a full state dealt anew to agree with it."""

from collections import Counter
from dataclasses import dataclass

from rules.chance import Chance
from rules.popes.cards import DECK, KNIGHTS, SPECIALS
from rules.popes.state import Board, State
from rules.values import Action, Seat


@dataclass(frozen=True, slots=True)
class PopesView:
    seat: Seat | None
    board: Board
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    answer: Action | None
    """The viewer's own sealed answer to the open window."""


def view(state: State, seat: Seat | None) -> PopesView:
    return PopesView(
        seat=seat,
        board=state.board,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        answer=next((answer for who, answer in state.answers if who == seat), None),
    )


def face_up(board: Board) -> list[str]:
    """Every card of the deck that is in no hand and not in the draw pile."""
    cards = list(board.discards)
    for town in board.towns:
        cards += ["pestilence"] * town.pestilence
        cards += [name for name in town.improvements if name in KNIGHTS]
    return cards + ["ship"] * board.plague + ["inquisition"] * (board.inquisition is not None)


def imagine(seen: PopesView, seed: str) -> State:
    chance = Chance(seed)
    unseen = Counter(DECK) - Counter([*face_up(seen.board), *seen.hand])
    cards = chance.shuffled(card for card in unseen.elements() if card not in SPECIALS)
    hands = tuple(
        seen.hand if seat == seen.seat else tuple(sorted(cards.pop() for _ in range(size)))
        for seat, size in enumerate(seen.hand_sizes)
    )
    specials = [card for card in SPECIALS if unseen[card]]
    pile = bury(specials, cards, seen.board.ship_within, chance)
    answers = () if seen.seat is None or seen.answer is None else ((seen.seat, seen.answer),)
    return State(seen.board, hands, pile, answers, seed, chance.counter)


def bury(
    specials: list[str], cards: list[str], ship_within: int | None, chance: Chance
) -> tuple[str, ...]:
    """A draw pile of shuffled cards, with each special card put in at a random depth."""
    pile = list(cards)
    for card in specials:
        places = len(pile) + 1
        if card == "ship" and ship_within:
            places = min(places, ship_within)
        pile.insert(chance.below(places), card)
    return tuple(pile)
