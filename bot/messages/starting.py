"""The way to a first game: `/help`, and `/new` by buttons."""

from collections.abc import Callable

from bot.messages.calls import invited_lines
from bot.messages.control import Control
from bot.messages.lesson_offers import learn_button
from bot.messages.lobby import invite_picker
from bot.messages.message import (
    LIST_SIZE,
    Button,
    DropDown,
    Entry,
    Look,
    Message,
    Picker,
    Row,
    chunks,
)
from bot.messages.op import Op
from bot.messages.posts import turn_button
from bot.tables import vacancies
from bot.tables.invitations import Invited
from bot.tables.threads import has_channel
from db.kinds import Status
from db.rows import Table, UserId
from render.voice import Voice
from rules import GAMES
from rules.computer import LEVELS

_MOST_BUTTONS = 6


def help_page(voice: Voice, in_server: bool) -> Message:
    keys = [key for key, game in GAMES.items() if game.players[-1] > 1]
    with_people = [
        Button(voice("button-new"), Control(Op.NEW)),
        Button(voice("button-find-table"), Control(Op.TABLES)),
    ]
    rows = [
        voice("help-learn"),
        [learn_button(voice)],
        voice("help-computers"),
        *_game_rows(keys, lambda key: Control(Op.SOLO, arg=key), "go", voice),
        *([voice("help-people"), with_people] if in_server else [voice("help-in-dm")]),
        voice("help-commands"),
    ]
    return Message(voice, [voice("help")], rows=rows)


def games(voice: Voice, op: Op = Op.NEW) -> Message:
    """Each game's control is `op`, with its key."""
    rows: list[Row] = []
    if len(GAMES) > _MOST_BUTTONS:
        rows = _game_rows(list(GAMES), lambda key: Control(op, arg=key), "main", voice)
    for key in () if rows else GAMES:
        rows.append([Button(voice(f"{key}-name"), Control(op, arg=key), "main")])
        rows.append(voice("small", text=f"{_players(key, voice)} · {voice(f'{key}-blurb')}"))
    return Message(voice, [voice("new-heading")], rows=rows)


def ways(key: str, voice: Voice) -> Message:
    counts = [players - 1 for players in GAMES[key].players if players > 1]
    buttons = [Button(voice("button-friends"), Control(Op.FRIENDS, arg=key), "main", "👥")]
    rows: list[Row] = [buttons]
    if counts:
        buttons.append(Button(voice("button-solo"), Control(Op.SOLO, arg=key), "go", "🤖"))
        entries = [
            Entry(
                voice("new-computers", count=count, level=voice(f"level-{level}")),
                Control(Op.SOLO, arg=f"{key} {count} {level}"),
            )
            for count in counts
            for level in LEVELS
        ]
        rows.append(DropDown(voice("list-solo"), entries))
    most = GAMES[key].players[-1]
    rows.append(Picker("users", voice("list-organise"), Control(Op.ORGANISE, arg=key), most))
    rows.append([Button(voice("button-back"), Control(Op.NEW), emoji="⬅️")])
    head = [f"### {voice(f'{key}-name')}", voice(f"{key}-blurb")]
    return Message(voice, head, [voice("small", text=_players(key, voice))], rows=rows)


def opened(table: Table, invited: Invited, reader: UserId, voice: Voice) -> Message:
    channel, lines = f"<#{table.channel_id}>", invited_lines(invited, voice)
    rows: list[Row] = []
    if table.status == Status.PLAYING:
        head = voice("started", channel=channel)
        rows.append([turn_button(table, voice)])
    elif reader != table.host_id:
        head = voice("new-shared", channel=channel)
    else:
        head = voice("new-opened" if table.seat_of(reader) else "new-organised", channel=channel)
        rows += [invite_picker(table, voice)] if vacancies.free_seats(table) else []
    return Message(voice, [head if has_channel(table) else voice("new-pending"), *lines], rows=rows)


def _players(key: str, voice: Voice) -> str:
    players = GAMES[key].players
    form = "new-players.fixed" if len(players) == 1 else "new-players.range"
    return voice(form, fewest=players[0], most=players[-1])


def _game_rows(
    keys: list[str], control: Callable[[str], Control], look: Look, voice: Voice
) -> list[Row]:
    if len(keys) <= _MOST_BUTTONS:
        return [*chunks([Button(voice(f"{key}-name"), control(key), look) for key in keys])]
    entries = [Entry(voice(f"{key}-name"), control(key), voice(f"{key}-blurb")) for key in keys]
    return [DropDown(voice("list-games"), entries[:LIST_SIZE])]
