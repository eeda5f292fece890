"""Help with the game itself: its rules, the reason for a prompt, and a hint."""

from bot.controls.play import at_panel, deciding
from bot.controls.request import Request
from bot.messages import rules as messages
from bot.messages.control import Control
from bot.messages.menu import Place, menu_at
from bot.messages.message import Button
from bot.messages.op import Op
from bot.messages.panel import Panel
from bot.messages.words import escaped, plain_voice
from bot.pools import drawing, thinking
from bot.tables.computers import thinking_seed
from bot.tables.options import gives_hints
from bot.tables.refused import Refused
from render import PRESENTERS
from rules import GAMES


async def show_rules(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table) if control.table else None
    key = table.game if table else control.arg
    if key in GAMES:
        await request.show(await drawing.make(messages.overview, key, table, request.person))
    else:
        await request.show(messages.which_game(request.person))


async def show_topic(request: Request, control: Control) -> None:
    key, _, name = control.arg.partition(" ")
    if key not in GAMES or name not in PRESENTERS[key].glossary(request.voice):
        raise Refused("no-such-topic", text=control.arg)
    await request.aside(messages.topics(key, [name], request.person))


async def explain_prompt(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        seat_view = await deciding(request, control)
        key, voice = seat_view.table.game, plain_voice(seat_view.table, request.person.locale)
        focus = menu_at(seat_view, voice, Place.parse(control.arg)).focus
        await request.aside(
            messages.topics(key, PRESENTERS[key].why(seat_view.view, focus), request.person)
        )


async def give_hint(request: Request, control: Control) -> None:
    async with at_panel(request, control):
        seat_view = await deciding(request, control)
        table, seat = seat_view.table, seat_view.seat
        assert seat
        if not gives_hints(table):
            raise Refused("no-hints")
        action = await thinking.choose(seat_view.game, seat_view.view, thinking_seed(table))
        label = PRESENTERS[table.game].label(
            seat_view.view, action, plain_voice(table, request.person.locale)
        )
        advice = escaped(label.in_full)
        follow = Control.stamped(Op.FOLLOW, table, seat, str(action))
        button = Button(request.voice("button-follow"), follow, "go", "💡")
        panel = Panel(seat_view, request.person, request.tables.clock.downtime, hint=button)
        message = await drawing.make(panel.message)
        await request.show(message.noting(request.voice("panel-hint", advice=advice)))
