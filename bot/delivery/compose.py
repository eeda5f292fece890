"""Renders a message that the outbox owes, from the table as it is when the message is sent."""

from dataclasses import replace

from bot.messages import dms, lobby, posts
from bot.messages.message import Message
from bot.messages.words import plain_voice, title
from bot.pools import drawing
from bot.tables.options import TableOptions
from bot.tables.refused import Refused
from bot.tables.seat_view import look_back
from bot.tables.service import Tables
from bot.tables.states import load_state
from db.kinds import OwedKind, Status
from db.rows import Moment, Owed, Table, UserId
from render import PRESENTERS, Picture, replay
from render.voice import DEFAULT_LOCALE
from rules import GAMES


async def message_for(tables: Tables, table: Table, owed: Owed) -> Message | None:
    """`None` if the message is no longer due, such as a DM for a seat that has changed hands."""
    facts = owed.facts
    if owed.private:
        return await _private(tables, table, owed)
    match owed.kind:
        case OwedKind.LOBBY:
            return lobby.seating(table)
        case OwedKind.INVITATION:
            is_open = table.status == Status.LOBBY
            return lobby.invitation(table, facts["inviter"], facts["invited"]) if is_open else None
        case OwedKind.NOTICE:
            return posts.notice(table, facts, _language(table))
    history = tables.store.history
    seat_view = await look_back(history, table, None, facts["moment"], facts["since"])
    if owed.kind == OwedKind.POST:
        return await drawing.make_post(
            posts.hand_off, seat_view, facts["notify"], tables.clock.downtime
        )
    # A frame at a time, so that other people's pictures can come between them.
    frames = [
        await drawing.make_replay(_frame, table, moment)
        for moment in await history.moments(table.id, replay.spread(facts["moment"]))
    ]
    animation = await drawing.make_replay(replay.animation, frames)
    return await drawing.make_post(posts.final, seat_view, facts["notify"], animation)


def calls_player(table: Table, owed: Owed) -> bool:
    """Whether this DM is the notification, and not the silent copy of a ping."""
    facts = owed.facts
    prefers = table.person(UserId(owed.destination)).notify == "dm"
    is_only_word = owed.kind == OwedKind.REMINDER or facts.get("window") or table.trouble
    return bool(facts.get("asks") and (prefers or is_only_word))


async def _private(tables: Tables, table: Table, owed: Owed) -> Message | None:
    facts = owed.facts
    reader, downtime = table.person(UserId(owed.destination)), tables.clock.downtime
    seat = table.seat_of(reader.id)
    if seat is None:
        return None
    if owed.kind == OwedKind.TROUBLE:
        return posts.trouble(table, facts["reason"], reader.locale)
    if owed.kind == OwedKind.NOTICE:
        message = posts.notice(table, facts, reader.locale)
        return replace(
            message, head=[title(table, message.voice), *message.head], pings=(), loud=True
        )
    if table.status != Status.PLAYING:
        return None
    if owed.kind == OwedKind.REMINDER:
        message = dms.reminder(table, seat, facts["reason"], reader, downtime)
        return replace(message, loud=True) if seat.awaited else None
    try:
        seat_view = await tables.look(table.id, reader.id)
    except Refused:
        return None
    if not seat_view.actions and seat_view.game.hand(seat_view.view) is None:
        return None
    message = await drawing.make(dms.hand_message, seat_view, reader, downtime)
    return replace(message, loud=calls_player(table, owed))


def _frame(table: Table, moment: Moment) -> Picture:
    game = GAMES[table.game]
    view = game.view(load_state(table, moment.state), None)
    return PRESENTERS[table.game].board(view, plain_voice(table, _language(table)))


def _language(table: Table) -> str:
    try:
        return TableOptions.of(table).language
    except ValueError:
        # The notice that a corrupt game was ended must still go out.
        return DEFAULT_LOCALE


compose = message_for  # Until bot/cli's tests use the new name.
