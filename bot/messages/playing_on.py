"""The screen on which somebody picks a turn, a seat and a level, to play on."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.messages import phone, pictures, story
from bot.messages.control import Control
from bot.messages.finished import look_back_button
from bot.messages.message import Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.words import marked_voice, plain_voice
from bot.tables.refused import Refused
from bot.tables.seat_view import SeatView
from db.rows import Person
from render import PRESENTERS
from render.voice import SEAT_MARKS, Voice
from rules.computer import LEVELS, Level
from rules.values import Seat

_PICK = re.compile(r"([0-9]{0,9})(?:\.([0-9]?)\.([0-9a-f]*))?(?: ([a-z]+))?")


@dataclass(frozen=True)
class Pick:
    """What has been chosen so far, in a finished game or else in an upload."""

    table: int
    point: int | None = None
    """A game's moment, or one of an upload's turns. Both count from 1."""
    seat: Seat | None = None
    upload: str = ""
    word: str = ""
    """The level that starts the game, or whatever keeps two controls' ids apart."""

    @classmethod
    def of(cls, control: Control) -> "Pick":
        match = _PICK.fullmatch(control.arg)
        if match is None:
            raise Refused("unknown-control")
        point, seat, upload, word = match.groups("")
        return cls(
            control.table, int(point or 0) or None, int(seat) if seat else None, upload, word
        )

    def control(self, op: Op = Op.PLAY_ON) -> Control:
        seat = "" if self.seat is None else self.seat
        return Control(op, self.table, f"{self.point}.{seat}.{self.upload} {self.word}".strip())


@dataclass(frozen=True)
class Offer:
    pick: Pick
    board: SeatView
    """As a spectator saw it."""
    turn: int
    last_point: int
    jumps: Mapping[int, int]
    """Some turns, each with its point."""
    seat: Seat
    seats: list[Seat]
    """Those that are still in the game."""
    keeps_hand: bool
    is_private: bool


def screen(offer: Offer, reader: Person) -> Message:
    table, view = offer.board.table, offer.board.view
    voice, plain = marked_voice(table, reader.locale), plain_voice(table, reader.locale)
    situation = PRESENTERS[table.game].situation(view, voice)
    dealt = "none" if offer.board.game.hand(view) is None else "all"
    terms = voice(
        "play-on-terms",
        place="private" if offer.is_private else "here",
        dealt="others" if dealt == "all" and offer.keeps_hand else dealt,
    )
    rows: list[Row] = [_steps(offer, reader, plain), *_jumps(offer, plain), _seats(offer, plain)]
    rows += [voice("play-on-level"), _levels(offer, plain)]
    heading = voice("play-on-heading", turn=offer.turn)
    message = Message(voice, [heading], foot=story.small([terms], voice), rows=rows)
    message = pictures.with_board(message, offer.board, reader)
    in_full = replace(message, head=[heading, *story.small([situation], voice)])
    # The picture shows whose turn it is too.
    return in_full if reader.text_only or phone.lines_left(in_full) >= 0 else message


def _steps(offer: Offer, reader: Person, voice: Voice) -> list[Button]:
    point = offer.pick.point or 1
    buttons = [
        Button(
            voice(f"button-{name}"),
            replace(offer.pick, point=to, word=name).control(),
            emoji=emoji,
            disabled=not 1 <= to <= offer.last_point,
        )
        for name, emoji, to in (("earlier", "◀️", point - 1), ("later", "▶️", point + 1))
    ]
    if offer.pick.table:
        buttons.append(look_back_button(offer.board.table, voice))
    return buttons if reader.text_only else phone.on_one_line(buttons)


def _jumps(offer: Offer, voice: Voice) -> list[DropDown]:
    entries = [
        Entry(voice("play-on-turn", turn=turn), replace(offer.pick, point=point).control())
        for turn, point in offer.jumps.items()
    ]
    return [DropDown(voice("play-on-jump"), entries)] if len(entries) > 1 else []


def _seats(offer: Offer, voice: Voice) -> DropDown:
    entries = [
        Entry(voice.name(seat), replace(offer.pick, seat=seat).control(), emoji=SEAT_MARKS[seat])
        for seat in offer.seats
    ]
    name = f"{SEAT_MARKS[offer.seat]} {voice.name(offer.seat)}"
    return DropDown(voice("play-on-seat", name=name), entries)


def _levels(offer: Offer, voice: Voice) -> list[Button]:
    return [
        Button(
            voice(f"play-on-level.{level}"),
            replace(offer.pick, seat=offer.seat, word=level).control(Op.PLAY_ON_START),
            "go" if level == Level.NORMAL else "plain",
        )
        for level in LEVELS
    ]
