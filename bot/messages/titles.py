"""What a table is called: its game, its number and its players."""

from bot.messages.message import Message, clipped
from bot.messages.words import game_name, readable
from bot.tables.options import TableOptions
from db.rows import TableSummary
from render.voice import Voice

LONGEST_TITLE = 100


def numbered(table: TableSummary, voice: Voice) -> str:
    return voice("title-numbered", game=game_name(table.game, voice), number=str(table.id))


def stem(table: TableSummary) -> str:
    """What its thread's title begins with."""
    return numbered(table, Voice(TableOptions.of(table).language))


def thread_title(table: TableSummary) -> str:
    voice = Voice(TableOptions.of(table).language)
    names = [
        readable(seat.name) or voice.seat_label(seat.seat) for seat in table.seats if seat.user_id
    ]
    if computers := len(table.seats) - len(names):
        names.append(voice("title-computers", count=computers))
    if not names:
        return numbered(table, voice)
    players = voice("title-versus").join(names)
    title = voice("title-players", table=numbered(table, voice), players=players)
    return clipped(title, LONGEST_TITLE)


def forum_opener(table: TableSummary) -> Message:
    """A forum's post cannot be made without a message, which its list of posts shows."""
    voice = Voice(TableOptions.of(table).language)
    return Message(voice, [voice(f"{table.game}-blurb")])
