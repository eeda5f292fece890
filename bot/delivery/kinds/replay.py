"""A finished game as an animation."""

from bot.delivery.kind import Errand, Kind
from bot.messages import posts, result
from bot.messages.message import Message
from bot.messages.words import plain_voice
from bot.pools import drawing
from bot.tables import past
from bot.tables.options import TableOptions
from bot.tables.states import load_state
from db.rows import Moment, Table
from render import PRESENTERS, Picture, replay
from rules import GAMES


class Replay(Kind):
    async def compose(self, errand: Errand) -> Message:
        table, numbers = errand.table, replay.spread(errand.facts["moment"])
        # A frame at a time, so that other people's pictures can come between them.
        frames = [
            await drawing.make_replay(_frame, table, moment)
            for moment in await errand.tables.store.history.moments(table.id, numbers)
        ]
        return posts.replay(table, await drawing.make_replay(replay.animation, frames))


def _frame(table: Table, moment: Moment) -> Picture:
    view = GAMES[table.game].view(load_state(table, moment.state), None)
    then = past.at_moment(table, moment.number, moment.log_length)
    voice = plain_voice(then, TableOptions.of(table).language)
    if moment.number == table.shown_moment:
        return result.board(table, view, voice, is_last=True)
    return PRESENTERS[table.game].board(view, voice)


KIND = Replay()
