"""A finished game's review: a page for each marked turn, with the better turn on the board."""

from dataclasses import dataclass, replace

from bot.messages.control import Control
from bot.messages.finished import look_back_button
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, board_upload
from bot.messages.op import Op
from bot.messages.playing_on import Pick
from bot.messages.words import marked_voice, plain_voice, title
from db.rows import Person, Table
from render import PRESENTERS, gallery
from render.voice import SEAT_MARKS, Voice
from rules.review import Mark, Review

PLAYED = "played"
"""The last word of a control that asks for the turn that was played, in place of the better."""


@dataclass(frozen=True)
class Page:
    review: Review
    mark: Mark
    moment: int | None
    """The stored moment from which the marked turn was played."""
    shows_played: bool

    @property
    def place(self) -> int:
        return self.review.marks.index(self.mark)


def without_marks(table: Table, review: Review, reader: Person) -> Message:
    voice = Voice(reader.locale)
    lines = [voice("small", text=title(table, voice)), voice("review-heading")]
    if review.reaches:
        lines += [voice("review-no-marks"), _reach(review, voice)]
    else:
        lines.append(voice("review-no-turns"))
    return Message(voice, lines, rows=[[look_back_button(table, voice)]])


def marked_turn(table: Table, page: Page, reader: Person) -> Message:
    presenter, mark = PRESENTERS[table.game], page.mark
    voice, plain = marked_voice(table, reader.locale), plain_voice(table, reader.locale)
    shown = mark.played if page.shows_played else mark.better
    head = [
        voice("small", text=title(table, voice)),
        voice("review-mark-heading", turn=mark.turn, fault=_fault(mark, voice)),
        voice.sentences(_proved(mark, voice)),
    ]
    for name, turn in (("played", mark.played), ("better", mark.better)):
        key = f"review-{name}.shown" if turn is shown else f"review-{name}"
        head.append(voice(key, turn=presenter.whole_turn(turn.events, voice, turn.view)))
    message = Message(
        voice, head, foot=[_reach(page.review, voice)], rows=_rows(table, page, plain)
    )
    if reader.text_only:
        return replace(message, story=presenter.board_lines(shown.view, voice))
    return replace(message, uploads=[board_upload(gallery.board(presenter, shown.view, plain))])


def _fault(mark: Mark, voice: Voice) -> str:
    return voice("review-fault.missed" if mark.win_within else "review-fault.allowed")


def _proved(mark: Mark, voice: Voice) -> list[str]:
    seat = voice.name(mark.seat)
    if mark.win_within:
        lines = [voice("review-missed", seat=seat, count=mark.win_within)]
        if mark.loss_within:
            lines.append(voice("review-also-allowed", count=mark.loss_within))
        return lines
    assert mark.loss_within is not None
    return [
        voice("review-allowed", seat=seat, count=mark.loss_within),
        voice("review-holds", count=mark.depth),
    ]


def _reach(review: Review, voice: Voice) -> str:
    reaches = (
        voice("review-reach", count=depth, first=first, last=last, turns=last - first + 1)
        for depth, first, last in review.reaches
    )
    return voice("small", text=voice("review-searched", reaches=voice.listed(reaches)))


def _rows(table: Table, page: Page, voice: Voice) -> list[Row]:
    marks, turn = page.review.marks, page.mark.turn
    other = "better" if page.shows_played else PLAYED
    flip = Control(Op.REVIEW, table.id, f"{turn} {other}")
    buttons = [Button(voice(f"button-review-{other}"), flip, emoji="🔄")]
    if later := marks[page.place + 1 :]:
        following = Control(Op.REVIEW, table.id, f"{later[0].turn} next")
        buttons.append(Button(voice("button-review-next"), following, "main", "▶️"))
    rows: list[Row] = [buttons]
    if len(marks) > 1:
        start = max(0, min(page.place - LIST_SIZE // 2, len(marks) - LIST_SIZE))
        entries = [_entry(table, mark, voice) for mark in marks[start : start + LIST_SIZE]]
        count = voice("list-review", place=page.place + 1, count=len(marks))
        rows.append(DropDown(count, entries))
    ways_on = [look_back_button(table, voice)]
    if page.moment:
        retry = Pick(table.id, page.moment, page.mark.seat).control()
        ways_on.insert(0, Button(voice("button-review-retry"), retry, emoji="🤖"))
    return [*rows, ways_on]


def _entry(table: Table, mark: Mark, voice: Voice) -> Entry:
    label = voice("review-entry", turn=mark.turn, fault=_fault(mark, voice))
    return Entry(label, Control(Op.REVIEW, table.id, str(mark.turn)), emoji=SEAT_MARKS[mark.seat])
