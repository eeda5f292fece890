"""Tables that can be joined: `/tables`, the home channel's message, and asking to hear of them."""

from collections.abc import Collection, Sequence

from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, clipped
from bot.messages.op import Op
from bot.messages.titles import numbered
from bot.messages.words import escaped, game_name, plain_voice
from bot.tables import vacancies
from bot.tables.options import TableOptions
from db.kinds import Status
from db.rows import Person, Table
from render.voice import Voice
from rules import GAMES

PER_PAGE = 3
AT_HOME = 4
_LONGEST_NAME = 16


def table_lines(table: Table, voice: Voice, reader: int | None = None) -> str:
    limit = TableOptions.of(table).turn_limit
    time = voice.value_of("table-option-turn_limit", limit)
    facts = [
        voice(
            "tables-seats" if table.status == Status.LOBBY else "tables-substitutes",
            count=vacancies.free_seats(table, reader),
        ),
        voice("tables-no-limit") if limit == "off" else voice("tables-limit", time=time),
    ]
    return "\n".join(
        (
            f"**{linked_name(table, voice)}**",
            " · ".join(facts),
            voice("small", text=players(table, voice) or voice("tables-nobody")),
        )
    )


def linked_name(table: Table, voice: Voice) -> str:
    if table.channel_id < 0:
        return numbered(table, voice)
    url = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    return f"[{numbered(table, voice)}](<{url}>)"


def players(table: Table, voice: Voice) -> str:
    names = plain_voice(table, voice.locale).names
    return voice.listed(escaped(clipped(name, _LONGEST_NAME)) for name in names)


def page(
    tables: Sequence[Table],
    reader: Person,
    start: int,
    next_start: int | None,
    moderates: bool,
    has_leagues: bool,
) -> Message:
    voice = Voice(reader.locale)
    rows: list[Row] = []
    for table in tables:
        rows.append(table_lines(table, voice, reader.id))
        if table.seat_of(reader.id):
            rows.append(voice("tables-seated"))
        else:
            rows.append([Button(voice("button-join"), Control(Op.JOIN, table.id), "main")])
    rows += [voice("small", text=voice("lobby-consent"))] if tables else []
    tools = [*turning(Op.TABLES, start, next_start, voice), *_tools(voice)]
    if has_leagues:
        tools.append(Button(voice("league-button-find"), Control(Op.LEAGUES), emoji="🏆"))
    if moderates:
        tools.append(Button(voice("button-server-games"), Control(Op.SERVER_GAMES)))
    head = [voice("tables-heading"), *([] if tables else [voice("tables-none")])]
    return Message(voice, head, rows=[*rows, tools])


def turning(op: Op, start: int, next_start: int | None, voice: Voice) -> list[Button]:
    buttons = [Button(voice("button-first"), Control(op, arg="0"))] if start else []
    if next_start:
        buttons.append(Button(voice("button-more"), Control(op, arg=str(next_start))))
    return buttons


def home(tables: Sequence[Table], has_more: bool, language: str) -> Message:
    voice = Voice(language)
    joins = [
        Button(voice("button-join-number", number=str(t.id)), Control(Op.JOIN, t.id), "main")
        for t in tables
    ]
    if has_more:
        joins.append(Button(voice("button-all-tables"), Control(Op.TABLES)))
    # The row that never changes comes first, since the message is known by its first button.
    return Message(
        voice,
        head=[voice("tables-heading")],
        story=[table_lines(table, voice) for table in tables] or [voice("tables-none")],
        foot=[voice("small", text=voice("lobby-consent"))] if tables else [],
        rows=[row for row in (_tools(voice), joins) if row],
    )


def _tools(voice: Voice) -> list[Button]:
    return [
        Button(voice("button-new"), Control(Op.NEW), "go"),
        Button(voice("button-calls"), Control(Op.CALLS), emoji="🔔"),
    ]


def call_settings(watched: Collection[str], reader: Person) -> Message:
    voice = Voice(reader.locale)
    entries = [
        Entry(
            game_name(key, voice),
            Control(Op.WATCH, arg=f"{key} {'off' if key in watched else 'on'}"),
            voice("watch-entry.stop" if key in watched else "watch-entry.start"),
            "🔔" if key in watched else "🔕",
        )
        for key in list(GAMES)[:LIST_SIZE]
    ]
    games = voice.all_of(f"**{game_name(key, voice)}**" for key in watched)
    return Message(
        voice,
        head=[
            voice("watch-heading"),
            voice("watch-some", games=games) if games else voice("watch-none"),
        ],
        rows=[
            DropDown(voice("list-games"), entries),
            voice("invitations-taken" if reader.takes_invitations else "invitations-refused"),
            [invitations_button(reader), Button(voice("button-back"), Control(Op.TABLES))],
        ],
    )


def invitations_button(reader: Person) -> Button:
    voice = Voice(reader.locale)
    if reader.takes_invitations:
        return Button(voice("button-refuse-invitations"), Control(Op.INVITATIONS, arg="off"))
    return Button(voice("button-take-invitations"), Control(Op.INVITATIONS, arg="on"))
