"""Plague Inc. as a `Game`."""

from collections.abc import Mapping, Sequence
from types import MappingProxyType

from rules.boxed_game import BoxedGame
from rules.notation import words_of
from rules.plagueinc import (
    audit,
    ending,
    events,
    flow,
    legal,
    notation,
    reading,
    refusals,
    setup,
    versions,
)
from rules.plagueinc import options as game_options
from rules.plagueinc import orders as standing
from rules.plagueinc import view as views
from rules.plagueinc.box import Components, house_box
from rules.plagueinc.computer import advice, levels
from rules.plagueinc.lesson import lesson
from rules.plagueinc.printed import PLAYERS
from rules.plagueinc.state import State
from rules.plagueinc.view import View
from rules.values import PASS, Action, Orders, Outcome, Seat, Turn


class PlagueInc(BoxedGame[State, View]):
    key = "plagueinc"
    players = PLAYERS
    closing_verbs = frozenset({"end", "devolve", "play"})
    verbs = notation.VERBS
    Options = game_options.Options
    orders = MappingProxyType(standing.with_defaults(versions.LATEST))
    box_type = Components
    state_type = State
    state_format = 2
    rules_version = versions.LATEST

    waiting = staticmethod(legal.waiting)
    perform = staticmethod(flow.perform)
    tidy = staticmethod(notation.tidy)
    is_whole = staticmethod(notation.is_whole)
    refusal = staticmethod(refusals.refusal)
    view = staticmethod(views.view)
    imagine = staticmethod(views.imagine)
    suggest = staticmethod(advice.suggest)
    think = staticmethod(levels.think)
    answer = staticmethod(levels.answer)
    advise = staticmethod(levels.advise)
    upgrade = staticmethod(versions.upgrade)
    lesson = staticmethod(lesson)
    audit = staticmethod(audit.audit)

    _latest: tuple[State | None, Seat, Sequence[Action]] = (None, 0, ())
    """The last actions listed, since `apply` asks again. One value, so threads may share it."""

    def set_up_with(
        self, players: int, seed: str, options: game_options.Options, rules: int, box: Components
    ) -> State:
        draft = setup.deal(players, seed, options, rules, box)
        flow.advance(draft)
        return draft.state()

    def house_box(self, rules: int) -> Components:
        return house_box()

    def turn(self, state: State) -> Turn:
        return Turn(state.world.number, state.world.active)

    def shown_turn(self, state: State) -> int:
        world = state.world
        if world.phase in ("setup", "strain"):
            return 0
        return (world.round - 1) * len(world.seats) + world.active + 1

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        listed, listed_for, actions = self._latest
        if listed is not state or listed_for != seat:
            actions = tuple(legal.actions(state, seat))
            self._latest = state, seat, actions
        return actions

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state.world)

    def parse(self, state: State, seat: Seat, text: str) -> Action:
        """Two things depend on the state: a redraw's cards by name, and the ids of its box."""
        verb, *words = self.tidy(words_of(text)) or [""]
        typed, asked = Action(verb, tuple(words)), state.world.setup
        if verb == "redraw" and asked and asked.redraw and seat in asked.undecided:
            case = reading.Case(state.world, seat, state.hands[seat], typed)
            return super().parse(state, seat, " ".join((verb, *reading.card_numbers(case))))
        action = super().parse(state, seat, text)
        # `niger` is never short for `nigeria`.
        spelt = {*action.words, *str(action).replace("-", " ").split()}
        if any(word in state.box.ids and word not in spelt for word in words):
            raise self.refusal(state, seat, typed)
        return action

    def hand(self, view: View) -> tuple[str, ...]:
        return view.hand.traits + view.hand.events

    def window(self, state: State) -> tuple[Seat, ...]:
        return state.world.window.seats if state.world.window else ()

    def orders_of(self, view: View) -> Mapping[str, tuple[str, ...]]:
        return standing.on_offer(view.rules, view.box)

    def react(self, view: View, orders: Orders) -> Action | None:
        world, seat = view.world, view.seat
        if seat is None or not world.window or seat not in world.window.seats or view.answer:
            return None
        if seat != world.active and standing.is_own_move(world, seat):
            return PASS  # Nobody is called to the table to cancel their own reaction.
        condition = self.orders_in_force(view, orders)[world.window.card]
        for answer in events.answers(world, seat, view.hand):
            if answer != PASS and standing.calls_for(world, seat, answer, condition):
                return answer
        return None

    def could_help(self, view: View, answers: Sequence[Action]) -> bool:
        seat = view.seat
        return seat is not None and any(
            answer != PASS and standing.could_help(view.world, seat, answer) for answer in answers
        )
