"""Playing a plan when its turn comes, or stopping it. `planning.py` lays it out."""

import logging
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from bot.tables import waits
from bot.tables.transaction import Transaction
from db.plans import Fate, Plan, PlanReport
from db.rows import LogRow, SeatRow
from render import PRESENTERS
from render.voice import Voice
from rules.match import Move, Reactions
from rules.plan import Rehearsal, first_stop
from rules.values import Action, Event, dump_events, load_events, public

log = logging.getLogger(__name__)


def next_move(transaction: Transaction, reactions: Reactions) -> Move[Any] | None:
    """What a plan plays now. One that stops leaves its player awaited, with a report."""
    game, state = transaction.game, transaction.state
    turn = game.turn(state)
    seat = transaction.table.seats[turn.seat]
    planning, plan = seat.planning, seat.planning.plan
    if not seat.awaited or seat.level or game.window(state):
        return None
    if plan is None or plan.turn >= turn.number:
        if planning.playing_turn == turn.number:
            _hand_back(seat, PlanReport(Fate.MORE))
        return None
    try:
        made = _attempt(transaction, seat, plan, reactions)
    except Exception:
        # A plan's fault must not cost a rival the move that led to it.
        log.exception("Game %s: a plan failed, and its player is called", transaction.table.id)
        made = PlanReport(Fate.FAULT)
    if isinstance(made, PlanReport):
        planning.plan = None
        _hand_back(seat, made)
        return None
    planning.playing_turn = turn.number
    waits.note_move(transaction, seat)
    seat.visit_end = max(seat.visit_end, plan.since)
    if not _is_at_roll(transaction, seat):
        planning.plan, seat.hand_sent = None, None
        planning.report = PlanReport(Fate.PLAYED, counter=seat.counter)
    made.barrier = "handoff"
    return made


def drop_overtaken(transaction: Transaction, move: Move[Any]) -> None:
    """A plan is for one turn, which may have been forced, or cut short by its roll."""
    for seat in transaction.table.seats:
        planning, plan = seat.planning, seat.planning.plan
        if plan is None:
            continue
        if planning.is_under_way:
            is_overtaken = transaction.game.turn(move.state).number != planning.playing_turn
        else:
            is_overtaken = any(t.seat == seat.seat and t.number > plan.turn for t in move.turns)
        if is_overtaken:
            planning.plan = None


def events_in(rows: Iterable[LogRow]) -> Iterator[Event]:
    return (event for row in rows for event in load_events(row.events))


def obstacle(rehearsal: Rehearsal, plan: Plan) -> PlanReport | None:
    """Why the plan, so rehearsed, cannot be played whole."""
    presenter = PRESENTERS[rehearsal.game.key]
    for step, (view, action) in zip(plan.steps, rehearsal.steps, strict=False):
        if not step.harms and presenter.label(view, action, Voice()).harm:
            return PlanReport(Fate.HARM, step.meaning)
    if fault := rehearsal.fault:
        reason = dump_events([public(fault.rule, **fault.facts)])
        return PlanReport(Fate.ILLEGAL, plan.steps[len(rehearsal.steps)].meaning, reason)
    return None if rehearsal.is_complete else PlanReport(Fate.UNDECIDED)


def meanings_of(plan: Plan | None) -> list[Action]:
    return [Action.of(step.meaning) for step in plan.steps] if plan else []


def _attempt(
    transaction: Transaction, seat: SeatRow, plan: Plan, reactions: Reactions
) -> Move[Any] | PlanReport:
    """The whole plan is checked before its roll, and again after."""
    game, state = transaction.game, transaction.state
    view = game.view(state, seat.seat)
    if not plan.is_complete:
        return PlanReport(Fate.UNFINISHED)
    rows = (*transaction.earlier_log, *transaction.changes.log)
    events = events_in(row for row in rows if row.number >= plan.since)
    if stop := first_stop(game, view, events, seat.planning.ignored):
        return PlanReport(Fate.EVENT, reason=stop)
    is_at_roll = _is_at_roll(transaction, seat)
    begin = Rehearsal.of_next_turn if is_at_roll else Rehearsal.of_this_turn
    if (rehearsal := begin(game, view, seat.orders)) is None:
        return PlanReport(Fate.UNDECIDED)
    rehearsal = rehearsal.following(meanings_of(plan))
    if report := obstacle(rehearsal, plan):
        return report

    move = Move(game, state, replace(reactions, asked=reactions.asked - {seat.seat}))
    for _, action in () if is_at_roll else rehearsal.steps:
        move.choose(seat.seat, action, is_present=False)
    is_same_turn = game.turn(move.state) == game.turn(state)
    if is_same_turn and game.routine and game.allows(move.state, seat.seat, game.routine):
        move.choose(seat.seat, game.routine, is_present=False)
    return move


def _is_at_roll(transaction: Transaction, seat: SeatRow) -> bool:
    game = transaction.game
    return list(game.actions(transaction.state, seat.seat)) == [game.routine]


def _hand_back(seat: SeatRow, report: PlanReport) -> None:
    seat.planning.playing_turn = None
    seat.planning.report = replace(report, counter=seat.counter)
