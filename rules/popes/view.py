"""What a seat may know, and a full state dealt anew to agree with it."""

from collections import Counter
from dataclasses import dataclass

from rules import sealed
from rules.chance import Chance
from rules.popes.box import KNIGHTS, SPECIALS, Components
from rules.popes.setup import bury
from rules.popes.state import Board, State
from rules.values import Action, Seat


@dataclass(frozen=True, slots=True)
class View:
    seat: Seat | None
    board: Board
    hand: tuple[str, ...]
    hand_sizes: tuple[int, ...]
    pile_size: int
    answer: Action | None
    """The viewer's own sealed answer to the open window."""

    @property
    def rules(self) -> int:
        return self.board.rules

    @property
    def box(self) -> Components:
        return self.board.box


def view(state: State, seat: Seat | None) -> View:
    return View(
        seat=seat,
        board=state.board,
        hand=() if seat is None else state.hands[seat],
        hand_sizes=tuple(map(len, state.hands)),
        pile_size=len(state.pile),
        answer=sealed.own_answer(state.answers, seat),
    )


def face_up(board: Board) -> list[str]:
    """Every card of the deck that is in no hand and not in the draw pile."""
    cards = list(board.discards)
    for town in board.towns:
        cards += ["pestilence"] * town.pestilence
        cards += [name for name in town.improvements if name in KNIGHTS]
    if board.plague:
        cards.append("ship")
    if board.inquisition is not None:
        cards.append("inquisition")
    return cards


def imagine(view: View, seed: str) -> State:
    chance = Chance(seed)
    unseen = Counter(view.box.deck) - Counter([*face_up(view.board), *view.hand])
    cards = chance.shuffled(card for card in unseen.elements() if card not in SPECIALS)
    hands = tuple(
        view.hand if seat == view.seat else tuple(sorted(cards.pop() for _ in range(size)))
        for seat, size in enumerate(view.hand_sizes)
    )
    specials = [card for card in SPECIALS if unseen[card]]
    pile = bury(specials, cards, view.board.ship_within, chance)
    answers = sealed.imagined(view.seat, view.answer)
    return State(view.board, hands, pile, answers, seed, chance.counter)
