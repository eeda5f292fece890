"""Pathogen as a `Game`: each phase's module does the work."""

import re
from collections.abc import Callable, Sequence
from typing import NamedTuple

from pydantic import Field, field_validator

from rules import notation
from rules.chance import Chance
from rules.errors import AmbiguousAction, IllegalAction, RuleError
from rules.game import Game, GameOptions
from rules.pathogen import character_phase, computer, panel_phase, setup, token_phase, turn_end
from rules.pathogen.audit import audit
from rules.pathogen.maps import random_map, read_map
from rules.pathogen.position import MOST_HANDICAP, SIDES, PathogenView, Position
from rules.values import Action, Outcome, Seat, Step, Turn, ranks_by

_ROUTE = re.compile("[udlr]+")
_DIRECTION_WORDS = {"up": "u", "down": "d", "left": "l", "right": "r"}
_ARROWS = str.maketrans("↑↓←→", "udlr")


class PathogenOptions(GameOptions):
    map: str | None = Field(None, examples=["WWBBWB/BWBWBW/BBWWWB/WBWBBW/BWWBWB/WBBWBW"])
    handicap: int = Field(4, ge=0, le=MOST_HANDICAP)

    @field_validator("map")
    @classmethod
    def _read_map(cls, text: str | None) -> str | None:
        return read_map(text) if text and text.strip() else None


class _Rules(NamedTuple):
    verb: str
    actions: Callable[[Position], Sequence[Action]]
    perform: Callable[[Position, Action], Step[Position]]
    refusal: Callable[[Position, Action], RuleError]


_PHASES = {
    "infect": _Rules("infect", setup.infections, setup.infect, setup.refuse_infection),
    "place": _Rules("place", setup.placements, setup.place, setup.refuse_placement),
    "start": _Rules("panel", setup.starts, setup.start, setup.refuse_start),
    "panel": _Rules("panel", panel_phase.actions, panel_phase.perform, panel_phase.refusal),
    "move": _Rules(
        "move", character_phase.actions, character_phase.perform, character_phase.refusal
    ),
    "spend": _Rules("spend", token_phase.actions, token_phase.perform, token_phase.refusal),
    "end": _Rules("end", turn_end.actions, turn_end.perform, turn_end.refusal),
}


class Pathogen(Game[Position, PathogenView]):
    key = "pathogen"
    players = range(2, 3)
    verbs = ("infect", "place", "panel", "move", "spend", "end")
    sides = SIDES
    Options = PathogenOptions
    state_type = Position

    _listed: tuple[Position | None, tuple[Action, ...]] = (None, ())
    """The latest position's actions, which `apply` asks for again straight after a player has."""

    def set_up(self, players: int, seed: str, options: PathogenOptions) -> Position:
        return setup.opening(options.map or random_map(Chance(seed)), options.handicap)

    def turn(self, state: Position) -> Turn:
        return Turn(state.turn, state.seat)

    def waiting(self, state: Position) -> tuple[Seat, ...]:
        return () if state.ending else (state.seat,)

    def actions(self, state: Position, seat: Seat) -> tuple[Action, ...]:
        if state.ending or seat != state.seat:
            return ()
        listed, actions = self._listed
        if listed is not state:
            actions = tuple(_PHASES[state.phase].actions(state))
            self._listed = (state, actions)
        return actions

    def perform(self, state: Position, seat: Seat, action: Action) -> Step[Position]:
        return _PHASES[state.phase].perform(state, action)

    def forced(self, view: PathogenView) -> Action | None:
        # A turn's first step is never taken for its player, who should see the board first.
        position = view.position
        if position.phase not in ("move", "spend"):
            return None
        actions = self.actions(position, position.seat)
        return actions[0] if len(actions) == 1 else None

    def outcome(self, state: Position) -> Outcome | None:
        if state.ending is None:
            return None
        won = [seat == state.winner for seat in range(len(SIDES))]
        winners = () if state.winner is None else (state.winner,)
        return Outcome(winners, ranks_by(won), (0, 0), state.ending)

    def parse(self, state: Position, seat: Seat, text: str) -> Action:
        try:
            return super().parse(state, seat, text)
        except AmbiguousAction:
            # Part of a Quota breaks a rule, which says more than a list of ways to go on.
            _, *squares = self.tidy(notation.words_of(text))
            if state.phase == "spend" and squares and all(map(self.is_whole, squares)):
                raise self.refusal(state, seat, Action("spend", tuple(squares))) from None
            raise

    def tidy(self, words: list[str]) -> list[str]:
        match words:
            case [verb, *squares] if "spend".startswith(verb):
                return [verb, *sorted(squares)]
            case [verb, square, *steps] if "move".startswith(verb) and steps:
                route = "".join(_DIRECTION_WORDS.get(step, step) for step in steps)
                return [verb, square, route.translate(_ARROWS)]
            case [verb, spot, angle] if "panel".startswith(verb):
                degrees = angle.removesuffix("°") or angle
                return [verb, spot] if degrees == "0" else [verb, spot, degrees]
        return words

    def is_whole(self, word: str) -> bool:
        """A Character cannot stop midway, so no route is short for a longer one."""
        return word[-1].isdigit() or bool(_ROUTE.fullmatch(word))

    def refusal(self, state: Position, seat: Seat, action: Action) -> RuleError:
        rules = _PHASES[state.phase]
        if action.verb != rules.verb:
            return IllegalAction("phase", phase=state.phase)
        return rules.refusal(state, action)

    def view(self, state: Position, seat: Seat | None) -> PathogenView:
        return PathogenView(seat, state)

    def imagine(self, view: PathogenView, seed: str) -> Position:
        return view.position

    def suggest(self, view: PathogenView, actions: Sequence[Action], chance: Chance) -> Action:
        return computer.choose(view.position, actions, "normal", chance)

    def think(self, view: PathogenView, actions: Sequence[Action], level: str, seed: str) -> Action:
        return computer.choose(view.position, actions, level, Chance(seed))

    def audit(self, state: Position) -> None:
        audit(state)
