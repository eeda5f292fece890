"""Of Popes & Plagues: grow a town, and then outlast the others."""

from collections import Counter
from collections.abc import Sequence

from rules.chance import Chance
from rules.errors import RuleError
from rules.game import Game
from rules.popes import computer, flow, levels, orders, responses
from rules.popes import view as views
from rules.popes.cards import DECK, IMPROVEMENTS, SPECIALS
from rules.popes.choices import choices
from rules.popes.refusals import refusal
from rules.popes.state import DEALT, NEAR_THE_TOP, WINDOWS, Board, PopesOptions, State, Task, Town
from rules.popes.view import PopesView
from rules.values import Action, Orders, Outcome, Seat, Step, Turn

__all__ = ["Popes"]

_SCARCE_COPIES = 2

_PRINTED_NAMES = {
    "bumper harvest": "harvest",
    "trade center": "trade",
    "mass migration": "migration",
    "viking raid": "vikings",
    "mongol raid": "mongols",
    "tactical advantage": "advantage",
    "buy indulgence": "indulgence",
    "negotiated peace": "indulgence",
    "knights templar": "templar",
    "knights hospitaller": "hospitaller",
    "death ship": "ship",
    "city walls": "walls",
    "+2": "up",
    "-2": "down",
}


class Popes(Game[State, PopesView]):
    key = "popes"
    players = range(2, 7)
    verbs = (
        *("roll", "play", "discard", "build", "enemy", "destroy", "move", "inquisition"),
        *("keep", "ship", "advantage", "indulgence", "pass"),
    )
    Options = PopesOptions
    orders = orders.ORDERS
    state_type = State

    def set_up(self, players: int, seed: str, options: PopesOptions) -> State:
        chance = Chance(seed)
        cards = chance.shuffled(card for card in DECK if card not in SPECIALS)
        hands = tuple(tuple(sorted(cards.pop() for _ in range(DEALT))) for _ in range(players))
        board = Board(
            options=options,
            towns=(Town(),) * players,
            supply=_supply(options),
            agenda=(Task("roll", 0),),
            ship_within=NEAR_THE_TOP if options.short else None,
        )
        pile = views.bury(list(SPECIALS), cards, board.ship_within, chance)
        return State(board, hands, pile, (), seed, chance.counter)

    def turn(self, state: State) -> Turn:
        return Turn(state.board.turn, state.board.active)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        task = state.board.task
        if task is None or task.kind not in WINDOWS:
            return (task.seat,) if task else ()
        answered = dict(state.answers)
        return tuple(seat for seat in self.window(state) if seat not in answered)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.waiting(state):
            return ()
        return tuple(choices(state.board, state.board.agenda[0], state.hands[seat]))

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        return flow.perform(state, seat, action)

    def forced(self, view: PopesView) -> Action | None:
        task = view.board.task
        if task is None or task.kind not in ("enemy", "inquisition"):
            return None
        first, *others = choices(view.board, task, ())
        return None if others else first

    def eliminated(self, state: State) -> tuple[Seat, ...]:
        board = state.board
        involved = {*board.living, *(task.seat for task in board.agenda)}
        return tuple(seat for seat in range(len(board.towns)) if seat not in involved)

    def outcome(self, state: State) -> Outcome | None:
        return state.board.outcome

    def tidy(self, words: list[str]) -> list[str]:
        text = f" {' '.join(words)} "
        for printed, short in _PRINTED_NAMES.items():
            text = text.replace(f" {printed} ", f" {short} ")
        return text.split()

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return refusal(state.board, state.board.agenda[0], state.hands[seat], action)

    def view(self, state: State, seat: Seat | None) -> PopesView:
        return views.view(state, seat)

    def imagine(self, view: PopesView, seed: str) -> State:
        return views.imagine(view, seed)

    def hand(self, view: PopesView) -> tuple[str, ...]:
        return view.hand

    def window(self, state: State) -> tuple[Seat, ...]:
        return responses.audience(state.board.task, state.hands, state.board.discards)

    def react(self, view: PopesView, orders: Orders) -> Action | None:
        task = view.board.task
        if task is None or task.kind not in WINDOWS or view.answer:
            return None
        card = responses.card_for(task)
        return _ANSWERS[card](view, self.order_for(card, orders)) if card in view.hand else None

    def could_help(self, view: PopesView, answers: Sequence[Action]) -> bool:
        return super().could_help(view, answers) and orders.could_help(view)

    def suggest(self, view: PopesView, actions: Sequence[Action], chance: Chance) -> Action:
        return computer.suggest(view, actions, chance)

    def think(self, view: PopesView, actions: Sequence[Action], level: str, seed: str) -> Action:
        return levels.think(self, view, actions, level, seed)

    def audit(self, state: State) -> None:
        board, seats = state.board, range(len(state.hands))
        cards = [*views.face_up(board), *state.pile, *(c for hand in state.hands for c in hand)]
        if Counter(cards) != Counter(DECK):
            raise ValueError("the cards are not the deck")
        built = [name for town in board.towns for name in town.improvements if name not in DECK]
        if Counter([*board.supply, *built]) - Counter(_supply(board.options)):
            raise ValueError("there are too many Improvements")
        if len(board.towns) != len(seats) or any(task.seat not in seats for task in board.agenda):
            raise ValueError("a seat does not exist")


_ANSWERS = {"indulgence": orders.indulgence, "advantage": orders.advantage}


def _supply(options: PopesOptions) -> tuple[str, ...]:
    return tuple(
        name
        for name, copies in IMPROVEMENTS.items()
        for _ in range(_SCARCE_COPIES if options.scarce_improvements else copies)
    )
