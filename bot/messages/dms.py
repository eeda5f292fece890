"""A player's DM. It is a classic message, since only those have text in a push."""

from dataclasses import dataclass, replace

from bot.messages import orders, phone, pictures, plan_notes, story
from bot.messages.control import Control
from bot.messages.menu import menu_at
from bot.messages.message import GOLD, ROWS, Button, Embed, Message
from bot.messages.op import Op
from bot.messages.posts import latest, turn_button
from bot.messages.question import Question
from bot.messages.words import game_link, game_name, marked_voice, plain_voice, timestamp
from bot.tables import waits
from bot.tables.seat_view import SeatView
from db.kinds import TimerKind
from db.rows import Person
from render.voice import Voice

SNOOZE_HOURS = (3, 24)
FEWEST_STORY_LINES = 4


@dataclass(frozen=True)
class Dm:
    """The hand, and for an awaited player the question. A press on it opens the panel."""

    seat_view: SeatView
    reader: Person
    downtime: float
    reminder: str | None = None
    """The kind of timer that sent it."""
    has_begun: bool = False
    """The turn has gone on in the panel, so a question here would be stale at the next tap."""

    def message(self) -> Message:
        seat_view, table, seat = self.seat_view, self.seat_view.table, self.seat_view.seat
        voice = marked_voice(table, self.reader.locale)
        plan = plan_notes.fate(seat_view, self.reader.locale)
        head = [self._first_line(voice), *plan, game_link(table, voice)]
        message = Message(voice, head, rows=[self._buttons(voice)])
        if not pictures.has_hand(seat_view):
            return message
        message = replace(message, foot=story.small(orders.held_lines(seat_view, voice), voice))
        message = pictures.with_hand(message, seat_view, self.reader)
        if seat_view.actions and not self.has_begun:
            message = self._asking(message)
        # The panel has already shown a player their own steps.
        is_news = bool(seat and seat_view.log and seat_view.log[-1].number >= seat.visit_end)
        return (
            replace(message, story=[*self._news(message), *message.story]) if is_news else message
        )

    def _news(self, message: Message) -> list[str]:
        """What the screen has room for. An order that fired is told, however long ago."""
        seat_view, voice = self.seat_view, message.voice
        told = story.told(seat_view, voice)
        if self.reader.text_only:
            return told
        room = max(phone.lines_left(message), FEWEST_STORY_LINES)
        kept = latest(story.small(told, voice), voice, room)
        orders_of = seat_view.game.orders_of(seat_view.view)
        fired = [story.order_fired(seat_view, card, voice) for card in orders_of]
        reports = story.small((line for line in fired if line in told), voice)
        return [*(line for line in reports if line not in kept), *kept]

    def _asking(self, message: Message) -> Message:
        seat_view = self.seat_view
        menu = menu_at(seat_view, plain_voice(seat_view.table, self.reader.locale), ())
        lines, rows = Question(seat_view, self.reader, self.downtime).asking(menu)
        controls = [row for row in rows if not isinstance(row, str)]
        if len(controls) + len(message.rows) > ROWS:
            return message
        lines += [row for row in rows if isinstance(row, str)]
        # Discord draws an embed below the picture, and so beside the answers.
        question = Embed("\n".join(lines), GOLD)
        # Beside the answers, the way to the panel is not the main thing to press.
        to_panel, *others = self._buttons(message.voice)
        look = Button(message.voice("dm-look-first"), to_panel.control, emoji="🗺️")
        return replace(message, embeds=[question], rows=[*controls, [look, *others]])

    def _first_line(self, voice: Voice) -> str:
        table, seat = self.seat_view.table, self.seat_view.seat
        game = game_name(table.game, voice)
        if not (seat and self.seat_view.actions):
            return voice("dm-your-hand", game=game)
        if self.reminder is None or self.has_begun:
            return voice("dm-your-move", game=game)
        at = seat.awaited_since or 0
        if self.reminder == TimerKind.WARN:
            at = waits.deadline(table, seat, self.downtime) or at
        return voice(f"reminder-{self.reminder}", game=game, at=timestamp(at))

    def _buttons(self, voice: Voice) -> list[Button]:
        table = self.seat_view.table
        buttons = [turn_button(table, voice)]
        buttons += plan_notes.plan_button(self.seat_view, voice("button-plan"))
        if orders.can_be_given(self.seat_view):
            buttons.append(Button(voice("button-orders"), Control(Op.ORDERS, table.id), emoji="📋"))
        if self.reminder == TimerKind.REMIND and self.seat_view.actions:
            for hours in SNOOZE_HOURS:
                snooze = Control(Op.SNOOZE, table.id, str(hours))
                buttons.append(Button(voice("button-snooze", hours=hours), snooze, emoji="💤"))
        return buttons
