"""The lobby's public message, and the host's private options."""

from collections.abc import Sequence

from bot.messages import boxes
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.words import escaped, readable
from bot.tables.options import Option, OptionValue, TableOptions, options_of
from db.kinds import Status
from db.rows import SeatRow, Table
from render import PRESENTERS
from render.presenter import quoted
from render.voice import Voice
from rules import GAMES
from rules.computer import LEVELS


def seating(table: Table) -> Message:
    voice, key, game = Voice(TableOptions.of(table).language), table.game, GAMES[table.game]
    heading = voice("lobby-heading", game=voice(f"{key}-name"))
    seats = [_seat_line(table, seat, voice) for seat in table.seats]
    if table.status != Status.LOBBY:
        closing = voice("lobby-started" if table.moments else "lobby-closed")
        return Message(voice, [heading, closing], chosen_options(table, voice))
    count = voice(
        "lobby-seats",
        seated=len(seats),
        fewest=game.players[0],
        most=game.players[-1],
        fixed="yes" if len(game.players) == 1 else "no",
    )
    tips = (
        [voice(f"{key}-lobby-tip")] if voice.has(f"{key}-lobby-tip") and not table.options else []
    )
    lines = [count, *seats]
    if chosen := chosen_options(table, voice):
        lines += ["", *chosen]
    return Message(
        voice,
        head=[heading, voice(f"{key}-blurb")],
        story=lines,
        foot=[*tips, voice("lobby-consent"), voice("small", text=voice(f"{key}-credit"))],
        rows=_lobby_rows(table, voice),
    )


def invitation(table: Table, inviter: int, invited: Sequence[int]) -> Message:
    voice = Voice(TableOptions.of(table).language)
    text = voice(
        "lobby-invitation",
        users=" ".join(f"<@{user}>" for user in invited),
        user=f"<@{inviter}>",
        game=voice(f"{table.game}-name"),
    )
    return Message(voice, [text], rows=[[_join_button(table, voice)]], pings=invited)


def chosen_options(table: Table, voice: Voice) -> list[str]:
    lines = [option_line(o, voice) for o in options_of(table) if o.value != o.default]
    return [*lines, *boxes.in_lobby(table, voice)]


def options(table: Table, locale: str) -> Message:
    voice, listed = Voice(locale), options_of(table)
    entries = [
        Entry(
            voice(
                "option-entry",
                name=voice(option.message),
                value=_value_name(option, option.value, voice),
            ),
            _changing(table, option),
            voice(f"{option.message}.help"),
        )
        for option in listed
    ]
    lines = [
        f"{option_line(o, voice)}\n{voice('small', text=voice(f'{o.message}.help'))}"
        for o in listed
    ]
    return Message(
        voice,
        [voice("options-heading")],
        lines,
        rows=[DropDown(voice("list-options"), entries), *boxes.picker(table, voice)],
    )


def option_values(table: Table, option: Option, locale: str) -> Message:
    voice = Voice(locale)
    entries = [
        Entry(
            _value_name(option, value, voice), Control(Op.SET, table.id, f"{option.name} {value}")
        )
        for value in option.values[:LIST_SIZE]
    ]
    return Message(
        voice,
        head=[option_line(option, voice), voice(f"{option.message}.help")],
        rows=[
            DropDown(voice(option.message), entries),
            [Button(voice("button-back"), Control(Op.OPTIONS, table.id), emoji="⬅️")],
        ],
    )


def _changing(table: Table, option: Option) -> Control:
    if isinstance(option.value, bool):
        return Control(Op.SET, table.id, f"{option.name} {not option.value}")
    return Control(Op.OPTION if option.values else Op.OPTION_FORM, table.id, option.name)


def option_line(option: Option, voice: Voice) -> str:
    is_typed = option.value and not option.values
    value = quoted(str(option.value)) if is_typed else _value_name(option, option.value, voice)
    return voice("option-line", name=voice(option.message), value=value)


def _value_name(option: Option, value: OptionValue, voice: Voice) -> str:
    if isinstance(value, bool):
        return voice("option-on" if value else "option-off")
    if not option.values:
        return voice("option-given" if value else "option-unset")
    return str(value) if isinstance(value, int) else voice.value_of(option.message, str(value))


def _seat_line(table: Table, seat: SeatRow, voice: Voice) -> str:
    if seat.level:
        return voice("lobby-computer", level=voice(f"level-{seat.level}"))
    notes = [voice("lobby-host")] if seat.user_id == table.host_id else []
    notes += [voice(f"{table.game}-side-{seat.side}")] if seat.side else []
    notes += [escaped(alias)] if (alias := readable(seat.alias)) else []
    name = escaped(readable(seat.name) or voice.seat_label(seat.seat))
    return " · ".join((voice("lobby-player", name=name), *notes))


def _join_button(table: Table, voice: Voice) -> Button:
    return Button(voice("button-join"), Control(Op.JOIN, table.id), "main")


def _lobby_rows(table: Table, voice: Voice) -> list[Row]:
    game = GAMES[table.game]
    rows: list[Row] = [
        [
            _join_button(table, voice),
            Button(voice("button-leave"), Control(Op.LEAVE, table.id)),
            Button(voice("button-options"), Control(Op.OPTIONS, table.id)),
            Button(voice("button-rules"), Control(Op.RULES, table.id)),
            Button(voice("button-start"), Control(Op.START, table.id), "go"),
        ]
    ]
    extras = [
        Button(
            voice("button-side", side=voice(f"{game.key}-side-{side}")),
            Control(Op.SIDE, table.id, side),
        )
        for side in game.sides
    ]
    if any(seat.side for seat in table.seats):
        extras.append(Button(voice("button-any-side"), Control(Op.SIDE, table.id)))
    if PRESENTERS[game.key].takes_aliases:
        extras.append(Button(voice(f"{game.key}-alias"), Control(Op.ALIAS_FORM, table.id)))
    if any(seat.level for seat in table.seats):
        extras.append(Button(voice("button-drop-computer"), Control(Op.DROP_COMPUTER, table.id)))
    if extras:
        rows.append(extras)
    if len(table.seats) < game.players[-1]:
        levels = [
            Entry(voice(f"level-{level}.add"), Control(Op.COMPUTER, table.id, level), emoji="🤖")
            for level in LEVELS
        ]
        rows.append(DropDown(voice("list-computer"), levels))
    return rows
