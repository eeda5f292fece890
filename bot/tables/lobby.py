"""A table before its game: seats, sides, options and the start."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.tables import boxes, handoffs
from bot.tables.options import TableOptions, options_of
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Transaction
from db.kinds import OwedKind, Status
from db.rows import SeatRow
from rules.chance import Chance
from rules.game import read_options
from rules.match import Move

LONGEST_ALIAS = 24


@dataclass(frozen=True)
class NewTable:
    """What `/new` or a rematch asks for."""

    game: str
    computers: tuple[str, ...] = ()
    invited: tuple[int, ...] = ()
    options: Mapping[str, str] = field(default_factory=dict)
    starts_at_once: bool = False


def new_seed() -> str:
    return secrets.token_hex(16)


def join(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.LOBBY)
    if transaction.table.seat_of(caller.id):
        raise Refused("already-seated")
    _add(transaction, SeatRow(0, caller.id, caller.name))


def add_computer(transaction: Transaction, caller: Caller, level: str) -> None:
    _require_host(transaction, caller)
    _add(transaction, SeatRow(0, None, "", level=level))


def remove_computer(transaction: Transaction, caller: Caller) -> None:
    _require_host(transaction, caller)
    computers = [seat for seat in transaction.table.seats if seat.level]
    if not computers:
        raise Refused("no-computer")
    transaction.table.seats.remove(computers[-1])
    _changed(transaction)


def leave(transaction: Transaction, caller: Caller) -> None:
    table = transaction.table
    if table.status == Status.PLAYING and table.seat_of(caller.id):
        raise Refused("leave-running")
    transaction.require(Status.LOBBY)
    table.seats.remove(transaction.seat_of(caller))
    pass_host_on(transaction)
    if transaction.players:
        _changed(transaction)
    else:
        close(transaction)


def close(transaction: Transaction) -> None:
    transaction.table.status = Status.OVER
    transaction.post(OwedKind.LOBBY)


def pass_host_on(transaction: Transaction) -> None:
    holders = [seat.holder for seat in transaction.table.seats if seat.holder]
    if transaction.table.host_id not in holders:
        transaction.table.host_id = holders[0] if holders else None


def pick_side(transaction: Transaction, caller: Caller, side: str | None) -> None:
    transaction.require(Status.LOBBY)
    own = transaction.seat_of(caller)
    if side is not None and side not in transaction.game.sides:
        raise Refused("unknown-control")
    if side and any(seat.side == side and seat is not own for seat in transaction.table.seats):
        raise Refused("side-taken")
    own.side = side
    _changed(transaction)


def set_alias(transaction: Transaction, caller: Caller, alias: str) -> None:
    transaction.require(Status.LOBBY)
    if len(alias.strip()) > LONGEST_ALIAS:
        raise Refused("too-long", most=LONGEST_ALIAS)
    transaction.seat_of(caller).alias = alias.strip()
    _changed(transaction)


def set_options(transaction: Transaction, caller: Caller, typed: Mapping[str, str]) -> None:
    """Set options from their text. An empty text restores the default."""
    _require_host(transaction, caller)
    table = transaction.table
    own, table_wide = dict(table.options), dict(table.house)
    texts = {option.name for option in options_of(table) if not option.values}
    for name, text in typed.items():
        if name == boxes.OPTION:
            boxes.pick(transaction, text)
            continue
        chosen = table_wide if name in TableOptions.model_fields else own
        chosen.pop(name, None)
        if text.strip():
            chosen[name] = text if name in texts else text.strip().lower()
    table.options = transaction.game.configure(own).model_dump(mode="json", exclude_defaults=True)
    table.house = read_options(TableOptions, table_wide).model_dump(
        mode="json", exclude_defaults=True
    )
    _changed(transaction)


def start(transaction: Transaction, caller: Caller) -> None:
    _require_host(transaction, caller)
    table, game = transaction.table, transaction.game
    if len(table.seats) < game.players[0]:
        raise Refused("too-few", fewest=game.players[0], seated=len(table.seats))
    table.seed = new_seed()
    claimed = {game.sides.index(seat.side): seat for seat in table.seats if seat.side}
    others = Chance(f"seating:{table.seed}").shuffled(s for s in table.seats if not s.side)
    if all(seat.place is not None for seat in others):
        others.sort(key=lambda seat: seat.place or 0, reverse=True)
    table.seats = [claimed.get(number) or others.pop() for number in range(len(table.seats))]
    _changed(transaction)
    table.status = Status.PLAYING
    has_help = transaction.table_options.hints == "on" or any(seat.level for seat in table.seats)
    table.rated = boxes.is_servers_default(table) and not has_help
    state = game.start(len(table.seats), table.seed, table.options, box=boxes.chosen(table))
    handoffs.record(
        transaction, Move(game, state, handoffs.reactions(transaction)).settle(), actor=None
    )


def _require_host(transaction: Transaction, caller: Caller) -> None:
    transaction.require(Status.LOBBY)
    if caller.id != transaction.table.host_id and not caller.is_admin_of(transaction.table):
        raise Refused("host-only", user=transaction.table.host_id)


def _add(transaction: Transaction, seat: SeatRow) -> None:
    most = transaction.game.players[-1]
    if len(transaction.table.seats) >= most:
        raise Refused("table-full", most=most)
    transaction.table.seats.append(seat)
    _changed(transaction)


def _changed(transaction: Transaction) -> None:
    for number, seat in enumerate(transaction.table.seats):
        seat.seat = number
    transaction.touch()
    if all(owed.kind != OwedKind.LOBBY for owed in transaction.changes.owed):
        transaction.post(OwedKind.LOBBY)
