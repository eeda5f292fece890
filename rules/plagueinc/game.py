"""Plague Inc. as a `Game`."""

from collections.abc import Sequence
from types import MappingProxyType

from rules.chance import Chance
from rules.errors import RuleError
from rules.game import Game
from rules.plagueinc import computer, ending, events, flow, planner, refusals, setup
from rules.plagueinc import orders as standing
from rules.plagueinc import view as views
from rules.plagueinc.play import Play
from rules.plagueinc.state import State, View
from rules.plagueinc.verbs import VERBS
from rules.values import PASS, Action, Orders, Outcome, Seat, Step, Turn

_COLOURS = {"red": "0", "blue": "1", "green": "2", "gold": "3"}
_SYNONYMS = {"skip": "next", "continue": "next", "kill": "roll", "neutralize": "neutralise"}


class PlagueInc(Game[State, View]):
    key = "plagueinc"
    players = range(2, 5)
    closing_verbs = frozenset({"end", "devolve", "play"})
    verbs = VERBS
    Options = setup.Options
    orders = MappingProxyType({card: tuple(ways) for card, ways in standing.CONDITIONS.items()})
    state_type = State

    _latest: tuple[State | None, tuple[Action, ...]] = (None, ())
    """The last state listed, since `apply` asks again. One value, so threads may share it."""

    def set_up(self, players: int, seed: str, options: setup.Options) -> State:
        play = Play(setup.deal(players, seed, options))
        flow.advance(play)
        return play.step().state

    def turn(self, state: State) -> Turn:
        return Turn(state.world.number, state.world.active)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        world = state.world
        if world.window:
            answered = dict(state.answers)
            return tuple([seat for seat in world.window.seats if seat not in answered])
        return () if world.ending else (world.active,)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.waiting(state):
            return ()
        if state.world.window:
            return events.answers(state.world, seat, state.hands[seat])
        listed, actions = self._latest
        if listed is not state:
            actions = tuple(flow.choices(state.world, state.hands[seat]))
            self._latest = state, actions
        return actions

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        play = Play(state)
        if state.world.window:
            events.answer(play, seat, action)
        else:
            flow.perform(play, action)
        flow.advance(play)
        return play.step()

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state.world)

    def tidy(self, words: list[str]) -> list[str]:
        words = [_SYNONYMS.get(word, word) for word in words]
        if len(words) > 2 and "choose".startswith(words[0]):
            words[-1] = _COLOURS.get(words[-1], words[-1])
        return words

    def is_whole(self, word: str) -> bool:
        """`uk` is never short for `ukraine`."""
        return word in refusals.NAMES or super().is_whole(word)

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return refusals.refusal(state.world, seat, state.hands[seat], action)

    def view(self, state: State, seat: Seat | None) -> View:
        return views.view(state, seat)

    def imagine(self, view: View, seed: str) -> State:
        return views.imagine(view, seed)

    def hand(self, view: View) -> tuple[str, ...]:
        return view.hand.traits + view.hand.events

    def window(self, state: State) -> tuple[Seat, ...]:
        return state.world.window.seats if state.world.window else ()

    def react(self, view: View, orders: Orders) -> Action | None:
        world, seat = view.world, view.seat
        if seat is None or not world.window or seat not in world.window.seats or view.answer:
            return None
        if seat != world.active and standing.is_own_move(world, seat):
            return PASS  # Nobody is called to the table to cancel their own reaction.
        condition = self.order_for(world.window.card, orders)
        for answer in events.answers(world, seat, view.hand):
            if answer != PASS and standing.calls_for(world, seat, answer, condition):
                return answer
        return None

    def could_help(self, view: View, answers: Sequence[Action]) -> bool:
        seat = view.seat
        return seat is not None and any(
            answer != PASS and standing.could_help(view.world, seat, answer) for answer in answers
        )

    def suggest(self, view: View, actions: Sequence[Action], chance: Chance) -> Action:
        return computer.suggest(view, actions, chance)

    def think(self, view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
        if level == "hard":
            return planner.plan(view, actions, seed)
        choose = computer.dabble if level == "easy" else computer.suggest
        return choose(view, actions, Chance(seed))

    def audit(self, state: State) -> None:
        views.audit(state)
