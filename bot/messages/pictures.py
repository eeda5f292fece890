"""A private message's one picture, or for somebody who has asked for text only, its words."""

from dataclasses import replace

from bot.messages import result
from bot.messages.message import ALL_TEXT, Message, Upload, board_upload, size
from bot.messages.words import plain_voice
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import Person
from render import PRESENTERS, Picture, gallery
from render.menu import Focus
from render.voice import Voice

DECISION = "decision.png"

_STORY_ROOM = 600
"""Characters that a panel in words keeps free, for its story and for remarks."""


def with_board(message: Message, seat_view: SeatView, reader: Person, focus: Focus = ()) -> Message:
    presenter, view = PRESENTERS[seat_view.table.game], seat_view.view
    if reader.text_only:
        lines = presenter.board_lines(view, message.voice, focus)
        return _with_lines(message, [message.voice("text-board"), *lines])
    plain = plain_voice(seat_view.table, reader.locale)
    picture = result.board(seat_view.table, view, plain, seat_view.is_latest, focus)
    return replace(message, uploads=[board_upload(picture)])


def with_hand(message: Message, seat_view: SeatView, reader: Person) -> Message:
    presenter, voice = PRESENTERS[seat_view.table.game], message.voice
    plain = plain_voice(seat_view.table, reader.locale)
    if not reader.text_only and (picture := gallery.hand(presenter, seat_view.view, plain)):
        return with_picture(message, "hand.png", picture)
    return _with_lines(message, hand_lines(seat_view, voice))


def with_decision(message: Message, seat_view: SeatView, reader: Person, focus: Focus) -> Message:
    """The picture made for this decision, or else the board."""
    presenter = PRESENTERS[seat_view.table.game]
    plain = plain_voice(seat_view.table, reader.locale)
    if not reader.text_only and (
        picture := gallery.decision(presenter, seat_view.view, plain, focus)
    ):
        return with_picture(message, DECISION, picture)
    return with_board(message, seat_view, reader, focus)


def with_choice(message: Message, seat_view: SeatView, reader: Person, focus: Focus) -> Message:
    """What a panel shows unless it is flipped. In words, that has the hand too if there is room."""
    if seat_view.actions:
        message = with_decision(message, seat_view, reader, focus)
    else:
        message = with_board(message, seat_view, reader)
    if reader.text_only and has_hand(seat_view):
        both = with_hand(message, seat_view, reader)
        return both if size(both.content) <= ALL_TEXT - _STORY_ROOM else message
    return message


def with_picture(message: Message, name: str, picture: Picture) -> Message:
    return replace(message, uploads=[Upload(name, picture.png, picture.alt)])


def has_hand(seat_view: SeatView) -> bool:
    seat = seat_view.seat
    is_playing = seat is not None and not seat.out and seat_view.table.status != Status.OVER
    return is_playing and seat_view.game.hand(seat_view.view) is not None


def hand_lines(seat_view: SeatView, voice: Voice) -> list[str]:
    lines = PRESENTERS[seat_view.table.game].hand_lines(seat_view.view, voice)
    return [voice("panel-hand"), *(lines or [voice("panel-no-cards")])]


def _with_lines(message: Message, lines: list[str]) -> Message:
    return replace(message, story=[*message.story, *lines])
