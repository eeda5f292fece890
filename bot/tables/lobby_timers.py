"""What a lobby does by itself: it frees reserved seats, starts when it is full, and expires."""

from collections.abc import Iterator

from bot.tables import calls, lobby, vacancies
from bot.tables.calls import Call
from bot.tables.clock import DAY, HOUR, MINUTE
from bot.tables.transaction import Transaction, is_playable
from db.kinds import OwedKind, TimerKind
from db.rows import Table, Timer
from rules import RuleError

START_DELAY = 10 * MINUTE
LOBBY_LIFE = 3 * DAY
EXPIRY_NOTICE = 12 * HOUR


def starts_at(table: Table, downtime: float) -> float | None:
    is_due = is_playable(table) and vacancies.is_full(table) and vacancies.can_start(table)
    return table.active_at + downtime + START_DELAY if is_due and not table.held else None


def expires_at(table: Table, downtime: float) -> float:
    return table.active_at + downtime + LOBBY_LIFE


def timers(transaction: Transaction) -> Iterator[Timer]:
    table, downtime = transaction.table, transaction.downtime
    yield Timer(TimerKind.EXPIRE, 0, expires_at(table, downtime))
    if not table.idle_warned:
        yield Timer(TimerKind.IDLE, 0, expires_at(table, downtime) - EXPIRY_NOTICE)
    if due_at := starts_at(table, downtime):
        yield Timer(TimerKind.START, 0, due_at)
    for invitation in table.invitations:
        if invitation.reserved_until is not None:
            yield Timer(TimerKind.RESERVE, invitation.user_id, invitation.reserved_until + downtime)


def ring(transaction: Transaction, timer: Timer) -> None:
    table = transaction.table
    match timer.kind:
        case TimerKind.START:
            _start(transaction)
        case TimerKind.RESERVE:
            invitation = vacancies.invitation_of(table, timer.subject)
            assert invitation
            invitation.reserved_until = None
            transaction.post(OwedKind.LOBBY)
        case TimerKind.IDLE:
            table.idle_warned = True
            calls.call(transaction, Call.EXPIRING, calls.people_of(table))
        case TimerKind.EXPIRE:
            lobby.close(transaction)
            calls.call(transaction, Call.EXPIRED, calls.people_of(table))


def _start(transaction: Transaction) -> None:
    try:
        lobby.begin(transaction)
    except RuleError:
        # The host is told the cause on pressing Start.
        transaction.table.held = True
        transaction.post(OwedKind.LOBBY)
        calls.call(transaction, Call.FULL, calls.people_of(transaction.table)[:1])
