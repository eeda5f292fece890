"""The private panel: what just happened, one picture, the question, the answers and the tools."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.messages import orders, phone, pictures, plan_notes, result, story, tools
from bot.messages.control import Control
from bot.messages.menu import Menu, focus_offering, menu_at
from bot.messages.message import ALL_COMPONENTS, ALL_TEXT, Button, DropDown, Message, Row, size
from bot.messages.op import Op
from bot.messages.place import Place, Showing
from bot.messages.question import Confirmation, Question
from bot.messages.screens import closeup_lists, more
from bot.messages.words import marked_voice, plain_voice, title
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import Person, TableSummary
from render import PRESENTERS
from render.voice import Voice
from rules.values import Advice

FEWEST_STORY_LINES, MOST_STORY_LINES = 4, 8
"""As the screen wraps them. Between these, the story has what the rest of the panel leaves."""
_LONGEST_LINE = 130
"""Characters to allow for one line of the screen, with its Markdown."""


@dataclass(frozen=True)
class Panel:
    seat_view: SeatView
    reader: Person
    downtime: float
    place: Place = field(default_factory=Place)
    notes: Sequence[str] = ()
    """Remarks on the last press, such as why it was refused."""
    names_game: bool = True
    """In the game's own channel there is no need."""
    next_table: TableSummary | None = None
    """Another game that waits for this player."""
    hint: Advice | None = None
    confirmation: Confirmation | None = None

    def message(self) -> Message:
        seat_view, voice = self.seat_view, self._voice
        if self.place.showing is Showing.MORE:
            return more(seat_view, self.reader, self.downtime, self._place)
        message = self._asking() if seat_view.actions else self._waiting()
        if self.names_game:
            message = replace(message, head=[voice("small", text=title(seat_view.table, voice))])
        room = min(max(phone.lines_left(message), FEWEST_STORY_LINES), MOST_STORY_LINES)
        if self.reader.text_only:
            room = min((ALL_TEXT - size(message.content)) // _LONGEST_LINE, MOST_STORY_LINES)
        latest = story.latest(
            story.told(seat_view, voice), room, voice, tools.more_label(self.reader)
        )
        return replace(message, head=[*message.head, *latest])

    def _asking(self) -> Message:
        seat_view, reader, place = self.seat_view, self.reader, self._place
        question = Question(seat_view, reader, self.downtime)
        if self.confirmation:
            lines, rows = question.confirming(self.confirmation, place)
            return self._pictured(Message(self._voice, foot=lines, rows=rows))
        lines, rows = question.asking(self._menu, place.page, self.hint)
        lines = [*self.notes, *plan_notes.fate(seat_view, reader.locale), *lines]
        message = self._pictured(Message(self._voice, foot=lines, rows=rows))
        is_whole_board = place == Place(page=place.page) and not any(
            upload.name == pictures.DECISION for upload in message.uploads
        )
        last = tools.deciding(seat_view, reader, self._menu, place, is_whole_board)
        wanted = [] if place.focus else orders.wanted(seat_view, self._voice)
        if place.showing is Showing.BOARD:
            wanted = closeup_lists(seat_view, reader, place)
        return _ending(message, wanted, last)

    def _waiting(self) -> Message:
        seat_view, table, voice = self.seat_view, self.seat_view.table, self._voice
        if table.status == Status.OVER:
            lines = result.standings(seat_view, voice)
        else:
            is_actor = seat_view.seat is not None and table.actor == seat_view.seat.seat
            lines = [
                voice("panel-done" if is_actor and not table.shown_window else "panel-not-awaited"),
                PRESENTERS[table.game].situation(seat_view.public_view, voice),
                *story.small(story.clock(seat_view, voice, self.downtime), voice),
                *plan_notes.status(seat_view, self.reader.locale),
            ]
        rows: list[Row] = []
        if planning := plan_notes.buttons(seat_view, voice):
            rows.append(planning)
        if following := self.next_table:
            label = voice("button-next-game", game=voice(f"{following.game}-name"))
            rows.append([Button(label, Control(Op.REFRESH, following.id), "main", "⏭️")])
        message = self._pictured(Message(voice, foot=[*self.notes, *lines], rows=rows))
        if self._shows_hand:
            held = story.small(orders.held_lines(seat_view, voice), voice)
            message = replace(message, foot=[*held, *message.foot])
        extras = [] if self._shows_hand else closeup_lists(seat_view, self.reader, self._place)
        return _ending(message, extras, tools.waiting(seat_view, self.reader, self._place))

    def _pictured(self, message: Message) -> Message:
        seat_view, reader, place = self.seat_view, self.reader, self._place
        if self._shows_hand:
            caption = [] if reader.text_only else [self._voice("panel-hand")]
            return pictures.with_hand(replace(message, story=caption), seat_view, reader)
        if place.showing is Showing.BOARD:
            return pictures.with_board(message, seat_view, reader)
        return pictures.with_choice(message, seat_view, reader, place.focus)

    @property
    def _shows_hand(self) -> bool:
        return self.place.showing is Showing.HAND and pictures.has_hand(self.seat_view)

    @cached_property
    def _place(self) -> Place:
        """As asked for, but in a menu that is there."""
        return replace(self.place, focus=self._menu.focus if self.seat_view.actions else ())

    @cached_property
    def _menu(self) -> Menu:
        voice = plain_voice(self.seat_view.table, self.reader.locale)
        focus = self.place.focus
        if self.confirmation:
            focus = focus_offering(self.seat_view, voice, self.confirmation.first)
        return menu_at(self.seat_view, voice, focus)

    @cached_property
    def _voice(self) -> Voice:
        return marked_voice(self.seat_view.table, self.reader.locale)


def _ending(message: Message, extras: Sequence[DropDown], last: Sequence[Button]) -> Message:
    """With its tools, and if Discord allows, with lists that are also to be had behind them."""
    full = replace(message, rows=[*message.rows, *extras, last])
    return full if full.components <= ALL_COMPONENTS else replace(full, rows=[*message.rows, last])
