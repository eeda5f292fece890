"""The panel's controls: opening it, moving, undoing and giving orders."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.controls import typed
from bot.controls.request import Request
from bot.messages import lists, orders
from bot.messages.control import Control
from bot.messages.menu import Place
from bot.messages.message import Message
from bot.messages.op import Op
from bot.messages.panel import Panel, board
from bot.messages.posts import turn_button
from bot.messages.words import explained
from bot.pools import drawing
from bot.tables import moves
from bot.tables.computers import thinker
from bot.tables.handoffs import PANEL_PATIENCE
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import SeatView
from bot.tables.service import refusals_at
from render.presenter import quoted
from rules import GAMES

_SHOWN_ON_THE_PANEL = ("stale", "not-your-turn", "window-answered", "covered", "undo")


async def show_panel(
    request: Request,
    table_id: int,
    *notes: str,
    place: Place | None = None,
    with_board: bool = True,
) -> SeatView:
    seat_view = await request.tables.look(table_id, request.caller.id)
    await _draw(request, seat_view, *notes, place=place, with_board=with_board)
    return seat_view


async def _draw(
    request: Request,
    seat_view: SeatView,
    *notes: str,
    place: Place | None = None,
    with_board: bool = True,
) -> None:
    following = None
    if not seat_view.actions:
        own = lists.by_urgency(
            await request.store.tables.of_user(request.caller.id), request.caller.id
        )
        following = next((t for t in own if lists.waiting_since(t, request.caller.id)), None)
    downtime = request.tables.clock.downtime
    panel = Panel(seat_view, request.person, downtime, place or Place(), with_board, following)
    await request.show((await drawing.make(panel.message)).noting(*notes))


@asynccontextmanager
async def at_panel(request: Request, control: Control) -> AsyncIterator[None]:
    """A refused press shows the current panel with the reason; a refused command, the way to it."""
    try:
        yield
    except Refused as refusal:
        is_current_player = isinstance(refusal, Illegal) or refusal.reason in _SHOWN_ON_THE_PANEL
        if not is_current_player or refusal.table is None:
            raise
        reason = request.voice("warning", text=explained(refusal, request.person.locale))
        if control.stamp:
            await show_panel(request, control.table, reason)
        else:
            button = turn_button(refusal.table, request.voice)
            rows = [[button]] if isinstance(refusal, Illegal) else []
            await request.show(Message(request.voice, [reason], rows=rows))


async def take_turn(request: Request, control: Control) -> None:
    await show_panel(request, control.table)


async def my_hand(request: Request, control: Control) -> None:
    seat_view = await request.tables.look(control.table, request.caller.id)
    await _draw(request, seat_view, with_board=seat_view.game.hand(seat_view.view) is None)


async def show_board(request: Request, control: Control) -> None:
    seat_view = await request.tables.look(control.table, request.caller.id, seated=False)
    await request.show(
        await drawing.make(board, seat_view, request.person, request.tables.clock.downtime)
    )


async def open_menu(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        await _draw(request, await deciding(request, control), place=Place.parse(control.arg))


async def deciding(request: Request, control: Control) -> SeatView:
    """The view of a player who is awaited, and whose control is current."""
    seat_view = await request.tables.look(control.table, request.caller.id)
    with refusals_at(seat_view.table):
        moves.awaited_seat(seat_view.table, request.caller.id, control.stamp)
    return seat_view


async def act(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        line = control.arg
        if control.op == Op.TYPE and len(line) <= moves.LONGEST_LINE:
            seat_view = await request.tables.look(control.table, request.caller.id)
            line = await asyncio.to_thread(typed.notation, seat_view, request.person.locale, line)
        async with request.tables.change(control.table) as transaction:
            dropped = moves.play(transaction, request.caller, line, control.stamp)
        notes = [request.voice("panel-dropped", text=quoted("; ".join(dropped)))] if dropped else []
        await _go_on(request, control.table, *notes)


async def pass_until_my_turn(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        async with request.tables.change(control.table) as transaction:
            moves.pass_until_own_turn(transaction, request.caller, control.stamp)
        await _go_on(request, control.table, request.voice("panel-passing"))


async def _go_on(request: Request, table_id: int, *notes: str) -> None:
    seat_view = await show_panel(request, table_id, *notes)
    computers = request.services.computers.workers
    if thinker(seat_view.table) and await computers.finish(table_id, PANEL_PATIENCE):
        await show_panel(request, table_id, *notes)


async def undo(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        async with request.tables.change(control.table) as transaction:
            table = transaction.table
            seat = moves.undoing_seat(table, request.caller.id, control.stamp)
            moves.undo(
                transaction,
                seat,
                await request.store.history.checkpoint(table.id, table.undo_depth - 1),
            )
        await show_panel(request, control.table, request.voice("panel-undone"))


async def show_orders(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    seat = moves.current_seat(table, request.caller.id, None)
    if not GAMES[table.game].orders:
        raise Refused("no-orders")
    # The panel stays, since a game with five reaction cards leaves no row for a way back.
    await request.aside(orders.overview(table, seat, request.person.locale))


async def give_order(request: Request, control: Control) -> None:
    card, _, condition = control.arg.partition(" ")
    async with request.tables.change(control.table) as transaction:
        moves.set_order(transaction, request.caller, card, condition)
    if control.op == Op.ORDER_HERE:
        await show_panel(request, control.table, request.voice("orders-saved"))
    else:
        message = orders.overview(
            transaction.table, transaction.seat_of(request.caller), request.person.locale
        )
        await request.show(message.noting(request.voice("orders-saved")))
