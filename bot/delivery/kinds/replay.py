"""A finished game as an animation."""

from bot.delivery.kind import Errand, Kind
from bot.messages import posts, result
from bot.messages.message import Message
from bot.messages.words import plain_voice
from bot.pools import drawing
from bot.tables import past
from bot.tables.options import TableOptions
from bot.tables.states import load_state
from db.history import HistoryStore
from db.rows import Moment, Table
from render import PRESENTERS, Picture, gallery, replay
from render.voice import Voice
from rules import GAMES


class Replay(Kind):
    async def compose(self, errand: Errand) -> Message:
        voice = Voice(TableOptions.of(errand.table).language)
        return await animated(errand.tables.store.history, errand.table, voice)


async def animated(history: HistoryStore, table: Table, voice: Voice) -> Message:
    # A frame at a time, so that other people's pictures can come between them.
    frames = [
        await drawing.make_replay(_frame, table, moment, voice.language)
        for moment in await history.moments(table.id, replay.spread(table.shown_moment))
    ]
    return posts.replay(table, await drawing.make_replay(replay.animation, frames), voice)


def _frame(table: Table, moment: Moment, language: str) -> Picture:
    view = GAMES[table.game].view(load_state(table, moment.state), None)
    then = past.at_moment(table, moment.number, moment.log_length)
    voice = plain_voice(then, language)
    if moment.number == table.shown_moment:
        return result.board(table, view, voice, is_last=True)
    return gallery.board(PRESENTERS[table.game], view, voice)


KIND = Replay()
