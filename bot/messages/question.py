"""The question and its answers, which stand together in a panel and in a DM."""

from collections.abc import Sequence
from dataclasses import dataclass

from bot.messages import story
from bot.messages.menu import HARM_MARK, Menu, answers, marked_final, stamped
from bot.messages.message import Button, Row
from bot.messages.op import Op
from bot.messages.place import Place
from bot.messages.words import escaped, marked_voice, plain_voice
from bot.tables.foresight import final_among
from bot.tables.seat_view import SeatView
from db.rows import Person
from render import PRESENTERS
from render.menu import Label
from render.presenter import quoted
from render.voice import Voice
from rules.values import Action, Advice


@dataclass(frozen=True)
class Confirmation:
    """A move that would hurt its player, and has not been made."""

    harms: Sequence[Label]
    arg: str
    """What plays it after all."""
    is_final: bool
    first: Action
    dropped: Sequence[str]
    """What was typed after a step that cannot be undone."""


@dataclass(frozen=True)
class Question:
    seat_view: SeatView
    reader: Person
    downtime: float

    def asking(
        self, menu: Menu, page: int = 0, hint: Advice | None = None
    ) -> tuple[list[str], list[Row]]:
        seat_view, table = self.seat_view, self.seat_view.table
        voice, plain = marked_voice(table, self.reader.locale), self._plain
        lines = [PRESENTERS[table.game].prompt(seat_view.view, voice, menu.focus)]
        offered = answers(seat_view, plain, menu, page)
        rows, finality = list(offered.rows), offered.finality
        if hint:
            label = PRESENTERS[table.game].label(seat_view.view, hint.action, plain)
            lines.append(voice("panel-hint", advice=escaped(label.text)))
            if label.detail:
                lines.append(voice("small", text=escaped(label.detail)))
            if hint.reason:
                lines.append(PRESENTERS[table.game].reason(seat_view.view, hint.reason, voice))
            text = voice("button-follow")
            if final_among(seat_view, [hint.action]):
                text = marked_final(text, voice)
                finality = "some" if finality == "none" else finality
            follow = stamped(seat_view, Op.FOLLOW, hint.action)
            rows.insert(0, [Button(text, follow, "go", "💡")])
        if seat_view.in_window and table.shown_window:
            rows.append([Button(voice("button-pass-on"), stamped(seat_view, Op.PASS_ON))])
        if small_print := self._small_print(finality, voice):
            rows.append("\n".join(small_print))
        return lines, rows

    def confirming(self, asked: Confirmation, place: Place) -> tuple[list[str], list[Row]]:
        voice = self._plain
        lines = [
            voice("panel-harm", choice=escaped(label.text), harm=escaped(label.harm))
            for label in asked.harms
        ]
        if asked.dropped:
            lines.append(voice("panel-will-drop", text=quoted("; ".join(asked.dropped))))
        lines.append(voice("panel-sure-final" if asked.is_final else "panel-sure"))
        keep = stamped(self.seat_view, Op.BACK, place)
        play = stamped(self.seat_view, Op.CONFIRM, asked.arg)
        buttons = [
            Button(voice("button-reconsider"), keep, "main"),
            Button(voice("button-confirm"), play, "danger", HARM_MARK),
        ]
        return lines, [buttons]

    def _small_print(self, finality: str, voice: Voice) -> list[str]:
        table, seat = self.seat_view.table, self.seat_view.seat
        remarks = []
        has_begun = seat and table.actor == seat.seat and table.log_length > table.shown_log
        if has_begun and not self.seat_view.in_window and finality != "all":
            remarks.append(voice("panel-not-over"))
        if finality != "none":
            remarks.append(voice(f"panel-final-{finality}"))
        lines = [voice.sentences(remarks)] if remarks else []
        return story.small([*lines, *story.clock(self.seat_view, voice, self.downtime)], voice)

    @property
    def _plain(self) -> Voice:
        return plain_voice(self.seat_view.table, self.reader.locale)
