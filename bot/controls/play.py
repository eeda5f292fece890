"""The panel's controls: opening it, moving, undoing and giving orders."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.controls import typed
from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages import lists, orders
from bot.messages.control import Control
from bot.messages.menu import Place
from bot.messages.message import Letter
from bot.messages.panel import Panel, board
from bot.messages.posts import turn_button
from bot.messages.words import explained
from bot.pools import drawing
from bot.tables import moves
from bot.tables.computers import thinker
from bot.tables.handoffs import PANEL_PATIENCE
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import Sight
from bot.tables.service import refusals_at
from render.presenter import quoted
from rules import GAMES

_SHOWN_ON_THE_PANEL = ("stale", "not-your-turn", "window-answered", "covered", "undo")


async def show_panel(
    visit: Visit, table_id: int, *notes: str, place: Place | None = None, with_board: bool = True
) -> Sight:
    sight = await visit.tables.look(table_id, visit.caller.id)
    await _draw(visit, sight, *notes, place=place, with_board=with_board)
    return sight


async def _draw(
    visit: Visit, sight: Sight, *notes: str, place: Place | None = None, with_board: bool = True
) -> None:
    following = None
    if not sight.actions:
        own = lists.by_urgency(await visit.store.tables.of_user(visit.caller.id), visit.caller.id)
        following = next((t for t in own if lists.waiting_since(t, visit.caller.id)), None)
    downtime = visit.tables.clock.downtime
    panel = Panel(sight, visit.person, downtime, place or Place(), with_board, following)
    await visit.show((await drawing.make(panel.letter)).noting(*notes))


@asynccontextmanager
async def at_panel(visit: Visit, control: Control) -> AsyncIterator[None]:
    """A refused press shows the current panel with the reason; a refused command, the way to it."""
    try:
        yield
    except Refused as refusal:
        is_current_player = isinstance(refusal, Illegal) or refusal.reason in _SHOWN_ON_THE_PANEL
        if not is_current_player or refusal.table is None:
            raise
        reason = visit.voice("warning", text=explained(refusal, visit.person.locale))
        if control.stamp:
            await show_panel(visit, control.table, reason)
        else:
            rows = (
                [[turn_button(refusal.table, visit.voice)]] if isinstance(refusal, Illegal) else []
            )
            await visit.show(Letter(visit.voice, [reason], rows=rows))


@handles("turn", "refresh")
async def take_turn(visit: Visit, control: Control) -> None:
    await show_panel(visit, control.table)


@handles("hand")
async def my_hand(visit: Visit, control: Control) -> None:
    sight = await visit.tables.look(control.table, visit.caller.id)
    await _draw(visit, sight, with_board=sight.game.hand(sight.view) is None)


@handles("board")
async def show_board(visit: Visit, control: Control) -> None:
    sight = await visit.tables.look(control.table, visit.caller.id, seated=False)
    await visit.show(await drawing.make(board, sight, visit.person, visit.tables.clock.downtime))


@handles("open", "back")
async def open_menu(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        await _draw(visit, await deciding(visit, control), place=Place.parse(control.arg))


async def deciding(visit: Visit, control: Control) -> Sight:
    """The sight of a player who is awaited, and whose control is current."""
    sight = await visit.tables.look(control.table, visit.caller.id)
    with refusals_at(sight.table):
        moves.awaited_seat(sight.table, visit.caller.id, control.stamp)
    return sight


@handles("act", "type", "follow")
async def act(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        line = control.arg
        if control.op == "type" and len(line) <= moves.LONGEST_LINE:
            sight = await visit.tables.look(control.table, visit.caller.id)
            line = await asyncio.to_thread(typed.notation, sight, visit.person.locale, line)
        async with visit.tables.sit(control.table) as sitting:
            dropped = moves.play(sitting, visit.caller, line, control.stamp)
        notes = [visit.voice("panel-dropped", text=quoted("; ".join(dropped)))] if dropped else []
        await _go_on(visit, control.table, *notes)


@handles("pass-on")
async def pass_until_my_turn(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        async with visit.tables.sit(control.table) as sitting:
            moves.pass_until_own_turn(sitting, visit.caller, control.stamp)
        await _go_on(visit, control.table, visit.voice("panel-passing"))


async def _go_on(visit: Visit, table_id: int, *notes: str) -> None:
    sight = await show_panel(visit, table_id, *notes)
    if thinker(sight.table) and await visit.services.computers.workers.finish(
        table_id, PANEL_PATIENCE
    ):
        await show_panel(visit, table_id, *notes)


@handles("undo")
async def undo(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        async with visit.tables.sit(control.table) as sitting:
            table = sitting.table
            seat = moves.undoing_seat(table, visit.caller.id, control.stamp)
            moves.undo(
                sitting, seat, await visit.store.history.checkpoint(table.id, table.undo_depth - 1)
            )
        await show_panel(visit, control.table, visit.voice("panel-undone"))


@handles("orders")
async def show_orders(visit: Visit, control: Control) -> None:
    table = await visit.tables.read(control.table)
    seat = moves.current_seat(table, visit.caller.id, None)
    if not GAMES[table.game].orders:
        raise Refused("no-orders")
    # The panel stays, since a game with five reaction cards leaves no row for a way back.
    await visit.aside(orders.orders(table, seat, visit.person.locale))


@handles("order", "order-here")
async def give_order(visit: Visit, control: Control) -> None:
    card, _, condition = control.arg.partition(" ")
    async with visit.tables.sit(control.table) as sitting:
        moves.set_order(sitting, visit.caller, card, condition)
    if control.op == "order-here":
        await show_panel(visit, control.table, visit.voice("orders-saved"))
    else:
        letter = orders.orders(sitting.table, sitting.seat_of(visit.caller), visit.person.locale)
        await visit.show(letter.noting(visit.voice("orders-saved")))
