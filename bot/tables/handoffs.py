"""Writes a move down, and decides who is now awaited and which messages are owed."""

import json
from dataclasses import asdict
from typing import Any

from bot.tables.clock import HOUR
from bot.tables.results import Result, standings
from bot.tables.transaction import Sitting
from db.rows import Checkpoint, LogRow, Moment, SeatRow
from rules.match import Move, Reactions
from rules.values import PASS, dump_events

PANEL_PATIENCE = 45
"""How many seconds a panel waits, to go on after the computers' turns."""
_SAFELY = 5


def reactions(sitting: Sitting) -> Reactions:
    seats = sitting.table.seats
    asks = sitting.house.reactions == "ask"
    return Reactions(
        orders={seat.seat: json.loads(seat.orders) for seat in seats},
        asked=frozenset(seat.seat for seat in seats if asks and _wants_asking(sitting, seat)),
        announced=sitting.table.shown_window,
        computers=frozenset(seat.seat for seat in seats if seat.level),
    )


def record(sitting: Sitting, move: Move[Any], actor: SeatRow | None) -> None:
    """Add a move to the table. `actor` is the seat that chose it, if one did."""
    table, game = sitting.table, sitting.game
    _write_down(sitting, move)
    turn = game.turn(move.state)
    is_new_turn = turn.number != table.turn or not table.moments
    table.turn = turn.number
    if is_new_turn:
        table.seats[turn.seat].passing = False
    for seat in table.seats:
        if seat.covered_turn is not None and is_new_turn:
            seat.covered_turn = seat.level = None
    newly = _await(sitting, move, actor, is_new_turn)

    if outcome := game.outcome(move.state):
        finish(sitting, standings(table, outcome))
    elif any(seat.awaited and seat.level for seat in table.seats):
        # A run of computer turns makes one post, but the log keeps each turn's board.
        if not game.window(move.state):
            table.deadline = None
        if not table.moments:
            hand_off(sitting, [])
        elif is_new_turn:
            _keep_moment(sitting)
    elif is_new_turn or newly or (table.shown_window and not game.window(move.state)):
        hand_off(sitting, newly)


def hand_off(sitting: Sitting, newly: list[SeatRow]) -> None:
    """Show everyone the game as it stands, with one notification for each newly awaited person."""
    table, game = sitting.table, sitting.game
    window = game.window(sitting.state)
    is_deal = not table.moments
    # A window's players are all told privately: a ping would show whose orders have answered.
    asked = [s for s in table.seats if s.seat in window and _wants_asking(sitting, s)] or newly
    told = [seat for seat in asked if not _is_present(sitting, seat)]
    _show(sitting, [] if window else told)
    table.shown_window = bool(window)
    restart_deadline(sitting)
    for seat in table.seats:
        hand = game.hand(game.view(sitting.state, seat.seat))
        is_due = seat in newly or json.dumps(hand) != seat.hand_sent
        seat.hand_sent = json.dumps(hand)
        if seat in told or (is_due and hand is not None and not seat.out):
            sitting.send("hand", seat, asks=seat in told, window=bool(window), deal=is_deal)


def restart_deadline(sitting: Sitting) -> None:
    table, house = sitting.table, sitting.house
    seconds = house.reaction_hours * HOUR if table.shown_window else house.turn_seconds
    table.deadline = sitting.running + seconds if seconds else None
    table.deadline_warned, table.stopped_at = False, None


def finish(sitting: Sitting, result: Result) -> None:
    table = sitting.table
    table.result = json.dumps(asdict(result))
    _show(sitting, [s for s in table.seats if s.holder and not _is_present(sitting, s)], final=True)
    table.moved_at = sitting.now
    close(sitting)


def close(sitting: Sitting) -> None:
    table = sitting.table
    table.status, table.votes, table.undo_depth = "over", [], 0
    sitting.changes.checkpoints.clear()
    table.former_players = [player for player in table.former_players if player.user_id > 0]
    for seat in table.seats:
        seat.awaited_since = None


def _write_down(sitting: Sitting, move: Move[Any]) -> None:
    table, changes = sitting.table, sitting.changes
    if move.barrier or not move.checkpoints:
        forget_undo(sitting, move.barrier)
    for state, steps in move.checkpoints:
        checkpoint = Checkpoint(
            table.undo_depth, table.log_length + steps, sitting.game.dump(state)
        )
        changes.checkpoints.append(checkpoint)
        table.undo_depth += 1
    for seat, action, cause, events in move.steps:
        changes.log.append(LogRow(table.log_length, seat, str(action), cause, dump_events(events)))
        table.log_length += 1
        if cause == "order" and action != PASS:
            # Its owner is told at the next hand-off, even if the card turns out not to be needed.
            table.seats[seat].hand_sent = None
    sitting.set_state(move.state)


def forget_undo(sitting: Sitting, barrier: str | None) -> None:
    sitting.table.undo_depth, sitting.table.barrier = 0, barrier
    sitting.changes.checkpoints.clear()


def _await(
    sitting: Sitting, move: Move[Any], actor: SeatRow | None, is_new_turn: bool
) -> list[SeatRow]:
    """Mark who is awaited, and return the people who are newly so."""
    answered = {step.seat for step in move.steps}
    if sitting.table.shown_window and sitting.game.window(move.state):
        actor = None  # A new window is a new question for the last one to answer, too.
    newly = []
    for seat in sitting.table.seats:
        if seat.seat not in move.awaited:
            seat.awaited_since = None
            continue
        if is_new_turn or (seat is not actor and (not seat.awaited or seat.seat in answered)):
            await_anew(sitting, seat)
            newly += [seat] if seat.level is None else []
    return newly


def await_anew(sitting: Sitting, seat: SeatRow) -> None:
    seat.counter += 1
    seat.awaited_since = seat.reminded_at = sitting.now
    seat.reminders, seat.snoozed_until = 0, None


def _keep_moment(sitting: Sitting) -> None:
    table = sitting.table
    table.moments += 1
    sitting.changes.moments.append(Moment(table.moments, table.turn, table.log_length, table.state))


def _show(sitting: Sitting, told: list[SeatRow], final: bool = False) -> None:
    table = sitting.table
    _keep_moment(sitting)
    for number in sitting.game.eliminated(sitting.state):
        table.seats[number].out = True
    sitting.post(
        "final" if final else "post",
        moment=table.moments,
        since=table.shown_log,
        notify=[seat.seat for seat in told],
    )
    table.shown_moment, table.shown_log = table.moments, table.log_length


def _is_present(sitting: Sitting, seat: SeatRow) -> bool:
    """Whether the seat's panel shows this at once: it has just moved, or awaits the computers."""
    table = sitting.table
    is_waiting = seat.seat == table.actor and seat.visit_end > table.shown_log
    is_recent = sitting.now - table.moved_at < PANEL_PATIENCE - _SAFELY
    return seat is sitting.mover or (is_waiting and is_recent)


def _wants_asking(sitting: Sitting, seat: SeatRow) -> bool:
    return not (seat.level or seat.passing or sitting.is_away(seat))
