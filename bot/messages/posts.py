"""The public messages of a running game."""

from collections.abc import Sequence

from bot.messages import phone, result, story
from bot.messages.control import Control
from bot.messages.finished import look_back_button
from bot.messages.message import Button, Message, Upload, board_upload
from bot.messages.op import Op
from bot.messages.words import marked_voice, plain_voice
from bot.tables.options import TableOptions
from bot.tables.past import after_changes
from bot.tables.seat_view import SeatView
from db.rows import Table, UserId
from render import PRESENTERS, gallery
from render.voice import Voice

STORY_LINES = 8
"""How many lines of a phone's screen a live post gives to its story."""


def hand_off(seat_view: SeatView, notify: Sequence[int], downtime: float) -> Message:
    """The live post: what happened, the board, and who is awaited."""
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    locale = TableOptions.of(table).language
    voice = marked_voice(table, locale)
    holders, game = holders_of(table, notify), voice(f"{table.game}-name")
    head = [voice("post-your-move", game=game, users=mentions(holders))] if holders else []
    if seat_view.moment == 1:
        head += [_opening(seat_view, voice), voice("small", text=voice(f"{table.game}-blurb"))]
    buttons = table_buttons(seat_view, voice)
    # Through the first round, so that each player finds it at their own first turn.
    if table.turn <= len(table.seats):
        buttons.append(Button(voice("post-how-to-play"), Control(Op.RULES, table.id), emoji="📖"))
    situation = presenter.situation(seat_view.public_view, voice)
    return Message(
        voice,
        head=head,
        story=latest(story.told(seat_view, voice), voice),
        foot=[
            voice("post-situation", situation=situation),
            *(
                voice("small", text=line)
                for line in story.state_of_play(seat_view, voice, downtime)
            ),
        ],
        uploads=[
            board_upload(gallery.board(presenter, seat_view.view, plain_voice(table, locale)))
        ],
        rows=[buttons],
        pings=[holder for holder in holders if table.person(holder).notify == "ping"],
    )


def past(seat_view: SeatView) -> Message:
    """What is left of a post once the next has come."""
    voice = marked_voice(seat_view.table, TableOptions.of(seat_view.table).language)
    head = [_opening(seat_view, voice)] if seat_view.moment == 1 else []
    return Message(voice, head, story.told(seat_view, voice))


def final(seat_view: SeatView, notify: Sequence[int]) -> Message:
    table, locale = seat_view.table, TableOptions.of(seat_view.table).language
    voice = marked_voice(table, locale)
    holders = holders_of(table, notify)
    board = result.board(table, seat_view.view, plain_voice(table, locale), is_last=True)
    if lines := story.told(seat_view, voice):
        lines.append("")
    return Message(
        voice,
        head=[voice("post-game-over", game=voice(f"{table.game}-name"), users=mentions(holders))],
        story=[*lines, *result.standings(seat_view, voice)],
        uploads=[board_upload(board)],
        rows=[
            [
                Button(voice("button-rematch"), Control(Op.REMATCH, table.id), "main", "🔁"),
                Button(voice("button-log"), Control(Op.LOG, table.id), emoji="📜"),
                look_back_button(table, voice),
            ]
        ],
        pings=holders,
    )


def replay(table: Table, animation: bytes, voice: Voice) -> Message:
    caption = voice("post-replay", game=voice(f"{table.game}-name"))
    return Message(voice, [caption], uploads=[Upload("replay.gif", animation, voice("replay-alt"))])


def table_buttons(seat_view: SeatView, voice: Voice) -> list[Button]:
    table, view = seat_view.table, seat_view.public_view
    buttons = [turn_button(table, voice)]
    if seat_view.game.hand(view) is not None:
        buttons.append(Button(voice("button-hand"), Control(Op.HAND, table.id), emoji="🃏"))
    if PRESENTERS[table.game].closeups(view, voice):
        buttons.append(Button(voice("button-closer"), Control(Op.BOARD, table.id), emoji="🔍"))
    return buttons


def turn_button(table: Table, voice: Voice) -> Button:
    return Button(voice("button-turn"), Control(Op.TURN, table.id), "main", "▶️")


def holders_of(table: Table, seats: Sequence[int]) -> list[UserId]:
    return [holder for number in seats if (holder := table.seats[number].holder)]


def mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)


def _opening(seat_view: SeatView, voice: Voice) -> str:
    table = after_changes(seat_view.table, 0)
    seating = voice.all_of(marked_voice(table, voice.language).names)
    game = voice(f"{table.game}-name")
    if table.played_on_from is not None:
        return voice("post-plays-on", game=game, turn=table.played_on_from, seats=seating)
    return voice("post-begins", game=game, seats=seating)


def latest(lines: list[str], voice: Voice, room: int = STORY_LINES) -> list[str]:
    """The end of a long story. The rest is in the log, and in the post once it has shrunk."""
    heights = [sum(map(phone.wrapped, line.split("\n"))) for line in lines]
    if sum(heights) <= room + 1:
        return lines
    last = len(lines) - 1
    cut = next((n for n in range(last) if sum(heights[n:]) <= room), last)
    return [voice("small", text=voice("post-earlier")), *lines[cut:]] if cut else lines
