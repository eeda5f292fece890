"""The panel's last row: undo, a hint, the flips to the board and the hand, and the way to more."""

from dataclasses import replace

from bot.messages import phone
from bot.messages.control import Control
from bot.messages.menu import Menu, stamped
from bot.messages.message import ROW_WIDTH, Button
from bot.messages.op import Op
from bot.messages.pictures import has_hand
from bot.messages.place import Place, Showing
from bot.tables.options import gives_hints
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import Person
from render.voice import Voice


def deciding(
    seat_view: SeatView, reader: Person, menu: Menu, place: Place, is_whole_board: bool
) -> list[Button]:
    """There is no flip to the board from a decision whose own picture `is_whole_board`."""
    table, seat, voice = seat_view.table, seat_view.seat, Voice(reader.locale)
    steps = []
    if menu.parent is not None:
        back = stamped(seat_view, Op.BACK, Place(menu.parent))
        steps.append(Button(voice("button-back"), back, emoji="⬅️"))
    if seat and table.undo_depth and table.actor == seat.seat:
        undo = stamped(seat_view, Op.UNDO, Place(menu.focus))
        steps.append(Button(voice("button-undo"), undo, emoji="↩️"))
    sides = [] if is_whole_board else [Showing.BOARD]
    sides += [Showing.HAND] if has_hand(seat_view) else []
    rest = [
        *(_flip(seat_view, voice, place, side) for side in sides),
        more(seat_view, reader, place),
    ]
    hint, why = hint_buttons(seat_view, voice, place), why_button(seat_view, voice, place)
    # What finds no room here is behind the last button.
    if len([*steps, *hint, *rest]) <= ROW_WIDTH:
        steps += hint
    if phone.fits_one_line([replace(each, emoji=None) for each in (*steps, why, *rest)]):
        steps.append(why)
    return _row([*steps, *rest], reader)


def waiting(seat_view: SeatView, reader: Person, place: Place) -> list[Button]:
    voice, buttons = Voice(reader.locale), []
    if seat_view.table.status != Status.OVER:
        refresh = Control(Op.REFRESH, seat_view.table.id, str(place))
        buttons.append(Button(voice("button-refresh"), refresh, emoji="🔄"))
    if has_hand(seat_view):
        is_flipped = place.showing is Showing.HAND
        buttons.append(
            _flip(seat_view, voice, place, Showing.BOARD if is_flipped else Showing.HAND)
        )
    return _row([*buttons, more(seat_view, reader, place)], reader)


def hint_buttons(seat_view: SeatView, voice: Voice, place: Place) -> list[Button]:
    if not gives_hints(seat_view.table) or len(seat_view.actions) < 2:
        return []
    return [Button(voice("button-hint"), stamped(seat_view, Op.HINT, place), emoji="💡")]


def why_button(seat_view: SeatView, voice: Voice, place: Place) -> Button:
    return Button(voice("button-why"), stamped(seat_view, Op.WHY, place), emoji="❓")


def more(seat_view: SeatView, reader: Person, place: Place) -> Button:
    return Button(more_label(reader), showing(seat_view, place, Showing.MORE))


def more_label(reader: Person) -> str:
    return Voice(reader.locale)("button-more-tools" if reader.text_only else "button-dots")


def back_to_panel(seat_view: SeatView, voice: Voice, place: Place) -> Button:
    return Button(voice("button-back"), showing(seat_view, place, Showing.DECISION), "main", "⬅️")


def panel_button(seat_view: SeatView, voice: Voice) -> Button:
    """For a screen that a command may have opened, from which there is no "back"."""
    return Button(voice("button-panel"), Control(Op.REFRESH, seat_view.table.id), emoji="⬅️")


def showing(seat_view: SeatView, place: Place, side: Showing) -> Control:
    return Control(Op.SHOW, seat_view.table.id, str(replace(place, showing=side)))


def _flip(seat_view: SeatView, voice: Voice, place: Place, side: Showing) -> Button:
    """The button of the side that is showing is lit, and flips back."""
    key, emoji = ("button-board", "🗺️") if side is Showing.BOARD else ("button-cards", "🃏")
    if place.showing is side:
        return Button(voice(key), showing(seat_view, place, Showing.DECISION), "go", emoji)
    return Button(voice(key), showing(seat_view, place, side), emoji=emoji)


def _row(buttons: list[Button], reader: Person) -> list[Button]:
    if reader.text_only or phone.fits_one_line(buttons):
        return buttons
    return phone.on_one_line(buttons)
