"""Pandemonium behind the contract that every game keeps."""

from collections.abc import Sequence
from functools import cached_property

from rules.boxed_game import BoxedGame
from rules.chance import Chance
from rules.errors import AmbiguousAction, RuleError
from rules.notation import words_of
from rules.pandemonium import audit, ending, flow, legal, notation, plans, refusals, setup, versions
from rules.pandemonium import options as table_options
from rules.pandemonium.board import Board
from rules.pandemonium.box import PLAYERS, Components, house_box
from rules.pandemonium.computer import advice, levels, reasons
from rules.pandemonium.lesson import lesson
from rules.pandemonium.state import State
from rules.pandemonium.view import View, imagine, view
from rules.values import Action, Advice, Outcome, Seat, Step, Turn


class Pandemonium(BoxedGame[State, View]):
    key = "pandemonium"
    players = PLAYERS
    closing_verbs = frozenset({"end", "done"})
    verbs = notation.VERBS
    Options = table_options.Options
    stops = plans.STOPS
    routine = legal.END
    box_type = Components
    state_type = State
    state_format = 2
    rules_version = versions.LATEST

    tidy = staticmethod(notation.tidy)
    view = staticmethod(view)
    imagine = staticmethod(imagine)
    next_turn = staticmethod(plans.next_turn)
    meaning = staticmethod(plans.meaning)
    meant = staticmethod(plans.meant)
    stop_for = staticmethod(plans.stop_for)
    upgrade = staticmethod(versions.upgrade)
    lesson = staticmethod(lesson)
    audit = staticmethod(audit.audit)
    set_up_with = staticmethod(setup.set_up)

    def __init__(self, board: Board | None = None) -> None:
        """A `board` takes the place of Europe in our own boxes."""
        self._own_board = board

    @cached_property
    def board(self) -> Board:
        return self.house_box(self.rules_version).board

    def house_box(self, rules: int) -> Components:
        return house_box().on(self._own_board) if self._own_board else house_box()

    def turn(self, state: State) -> Turn:
        return Turn(state.table.turn.number, state.table.turn.seat)

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return () if state.table.ending else (state.table.turn.seat,)

    def actions(self, state: State, seat: Seat) -> Sequence[Action]:
        if seat not in self.waiting(state):
            return ()
        return legal.actions(state.box.board, state.table, state.piles[seat].hand)

    def allows(self, state: State, seat: Seat, action: Action) -> bool:
        return seat in self.waiting(state) and refusals.refusal(state, action) is None

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return refusals.refusal(state, action) or super().refusal(state, seat, action)

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        return flow.perform(state, action)

    def forced(self, view: View) -> Action | None:
        return legal.forced(view.board, view.table, view.hand_sizes[view.table.turn.seat])

    def outcome(self, state: State) -> Outcome | None:
        return ending.outcome(state.table)

    def parse(self, state: State, seat: Seat, text: str) -> Action:
        """A character may be named in place of its position. If it is listed twice, we ask."""
        countries, listed = state.box.countries, [card for card, _ in state.table.characters]
        typed = notation.tidy(notation.joined(words_of(text), countries))
        found: list[Action] = []
        faults: list[RuleError] = []
        for words in notation.readings(typed, countries, listed):
            try:
                found.append(super().parse(state, seat, self._as_listed(state, seat, words)))
            except RuleError as fault:
                faults.append(fault)
        unclear = [fault for fault in faults if isinstance(fault, AmbiguousAction)]
        if len(found) + len(unclear) > 1:
            could = (*map(str, found), *(way for fault in unclear for way in _could(fault)))
            raise AmbiguousAction("ambiguous", text=" ".join(typed), could=could)
        if not found:
            raise (unclear or faults)[0]
        return found[0]

    def hand(self, view: View) -> tuple[str, ...]:
        return (*view.hand, *(f"used-{card}" for card in view.used))

    def suggest(self, view: View, actions: Sequence[Action], chance: Chance) -> Action:
        return advice.suggest(view, actions)

    def think(self, view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
        return levels.think(view, actions, level, seed)

    def advise(self, view: View, actions: Sequence[Action], seed: str) -> Advice:
        return reasons.advise(view, actions)

    def _as_listed(self, state: State, seat: Seat, words: list[str]) -> str:
        """The words as the list of legal actions has them, where it has its own way to say it."""
        table, hand = state.table, state.piles[seat].hand if seat in self.waiting(state) else ()
        only = legal.forced_with(state.box.board, table, hand)
        if only and words == [only.verb, *only.words, *hand]:
            return str(only)
        match words:
            case ["eradicate", country, *paid] if paid in ([], ["bishop"]) and "bishop" in hand:
                epidemic = table.epidemic_in(country)
                if paid or (epidemic and not table.colours_in(epidemic)):
                    return f"bishop {country}"
        return " ".join(words)


def _could(fault: RuleError) -> tuple[str, ...]:
    ways = fault.facts["could"]
    assert isinstance(ways, tuple)
    return tuple(map(str, ways))
