"""The computer's three levels. Each weighs whole turns, and plays the first step of the best.

Nothing is remembered from step to step, so each step weighs what is left of its turn afresh.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.chance import Chance
from rules.computer import Level
from rules.pathogen import setup, token_phase, turn_end
from rules.pathogen.computer.evaluation import WIN, advantage, gap
from rules.pathogen.computer.lookahead import Journey, after, can_win, journeys
from rules.pathogen.grid import SQUARES
from rules.pathogen.routes import walks
from rules.pathogen.state import SETUP_PHASES, SIGNS, State
from rules.pathogen.view import View
from rules.values import Action, Seat

_EASY_GLANCES = 3
"""How many turns `easy` compares."""
_MOST_CHECKED = 40
"""How many of the best turns are checked for a winning reply. `hard` checks all of its own."""
_HARD_WIDTHS = (14, 5, 1)
"""How many turns `hard` follows up: its own, the replies, and its own next."""
_SPENDS_OF_A_JOURNEY = 2
"""A long route has dozens of spends, which would crowd out every other route."""


class _Candidate(NamedTuple):
    """The rest of a turn."""

    worth: int
    journey: Journey
    actions: tuple[Action, ...]


def think(view: View, actions: Sequence[Action], level: str, seed: str) -> Action:
    return choose(view.position, actions, level, Chance(seed))


def choose(state: State, actions: Sequence[Action], level: str, chance: Chance) -> Action:
    if len(actions) == 1:
        return actions[0]
    if state.phase in SETUP_PHASES:
        seen = chance.shuffled(actions)[: _EASY_GLANCES if level == Level.EASY else None]
        return max(seen, key=lambda action: _setup_worth(state, action))
    candidates = chance.shuffled(_candidates(state))
    ranked = _best_first(candidates)
    if ranked[0].worth == WIN:
        candidate = ranked[0]
    elif level == Level.EASY:
        spending = [candidate for candidate in candidates if candidate.actions[-1].verb == "spend"]
        candidate = _best_first((spending or candidates)[:_EASY_GLANCES])[0]
    elif level == Level.NORMAL:
        candidate = next(
            (candidate for candidate, _ in _safe(state, ranked[:_MOST_CHECKED])), ranked[0]
        )
    else:
        candidate = _search(state, ranked, _HARD_WIDTHS, -2 * WIN, 2 * WIN)[1]
    return candidate.actions[0]


def _setup_worth(state: State, action: Action) -> int:
    """Opening tokens go toward a line, and Characters where they have many routes."""
    if state.phase == "start":
        return -_loses(setup.start(state, action).state, state.seat)
    square = SQUARES[action.words[0]]
    if state.phase == "infect":
        return -gap(state.held(state.seat) | 1 << square)
    return len(walks(state.map, square)) // 3


def _candidates(state: State) -> Iterator[_Candidate]:
    seat, settlements = state.seat, state.settlements
    for journey in journeys(state):
        targets = token_phase.targets(state, journey.path)
        if not targets:
            yield _Candidate(advantage(state.stacks, settlements, seat), journey, journey.actions)
            continue
        for spend in token_phase.spends(seat, targets):
            stacks = list(state.stacks)
            for name in spend.words:
                stacks[SQUARES[name]] += SIGNS[seat]
            yield _Candidate(
                advantage(stacks, settlements, seat), journey, (*journey.actions, spend)
            )


def _best_first(candidates: Sequence[_Candidate]) -> list[_Candidate]:
    return sorted(candidates, key=lambda candidate: -candidate.worth)


def _loses(reply: State, seat: Seat) -> bool:
    return not reply.ending and reply.seat != seat and can_win(reply)


def _safe(state: State, candidates: Sequence[_Candidate]) -> Iterator[tuple[_Candidate, State]]:
    """A varied choice of those that leave no winning reply, each with where it leads."""
    kept: Counter[Journey] = Counter()
    for candidate in candidates:
        if state.phase == "spend" or kept[candidate.journey] < _SPENDS_OF_A_JOURNEY:
            reply = turn_end.perform(after(state, candidate.actions), turn_end.END).state
            if not _loses(reply, state.seat):
                kept[candidate.journey] += 1
                yield candidate, reply


def _search(
    state: State, ranked: Sequence[_Candidate], widths: Sequence[int], floor: int, ceiling: int
) -> tuple[int, _Candidate]:
    """Alpha-beta over the best few safe candidates. A nearer win or loss weighs more."""
    best = -WIN - len(widths), ranked[0]
    for candidate, reply in islice(_safe(state, ranked), widths[0]):
        floor = max(floor, best[0])
        if reply.ending:
            worth = 0
        elif len(widths) == 1:
            worth = candidate.worth
        elif reply.seat == state.seat:
            worth = _foresee(reply, widths[1:], floor, ceiling)
        else:
            worth = -_foresee(reply, widths[1:], -ceiling, -floor)
        if worth > best[0]:
            best = worth, candidate
        if worth >= ceiling:
            break
    return best


def _foresee(state: State, widths: Sequence[int], floor: int, ceiling: int) -> int:
    ranked = _best_first([*_candidates(state)])
    if ranked[0].worth == WIN:
        return WIN + len(widths) + 1
    return _search(state, ranked[:_MOST_CHECKED], widths, floor, ceiling)[0]
