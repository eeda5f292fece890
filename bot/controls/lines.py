"""A typed line of actions: it is played, or refused with its reason, or met with a question."""

import asyncio
from dataclasses import replace

from bot.controls import play
from bot.controls.request import Request
from bot.messages.control import Control
from bot.messages.message import Entry, Message
from bot.messages.op import Op
from bot.messages.posts import turn_button
from bot.messages.which import which
from bot.messages.words import marked_voice
from bot.reading.lines import Line, Unread
from bot.tables.moves import LONGEST_LINE
from bot.tables.seat_view import SeatView
from render import PRESENTERS
from render.presenter import quoted


async def play_line(request: Request, control: Control) -> None:
    seat_view = await request.tables.look(control.table, request.caller.id)
    line, seat = control.arg, seat_view.seat
    is_current = seat and (control.stamp is None or control.stamp.counter == seat.counter)
    # Otherwise the move is refused for what it is: out of turn, stale or too long.
    if seat_view.actions and is_current and len(line) <= LONGEST_LINE:
        locale = request.person.locale
        try:
            line = await asyncio.to_thread(lambda: Line(seat_view, locale).notation(control.arg))
        except Unread as unread:
            await request.show(_refusal(unread, seat_view, locale))
            return
    await play.act(request, replace(control, op=Op.ACT, arg=line))


def _refusal(unread: Unread, seat_view: SeatView, locale: str) -> Message:
    table, seat = seat_view.table, seat_view.seat
    assert seat
    voice, text = marked_voice(table, locale), quoted(unread.text)
    if unread.error:
        reason = PRESENTERS[table.game].refusal(unread.error, voice)
    else:
        reason = voice("reading-unclear", text=text, count=len(unread.choices))
    nothing = voice(
        "reading-nothing-played", chained="yes" if unread.is_chained else "no", text=text
    )
    entries = [
        Entry(
            label.text,
            Control.stamped(Op.ACT, table, seat, line),
            label.detail,
            "⚠️" if label.harm else label.emoji,
        )
        for label, line in unread.choices
    ]
    lines = [voice("warning", text=reason), nothing]
    return which(voice, lines, entries, [turn_button(table, voice)])
