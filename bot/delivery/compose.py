"""Renders a message that the outbox owes, from the table as it is when the message is sent."""

import json
from dataclasses import replace
from typing import Any

from bot.messages import lobby, panel, posts
from bot.messages.message import Letter
from bot.messages.words import plain_voice, title
from bot.pools import drawing
from bot.tables.options import House
from bot.tables.refused import Refused
from bot.tables.seat_view import look_back
from bot.tables.service import Tables
from db.rows import Moment, Owed, Table, UserId
from render import PRESENTERS, Picture, replay
from render.voice import DEFAULT_LOCALE
from rules import GAMES


async def compose(tables: Tables, table: Table, owed: Owed) -> Letter | None:
    """`None` if the message is no longer due, such as a DM for a seat that has changed hands."""
    facts = json.loads(owed.facts)
    if owed.private:
        return await _private(tables, table, owed, facts)
    match owed.kind:
        case "lobby":
            return lobby.lobby(table)
        case "invitation":
            is_open = table.status == "lobby"
            return lobby.invitation(table, facts["inviter"], facts["invited"]) if is_open else None
        case "notice":
            return posts.notice(table, facts, _language(table))
    history = tables.store.history
    sight = await look_back(history, table, None, facts["moment"], facts["since"])
    if owed.kind == "post":
        return await drawing.make_post(posts.post, sight, facts["notify"], tables.clock.downtime)
    # A frame at a time, so that other people's pictures can come between them.
    frames = [
        await drawing.make_replay(_frame, table, moment)
        for moment in await history.moments(table.id, replay.spread(facts["moment"]))
    ]
    animation = await drawing.make_replay(replay.animation, frames)
    return await drawing.make_post(posts.final, sight, facts["notify"], animation)


def calls_player(table: Table, owed: Owed) -> bool:
    """Whether this DM is the notification, and not the silent copy of a ping."""
    facts = json.loads(owed.facts)
    prefers = table.person(UserId(owed.destination)).notify == "dm"
    is_only_word = owed.kind == "reminder" or facts.get("window") or table.trouble
    return bool(facts.get("asks") and (prefers or is_only_word))


async def _private(tables: Tables, table: Table, owed: Owed, facts: Any) -> Letter | None:
    reader, downtime = table.person(UserId(owed.destination)), tables.clock.downtime
    seat = table.seat_of(reader.id)
    if seat is None:
        return None
    if owed.kind == "trouble":
        return posts.trouble(table, facts["reason"], reader.locale)
    if owed.kind == "notice":
        letter = posts.notice(table, facts, reader.locale)
        return replace(letter, head=[title(table, letter.voice), *letter.head], pings=(), loud=True)
    if table.status != "playing":
        return None
    if owed.kind == "reminder":
        letter = panel.reminder(table, seat, facts["reason"], reader, downtime)
        return replace(letter, loud=True) if seat.awaited else None
    try:
        sight = await tables.look(table.id, reader.id)
    except Refused:
        return None
    if not sight.actions and sight.game.hand(sight.view) is None:
        return None
    letter = await drawing.make(panel.hand_message, sight, reader, downtime)
    return replace(letter, loud=calls_player(table, owed))


def _frame(table: Table, moment: Moment) -> Picture:
    game = GAMES[table.game]
    view = game.view(game.load(moment.state), None)
    return PRESENTERS[table.game].board(view, plain_voice(table, _language(table)))


def _language(table: Table) -> str:
    try:
        return House.of(table).language
    except ValueError:
        # The notice that a corrupt game was ended must still go out.
        return DEFAULT_LOCALE
