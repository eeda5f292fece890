"""What calls people to a lobby: an invitation, a word to its people, and a DM to a watcher."""

from collections.abc import Sequence

from bot.messages.control import Control
from bot.messages.lesson_offers import learn_button
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.open_tables import table_lines
from bot.messages.posts import mentions
from bot.messages.words import game_link, game_name, timestamp
from bot.tables import lobby_timers, vacancies
from bot.tables.calls import Call
from bot.tables.invitations import Invited
from bot.tables.options import TableOptions
from db.kinds import Status
from db.rows import Table
from render.voice import Voice


def join_button(table: Table, voice: Voice) -> Button:
    return Button(voice("button-join"), Control(Op.JOIN, table.id), "main")


def invitation(
    table: Table, inviter: int, invited: Sequence[int], offers_lesson: bool = False
) -> Message:
    voice = Voice(TableOptions.of(table).language)
    game = game_name(table.game, voice)
    text = voice("lobby-invitation", users=mentions(invited), user=f"<@{inviter}>", game=game)
    decline = Button(voice("button-decline"), Control(Op.DECLINE, table.id))
    rows = [[join_button(table, voice), decline]]
    if offers_lesson:
        rows.append([learn_button(voice, table.game)])
    return Message(voice, [text], rows=rows, pings=invited)


def invited_lines(invited: Invited, voice: Voice) -> list[str]:
    """What the inviter should know."""
    groups = {"invited-unpinged": invited.unpinged, "invited-refusing": invited.refusing}
    return [voice(key, users=mentions(users)) for key, users in groups.items() if users]


def call(
    table: Table, reason: Call, called: Sequence[int], locale: str, downtime: float
) -> Message | None:
    """`None` once it is not true. With nobody `called` by a ping, it is a DM."""
    voice, is_lobby = Voice(locale), table.status == Status.LOBBY
    game = game_name(table.game, voice)
    start = Button(voice("button-start"), Control(Op.START, table.id), "go")
    starts_at = lobby_timers.starts_at(table, downtime)
    match reason:
        case Call.FULL if starts_at:
            text = voice("call-full", game=game, at=timestamp(starts_at))
            buttons = [start, hold_button(table, voice)]
        case Call.FULL if vacancies.is_full(table):
            text, buttons = voice("call-held", game=game), [start]
        case Call.READY if is_lobby and vacancies.can_start(table):
            text, buttons = voice("call-ready", game=game), [start]
        case Call.EXPIRING if is_lobby and table.idle_warned:
            at = timestamp(lobby_timers.expires_at(table, downtime))
            text = voice("call-expiring", game=game, at=at)
            buttons = [Button(voice("button-keep-open"), Control(Op.KEEP_OPEN, table.id))]
            buttons += [start] if vacancies.can_start(table) else [join_button(table, voice)]
        case Call.EXPIRED:
            text, buttons = voice("call-expired", game=game), []
        case _:
            return None
    below = mentions(called) if called else game_link(table, voice)
    return Message(voice, [text, below], rows=[buttons] if buttons else [], pings=called, loud=True)


def hold_button(table: Table, voice: Voice) -> Button:
    label = voice("button-release" if table.held else "button-hold")
    return Button(label, Control(Op.HOLD, table.id, "off" if table.held else "on"))


def opened(table: Table, locale: str, is_loud: bool) -> Message:
    voice = Voice(locale)
    stop = Button(voice("button-unwatch"), Control(Op.UNWATCH, table.id))
    return Message(
        voice,
        head=[voice("call-opened", game=game_name(table.game, voice)), table_lines(table, voice)],
        foot=[voice("small", text=voice("lobby-consent"))],
        rows=[[join_button(table, voice), stop]],
        loud=is_loud,
    )
