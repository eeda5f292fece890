"""The folk dice game Pig, with rats: roll to catch more, or stop to keep them."""

from typing import NamedTuple

from rules.chance import Chance
from rules.game import Game, GameOptions
from rules.values import Action, Outcome, Seat, Step, Turn, public, ranks_by

GOAL = 30
ROLL, KEEP = Action("roll"), Action("keep")


class State(NamedTuple):
    scores: tuple[int, ...]
    caught: int
    turn: Turn
    seed: str
    counter: int = 0


class View(NamedTuple):
    scores: tuple[int, ...]
    caught: int
    turn: Turn
    seat: Seat | None


class Ratcatcher(Game[State, View]):
    key = "ratcatcher"
    players = range(2, 5)
    verbs = ("roll", "keep")
    state_type = State

    def set_up(self, players: int, seed: str, options: GameOptions) -> State:
        return State((0,) * players, 0, Turn(1, 0), seed)

    def turn(self, state: State) -> Turn:
        return state.turn

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return () if self.outcome(state) else (state.turn.seat,)

    def actions(self, state: State, seat: Seat) -> list[Action]:
        if seat not in self.waiting(state):
            return []
        return [ROLL, KEEP] if state.caught else [ROLL]

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        if action == KEEP:
            kept = public("kept", seat=seat, count=state.caught)
            return Step(_end_turn(state, state.caught), (kept,))
        chance = Chance(state.seed, state.counter)
        die = chance.die()
        state = state._replace(caught=state.caught + die, counter=chance.counter)
        if die == 1:
            return Step(_end_turn(state, 0), (public("escaped", seat=seat),), revealed=True)
        return Step(state, (public("caught", seat=seat, count=die),), revealed=True)

    def outcome(self, state: State) -> Outcome | None:
        winners = tuple(seat for seat, score in enumerate(state.scores) if score >= GOAL)
        ranks = ranks_by(list(state.scores))
        return Outcome(winners, ranks, state.scores, "goal") if winners else None

    def view(self, state: State, seat: Seat | None) -> View:
        return View(state.scores, state.caught, state.turn, seat)

    def imagine(self, view: View, seed: str) -> State:
        return State(view.scores, view.caught, view.turn, seed)

    def audit(self, state: State) -> None:
        if len(state.scores) not in self.players or state.turn.seat not in range(len(state.scores)):
            raise ValueError("a seat is missing")


def _end_turn(state: State, kept: int) -> State:
    scores = list(state.scores)
    scores[state.turn.seat] += kept
    turn = Turn(state.turn.number + 1, (state.turn.seat + 1) % len(scores))
    return state._replace(scores=tuple(scores), caught=0, turn=turn)
