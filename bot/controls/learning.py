"""Help with the game itself: its rules, the reason for a prompt, and a hint."""

from dataclasses import replace

from bot.controls.lessons import with_offer
from bot.controls.play import at_panel, deciding, draw, panel_of
from bot.controls.request import Request
from bot.messages import rules as messages
from bot.messages.control import Control
from bot.messages.menu import menu_at
from bot.messages.place import Place
from bot.messages.words import plain_voice
from bot.pools import drawing, thinking
from bot.tables.computers import thinking_seed
from bot.tables.options import gives_hints
from bot.tables.refused import Refused
from bot.tables.seat_view import SeatView
from db.rows import TableSummary
from rules import GAMES


async def show_rules(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table) if control.table else None
    named, _, rest = control.arg.partition(" ")
    key, page = table.game if table else named, Place.parse(rest).page
    if key in GAMES:
        seat_view = await _look(request, table)
        rules = await drawing.make(messages.overview, key, table, seat_view, request.person, page)
        await request.show(await with_offer(request, rules, key))
    else:
        await request.show(messages.which_game(request.person))


async def show_topic(request: Request, control: Control) -> None:
    key, _, name = control.arg.partition(" ")
    table = await request.tables.read(control.table) if control.table else None
    topics = messages.glossary(key, table, request.voice) if key in GAMES else {}
    if name not in topics:
        raise Refused("no-such-topic", text=control.arg)
    await request.aside(messages.topic(topics[name], request.person))


async def explain_prompt(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        seat_view = await deciding(request, control)
        place, voice = Place.parse(control.arg), plain_voice(seat_view.table, request.person.locale)
        place = replace(place, focus=menu_at(seat_view, voice, place.focus).focus)
        await request.show(messages.why(seat_view, request.person, place))


async def give_hint(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        seat_view = await deciding(request, control)
        table = seat_view.table
        if not gives_hints(table):
            raise Refused("no-hints")
        advice = await thinking.advise(
            seat_view.game, seat_view.view, thinking_seed(table), request.caller.id
        )
        panel = panel_of(request, seat_view, Place.parse(control.arg))
        await draw(request, replace(panel, hint=advice))


async def _look(request: Request, table: TableSummary | None) -> SeatView | None:
    if table is None or not table.moments:
        return None
    return await request.tables.look(table.id, request.caller.id, seated=False)
