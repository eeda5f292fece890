"""Of Popes & Plagues behind the contract that every game keeps."""

from collections.abc import Sequence

from rules import sealed
from rules.boxed_game import BoxedGame
from rules.errors import RuleError
from rules.popes import audit as auditing
from rules.popes import ending, flow, legal, notation, plans, refusals, setup, versions, windows
from rules.popes import options as table_options
from rules.popes import orders as standing_orders
from rules.popes import view as views
from rules.popes.box import Components, house_box
from rules.popes.computer import advice, levels, reasons
from rules.popes.lesson import lesson
from rules.popes.state import WINDOWS, State
from rules.popes.view import View
from rules.values import Action, Outcome, Seat, Turn


class Popes(BoxedGame[State, View]):
    key = "popes"
    players = range(2, table_options.MOST_PLAYERS + 1)
    verbs = notation.VERBS
    Options = table_options.Options
    orders = standing_orders.ORDERS
    stops = plans.STOPS
    routine = legal.ROLL
    hard_searches = False
    box_type = Components
    state_type = State
    state_format = 2
    rules_version = versions.LATEST

    set_up_with = staticmethod(setup.set_up)
    perform = staticmethod(flow.perform)
    tidy = staticmethod(notation.tidy)
    view = staticmethod(views.view)
    imagine = staticmethod(views.imagine)
    react = staticmethod(standing_orders.react)
    delegated = staticmethod(standing_orders.delegated)
    orders_of = staticmethod(standing_orders.orders_of)
    next_turn = staticmethod(plans.next_turn)
    meaning = staticmethod(plans.meaning)
    meant = staticmethod(plans.meant)
    stop_for = staticmethod(plans.stop_for)
    suggest = staticmethod(advice.suggest)
    think = staticmethod(levels.think)
    answer = staticmethod(levels.answer)
    advise = staticmethod(reasons.advise)
    upgrade = staticmethod(versions.upgrade)
    lesson = staticmethod(lesson)
    audit = staticmethod(auditing.audit)

    def house_box(self, rules: int) -> Components:
        return house_box()

    def turn(self, state: State) -> Turn:
        return Turn(state.board.turn, state.board.active)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        task = state.board.task
        if task is None or task.kind not in WINDOWS:
            return (task.seat,) if task else ()
        return sealed.unanswered(self.window(state), state.answers)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.waiting(state):
            return ()
        return tuple(legal.actions(state.board, state.board.agenda[0], state.hands[seat]))

    def forced(self, view: View) -> Action | None:
        task = view.board.task
        if task is None or task.kind not in ("enemy", "inquisition"):
            return None
        first, *others = legal.actions(view.board, task, ())
        return None if others else first

    def eliminated(self, state: State) -> tuple[Seat, ...]:
        return ending.eliminated(state.board)

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state.board)

    def parse(self, state: State, seat: Seat, text: str) -> Action:
        return super().parse(state, seat, notation.as_meant_by(seat, text, state.board))

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return refusals.refusal(state.board, state.board.agenda[0], state.hands[seat], action)

    def hand(self, view: View) -> tuple[str, ...]:
        return view.hand

    def window(self, state: State) -> tuple[Seat, ...]:
        return windows.audience(state.board.task, state.hands, state.board)

    def could_help(self, view: View, answers: Sequence[Action]) -> bool:
        return super().could_help(view, answers) and standing_orders.could_help(view)
