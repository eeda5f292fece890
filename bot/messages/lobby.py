"""The lobby's public message, and the private screen behind its More."""

from bot.messages import conduct
from bot.messages.calls import hold_button, join_button
from bot.messages.control import Control
from bot.messages.message import Button, DropDown, Entry, Message, Picker, Row
from bot.messages.op import Op
from bot.messages.options import chosen_options
from bot.messages.words import escaped, plain_voice, readable, timestamp
from bot.tables import lobby_timers, vacancies
from bot.tables.invitations import MOST_INVITED
from bot.tables.options import TableOptions
from db.kinds import Status
from db.rows import SeatRow, Table, UserId
from render import PRESENTERS
from render.voice import Voice
from rules import GAMES
from rules.computer import LEVELS


def seating(table: Table, downtime: float) -> Message:
    voice, key = Voice(TableOptions.of(table).language), table.game
    heading = voice("lobby-heading", game=voice(f"{key}-name"))
    chosen = chosen_options(table, voice)
    if table.status != Status.LOBBY:
        closing = voice("lobby-started" if table.moments else "lobby-closed")
        return Message(voice, [heading, closing], chosen)
    is_new = len(table.seats) + len(table.invitations) <= 2
    tip = f"{key}-lobby-tip"
    small = [voice(tip)] if voice.has(tip) and is_new and not table.options else []
    small += [voice("lobby-consent"), voice(f"{key}-credit")]
    return Message(
        voice,
        head=[heading, *([voice(f"{key}-blurb")] if len(table.seats) <= 2 else [])],
        story=[*_players(table, voice, downtime), *(["", " · ".join(chosen)] if chosen else [])],
        foot=[*_start_line(table, voice, downtime), *(voice("small", text=t) for t in small)],
        rows=_lobby_rows(table, voice),
    )


def more(table: Table, voice: Voice, user_id: UserId, is_host: bool, downtime: float) -> Message:
    lines = _players(table, voice, downtime)
    if not is_host:
        return Message(voice, lines, [voice("more-host-only")])
    rows: list[Row] = []
    if not vacancies.is_full(table):
        levels = [
            Entry(voice(f"level-{level}.add"), Control(Op.COMPUTER, table.id, level), emoji="🤖")
            for level in LEVELS
        ]
        rows += [invite_picker(table, voice), DropDown(voice("list-computer"), levels)]
    if removals := _removals(table, voice, user_id):
        rows.append(DropDown(voice("list-remove"), removals))
    sizes = [
        Entry(voice("more-size", size=size), Control(Op.SIZE, table.id, str(size)))
        for size in GAMES[table.game].players
        if size >= len(table.seats)
    ]
    if len(sizes) > 1:
        rows.append(DropDown(voice("list-size", size=vacancies.size(table)), sizes))
    buttons = [hold_button(table, voice)]
    if user_id == table.host_id and table.seat_of(user_id):
        buttons.append(Button(voice("button-step-out"), Control(Op.STEP_OUT, table.id)))
    buttons.append(Button(voice("button-close-lobby"), Control(Op.CLOSE, table.id), "danger"))
    return Message(
        voice, story=lines, foot=_start_line(table, voice, downtime), rows=[*rows, buttons]
    )


def invite_picker(table: Table, voice: Voice) -> Picker:
    return Picker("users", voice("list-invite"), Control(Op.INVITE, table.id), MOST_INVITED)


def _players(table: Table, voice: Voice, downtime: float) -> list[str]:
    fewest, most = GAMES[table.game].players[0], vacancies.size(table)
    fixed = "yes" if table.size or fewest == most else "no"
    lines = [voice("lobby-seats", seated=len(table.seats), fewest=fewest, most=most, fixed=fixed)]
    lines += [_seat_line(table, seat, voice) for seat in table.seats]
    lines += [
        voice("lobby-reserved", user=f"<@{each.user_id}>", at=timestamp(until + downtime))
        for each in table.invitations
        if (until := each.reserved_until) is not None
    ]
    if table.host_id and not table.seat_of(table.host_id):
        lines.append(voice("lobby-organiser", user=f"<@{table.host_id}>"))
    return lines


def _start_line(table: Table, voice: Voice, downtime: float) -> list[str]:
    if starts_at := lobby_timers.starts_at(table, downtime):
        return [voice("lobby-starting", at=timestamp(starts_at))]
    return [voice("lobby-held")] if table.held else []


def _seat_line(table: Table, seat: SeatRow, voice: Voice) -> str:
    if seat.level:
        return voice("lobby-computer", level=voice(f"level-{seat.level}"))
    notes = [voice("lobby-host")] if seat.user_id == table.host_id else []
    notes += [voice(f"{table.game}-side-{seat.side}")] if seat.side else []
    notes += [escaped(alias)] if (alias := readable(seat.alias)) else []
    name = escaped(readable(seat.name) or voice.seat_label(seat.seat))
    notes += conduct.notes(table.conduct.get(seat.user_id) if seat.user_id else None, voice)
    return " · ".join((voice("lobby-player", name=name), *notes))


def _removals(table: Table, voice: Voice, reader: UserId) -> list[Entry]:
    names = plain_voice(table, voice.locale).names
    entries = [
        Entry(names[seat.seat], Control(Op.UNSEAT, table.id, str(seat.holder)))
        if seat.holder
        else Entry(
            names[seat.seat],
            Control(Op.DROP_COMPUTER, table.id, str(seat.seat)),
            voice(f"level-{seat.level}.add"),
        )
        for seat in table.seats
        if seat.holder != reader
    ]
    # The name of somebody who has not accepted is not stored, so they go by their order.
    return entries + [
        Entry(voice("more-invitation", number=n), Control(Op.UNSEAT, table.id, str(each.user_id)))
        for n, each in enumerate(vacancies.reservations(table), start=1)
    ]


def _lobby_rows(table: Table, voice: Voice) -> list[Row]:
    game = GAMES[table.game]
    main = [
        join_button(table, voice),
        Button(voice("button-leave"), Control(Op.LEAVE, table.id)),
        Button(voice("button-start"), Control(Op.START, table.id), "go"),
    ]
    own = [
        Button(
            voice("button-side", side=voice(f"{game.key}-side-{side}")),
            Control(Op.SIDE, table.id, side),
        )
        for side in game.sides
    ]
    if any(seat.side for seat in table.seats):
        own.append(Button(voice("button-any-side"), Control(Op.SIDE, table.id)))
    if PRESENTERS[game.key].takes_aliases:
        own.append(Button(voice(f"{game.key}-alias"), Control(Op.ALIAS_FORM, table.id)))
    tools = [
        Button(voice("button-rules"), Control(Op.RULES, table.id)),
        Button(voice("button-options"), Control(Op.OPTIONS, table.id)),
        Button(voice("button-more-tools"), Control(Op.SEATING, table.id)),
    ]
    return [row for row in (main, solo_buttons(table, voice), own, tools) if row]


def solo_buttons(table: Table, voice: Voice) -> list[Button]:
    """While the host is alone."""
    button = Button(voice("button-solo"), Control(Op.START_SOLO, table.id), emoji="🤖")
    return [button] if vacancies.is_alone(table) else []
