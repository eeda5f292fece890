"""The controls of a plan: laying it out, changing it, dropping it, and what it stops for."""

import asyncio
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import replace

from bot.controls import play
from bot.controls.request import Request
from bot.messages.control import LONGEST_ID, Control
from bot.messages.menu import stamped
from bot.messages.op import Op
from bot.messages.place import Place, line_and_focus, staying
from bot.messages.plans import PlanPanel
from bot.messages.question import Confirmation
from bot.messages.words import explained, marked_voice, plain_voice
from bot.pools import drawing
from bot.reading.lines import Line, Unread
from bot.tables import moves, planning
from bot.tables.planning import Planner
from bot.tables.refused import Illegal, Refused
from bot.tables.service import refusals_at
from render import PRESENTERS
from render.menu import Focus
from render.presenter import quoted
from rules.plan import Rehearsal

_SHOWN_ON_THE_PANEL = ("plan-awaited", "nothing-to-plan")


async def show(request: Request, control: Control) -> None:
    await _show(request, control.table, place=Place.parse(control.arg))


async def lay(request: Request, control: Control) -> None:
    line, focus = line_and_focus(control.arg)
    confirmation, notes = None, []
    async with _at_plan(request, control):
        async with _changing(request, control) as planner:
            longer, dropped = planner.extended([text for text in line.split(";") if text.strip()])
            if control.op != Op.PLAN_CONFIRM:
                confirmation = _confirmation(request, planner, longer, focus, dropped)
            if confirmation is None and longer is not planner.rehearsal:
                planner.lay(longer)
        if dropped and confirmation is None:
            notes.append(request.voice("plan-left-out", text=quoted(";".join(dropped))))
        await _show(request, control.table, *notes, place=Place(focus), confirmation=confirmation)


async def ask_line(request: Request, control: Control) -> None:
    label, hint = request.voice("plan-form"), request.voice("plan-form.hint")
    await request.ask(replace(control, op=Op.PLAN_TYPE), label, hint, "", moves.LONGEST_LINE)


async def lay_line(request: Request, control: Control) -> None:
    locale = request.person.locale
    async with _at_plan(request, control):
        planner = await _look(request, control.table)
        with refusals_at(planner.seat_view.table):
            _require_current(planner, control)
            if len(control.arg) > moves.LONGEST_LINE:
                raise Refused("too-long", most=moves.LONGEST_LINE)
        try:
            line = await asyncio.to_thread(_notation, planner, control.arg, locale)
        except Unread as unread:
            await _show(request, control.table, _why_unread(planner, unread, locale))
        else:
            await lay(request, replace(control, arg=line))


async def take_back(request: Request, control: Control) -> None:
    async with _at_plan(request, control):
        async with _changing(request, control) as planner:
            planner.take_back()
        await _show(request, control.table, place=Place.parse(control.arg))


async def keep(request: Request, control: Control) -> None:
    async with _at_plan(request, control):
        async with _changing(request, control) as planner:
            planner.keep()
        await _show(request, control.table)


async def drop(request: Request, control: Control) -> None:
    async with request.tables.change(control.table) as transaction:
        kept = moves.current_seat(transaction.table, request.caller.id, None).planning
        had_plan = kept.plan is not None
        if kept.is_under_way:
            kept.playing_turn = None
        kept.plan = None
    note = request.voice("plan-dropped" if had_plan else "plan-none")
    await play.show_panel(request, control.table, note)


async def set_stop(request: Request, control: Control) -> None:
    stop, _, wanted = control.arg.partition(" ")
    async with request.tables.change(control.table) as transaction:
        seat = moves.current_seat(transaction.table, request.caller.id, None)
        planning.set_stop(seat, transaction.game.stops, stop, is_on=wanted == "on")
    await _show(request, control.table)


async def _show(
    request: Request,
    table_id: int,
    *notes: str,
    place: Place | None = None,
    confirmation: Confirmation | None = None,
) -> None:
    try:
        planner = await _look(request, table_id)
    except Refused as refusal:
        if refusal.reason not in _SHOWN_ON_THE_PANEL:
            raise
        await play.show_panel(request, table_id, explained(refusal, request.person.locale))
    else:
        panel = PlanPanel(planner, request.person, place or Place(), notes, confirmation)
        await request.show(await drawing.make(panel.message))


async def _look(request: Request, table_id: int) -> Planner:
    async with request.tables.lock(table_id):
        table = await request.tables.read(table_id)
        with refusals_at(table):
            seat = moves.current_seat(table, request.caller.id, None)
            return await Planner.at(request.store.history, table, seat)


@asynccontextmanager
async def _changing(request: Request, control: Control) -> AsyncIterator[Planner]:
    async with request.tables.change(control.table) as transaction:
        seat = moves.current_seat(transaction.table, request.caller.id, None)
        planner = await Planner.at(request.store.history, transaction.table, seat)
        _require_current(planner, control)
        yield planner


def _require_current(planner: Planner, control: Control) -> None:
    if control.stamp != moves.Stamp(planner.seat.seat, planner.stamp):
        raise Refused("plan-stale")


@asynccontextmanager
async def _at_plan(request: Request, control: Control) -> AsyncIterator[None]:
    """A refused press shows the plan as it stands, with the reason."""
    try:
        yield
    except Refused as refusal:
        shown = (*_SHOWN_ON_THE_PANEL, "plan-stale")
        if not isinstance(refusal, Illegal) and refusal.reason not in shown:
            raise
        reason = request.voice("warning", text=explained(refusal, request.person.locale))
        await _show(request, control.table, reason)


def _confirmation(
    request: Request, planner: Planner, longer: Rehearsal, focus: Focus, dropped: Sequence[str]
) -> Confirmation | None:
    voice = plain_voice(planner.seat_view.table, request.person.locale)
    harms = [label for label in planner.added_labels(longer, voice) if label.harm]
    if not harms:
        return None
    added = [action for _, action in longer.steps[len(planner.rehearsal.steps) :]]
    arg = staying(";".join(map(str, added)), focus)
    if len(str(stamped(planner.rehearsed_view, Op.CONFIRM, arg))) > LONGEST_ID:
        raise Refused("harm-in-long-line", text=harms[0].text)
    return Confirmation(harms, arg, False, added[0], dropped)


def _notation(planner: Planner, typed: str, locale: str) -> str:
    """A plan rolls by itself, so a line may begin with the roll or not."""
    first, _, rest = typed.partition(";")
    is_roll = planner.plan is None and rest.strip() and planner.is_routine(first)
    return Line(planner.rehearsed_view, locale).notation(rest if is_roll else typed)


def _why_unread(planner: Planner, unread: Unread, locale: str) -> str:
    table = planner.seat_view.table
    voice = marked_voice(table, locale)
    if unread.error:
        return voice("warning", text=PRESENTERS[table.game].refusal(unread.error, voice))
    return voice("warning", text=voice("plan-unclear", text=quoted(unread.text)))
