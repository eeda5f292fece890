"""The options of a lobby, or on a table that is not stored, a server's defaults for a game."""

from bot.messages import boxes
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, ROW_WIDTH, Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.tables.options import Option, OptionValue, options_of
from db.rows import Table
from render.presenter import quoted
from render.voice import Voice


def control(op: Op, table: Table, arg: str = "") -> Control:
    return Control(op, table.id, arg if table.id else f"{table.game} {arg}".strip())


def chosen_options(table: Table, voice: Voice) -> list[str]:
    lines = [option_line(o, voice) for o in options_of(table) if o.value != o.default]
    return [*lines, *boxes.in_lobby(table, voice)]


def options(table: Table, voice: Voice, may_change: bool = True) -> Message:
    listed = options_of(table)
    lines = [option_line(option, voice) for option in listed]
    if not may_change:
        return Message(voice, [voice("options-host-only")], lines)
    entries = [
        Entry(
            voice("option-entry", name=voice(o.message), value=value_name(o, o.value, voice)),
            _changing(table, o),
            voice(f"{o.message}.help"),
        )
        for o in listed
        if o.values
    ]
    # A list that opens a form keeps its pick if the form is closed, so these are buttons.
    buttons = [
        Button(voice(o.message), control(Op.OPTION_FORM, table, o.name), emoji="✏️")
        for o in listed
        if not o.values
    ]
    rows: list[Row] = [DropDown(voice("list-options"), entries)]
    if table.id:
        heading = voice("options-heading")
        rows += boxes.picker(table, voice)
    else:
        heading = voice("options-defaults", game=voice(f"{table.game}-name"))
        buttons.insert(0, Button(voice("button-back"), Control(Op.SETUP), emoji="⬅️"))
    return Message(voice, [heading], lines, rows=[*rows, buttons[:ROW_WIDTH]] if buttons else rows)


def option_values(table: Table, option: Option, voice: Voice) -> Message:
    entries = [
        Entry(value_name(option, value, voice), control(Op.SET, table, f"{option.name} {value}"))
        for value in option.values[:LIST_SIZE]
    ]
    return Message(
        voice,
        head=[option_line(option, voice), voice(f"{option.message}.help")],
        rows=[
            DropDown(voice(option.message), entries),
            [Button(voice("button-back"), control(Op.OPTIONS, table), emoji="⬅️")],
        ],
    )


def option_line(option: Option, voice: Voice) -> str:
    is_typed = option.value and not option.values
    value = quoted(str(option.value)) if is_typed else value_name(option, option.value, voice)
    return voice("option-line", name=voice(option.message), value=value)


def value_name(option: Option, value: OptionValue, voice: Voice) -> str:
    if isinstance(value, bool):
        return voice("option-on" if value else "option-off")
    if not option.values:
        return voice("option-given" if value else "option-unset")
    return str(value) if isinstance(value, int) else voice.value_of(option.message, str(value))


def _changing(table: Table, option: Option) -> Control:
    if isinstance(option.value, bool):
        return control(Op.SET, table, f"{option.name} {not option.value}")
    return control(Op.OPTION, table, option.name)
