"""Pandemonium behind the contract that every game keeps."""

from collections.abc import Callable, Iterable, Sequence

from rules.chance import Chance
from rules.errors import RuleError
from rules.game import Game, GameOptions
from rules.pandemonium import (
    advice,
    audit,
    characters,
    clues,
    computer,
    epidemics,
    legal,
    monks,
    refusals,
    rounds,
    scoring,
)
from rules.pandemonium.board import EUROPE, Board
from rules.pandemonium.cards import CARDS, Piles
from rules.pandemonium.components import CHIPS, Length
from rules.pandemonium.play import Play
from rules.pandemonium.state import State, View
from rules.values import Action, Outcome, Seat, Step, Turn

_PERFORM: dict[str, Callable[..., None]] = {
    "use": monks.use,
    "place": monks.place,
    "remove": monks.remove,
    "chip": monks.chip,
    "unchip": monks.unchip,
    "take": characters.take,
    "eradicate": epidemics.eradicate,
    "bishop": epidemics.bishop,
    "inquisitor": characters.inquisitor,
    "alchemist": characters.alchemist,
    "soldier": characters.soldier,
    "rest": rounds.rest,
    "end": rounds.end,
    "done": rounds.done,
}

_FREE_ORDER_FROM = {"use": 0, "rest": 0, "eradicate": 1, "alchemist": 1, "take": 2}
"""The word from which a verb's cards or chips may be typed in any order."""


class PandemoniumOptions(GameOptions):
    length: Length = "short"


class Pandemonium(Game[State, View]):
    key = "pandemonium"
    players = range(2, 5)
    closing_verbs = frozenset({"end", "done"})
    verbs = tuple(_PERFORM)
    Options = PandemoniumOptions
    state_type = State

    def __init__(self, board: Board = EUROPE) -> None:
        self.board = board

    def set_up(self, players: int, seed: str, options: PandemoniumOptions) -> State:
        return rounds.set_up(self.board, players, options.length, seed)

    def turn(self, state: State) -> Turn:
        return Turn(state.table.turn.number, state.table.turn.seat)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return () if state.table.ending else (state.table.turn.seat,)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.waiting(state):
            return ()
        return legal.actions(self.board, state.table, state.piles[seat].hand)

    def allows(self, state: State, seat: Seat, action: Action) -> bool:
        return seat in self.waiting(state) and self._fault(state, seat, action) is None

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return self._fault(state, seat, action) or super().refusal(state, seat, action)

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        play = Play(self.board, state)
        _PERFORM[action.verb](play, *action.words)
        return play.step()

    def outcome(self, state: State) -> Outcome | None:
        return scoring.outcome(state.table)

    def tidy(self, words: list[str]) -> list[str]:
        """Spell out shortened names, so that a refusal can name the rule, and sort the cards."""
        if not words:
            return words
        verb, rest = _spelled_out(words[0], self.verbs), words[1:]
        if verb in ("chip", "unchip", "eradicate", "bishop", "alchemist") and rest:
            rest[0] = _spelled_out(rest[0], self.board.foci)
        if (free := _FREE_ORDER_FROM.get(verb)) is not None:
            known = CHIPS if verb == "alchemist" else CARDS
            first = min(free, 1)
            rest[first:] = [_spelled_out(word, known) for word in rest[first:]]
            if set(rest[free:]) <= set(known):
                rest[free:] = sorted(rest[free:], key=known.index)
        return [verb, *rest]

    def view(self, state: State, seat: Seat | None) -> View:
        hand, used = Piles(()) if seat is None else state.piles[seat]
        return View(seat, state.table, tuple(len(piles.hand) for piles in state.piles), hand, used)

    def imagine(self, view: View, seed: str) -> State:
        known = {} if view.seat is None else {view.seat: Piles(view.hand, view.used)}
        chance = Chance(seed)
        piles = clues.deal(view.table.history, known, chance)
        return State(view.table, piles, seed, chance.counter)

    def hand(self, view: View) -> tuple[str, ...]:
        return (*view.hand, *(f"used-{card}" for card in view.used))

    def suggest(self, view: View, actions: Sequence[Action], chance: Chance) -> Action:
        return advice.suggest(self.board, view, actions)

    def think(self, view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
        return computer.think(self, self.board, view, actions, level, seed)

    def audit(self, state: State) -> None:
        audit.audit(self.board, state)

    def _fault(self, state: State, seat: Seat, action: Action) -> RuleError | None:
        now = refusals.Situation(self.board, state.table, state.piles[seat].hand)
        try:
            refusals.check(now, action)
        except RuleError as error:
            return error
        return None


def _spelled_out(word: str, known: Iterable[str]) -> str:
    could = [name for name in known if name.startswith(word)]
    return could[0] if len(could) == 1 else word
