"""The private panel: what happened, the board, the hand, a prompt and the legal choices."""

from dataclasses import dataclass, field, replace

from bot.messages import story
from bot.messages.control import Control
from bot.messages.menu import Place, menu_at
from bot.messages.message import GOLD, ROWS, Button, Embed, Message, Row, chunks
from bot.messages.op import Op
from bot.messages.orders import order_list, orders_in_force
from bot.messages.posts import table_buttons, turn_button
from bot.messages.words import marked_voice, plain_voice, timestamp, title
from bot.tables.options import gives_hints
from bot.tables.seat_view import SeatView
from db.kinds import Status, TimerKind
from db.rows import Person, SeatRow, Table, TableSummary
from render import PRESENTERS, gallery
from render.menu import Focus
from render.voice import Voice

SNOOZE_HOURS = (3, 24)
LATEST_LINES = 6


@dataclass(frozen=True)
class Panel:
    seat_view: SeatView
    reader: Person
    downtime: float
    place: Place = field(default_factory=Place)
    with_board: bool = True
    next_table: TableSummary | None = None
    """Another game that waits for this player."""
    hint: Button | None = None
    """The button that plays a hint, once one has been given."""

    def message(self) -> Message:
        seat_view, table = self.seat_view, self.seat_view.table
        voice = marked_voice(table, self.reader.locale)
        lines = story.told(seat_view, voice)
        # On a phone the top of the panel is off the screen, so one's own latest steps go below.
        cut = max(len(lines) - LATEST_LINES, 0) if _shows_own_steps(seat_view) else len(lines)
        earlier, latest = lines[:cut], lines[cut:]
        message = Message(voice, [title(table, voice)], earlier, embeds=self._hand(voice))
        return (self._asking(message) if seat_view.actions else self._watching(message)).noting(
            *latest
        )

    def _asking(self, message: Message) -> Message:
        seat_view, table, seat, voice = (
            self.seat_view,
            self.seat_view.table,
            self._seat,
            message.voice,
        )
        shown = menu_at(seat_view, plain_voice(table, self.reader.locale), self.place)
        lines = [PRESENTERS[table.game].prompt(seat_view.view, voice, shown.focus)]
        if table.actor == seat.seat and table.log_length > table.shown_log:
            lines += ["", voice("panel-not-over")]
        lines += story.state_of_play(seat_view, voice, self.downtime)
        tools = list(chunks([*shown.navigation, *self._tools(voice, shown.focus)]))
        rows: list[Row] = list(shown.rows)
        if (card := self._unordered_card()) and not shown.focus and len(rows) + len(tools) < ROWS:
            lines.append(
                voice("panel-order-wanted", card=PRESENTERS[table.game].order_name(card, voice))
            )
            rows.append(order_list(table, seat, card, voice, op=Op.ORDER_HERE))
        embeds = [*message.embeds, Embed("\n".join(lines), colour=GOLD)]
        message = replace(message, embeds=embeds, rows=[*rows, *tools])
        return story.with_board(message, table, seat_view.view, self.reader, shown.focus)

    def _watching(self, message: Message) -> Message:
        seat_view, table, voice = self.seat_view, self.seat_view.table, message.voice
        buttons = [Button(voice("button-refresh"), Control(Op.REFRESH, table.id), emoji="🔄")]
        if table.status == Status.OVER:
            lines, buttons = story.standings(seat_view, voice), []
        else:
            just_moved = table.actor == self._seat.seat and not table.shown_window
            lines = [voice("panel-done" if just_moved else "panel-not-awaited")]
            lines.append(PRESENTERS[table.game].situation(seat_view.public_view, voice))
            lines += story.state_of_play(seat_view, voice, self.downtime)
            buttons += self._orders_button(voice)
        if following := self.next_table:
            label = voice("button-next-game", game=voice(f"{following.game}-name"))
            buttons.insert(0, Button(label, Control(Op.TURN, following.id), "main", "⏭️"))
        embeds = [*message.embeds, Embed("\n".join(lines))]
        message = replace(message, embeds=embeds, rows=[buttons] if buttons else [])
        return (
            story.with_board(message, table, seat_view.view, self.reader)
            if self.with_board
            else message
        )

    def _hand(self, voice: Voice) -> list[Embed]:
        seat_view, table, presenter = (
            self.seat_view,
            self.seat_view.table,
            PRESENTERS[self.seat_view.table.game],
        )
        hand = seat_view.game.hand(seat_view.view)
        if hand is None or table.status == Status.OVER or self._seat.out:
            return []
        held = {c: order for c, order in orders_in_force(table, self._seat).items() if c in hand}
        lines = [
            voice("panel-hand"),
            *(presenter.hand_lines(seat_view.view, voice) or [voice("panel-no-cards")]),
        ]
        if held:
            lines += ["", voice("panel-orders"), *presenter.order_lines(held, voice)]
        plain = plain_voice(table, self.reader.locale)
        return [
            Embed(
                "\n".join(lines),
                None if self.reader.text_only else gallery.hand(presenter, seat_view.view, plain),
            )
        ]

    def _tools(self, voice: Voice, focus: Focus) -> list[Button]:
        table, seat = self.seat_view.table, self._seat
        buttons = []
        if table.undo_depth and table.actor == seat.seat:
            buttons.append(
                Button(voice("button-undo"), Control.stamped(Op.UNDO, table, seat), emoji="↩️")
            )
        if self.seat_view.in_window and table.shown_window:
            buttons.append(
                Button(voice("button-pass-on"), Control.stamped(Op.PASS_ON, table, seat))
            )
        why = Control.stamped(Op.WHY, table, seat, str(Place(focus)))
        buttons.append(Button(voice("button-why"), why, emoji="❓"))
        if gives_hints(table) and len(self.seat_view.actions) > 1:
            ask = Button(voice("button-hint"), Control.stamped(Op.HINT, table, seat), emoji="💡")
            buttons.append(self.hint or ask)
        return buttons if focus else buttons + self._orders_button(voice)

    def _orders_button(self, voice: Voice) -> list[Button]:
        if not self.seat_view.game.orders or self._seat.out:
            return []
        return [
            Button(voice("button-orders"), Control(Op.ORDERS, self.seat_view.table.id), emoji="📋")
        ]

    def _unordered_card(self) -> str | None:
        game, given = self.seat_view.game, self._seat.orders
        hand = (
            (game.hand(self.seat_view.view) or ()) if PRESENTERS[game.key].asks_for_orders else ()
        )
        return next((card for card in hand if card in game.orders and card not in given), None)

    @property
    def _seat(self) -> SeatRow:
        assert self.seat_view.seat
        return self.seat_view.seat


def _shows_own_steps(seat_view: SeatView) -> bool:
    return bool(
        seat_view.seat and seat_view.log and seat_view.log[-1].number < seat_view.seat.visit_end
    )


def hand_message(seat_view: SeatView, reader: Person, downtime: float) -> Message:
    """The DM: the panel, or in a game without hands just the way to it."""
    table = seat_view.table
    voice = Voice(reader.locale)
    if seat_view.game.hand(seat_view.view) is None:
        head = [voice("dm-your-move", title=title(table, voice))]
        return Message(voice, head=head, rows=[[turn_button(table, voice)]])
    if _shows_own_steps(seat_view):
        seat_view = replace(seat_view, log=())
    message = Panel(seat_view, reader, downtime, with_board=False).message()
    key = "dm-your-move" if seat_view.actions else "dm-your-hand"
    return replace(message, head=[voice(key, title=title(table, voice))])


def reminder(table: Table, seat: SeatRow, reason: str, reader: Person, downtime: float) -> Message:
    voice = Voice(reader.locale)
    at = (
        table.deadline + downtime
        if reason == TimerKind.WARN and table.deadline
        else seat.awaited_since
    )
    snoozes = [
        Button(
            voice("button-snooze", hours=hours),
            Control(Op.SNOOZE, table.id, str(hours)),
            emoji="💤",
        )
        for hours in SNOOZE_HOURS
    ]
    return Message(
        voice,
        head=[voice(f"reminder-{reason}", title=title(table, voice), at=timestamp(at or 0))],
        rows=[[turn_button(table, voice), *(snoozes if reason == TimerKind.REMIND else [])]],
    )


def board(seat_view: SeatView, reader: Person, downtime: float) -> Message:
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    voice = marked_voice(table, reader.locale)
    if table.status == Status.OVER:
        lines, rows = story.standings(seat_view, voice), []
    else:
        lines = [
            presenter.situation(seat_view.public_view, voice),
            *story.state_of_play(seat_view, voice, downtime),
        ]
        rows = [table_buttons(seat_view, voice)] if seat_view.seat else []
    message = Message(voice, [title(table, voice)], lines, rows=rows)
    return story.with_board(message, table, seat_view.view, reader)
