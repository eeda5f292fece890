"""A seat's standing orders, with a list for each reaction card."""

from bot.messages.control import Control
from bot.messages.message import DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.place import Place
from bot.messages.tools import back_to_panel
from bot.messages.words import title
from bot.tables.options import TableOptions
from bot.tables.seat_view import SeatView
from db.kinds import Status
from render import PRESENTERS
from render.voice import Voice


def can_be_given(seat_view: SeatView) -> bool:
    return bool(_in_force(seat_view))


def held_lines(seat_view: SeatView, voice: Voice) -> list[str]:
    """The orders for the cards in hand."""
    hand = seat_view.game.hand(seat_view.view) or ()
    held = {card: order for card, order in _in_force(seat_view).items() if card in hand}
    lines = PRESENTERS[seat_view.table.game].order_lines(held, voice)
    return [voice("panel-orders"), *lines] if lines else []


def wanted(seat_view: SeatView, voice: Voice) -> list[DropDown]:
    """The list for one held card that has no order yet, in a game that asks for them."""
    presenter, seat = PRESENTERS[seat_view.table.game], seat_view.seat
    if not (presenter.asks_for_orders and seat):
        return []
    cards = _in_force(seat_view).keys() - seat.orders
    unordered = [card for card in seat_view.game.hand(seat_view.view) or () if card in cards]
    return [
        _list(seat_view, card, voice, Op.ORDER_HERE, "list-order-wanted") for card in unordered[:1]
    ]


def overview(seat_view: SeatView, locale: str, place: Place) -> Message:
    table, voice = seat_view.table, Voice(locale)
    rows: list[Row] = []
    for card, order in _in_force(seat_view).items():
        lines = PRESENTERS[table.game].order_lines({card: order}, voice)
        rows.append("\n".join(voice("small", text=line) for line in lines))
        rows.append(_list(seat_view, card, voice, Op.ORDER, "list-order"))
    return Message(
        voice,
        head=[
            voice("small", text=title(table, voice)),
            voice("orders-intro", reactions=TableOptions.of(table).reactions),
        ],
        rows=[*rows, [back_to_panel(seat_view, voice, place)]],
    )


def _in_force(seat_view: SeatView) -> dict[str, str]:
    seat = seat_view.seat
    if seat is None or seat.out or seat_view.table.status == Status.OVER:
        return {}
    return seat_view.game.orders_in_force(seat_view.view, seat.orders)


def _list(seat_view: SeatView, card: str, voice: Voice, op: Op, heading: str) -> DropDown:
    table = seat_view.table
    name = PRESENTERS[table.game].order_name(card, voice)
    entries = [
        Entry(
            voice(f"{table.game}-order-{card}.{condition}"),
            Control(op, table.id, f"{card} {condition}"),
            detail=name,
        )
        for condition in seat_view.game.orders_of(seat_view.view)[card]
    ]
    return DropDown(voice(heading, card=name), entries)
