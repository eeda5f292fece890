"""Writes a move down, and decides who is now awaited and which messages are owed."""

import logging
from collections.abc import Collection
from typing import Any

from bot.tables import endings, plans, quiet, results, showing, waits
from bot.tables.clock import HOUR
from bot.tables.states import dump_state
from bot.tables.transaction import Transaction
from db.kinds import OwedKind
from db.rows import Checkpoint, LogRow, SeatRow
from rules.match import Move, Reactions
from rules.values import PASS, dump_events

log = logging.getLogger(__name__)


def reactions(transaction: Transaction) -> Reactions:
    seats = transaction.table.seats
    asks = transaction.table_options.reactions == "ask"
    return Reactions(
        orders={seat.seat: seat.orders for seat in seats},
        asked=frozenset(seat.seat for seat in seats if asks and _wants_asking(transaction, seat)),
        announced=transaction.table.shown_window,
        computers=frozenset(seat.seat for seat in seats if seat.level),
        levels={seat.seat: seat.level for seat in seats if seat.level},
        on_fault=lambda error: log.error(
            "Game %s: the computer failed, and passes", transaction.table.id, exc_info=error
        ),
    )


def record(transaction: Transaction, move: Move[Any], actor: SeatRow | None) -> None:
    """Add a move, and the plans that follow. `actor` is the seat that chose it, if one did."""
    table, game = transaction.table, transaction.game
    if not table.moments:
        table.began_rated = table.rated
    is_new_turn, newly = _advance(transaction, move, actor)
    # A run of planned turns makes one post, but the log keeps each turn's board.
    while planned := plans.next_move(transaction, reactions(transaction)):
        if is_new_turn:
            showing.keep_moment(transaction)
        move = planned
        is_new_turn, newly = _advance(transaction, move, actor=None)

    if outcome := game.outcome(move.state):
        _note_eliminated(transaction)
        endings.finish(transaction, results.by_the_rules(table, outcome))
    elif not newly and any(seat.awaited and seat.level for seat in table.seats):
        # A run of computer turns makes one post, but the log keeps each turn's board.
        if not game.window(move.state):
            table.deadline = None
        if not table.moments:
            hand_off(transaction, [])
        elif is_new_turn:
            showing.keep_moment(transaction)
    elif is_new_turn or newly or (table.shown_window and not game.window(move.state)):
        hand_off(transaction, newly)


def hand_off(transaction: Transaction, newly: list[SeatRow]) -> None:
    """Show everyone the game as it stands, with one notification for each newly awaited person."""
    table, game = transaction.table, transaction.game
    window = game.window(transaction.state)
    is_deal = not table.moments
    # A window's players are all told privately: a ping would show whose orders have answered.
    asked = [s for s in table.seats if s.seat in window and _wants_asking(transaction, s)] or newly
    told = [seat for seat in asked if not showing.is_present(transaction, seat)]
    _note_eliminated(transaction)
    showing.post(transaction, OwedKind.POST, [] if window else told)
    if (mover := transaction.mover) and mover.awaited and mover not in newly:
        waits.end(transaction, mover)
        waits.begin(transaction, mover)
    table.shown_window = bool(window)
    table.deadline = _window_deadline(transaction, window) if window else None
    table.stopped_at = None
    for seat in table.seats:
        hand = game.hand(game.view(transaction.state, seat.seat))
        is_due = seat in newly or hand != seat.hand_sent
        seat.hand_sent = hand
        if seat in told or (is_due and hand is not None and not seat.out):
            transaction.send(
                OwedKind.HAND, seat, asks=seat in told, window=bool(window), deal=is_deal
            )


def _window_deadline(transaction: Transaction, window: Collection[int]) -> float:
    """One for all, since one for each would show who has answered. Nobody sleeps through it."""
    table, seconds = transaction.table, transaction.table_options.reaction_hours * HOUR
    present = [s.holder for s in table.seats if s.seat in window and s.holder and not s.away]
    ends = [
        quiet.moment_after(quiet.hours_of(table.person(user_id)), transaction.now, seconds)
        for user_id in present
    ]
    return max(ends, default=transaction.now + seconds) - transaction.downtime


def _advance(
    transaction: Transaction, move: Move[Any], actor: SeatRow | None
) -> tuple[bool, list[SeatRow]]:
    """Returns whether the turn has passed, and the people who are newly awaited."""
    table, game = transaction.table, transaction.game
    _write_down(transaction, move)
    turn = game.turn(move.state)
    is_new_turn = turn.number != table.turn or not table.moments
    table.turn = turn.number
    if is_new_turn:
        table.seats[turn.seat].passing = False
    for seat in table.seats:
        if seat.covered_turn is not None and is_new_turn:
            seat.covered_turn = seat.level = None
    plans.drop_overtaken(transaction, move)
    return is_new_turn, _await(transaction, move, actor, is_new_turn)


def _write_down(transaction: Transaction, move: Move[Any]) -> None:
    table, changes = transaction.table, transaction.changes
    if move.barrier or not move.checkpoints:
        forget_undo(transaction, move.barrier)
    for state, steps in move.checkpoints:
        checkpoint = Checkpoint(
            table.undo_depth, table.log_length + steps, dump_state(table, state)
        )
        changes.checkpoints.append(checkpoint)
        table.undo_depth += 1
    for seat, action, cause, events in move.steps:
        changes.log.append(LogRow(table.log_length, seat, str(action), cause, dump_events(events)))
        table.log_length += 1
        if cause == "order" and action != PASS:
            # Its owner is told at the next hand-off, even if the card turns out not to be needed.
            table.seats[seat].hand_sent = None
    transaction.set_state(move.state)


def forget_undo(transaction: Transaction, barrier: str | None) -> None:
    transaction.table.undo_depth, transaction.table.barrier = 0, barrier
    transaction.changes.checkpoints.clear()


def _await(
    transaction: Transaction, move: Move[Any], actor: SeatRow | None, is_new_turn: bool
) -> list[SeatRow]:
    """Mark who is awaited, and return the people who are newly so."""
    answered = {step.seat for step in move.steps}
    if transaction.table.shown_window and transaction.game.window(move.state):
        actor = None  # A new window is a new question for the last one to answer, too.
    newly = []
    for seat in transaction.table.seats:
        if seat.seat not in move.awaited:
            waits.end(transaction, seat)
            seat.awaited_since = None
            continue
        has_new_question = not seat.awaited or seat.seat in answered
        if is_new_turn or (has_new_question and seat is not actor):
            await_anew(transaction, seat)
            if seat.level is None:
                newly.append(seat)
    return newly


def await_anew(transaction: Transaction, seat: SeatRow) -> None:
    waits.end(transaction, seat)
    waits.begin(transaction, seat)
    seat.counter += 1
    seat.awaited_since = seat.reminded_at = transaction.now
    seat.reminders, seat.snoozed_until = 0, None


def _note_eliminated(transaction: Transaction) -> None:
    for number in transaction.game.eliminated(transaction.state):
        transaction.table.seats[number].out = True


def _wants_asking(transaction: Transaction, seat: SeatRow) -> bool:
    is_planned = seat.planning.playing_turn == transaction.table.turn
    return not (seat.level or seat.passing or is_planned or transaction.is_away(seat))
