"""The panel's controls: opening it, moving, undoing and giving orders."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import replace
from typing import Any

from bot.controls import harm
from bot.controls.request import Request
from bot.messages import lists, orders, screens
from bot.messages.control import Control
from bot.messages.message import Message
from bot.messages.op import Op
from bot.messages.panel import Panel
from bot.messages.place import Place, Showing, line_and_focus
from bot.messages.posts import turn_button
from bot.messages.words import explained
from bot.pools import drawing
from bot.tables import moves
from bot.tables.computers import thinker
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import SeatView
from bot.tables.service import refusals_at
from bot.tables.showing import PANEL_PATIENCE
from render import PRESENTERS
from render.menu import Focus
from render.presenter import quoted
from rules.match import Move

_SHOWN_ON_THE_PANEL = ("stale", "not-your-turn", "window-answered", "covered", "undo")


async def show_panel(
    request: Request, table_id: int, *notes: str, place: Place | None = None
) -> SeatView:
    seat_view = await request.tables.look(table_id, request.caller.id)
    await draw(request, panel_of(request, seat_view, place or Place(), *notes))
    return seat_view


def panel_of(request: Request, seat_view: SeatView, place: Place, *notes: str) -> Panel:
    is_elsewhere = request.interaction.channel_id != seat_view.table.channel_id
    downtime = request.tables.clock.downtime
    return Panel(seat_view, request.person, downtime, place, notes, names_game=is_elsewhere)


async def draw(request: Request, panel: Panel) -> None:
    if not panel.seat_view.actions:
        user = request.caller.id
        own = lists.by_urgency(await request.store.tables.of_user(user), user)
        following = next((table for table in own if lists.waiting_since(table, user)), None)
        panel = replace(panel, next_table=following)
    await request.show(await drawing.make(panel.message))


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
    await show_panel(request, control.table, place=Place.parse(control.arg))


async def my_hand(request: Request, control: Control) -> None:
    await show_panel(request, control.table, place=Place(showing=Showing.HAND))


async def show_board(request: Request, control: Control) -> None:
    seat_view = await request.tables.look(control.table, request.caller.id, seated=False)
    downtime = request.tables.clock.downtime
    await request.show(await drawing.make(screens.board, seat_view, request.person, downtime))


async def show_closeup(request: Request, control: Control) -> None:
    seat_view = await request.tables.look(control.table, request.caller.id, seated=False)
    name, focus = line_and_focus(control.arg)
    await request.show(
        await drawing.make(screens.closeup, seat_view, request.person, name, Place(focus))
    )


async def open_menu(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        seat_view = await deciding(request, control)
        await draw(request, panel_of(request, seat_view, Place.parse(control.arg)))


async def deciding(request: Request, control: Control) -> SeatView:
    """The view of a player who is awaited, and whose control is current."""
    seat_view = await request.tables.look(control.table, request.caller.id)
    with refusals_at(seat_view.table):
        moves.awaited_seat(seat_view.table, request.caller.id, control.stamp)
    return seat_view


async def act(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        line, focus = line_and_focus(control.arg)
        try:
            move = await _play(request, control, line, focus)
        except harm.Unconfirmed as unconfirmed:
            panel = panel_of(request, await deciding(request, control), Place())
            await draw(request, replace(panel, confirmation=unconfirmed.confirmation))
            return
        dropped = quoted("; ".join(move.dropped))
        notes = [request.voice("panel-dropped", text=dropped)] if move.dropped else []
        await _go_on(request, control.table, *notes, focus=focus)


async def _play(request: Request, control: Control, line: str, focus: Focus) -> Move[Any]:
    async with request.tables.change(control.table) as transaction:
        table = transaction.table
        seat = moves.awaited_seat(table, request.caller.id, control.stamp)
        before = transaction.state
        if control.op == Op.CONFIRM:
            line = harm.confirmed_line(transaction, seat, line)
        move = moves.play(transaction, request.caller, line, control.stamp)
        if control.op != Op.CONFIRM:
            harm.require_harmless(table, seat, before, move, focus, request.person.locale)
    return move


async def pass_until_my_turn(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        async with request.tables.change(control.table) as transaction:
            moves.pass_until_own_turn(transaction, request.caller, control.stamp)
        await _go_on(request, control.table, request.voice("panel-passing"))


async def _go_on(request: Request, table_id: int, *notes: str, focus: Focus = ()) -> None:
    computers = request.services.computers
    await computers.let_quick_ones_move(table_id)
    seat_view = await show_panel(request, table_id, *notes, place=Place(focus))
    if thinker(seat_view.table) and await computers.workers.finish(table_id, PANEL_PATIENCE):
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
        place = Place.parse(control.arg)
        await show_panel(request, control.table, request.voice("panel-undone"), place=place)


async def show_orders(request: Request, control: Control) -> None:
    await request.show(await _orders(request, control.table, Place.parse(control.arg)))


async def give_order(request: Request, control: Control) -> None:
    card, _, condition = control.arg.partition(" ")
    async with request.tables.change(control.table) as transaction:
        moves.set_order(transaction, request.caller, card, condition)
    saved = request.voice("orders-saved")
    if control.op == Op.ORDER_HERE:
        order = PRESENTERS[transaction.table.game].order_lines({card: condition}, request.voice)
        await show_panel(request, control.table, saved, *order)
    else:
        await request.show((await _orders(request, control.table, Place())).noting(saved))


async def _orders(request: Request, table_id: int, place: Place) -> Message:
    seat_view = await request.tables.look(table_id, request.caller.id)
    with refusals_at(seat_view.table):
        moves.current_seat(seat_view.table, request.caller.id, None)
    if not seat_view.game.orders_of(seat_view.view):
        raise Refused("no-orders")
    return orders.overview(seat_view, request.person.locale, place)
