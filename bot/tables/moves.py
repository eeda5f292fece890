"""The one path for every move, whether a person, a computer or a timer makes it."""

from dataclasses import dataclass
from typing import Any

from bot.tables import handoffs, waits
from bot.tables.clock import MINUTE
from bot.tables.refused import Refused
from bot.tables.states import load_state
from bot.tables.transaction import Caller, Transaction, require, seat_of
from db.kinds import Status
from db.rows import Checkpoint, SeatRow, Table, UserId
from rules.match import Move
from rules.values import PASS, Action

LONGEST_LINE = 500
NUDGE_AFTER = 10 * MINUTE


@dataclass(frozen=True)
class Stamp:
    """What a control remembers of the seat that it was made for."""

    seat: int
    counter: int


def current_seat(table: Table, user_id: UserId, stamp: Stamp | None) -> SeatRow:
    require(table, Status.PLAYING)
    seat = seat_of(table, user_id)
    if stamp and stamp.seat != seat.seat:
        raise Refused("not-your-control")
    if stamp and stamp.counter != seat.counter:
        raise Refused("stale")
    return seat


def awaited_seat(table: Table, user_id: UserId, stamp: Stamp | None) -> SeatRow:
    seat = current_seat(table, user_id, stamp)
    if seat.awaited and seat.level:
        raise Refused("covered")
    if seat.awaited:
        return seat
    if seat.out:
        raise Refused("eliminated")
    if table.shown_window:
        raise Refused("window-answered")
    raise Refused("not-your-turn", seats=[other.seat for other in table.seats if other.awaited])


def play(
    transaction: Transaction, caller: Caller, line: str, stamp: Stamp | None = None
) -> Move[Any]:
    """Play a line of actions joined by `;`, up to the first that cannot be undone."""
    table = transaction.table
    if len(line) > LONGEST_LINE:
        raise Refused("too-long", most=LONGEST_LINE)
    seat = awaited_seat(table, caller.id, stamp)
    texts = [text.strip() for text in line.split(";") if text.strip()] or [""]
    forced = table.forced if table.actor == seat.seat else []
    move = _move(transaction).type(seat.seat, texts, [Action.of(text) for text in forced])
    if not move.steps:
        raise Refused("already-done")
    if table.log_length == table.shown_log or table.log_length != seat.visit_end:
        seat.visit_start = table.log_length
    _note_presence(transaction, seat)
    # Moderators see this time, so it must not show that somebody has answered.
    if not (table.shown_window and transaction.game.window(move.state)):
        table.moved_at = transaction.now
    table.forced = [str(action) for action in move.forced_for(seat.seat)]
    handoffs.record(transaction, move, seat)
    seat.visit_end = table.log_length
    verbs = {action.verb for action in transaction.game.actions(move.state, seat.seat)}
    if seat.awaited and "end" in verbs and verbs <= transaction.game.closing_verbs:
        table.nudge_at = transaction.now + NUDGE_AFTER
    return move


def pass_until_own_turn(transaction: Transaction, caller: Caller, stamp: Stamp | None) -> None:
    awaited_seat(transaction.table, caller.id, stamp).passing = True
    play(transaction, caller, str(PASS), stamp)


def play_computer(transaction: Transaction, seat: SeatRow, action: Action) -> None:
    move = _move(transaction).choose(seat.seat, action)
    move.checkpoints.clear()
    transaction.table.forced = []
    handoffs.record(transaction, move, seat)


def close_window(transaction: Transaction) -> None:
    table = transaction.table
    table.actor = table.deadline = None
    late = [seat.seat for seat in table.seats if seat.awaited]
    handoffs.record(transaction, _move(transaction).time_out(late), actor=None)


def undoing_seat(table: Table, user_id: UserId, stamp: Stamp | None) -> SeatRow:
    seat = current_seat(table, user_id, stamp)
    if not seat.awaited or seat.level:
        raise Refused("undo", barrier="handoff")
    if table.actor != seat.seat:
        raise Refused("undo", barrier="none")
    if not table.undo_depth:
        raise Refused("undo", barrier=table.barrier or "none")
    return seat


def undo(transaction: Transaction, seat: SeatRow, checkpoint: Checkpoint) -> None:
    table = transaction.table
    transaction.set_state(load_state(table, checkpoint.state))
    table.undo_depth, table.forced = checkpoint.number, []
    table.log_length = seat.visit_end = checkpoint.log_length
    if table.log_length == table.shown_log:
        table.barrier = None
    table.moved_at = transaction.now
    _note_presence(transaction, seat)


def set_order(transaction: Transaction, caller: Caller, card: str, condition: str) -> None:
    seat = current_seat(transaction.table, caller.id, None)
    game = transaction.game
    if condition not in game.orders_of(game.view(transaction.state, seat.seat)).get(card, ()):
        raise Refused("unknown-control")
    seat.orders[card] = condition


def _move(transaction: Transaction) -> Move[Any]:
    return Move(transaction.game, transaction.state, handoffs.reactions(transaction))


def _note_presence(transaction: Transaction, seat: SeatRow) -> None:
    table = transaction.table
    seat.counter += 1
    seat.reminded_at = transaction.now
    table.actor, table.nudge_at = seat.seat, None
    transaction.touch()
    transaction.mover = seat
    waits.note_move(transaction, seat)
