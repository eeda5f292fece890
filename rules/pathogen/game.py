"""Pathogen as a `Game`: each phase's module does the work."""

from rules.boxed_game import BoxedGame
from rules.chance import Chance
from rules.errors import AmbiguousAction, RuleError
from rules.notation import words_of
from rules.pathogen import (
    audit,
    ending,
    flow,
    legal,
    notation,
    options,
    quick_setup,
    refusals,
    setup,
    versions,
    view,
)
from rules.pathogen.box import Components, house_box
from rules.pathogen.computer import advice, levels, review
from rules.pathogen.lesson import lesson
from rules.pathogen.maps import random_map
from rules.pathogen.options import Options
from rules.pathogen.state import SETUP_PHASES, SIDES, State
from rules.pathogen.view import View
from rules.values import Action, Seat, Step, Turn


class Pathogen(BoxedGame[State, View]):
    key = "pathogen"
    players = range(2, 3)
    verbs = notation.VERBS
    sides = SIDES
    Options = Options
    has_review = True
    box_type = Components
    state_type = State
    state_format = 2
    rules_version = versions.LATEST

    outcome = staticmethod(ending.outcome)
    tidy = staticmethod(notation.tidy)
    is_whole = staticmethod(notation.is_whole)
    imagine = staticmethod(view.imagine)
    view = staticmethod(view.view)
    suggest = staticmethod(advice.suggest)
    advise = staticmethod(advice.advise)
    review = staticmethod(review.review)
    think = staticmethod(levels.think)
    lesson = staticmethod(lesson)
    audit = staticmethod(audit.audit)
    upgrade = staticmethod(versions.upgrade)

    _listed: tuple[State | None, tuple[Action, ...]] = (None, ())
    """The latest state's actions, which `apply` asks for again straight after a player has."""

    def set_up_with(
        self, players: int, seed: str, options: options.Options, rules: int, box: Components
    ) -> State:
        chance = Chance(seed)
        state = setup.opening(options.map or random_map(box, chance), options.handicap, rules, box)
        return quick_setup.laid_out(state, chance) if options.setup == "quick" else state

    def house_box(self, rules: int) -> Components:
        return house_box()

    def turn(self, state: State) -> Turn:
        return Turn(state.turn, state.seat)

    def shown_turn(self, state: State) -> int:
        return 0 if state.phase in SETUP_PHASES else state.played + 1

    def waiting(self, state: State) -> tuple[Seat, ...]:
        return () if state.ending else (state.seat,)

    def actions(self, state: State, seat: Seat) -> tuple[Action, ...]:
        if state.ending or seat != state.seat:
            return ()
        listed, actions = self._listed
        if listed is not state:
            actions = tuple(legal.actions(state))
            self._listed = (state, actions)
        return actions

    def perform(self, state: State, seat: Seat, action: Action) -> Step[State]:
        return flow.perform(state, action)

    def forced(self, view: View) -> Action | None:
        # A turn's first step is never taken for its player, who should see the board first.
        state = view.position
        if state.phase not in ("move", "spend"):
            return None
        actions = self.actions(state, state.seat)
        return actions[0] if len(actions) == 1 else None

    def parse(self, state: State, seat: Seat, text: str) -> Action:
        words = words_of(text)
        if seat in self.waiting(state):
            words = notation.spelt_out(state, words)
        try:
            return super().parse(state, seat, " ".join(words))
        except AmbiguousAction:
            # Part of a Quota breaks a rule, which says more than a list of ways to go on.
            _, *squares = self.tidy(words)
            if state.phase == "spend" and squares and all(map(self.is_whole, squares)):
                raise self.refusal(state, seat, Action("spend", tuple(squares))) from None
            raise

    def refusal(self, state: State, seat: Seat, action: Action) -> RuleError:
        return refusals.refusal(state, action)
