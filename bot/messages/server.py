"""The admins' screens: the server's set-up, and its games."""

from collections.abc import Sequence

from bot.messages.control import Control
from bot.messages.message import Button, DropDown, Entry, Message, Picker, Row, chunks
from bot.messages.op import Op
from bot.messages.open_tables import linked_name, players, turning
from bot.messages.titles import numbered
from bot.messages.words import escaped, game_name, plain_voice, timestamp
from bot.tables.transaction import is_playable
from db.kinds import Status
from db.rows import SeatRow, Table, TableSummary, UserId
from db.servers import Server
from render.voice import Voice
from rules import GAMES

PER_PAGE = 4
_MOST_DEFAULTS = 20


def setup(server: Server, voice: Voice) -> Message:
    home, role = server.home_id, server.moderators_id
    rows: list[Row] = [
        voice("setup-home"),
        Picker("channels", voice("list-home"), Control(Op.HOME), chosen=[home] if home else []),
    ]
    if home:
        label = voice("button-home-only" if server.home_only else "button-anywhere")
        control = Control(Op.HOME_ONLY, arg="off" if server.home_only else "on")
        rows.append([Button(label, control, emoji="🔒" if server.home_only else "🔓")])
    defaults = [
        Button(game_name(key, voice), Control(Op.OPTIONS, arg=key), emoji=_mark(server, key))
        for key in GAMES
    ]
    rows += [
        voice("setup-moderators"),
        Picker("roles", voice("list-role"), Control(Op.MODERATORS), chosen=[role] if role else []),
        voice("setup-defaults"),
        *chunks(defaults[:_MOST_DEFAULTS]),
    ]
    return Message(voice, [voice("setup-heading")], rows=rows)


def _mark(server: Server, key: str) -> str | None:
    return "✏️" if server.defaults.get(key) else None


def idle_since(table: TableSummary) -> float:
    return table.moved_at or table.created_at


def games(tables: Sequence[Table], start: int, next_start: int | None, voice: Voice) -> Message:
    entries = [
        Entry(
            numbered(table, voice),
            Control(Op.SERVER_GAME, table.id, str(start)),
            voice.listed(plain_voice(table, voice.locale).names),
        )
        for table in tables
    ]
    rows: list[Row] = [DropDown(voice("list-manage"), entries)] if entries else []
    if buttons := turning(Op.SERVER_GAMES, start, next_start, voice):
        rows.append(buttons)
    lines = [_lines(table, voice) for table in tables] or [voice("overview-none")]
    return Message(voice, [voice("overview-heading")], lines, rows=rows)


def game(table: Table, reader: UserId, start: int, voice: Voice) -> Message:
    names, is_running = plain_voice(table, voice.locale).names, table.status == Status.PLAYING
    buttons = []
    if table.trouble:
        buttons.append(Button(voice("button-repost"), Control(Op.REPOST, table.id), "main"))
    if table.status == Status.LOBBY:
        buttons.append(Button(voice("button-start"), Control(Op.START, table.id), "go"))
    elif is_running and not table.paused:
        buttons.append(Button(voice("button-pause"), Control(Op.PAUSE, table.id)))
    else:
        buttons.append(Button(voice("button-resume"), Control(Op.RESUME, table.id)))
    end = Button(voice("button-end-game"), Control(Op.END_ASK, table.id), "danger")
    rows: list[Row] = [[*buttons, end] if is_playable(table) else [end]]
    removals = [
        Entry(names[seat.seat], Control(Op.REMOVE, table.id, str(seat.holder)))
        for seat in table.seats
        if seat.holder and not seat.out
    ]
    if removals and is_playable(table) and table.status != Status.SHELVED:
        rows.append(DropDown(voice("list-remove"), removals))
    forfeits = [
        Entry(names[seat.seat], Control(Op.FORFEIT_ASK, table.id, str(seat.holder)))
        for seat in _awaited(table)
        if seat.holder
    ]
    if forfeits and is_playable(table) and is_running and table.seat_of(reader) is None:
        rows.append(DropDown(voice("list-forfeit"), forfeits))
    if is_playable(table) and table.status != Status.LOBBY:
        rows.append(Picker("places", voice("list-move"), Control(Op.MOVE, table.id)))
    rows.append([Button(voice("button-back"), Control(Op.SERVER_GAMES, arg=str(start)), emoji="⬅️")])
    trouble = [voice("trouble", reason=table.trouble)] if table.trouble else []
    return Message(voice, [_lines(table, voice)], trouble, rows=rows)


def _lines(table: Table, voice: Voice) -> str:
    names = plain_voice(table, voice.locale).names
    late = voice.listed(
        voice("overview-away", name=escaped(names[seat.seat]))
        if seat.away
        else escaped(names[seat.seat])
        for seat in _awaited(table)
    )
    state = voice(f"overview-state.{_state(table)}", players=late)
    idle = voice("overview-idle", at=timestamp(idle_since(table)))
    details = voice("small", text=" · ".join(filter(None, (idle, players(table, voice)))))
    return f"**{linked_name(table, voice)}**\n{state}\n{details}"


def _awaited(table: Table) -> list[SeatRow]:
    """During a window, who is awaited would show who holds a card."""
    return [] if table.shown_window else [seat for seat in table.seats if seat.awaited]


def _state(table: Table) -> str:
    if table.trouble:
        return "trouble"
    if not is_playable(table):
        return "broken"
    if table.status != Status.PLAYING:
        return table.status
    if table.paused:
        return "paused"
    return "waiting" if _awaited(table) else "window"
