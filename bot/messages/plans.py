"""The panel in which a waiting player lays out their next turn, and then looks it over."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.messages import phone, pictures, plan_notes, story, tools
from bot.messages.control import Control
from bot.messages.menu import Menu, answers, menu_at, stamped
from bot.messages.message import Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.place import Place, Showing
from bot.messages.question import Confirmation, Question
from bot.messages.words import marked_voice, plain_voice
from bot.tables.planning import Planner
from bot.tables.plans import meanings_of
from db.plans import Fate
from db.rows import Person
from render import PRESENTERS
from render.voice import Voice


@dataclass(frozen=True)
class PlanPanel:
    planner: Planner
    reader: Person
    place: Place = field(default_factory=Place)
    notes: Sequence[str] = ()
    confirmation: Confirmation | None = None

    def message(self) -> Message:
        return self._laying() if self.planner.rehearsal.actions else self._review()

    def _laying(self) -> Message:
        ahead, voice, menu = self.planner.rehearsed_view, self._voice, self._menu
        place = replace(self.place, focus=menu.focus)
        head = [voice("plan-heading"), *story.small(self._so_far(), voice)]
        if self.confirmation:
            lines, rows = Question(ahead, self.reader, 0).confirming(self.confirmation, place)
        else:
            lines = [PRESENTERS[ahead.table.game].prompt(ahead.view, voice, menu.focus)]
            plain = plain_voice(ahead.table, self.reader.locale)
            rows = [*answers(ahead, plain, menu, place.page).rows, self._tools(place)]
        message = Message(voice, head, foot=[*self.notes, *lines], rows=rows)
        if place.showing is Showing.BOARD:
            return pictures.with_board(message, ahead, self.reader)
        return pictures.with_choice(message, ahead, self.reader, menu.focus)

    def _so_far(self) -> list[str]:
        planner, voice = self.planner, self._voice
        if planner.plan:
            return [voice("plan-so-far", steps=" › ".join(self._steps()))]
        return [voice(f"{planner.seat_view.table.game}-plan-intro"), *self._sure_stop()]

    def _tools(self, place: Place) -> list[Button]:
        ahead, voice = self.planner.rehearsed_view, self._voice
        buttons = []
        if self._menu.parent is not None:
            back = stamped(ahead, Op.BACK, Place(self._menu.parent))
            buttons.append(Button(voice("button-back"), back, emoji="⬅️"))
        if self.planner.plan:
            undo = stamped(ahead, Op.PLAN_UNDO, Place(place.focus))
            buttons.append(Button(voice("button-undo"), undo, emoji="↩️"))
        is_flipped = place.showing is Showing.BOARD
        other_side = replace(place, showing=Showing.DECISION if is_flipped else Showing.BOARD)
        flip = Control(Op.PLAN, ahead.table.id, str(other_side))
        buttons += [
            Button(voice("button-board"), flip, "go" if is_flipped else "plain", "🗺️"),
            Button(voice("button-plan-type"), stamped(ahead, Op.PLAN_FORM), emoji="⌨️"),
            Button(voice("button-plan-close"), Control(Op.REFRESH, ahead.table.id), emoji="✖️"),
        ]
        if self.reader.text_only or phone.fits_one_line(buttons):
            return buttons
        return phone.on_one_line(buttons)

    def _review(self) -> Message:
        planner, voice = self.planner, self._voice
        seat_view, ahead, obstacle = planner.seat_view, planner.rehearsed_view, planner.obstacle
        steps = [f"{number}. {step}" for number, step in enumerate(self._steps(), start=1)]
        lines = [*self.notes]
        rows: list[Row] = []
        if obstacle:
            why = plan_notes.reason(seat_view, obstacle, self.reader.locale)
            lines.append(voice("plan-would-stop", reason=why))
        if obstacle and obstacle.fate is Fate.EVENT:
            keep = stamped(ahead, Op.PLAN_KEEP)
            rows.append([Button(voice("button-plan-keep"), keep, "go")])
        lines += [*self._sure_stop(), voice("small", text=self._stops_line())]
        buttons = [
            Button(voice("button-plan-change"), stamped(ahead, Op.PLAN_UNDO)),
            Button(voice("button-plan-drop"), Control(Op.PLAN_DROP, ahead.table.id)),
            replace(tools.panel_button(seat_view, voice), emoji=None, look="main"),
        ]
        head = [voice("plan-heading" if obstacle else "plan-set"), *steps]
        message = Message(voice, head, foot=lines, rows=[*rows, self._stops_list(), buttons])
        if self.reader.text_only or obstacle or planner.rehearsal.is_over:
            return message
        pictured = pictures.with_decision(message, ahead, self.reader, ())
        return pictured if phone.lines_left(pictured) >= 0 else message

    def _steps(self) -> list[str]:
        seat_view, locale = self.planner.seat_view, self.reader.locale
        return [plan_notes.step(seat_view, each, locale) for each in meanings_of(self.planner.plan)]

    def _sure_stop(self) -> list[str]:
        stop = self.planner.sure_stop
        return [self._voice("plan-sure-stop", stop=self._stop_name(stop))] if stop else []

    def _stops_line(self) -> str:
        ignored = self.planner.seat.planning.ignored
        stops = [self._stop_name(s) for s in self.planner.opening.game.stops if s not in ignored]
        return self._voice("plan-stops", count=len(stops), stops=self._voice.one_of(stops))

    def _stops_list(self) -> DropDown:
        seat_view, voice = self.planner.seat_view, self._voice
        entries = []
        for stop in seat_view.game.stops:
            wanted = "on" if stop in self.planner.seat.planning.ignored else "off"
            entries.append(
                Entry(
                    voice("plan-switch", to=wanted, stop=self._stop_name(stop)),
                    Control(Op.PLAN_STOP, seat_view.table.id, f"{stop} {wanted}"),
                    emoji="✋" if wanted == "on" else "⏩",
                )
            )
        return DropDown(voice("list-plan-stops"), entries)

    def _stop_name(self, stop: str) -> str:
        return PRESENTERS[self.planner.seat_view.table.game].stop_name(stop, self._voice)

    @cached_property
    def _menu(self) -> Menu:
        ahead = self.planner.rehearsed_view
        return menu_at(ahead, plain_voice(ahead.table, self.reader.locale), self.place.focus)

    @cached_property
    def _voice(self) -> Voice:
        return marked_voice(self.planner.seat_view.table, self.reader.locale)
