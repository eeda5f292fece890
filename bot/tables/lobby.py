"""A table before its game: seats, sides, options and the start."""

import secrets
from collections.abc import Callable, Mapping

from bot.tables import boxes, calls, handoffs, threads, vacancies
from bot.tables.calls import Call
from bot.tables.options import apply_options
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Status
from db.pings import note_acceptance
from db.rows import FormerPlayer, SeatRow, Table, UserId
from rules.chance import Chance
from rules.match import Move

LONGEST_ALIAS = 24

Start = Callable[[Transaction, Caller], None]
"""Begins the game of a lobby in which the player and the computers are seated."""


def new_seed() -> str:
    return secrets.token_hex(16)


def join(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.LOBBY)
    table = transaction.table
    if table.seat_of(caller.id):
        raise Refused("already-seated")
    former = next((each for each in table.former_players if each.user_id == caller.id), None)
    if former and not former.may_return:
        raise Refused("unseated")
    seat, invitation = SeatRow(0, caller.id, caller.name), vacancies.invitation_of(table, caller.id)
    _add(transaction, seat)
    if invitation:
        is_taken = any(other.side == invitation.side for other in table.seats)
        seat.side, seat.place = None if is_taken else invitation.side, invitation.place
        table.invitations.remove(invitation)
        transaction.changes.writes.append(
            lambda session, _: note_acceptance(session, table.host_id, caller.id)
        )
    if former:
        # Or leaving and joining would ping the host without end.
        table.former_players.remove(former)
    elif table.host_id and table.host_id != caller.id:
        if vacancies.is_full(table):
            calls.call(transaction, Call.FULL, [table.host_id])
        elif invitation and not table.invitations and vacancies.can_start(table):
            calls.call(transaction, Call.READY, [table.host_id])


def add_computer(
    transaction: Transaction, caller: Caller, level: str, place: int | None = None
) -> None:
    require_host(transaction, caller)
    _add(transaction, SeatRow(0, None, "", level=level, place=place))


def remove_computer(transaction: Transaction, caller: Caller, number: int | None = None) -> None:
    """The one in that seat, or else the last."""
    require_host(transaction, caller)
    seats = transaction.table.seats
    computers = [seat for seat in seats if seat.level and number in (None, seat.seat)]
    if not computers:
        raise Refused("no-computer")
    seats.remove(computers[-1])
    changed(transaction)


def leave(transaction: Transaction, caller: Caller) -> None:
    """Give up a seat, an invitation or the host's role."""
    table = transaction.table
    if table.status == Status.PLAYING and table.seat_of(caller.id):
        raise Refused("leave-running")
    transaction.require(Status.LOBBY)
    if vacancies.is_full(table) and table.seat_of(caller.id):
        _note_former(table, caller.id, may_return=True)
    if not _unseat(table, caller.id):
        if caller.id != table.host_id:
            raise Refused("not-seated")
        table.organised = False
    pass_host_on(transaction)
    if table.host_id:
        changed(transaction)
    else:
        close(transaction)


def remove(transaction: Transaction, caller: Caller, user_id: UserId) -> None:
    """Somebody who is removed can come back only by invitation."""
    require_host(transaction, caller)
    table = transaction.table
    if not table.seat_of(user_id) and not vacancies.invitation_of(table, user_id):
        raise Refused("not-a-player")
    leave(transaction, Caller(user_id, ""))
    if user_id != caller.id and table.status == Status.LOBBY:
        _note_former(table, user_id, may_return=False)


def forget(transaction: Transaction, caller: Caller) -> None:
    table = transaction.table
    table.organised = table.organised and caller.id != table.host_id
    if caller.id in calls.people_of(table) or vacancies.invitation_of(table, caller.id):
        leave(transaction, caller)


def step_out(transaction: Transaction, caller: Caller) -> None:
    """The host gives up their seat, and goes on hosting."""
    require_host(transaction, caller)
    if caller.id != transaction.table.host_id:
        raise Refused("unknown-control")
    transaction.table.organised = True
    _unseat(transaction.table, caller.id)
    changed(transaction)


def close(transaction: Transaction) -> None:
    _end_lobby(transaction, Status.OVER)
    transaction.post(OwedKind.LOBBY)


def pass_host_on(transaction: Transaction) -> None:
    table = transaction.table
    holders = [seat.holder for seat in table.seats if seat.holder]
    if table.host_id not in holders and not table.organised:
        table.host_id = holders[0] if holders else None


def pick_side(transaction: Transaction, caller: Caller, side: str | None) -> None:
    transaction.require(Status.LOBBY)
    own = transaction.seat_of(caller)
    if side is not None and side not in transaction.game.sides:
        raise Refused("unknown-control")
    if side and any(seat.side == side and seat is not own for seat in transaction.table.seats):
        raise Refused("side-taken")
    own.side = side
    changed(transaction)


def set_alias(transaction: Transaction, caller: Caller, alias: str) -> None:
    transaction.require(Status.LOBBY)
    if len(alias.strip()) > LONGEST_ALIAS:
        raise Refused("too-long", most=LONGEST_ALIAS)
    transaction.seat_of(caller).alias = alias.strip()
    changed(transaction)


def set_options(transaction: Transaction, caller: Caller, typed: Mapping[str, str]) -> None:
    """Set options from their text. An empty text restores the default."""
    require_host(transaction, caller)
    others = dict(typed)
    if boxes.OPTION in others:
        boxes.pick(transaction, others.pop(boxes.OPTION))
    apply_options(transaction.table, others)
    changed(transaction)


def set_size(transaction: Transaction, caller: Caller, size: int | None) -> None:
    require_host(transaction, caller)
    if size not in transaction.game.players:
        raise Refused("unknown-control")
    if size and size < len(transaction.table.seats):
        raise Refused("too-small", seated=len(transaction.table.seats))
    transaction.table.size = size
    changed(transaction)


def hold(transaction: Transaction, caller: Caller, held: bool) -> None:
    require_host(transaction, caller)
    transaction.table.held = held
    changed(transaction)


def keep_open(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.LOBBY)
    if not transaction.table.seat_of(caller.id):
        require_host(transaction, caller)
    changed(transaction)


def start(transaction: Transaction, caller: Caller) -> None:
    require_host(transaction, caller)
    table, fewest = transaction.table, transaction.game.players[0]
    if not vacancies.can_start(table):
        is_short = len(table.seats) < fewest
        reason = "too-few" if is_short else "only-computers"
        raise Refused(reason, fewest=fewest, seated=len(table.seats))
    begin(transaction)


def begin(transaction: Transaction, state: object = None) -> None:
    """From the state, or else a new deal. If the rules refuse that, the lobby is as it was."""
    table, game, seed = transaction.table, transaction.game, new_seed()
    if state is None:
        state = game.start_with(len(table.seats), seed, table.options, box=boxes.chosen(table))
    table.seed = seed
    claimed = {game.sides.index(seat.side): seat for seat in table.seats if seat.side}
    others = Chance(f"seating:{seed}").shuffled(s for s in table.seats if not s.side)
    if all(seat.place is not None for seat in others):
        others.sort(key=lambda seat: seat.place or 0, reverse=True)
    table.seats = [claimed.get(number) or others.pop() for number in range(len(table.seats))]
    changed(transaction)
    _end_lobby(transaction, Status.PLAYING)
    pass_host_on(transaction)
    threads.retitle(transaction)
    has_help = transaction.table_options.hints == "on" or any(seat.level for seat in table.seats)
    table.rated = boxes.is_servers_default(table) and not has_help
    handoffs.record(
        transaction, Move(game, state, handoffs.reactions(transaction)).settle(), actor=None
    )


def is_host(table: Table, caller: Caller) -> bool:
    return caller.id == table.host_id or caller.is_admin_of(table)


def require_host(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.LOBBY)
    if not is_host(transaction.table, caller):
        raise Refused("host-only", user=transaction.table.host_id)


def changed(transaction: Transaction) -> None:
    for number, seat in enumerate(transaction.table.seats):
        seat.seat = number
    transaction.touch()
    if all(owed.kind != OwedKind.LOBBY for owed in transaction.changes.owed):
        transaction.post(OwedKind.LOBBY)


def _add(transaction: Transaction, seat: SeatRow) -> None:
    table = transaction.table
    if vacancies.is_full(table):
        raise Refused("table-full", most=vacancies.size(table))
    if not vacancies.free_seats(table, seat.user_id):
        until = min(each.reserved_until or 0 for each in vacancies.reservations(table))
        raise Refused("reserved", at=until + transaction.downtime)
    table.seats.append(seat)
    changed(transaction)


def _unseat(table: Table, user_id: UserId) -> bool:
    """False if they had neither a seat nor an invitation."""
    if seat := table.seat_of(user_id):
        table.seats.remove(seat)
    elif invitation := vacancies.invitation_of(table, user_id):
        table.invitations.remove(invitation)
    else:
        return False
    return True


def _note_former(table: Table, user_id: UserId, may_return: bool) -> None:
    others = [each for each in table.former_players if each.user_id != user_id]
    table.former_players = [*others, FormerPlayer(user_id, seat=-1, may_return=may_return)]


def _end_lobby(transaction: Transaction, status: Status) -> None:
    table = transaction.table
    table.status, table.organised = status, False
    table.invitations, table.former_players = [], []
