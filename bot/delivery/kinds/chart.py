"""How a finished game went. It follows the result silently, so it cannot hold that up."""

from bot.delivery.kind import Errand, Kind
from bot.messages import game_chart
from bot.messages.message import Message
from bot.pools import drawing
from bot.tables import tallies
from bot.tables.options import TableOptions


class Chart(Kind):
    async def compose(self, errand: Errand) -> Message | None:
        tallied = await tallies.read(errand.tables.store.history, errand.table)
        if tallied is None:
            return None
        language = TableOptions.of(errand.table).language
        text_only = errand.row.private and (await errand.reader()).text_only
        return await drawing.make_replay(game_chart.post, tallied, language, text_only)


KIND = Chart()
