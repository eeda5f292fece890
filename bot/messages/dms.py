"""The direct messages. They are classic messages, since only those have text in a push."""

from dataclasses import replace

from bot.messages import orders, pictures, story
from bot.messages.control import Control
from bot.messages.menu import menu_at
from bot.messages.message import GOLD, ROWS, Button, Embed, Message
from bot.messages.op import Op
from bot.messages.posts import turn_button
from bot.messages.question import Question
from bot.messages.words import marked_voice, plain_voice, timestamp, title
from bot.tables.seat_view import SeatView
from db.kinds import TimerKind
from db.rows import Person, SeatRow, Table
from render.voice import Voice

SNOOZE_HOURS = (3, 24)


def hand_message(seat_view: SeatView, reader: Person, downtime: float) -> Message:
    """The hand, and for an awaited player the question. A press on it opens the panel."""
    table, seat = seat_view.table, seat_view.seat
    voice = marked_voice(table, reader.locale)
    key = "dm-your-move" if seat_view.actions else "dm-your-hand"
    opens_panel = [turn_button(table, voice)]
    message = Message(voice, [voice(key, title=title(table, voice))], rows=[opens_panel])
    if not pictures.has_hand(seat_view):
        return message
    # The panel has already shown a player their own steps.
    is_news = bool(seat and seat_view.log and seat_view.log[-1].number >= seat.visit_end)
    message = replace(
        message,
        story=story.told(seat_view, voice) if is_news else (),
        foot=story.small(orders.held_lines(seat_view, voice), voice),
    )
    message = pictures.with_hand(message, seat_view, reader)
    if not seat_view.actions:
        return message
    menu = menu_at(seat_view, plain_voice(table, reader.locale), ())
    lines, rows = Question(seat_view, reader, downtime).asking(menu)
    controls = [row for row in rows if not isinstance(row, str)]
    if len(controls) > ROWS:
        return message
    lines += [row for row in rows if isinstance(row, str)]
    # Discord draws an embed below the picture, and so beside the answers.
    question = Embed("\n".join(lines), GOLD)
    return replace(message, embeds=[question], rows=[*controls, opens_panel][:ROWS])


def reminder(table: Table, seat: SeatRow, reason: str, reader: Person, downtime: float) -> Message:
    voice = Voice(reader.locale)
    at = (
        table.deadline + downtime
        if reason == TimerKind.WARN and table.deadline
        else seat.awaited_since
    )
    snoozes = [
        Button(
            voice("button-snooze", hours=hours),
            Control(Op.SNOOZE, table.id, str(hours)),
            emoji="💤",
        )
        for hours in SNOOZE_HOURS
    ]
    return Message(
        voice,
        head=[voice(f"reminder-{reason}", title=title(table, voice), at=timestamp(at or 0))],
        rows=[[turn_button(table, voice), *(snoozes if reason == TimerKind.REMIND else [])]],
    )
