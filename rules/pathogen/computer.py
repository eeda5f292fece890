"""The computer's three levels. Each weighs whole turns, and plays the first step of the best.

Nothing is remembered from step to step, so each step weighs what is left of its turn afresh.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from rules.chance import Chance
from rules.pathogen import setup, token_phase, turn_end
from rules.pathogen.evaluation import WIN, advantage, gap
from rules.pathogen.grid import SQUARES
from rules.pathogen.lookahead import Journey, after, can_win, journeys
from rules.pathogen.position import SETUP_PHASES, SIGNS, Position
from rules.pathogen.routes import walks
from rules.values import Action, Seat

_EASY_GLANCES = 3
"""How many turns `easy` compares."""
_MOST_CHECKED = 40
"""How many of the best turns are checked for a winning reply. `hard` checks all of its own."""
_HARD_WIDTHS = (14, 5, 1)
"""How many turns `hard` follows up: its own, the replies, and its own next."""
_SPENDS_OF_A_JOURNEY = 2
"""A long route has dozens of spends, which would crowd out every other route."""


class _Plan(NamedTuple):
    """The rest of a turn."""

    worth: int
    journey: Journey
    actions: tuple[Action, ...]


def choose(position: Position, actions: Sequence[Action], level: str, chance: Chance) -> Action:
    if len(actions) == 1:
        return actions[0]
    if position.phase in SETUP_PHASES:
        seen = chance.shuffled(actions)[: _EASY_GLANCES if level == "easy" else None]
        return max(seen, key=lambda action: _setup_worth(position, action))
    plans = chance.shuffled(_plans(position))
    ranked = _best_first(plans)
    if ranked[0].worth == WIN:
        plan = ranked[0]
    elif level == "easy":
        spending = [plan for plan in plans if plan.actions[-1].verb == "spend"]
        plan = _best_first((spending or plans)[:_EASY_GLANCES])[0]
    elif level == "normal":
        plan = next((plan for plan, _ in _safe(position, ranked[:_MOST_CHECKED])), ranked[0])
    else:
        plan = _search(position, ranked, _HARD_WIDTHS, -2 * WIN, 2 * WIN)[1]
    return plan.actions[0]


def _setup_worth(position: Position, action: Action) -> int:
    """Opening tokens go toward a line, and Characters where they have many routes."""
    if position.phase == "start":
        return -_loses(setup.start(position, action).state, position.seat)
    square = SQUARES[action.words[0]]
    if position.phase == "infect":
        return -gap(position.held(position.seat) | 1 << square)
    return len(walks(position.map, square)) // 3


def _plans(position: Position) -> Iterator[_Plan]:
    seat, settlements = position.seat, position.settlements
    for journey in journeys(position):
        targets = token_phase.targets(position, journey.path)
        if not targets:
            yield _Plan(advantage(position.stacks, settlements, seat), journey, journey.actions)
            continue
        for spend in token_phase.spends(seat, targets):
            stacks = list(position.stacks)
            for name in spend.words:
                stacks[SQUARES[name]] += SIGNS[seat]
            yield _Plan(advantage(stacks, settlements, seat), journey, (*journey.actions, spend))


def _best_first(plans: Sequence[_Plan]) -> list[_Plan]:
    return sorted(plans, key=lambda plan: -plan.worth)


def _loses(reply: Position, seat: Seat) -> bool:
    return not reply.ending and reply.seat != seat and can_win(reply)


def _safe(position: Position, plans: Sequence[_Plan]) -> Iterator[tuple[_Plan, Position]]:
    """A varied choice of the plans that leave no winning reply, each with where it leads."""
    kept: Counter[Journey] = Counter()
    for plan in plans:
        if position.phase == "spend" or kept[plan.journey] < _SPENDS_OF_A_JOURNEY:
            reply = turn_end.perform(after(position, plan.actions), turn_end.END).state
            if not _loses(reply, position.seat):
                kept[plan.journey] += 1
                yield plan, reply


def _search(
    position: Position, ranked: Sequence[_Plan], widths: Sequence[int], floor: int, ceiling: int
) -> tuple[int, _Plan]:
    """Alpha-beta over the best few safe plans. A nearer win or loss weighs more."""
    best = -WIN - len(widths), ranked[0]
    for plan, reply in islice(_safe(position, ranked), widths[0]):
        floor = max(floor, best[0])
        if reply.ending:
            worth = 0
        elif len(widths) == 1:
            worth = plan.worth
        elif reply.seat == position.seat:
            worth = _foresee(reply, widths[1:], floor, ceiling)
        else:
            worth = -_foresee(reply, widths[1:], -ceiling, -floor)
        if worth > best[0]:
            best = worth, plan
        if worth >= ceiling:
            break
    return best


def _foresee(position: Position, widths: Sequence[int], floor: int, ceiling: int) -> int:
    ranked = _best_first([*_plans(position)])
    if ranked[0].worth == WIN:
        return WIN + len(widths) + 1
    return _search(position, ranked[:_MOST_CHECKED], widths, floor, ceiling)[0]
