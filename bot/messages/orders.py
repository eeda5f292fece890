"""A seat's standing orders, with a list for each reaction card."""

from bot.messages.control import Control
from bot.messages.message import DropDown, Entry, Message
from bot.messages.op import Op
from bot.messages.words import title
from bot.tables.options import TableOptions
from db.rows import SeatRow, Table
from render import PRESENTERS
from render.voice import Voice
from rules import GAMES


def orders_in_force(table: Table, seat: SeatRow) -> dict[str, str]:
    game = GAMES[table.game]
    return {card: game.order_for(card, seat.orders) for card in game.orders}


def order_list(table: Table, seat: SeatRow, card: str, voice: Voice, op: Op = Op.ORDER) -> DropDown:
    name = PRESENTERS[table.game].order_name(card, voice)
    entries = [
        Entry(
            voice(f"{table.game}-order-{card}.{condition}"),
            Control(op, table.id, f"{card} {condition}"),
            detail=name,
        )
        for condition in GAMES[table.game].orders[card]
    ]
    return DropDown(voice("list-order", card=name), entries)


def overview(table: Table, seat: SeatRow, locale: str) -> Message:
    voice = Voice(locale)
    in_force = orders_in_force(table, seat)
    return Message(
        voice,
        head=[
            title(table, voice),
            voice("orders-intro", reactions=TableOptions.of(table).reactions),
        ],
        story=PRESENTERS[table.game].order_lines(in_force, voice),
        rows=[order_list(table, seat, card, voice) for card in in_force],
    )
