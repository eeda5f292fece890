"""The private panel: what happened, the board, the hand, a prompt and the legal choices."""

import json
from dataclasses import dataclass, field, replace

from bot.messages import story
from bot.messages.control import Control
from bot.messages.menu import Place, menu
from bot.messages.message import GOLD, ROWS, Button, Card, Letter, Row, chunks
from bot.messages.orders import order_list, orders_in_force
from bot.messages.posts import table_buttons, turn_button
from bot.messages.words import marked_voice, plain_voice, timestamp, title
from bot.tables.options import gives_hints
from bot.tables.seat_view import Sight
from db.rows import Person, SeatRow, Table
from render import PRESENTERS, gallery
from render.menu import Focus
from render.voice import Voice

SNOOZE_HOURS = (3, 24)
LATEST_LINES = 6


@dataclass(frozen=True)
class Panel:
    sight: Sight
    reader: Person
    downtime: float
    place: Place = field(default_factory=Place)
    with_board: bool = True
    next_table: Table | None = None
    """Another game that waits for this player."""
    hint: Button | None = None
    """The button that plays a hint, once one has been given."""

    def letter(self) -> Letter:
        sight, table = self.sight, self.sight.table
        voice = marked_voice(table, self.reader.locale)
        lines = story.told(sight, voice)
        # On a phone the top of the panel is off the screen, so one's own latest steps go below.
        cut = len(lines) - LATEST_LINES if _shows_own_steps(sight) else len(lines)
        earlier, latest = lines[: max(cut, 0)], lines[max(cut, 0) :]
        letter = Letter(voice, [title(table, voice)], earlier, cards=self._hand(voice))
        return (self._asking(letter) if sight.actions else self._watching(letter)).noting(*latest)

    def _asking(self, letter: Letter) -> Letter:
        sight, table, seat, voice = self.sight, self.sight.table, self._seat, letter.voice
        shown = menu(sight, plain_voice(table, self.reader.locale), self.place)
        lines = [PRESENTERS[table.game].prompt(sight.view, voice, shown.focus)]
        if table.actor == seat.seat and table.log_length > table.shown_log:
            lines += ["", voice("panel-not-over")]
        lines += story.state_of_play(sight, voice, self.downtime)
        tools = list(chunks([*shown.navigation, *self._tools(voice, shown.focus)]))
        rows: list[Row] = list(shown.rows)
        if (card := self._unordered_card()) and not shown.focus and len(rows) + len(tools) < ROWS:
            lines.append(
                voice("panel-order-wanted", card=PRESENTERS[table.game].order_name(card, voice))
            )
            rows.append(order_list(table, seat, card, voice, op="order-here"))
        cards = [*letter.cards, Card("\n".join(lines), colour=GOLD)]
        letter = replace(letter, cards=cards, rows=[*rows, *tools])
        return story.with_board(letter, table, sight.view, self.reader, shown.focus)

    def _watching(self, letter: Letter) -> Letter:
        sight, table, voice = self.sight, self.sight.table, letter.voice
        buttons = [Button(voice("button-refresh"), Control("refresh", table.id), emoji="🔄")]
        if table.status == "over":
            lines, buttons = story.standings(sight, voice), []
        else:
            just_moved = table.actor == self._seat.seat and not table.shown_window
            lines = [voice("panel-done" if just_moved else "panel-not-awaited")]
            lines.append(PRESENTERS[table.game].situation(sight.public_view, voice))
            lines += story.state_of_play(sight, voice, self.downtime)
            buttons += self._orders_button(voice)
        if following := self.next_table:
            label = voice("button-next-game", game=voice(f"{following.game}-name"))
            buttons.insert(0, Button(label, Control("turn", following.id), "main", "⏭️"))
        cards = [*letter.cards, Card("\n".join(lines))]
        letter = replace(letter, cards=cards, rows=[buttons] if buttons else [])
        return (
            story.with_board(letter, table, sight.view, self.reader) if self.with_board else letter
        )

    def _hand(self, voice: Voice) -> list[Card]:
        sight, table, presenter = self.sight, self.sight.table, PRESENTERS[self.sight.table.game]
        hand = sight.game.hand(sight.view)
        if hand is None or table.status == "over" or self._seat.out:
            return []
        held = {c: order for c, order in orders_in_force(table, self._seat).items() if c in hand}
        lines = [
            voice("panel-hand"),
            *(presenter.hand_lines(sight.view, voice) or [voice("panel-no-cards")]),
        ]
        if held:
            lines += ["", voice("panel-orders"), *presenter.order_lines(held, voice)]
        plain = plain_voice(table, self.reader.locale)
        return [
            Card(
                "\n".join(lines),
                None if self.reader.text_only else gallery.hand(presenter, sight.view, plain),
            )
        ]

    def _tools(self, voice: Voice, focus: Focus) -> list[Button]:
        table, seat = self.sight.table, self._seat
        buttons = []
        if table.undo_depth and table.actor == seat.seat:
            buttons.append(
                Button(voice("button-undo"), Control.stamped("undo", table, seat), emoji="↩️")
            )
        if self.sight.in_window and table.shown_window:
            buttons.append(Button(voice("button-pass-on"), Control.stamped("pass-on", table, seat)))
        why = Control.stamped("why", table, seat, str(Place(focus)))
        buttons.append(Button(voice("button-why"), why, emoji="❓"))
        if gives_hints(table) and len(self.sight.actions) > 1:
            ask = Button(voice("button-hint"), Control.stamped("hint", table, seat), emoji="💡")
            buttons.append(self.hint or ask)
        return buttons if focus else buttons + self._orders_button(voice)

    def _orders_button(self, voice: Voice) -> list[Button]:
        if not self.sight.game.orders or self._seat.out:
            return []
        return [Button(voice("button-orders"), Control("orders", self.sight.table.id), emoji="📋")]

    def _unordered_card(self) -> str | None:
        game, given = self.sight.game, json.loads(self._seat.orders)
        hand = (game.hand(self.sight.view) or ()) if PRESENTERS[game.key].asks_for_orders else ()
        return next((card for card in hand if card in game.orders and card not in given), None)

    @property
    def _seat(self) -> SeatRow:
        assert self.sight.seat
        return self.sight.seat


def _shows_own_steps(sight: Sight) -> bool:
    return bool(sight.seat and sight.log and sight.log[-1].number < sight.seat.visit_end)


def hand_message(sight: Sight, reader: Person, downtime: float) -> Letter:
    """The DM: the panel, or in a game without hands just the way to it."""
    table = sight.table
    voice = Voice(reader.locale)
    if sight.game.hand(sight.view) is None:
        head = [voice("dm-your-move", title=title(table, voice))]
        return Letter(voice, head=head, rows=[[turn_button(table, voice)]])
    if _shows_own_steps(sight):
        sight = replace(sight, log=())
    letter = Panel(sight, reader, downtime, with_board=False).letter()
    key = "dm-your-move" if sight.actions else "dm-your-hand"
    return replace(letter, head=[voice(key, title=title(table, voice))])


def reminder(table: Table, seat: SeatRow, reason: str, reader: Person, downtime: float) -> Letter:
    voice = Voice(reader.locale)
    at = table.deadline + downtime if reason == "warn" and table.deadline else seat.awaited_since
    snoozes = [
        Button(
            voice("button-snooze", hours=hours), Control("snooze", table.id, str(hours)), emoji="💤"
        )
        for hours in SNOOZE_HOURS
    ]
    return Letter(
        voice,
        head=[voice(f"reminder-{reason}", title=title(table, voice), at=timestamp(at or 0))],
        rows=[[turn_button(table, voice), *(snoozes if reason == "remind" else [])]],
    )


def board(sight: Sight, reader: Person, downtime: float) -> Letter:
    table, presenter = sight.table, PRESENTERS[sight.table.game]
    voice = marked_voice(table, reader.locale)
    if table.status == "over":
        lines, rows = story.standings(sight, voice), []
    else:
        lines = [
            presenter.situation(sight.public_view, voice),
            *story.state_of_play(sight, voice, downtime),
        ]
        rows = [table_buttons(sight, voice)] if sight.seat else []
    letter = Letter(voice, [title(table, voice)], lines, rows=rows)
    return story.with_board(letter, table, sight.view, reader)
