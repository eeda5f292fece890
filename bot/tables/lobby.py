"""A table before its game: seats, sides, options and the start."""

import json
import secrets
from collections.abc import Mapping

from bot.tables import handoffs
from bot.tables.options import House, options_of
from bot.tables.refused import Refused
from bot.tables.transaction import Caller, Sitting
from db.rows import SeatRow
from rules.chance import Chance
from rules.game import read_options
from rules.match import Move

LONGEST_ALIAS = 24


def new_seed() -> str:
    return secrets.token_hex(16)


def join(sitting: Sitting, caller: Caller) -> None:
    sitting.require("lobby")
    if sitting.table.seat_of(caller.id):
        raise Refused("already-seated")
    _add(sitting, SeatRow(0, caller.id, caller.name))


def add_computer(sitting: Sitting, caller: Caller, level: str) -> None:
    _require_host(sitting, caller)
    _add(sitting, SeatRow(0, None, "", level=level))


def remove_computer(sitting: Sitting, caller: Caller) -> None:
    _require_host(sitting, caller)
    computers = [seat for seat in sitting.table.seats if seat.level]
    if not computers:
        raise Refused("no-computer")
    sitting.table.seats.remove(computers[-1])
    _changed(sitting)


def leave(sitting: Sitting, caller: Caller) -> None:
    table = sitting.table
    if table.status == "playing" and table.seat_of(caller.id):
        raise Refused("leave-running")
    sitting.require("lobby")
    table.seats.remove(sitting.seat_of(caller))
    pass_host_on(sitting)
    if sitting.players:
        _changed(sitting)
    else:
        close(sitting)


def close(sitting: Sitting) -> None:
    sitting.table.status = "over"
    sitting.post("lobby")


def pass_host_on(sitting: Sitting) -> None:
    holders = [seat.holder for seat in sitting.table.seats if seat.holder]
    if sitting.table.host_id not in holders:
        sitting.table.host_id = holders[0] if holders else None


def pick_side(sitting: Sitting, caller: Caller, side: str | None) -> None:
    sitting.require("lobby")
    own = sitting.seat_of(caller)
    if side is not None and side not in sitting.game.sides:
        raise Refused("unknown-control")
    if side and any(seat.side == side and seat is not own for seat in sitting.table.seats):
        raise Refused("side-taken")
    own.side = side
    _changed(sitting)


def set_alias(sitting: Sitting, caller: Caller, alias: str) -> None:
    sitting.require("lobby")
    if len(alias.strip()) > LONGEST_ALIAS:
        raise Refused("too-long", most=LONGEST_ALIAS)
    sitting.seat_of(caller).alias = alias.strip()
    _changed(sitting)


def set_options(sitting: Sitting, caller: Caller, typed: Mapping[str, str]) -> None:
    """Set options from their text. An empty text restores the default."""
    _require_host(sitting, caller)
    table = sitting.table
    own, house = json.loads(table.options), json.loads(table.house)
    texts = {option.name for option in options_of(table) if not option.values}
    for name, text in typed.items():
        chosen = house if name in House.model_fields else own
        chosen.pop(name, None)
        if text.strip():
            chosen[name] = text if name in texts else text.strip().lower()
    table.options = sitting.game.configure(own).model_dump_json(exclude_defaults=True)
    table.house = read_options(House, house).model_dump_json(exclude_defaults=True)
    _changed(sitting)


def start(sitting: Sitting, caller: Caller) -> None:
    _require_host(sitting, caller)
    table, game = sitting.table, sitting.game
    if len(table.seats) < game.players[0]:
        raise Refused("too-few", fewest=game.players[0], seated=len(table.seats))
    table.seed = new_seed()
    claimed = {game.sides.index(seat.side): seat for seat in table.seats if seat.side}
    others = Chance(f"seating:{table.seed}").shuffled(s for s in table.seats if not s.side)
    table.seats = [claimed.get(number) or others.pop() for number in range(len(table.seats))]
    _changed(sitting)
    table.status = "playing"
    table.rated = sitting.house.hints != "on" and not any(seat.level for seat in table.seats)
    state = game.start(len(table.seats), table.seed, json.loads(table.options))
    handoffs.record(sitting, Move(game, state, handoffs.reactions(sitting)).settle(), actor=None)


def _require_host(sitting: Sitting, caller: Caller) -> None:
    sitting.require("lobby")
    if caller.id != sitting.table.host_id and not caller.is_admin_of(sitting.table):
        raise Refused("host-only", user=sitting.table.host_id)


def _add(sitting: Sitting, seat: SeatRow) -> None:
    most = sitting.game.players[-1]
    if len(sitting.table.seats) >= most:
        raise Refused("table-full", most=most)
    sitting.table.seats.append(seat)
    _changed(sitting)


def _changed(sitting: Sitting) -> None:
    for number, seat in enumerate(sitting.table.seats):
        seat.seat = number
    sitting.touch()
    if not sitting.changes.owed:
        sitting.post("lobby")
