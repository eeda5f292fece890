"""The log: a page for each turn, with the board as it stood afterwards."""

from dataclasses import replace

from bot.messages import phone, pictures, result, story, tools
from bot.messages.control import Control
from bot.messages.finished import look_back_button
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.words import marked_voice, title
from bot.tables import past
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import Person
from render.voice import Voice

WHOLE = "whole"
"""The last word of a control that asks for a page's whole story in place of its board."""

_FEWEST_LINES = 4


def page(seat_view: SeatView, reader: Person, is_whole: bool) -> Message:
    table, number = seat_view.table, seat_view.moment
    voice = marked_voice(table, reader.locale)
    lines = _story(seat_view, voice)
    turns, others = _page_turns(seat_view, voice), []
    if table.status == Status.OVER:
        play_on = Control(Op.PLAY_ON, table.id, str(number))
        others.append(look_back_button(table, voice))
        others.append(Button(voice("button-play-on"), play_on, emoji="🤖"))
    elif seat_view.seat:
        others.append(tools.panel_button(seat_view, voice))
    heading = voice("log-heading", page=number, pages=table.shown_moment)
    message = Message(voice, [voice("small", text=title(table, voice)), heading])
    end = seat_view.log[-1].number + 1 if seat_view.log else 0
    then = past.at_moment(table, number, end)
    public = replace(seat_view, table=then, view=seat_view.public_view)
    if reader.text_only:
        message = pictures.with_board(replace(message, story=lines), public, reader)
    elif is_whole:
        message = replace(message, story=lines)
        control = Control(Op.LOG, table.id, str(number))
        others.append(Button(voice("button-board"), control, emoji="🗺️"))
    else:
        message = pictures.with_board(message, public, reader)
        control = Control(Op.LOG, table.id, f"{number} {WHOLE}")
        whole = Button(voice("button-whole-story"), control, emoji="📜")
        room = max(
            phone.lines_left(replace(message, rows=[phone.on_one_line(turns), [whole]])),
            _FEWEST_LINES,
        )
        latest = story.latest(lines, room, voice, whole.label)
        message = replace(message, head=[*message.head, *latest])
        others += [] if latest == story.small(lines, voice) else [whole]
    if not reader.text_only:
        turns = phone.on_one_line(turns)
    return replace(message, rows=[turns, others] if others else [turns])


def _story(seat_view: SeatView, voice: Voice) -> list[str]:
    """A change of seats is told on the page of the last move before it."""
    table, is_first = seat_view.table, seat_view.moment == 1
    places = {row.number + 1 for row in seat_view.log} | ({0} if is_first else set())
    lines = story.told(seat_view, voice, [c for c in table.seat_changes if c.log_length in places])
    if is_first and not seat_view.log:
        turn = table.played_on_from
        lines.insert(0, voice("log-opening") if turn is None else voice("log-plays-on", turn=turn))
    if table.status == Status.OVER and seat_view.is_latest:
        lines += result.standings(seat_view, voice)
    return lines or [voice("log-opening" if is_first else "log-quiet")]


def _page_turns(seat_view: SeatView, voice: Voice) -> list[Button]:
    table, number, last = seat_view.table, seat_view.moment, seat_view.table.shown_moment
    steps = {
        "first": ("⏮️", 1),
        "earlier": ("◀️", number - 1),
        "later": ("▶️", number + 1),
        "last": ("⏭️", last),
    }
    return [
        Button(
            voice(f"button-{name}"),
            Control(Op.LOG, table.id, f"{to} {name}"),
            emoji=emoji,
            disabled=to == number or not 1 <= to <= last,
        )
        for name, (emoji, to) in steps.items()
    ]
