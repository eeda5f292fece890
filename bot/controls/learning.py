"""Help with the game itself: its rules, the reason for a prompt, and a hint."""

import asyncio

from bot.controls.play import at_panel, deciding
from bot.controls.request import Visit
from bot.controls.router import handles
from bot.messages import rules as messages
from bot.messages.control import Control
from bot.messages.menu import Place, menu
from bot.messages.message import Button
from bot.messages.panel import Panel
from bot.messages.words import escaped, plain_voice
from bot.pools import drawing
from bot.tables.computers import thinking_seed
from bot.tables.options import gives_hints
from bot.tables.refused import Refused
from render import PRESENTERS
from rules import GAMES, computer_move


@handles("rules")
async def show_rules(visit: Visit, control: Control) -> None:
    table = await visit.tables.read(control.table) if control.table else None
    key = table.game if table else control.arg
    if key in GAMES:
        await visit.show(await drawing.make(messages.overview, key, table, visit.person))
    else:
        await visit.show(messages.which_game(visit.person))


@handles("topic")
async def show_topic(visit: Visit, control: Control) -> None:
    key, _, name = control.arg.partition(" ")
    if key not in GAMES or name not in PRESENTERS[key].glossary(visit.voice):
        raise Refused("no-such-topic", text=control.arg)
    await visit.aside(messages.topics(key, [name], visit.person))


@handles("why")
async def explain_prompt(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        sight = await deciding(visit, control)
        key, voice = sight.table.game, plain_voice(sight.table, visit.person.locale)
        focus = menu(sight, voice, Place.parse(control.arg)).focus
        await visit.aside(
            messages.topics(key, PRESENTERS[key].why(sight.view, focus), visit.person)
        )


@handles("hint")
async def give_hint(visit: Visit, control: Control) -> None:
    async with at_panel(visit, control):
        sight = await deciding(visit, control)
        table, seat = sight.table, sight.seat
        assert seat
        if not gives_hints(table):
            raise Refused("no-hints")
        action = await asyncio.to_thread(
            computer_move, sight.game, sight.view, thinking_seed(table)
        )
        label = PRESENTERS[table.game].label(
            sight.view, action, plain_voice(table, visit.person.locale)
        )
        advice = escaped(label.in_full)
        follow = Control.stamped("follow", table, seat, str(action))
        button = Button(visit.voice("button-follow"), follow, "go", "💡")
        panel = Panel(sight, visit.person, visit.tables.clock.downtime, hint=button)
        letter = await drawing.make(panel.letter)
        await visit.show(letter.noting(visit.voice("panel-hint", advice=advice)))
