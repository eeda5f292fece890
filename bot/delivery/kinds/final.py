"""The result. It stays as it is, and the chart and the replay follow it."""

from bot.delivery.kind import Errand, Kind
from bot.delivery.kinds import post
from bot.messages import posts
from bot.messages.message import Message
from bot.pools import drawing
from db.facts import Facts
from db.kinds import OwedKind
from db.rows import Owed


class Final(Kind):
    async def compose(self, errand: Errand) -> Message:
        seat_view = await post.shown(errand)
        return await drawing.make_post(posts.final, seat_view, errand.facts["notify"])

    async def sequels(self, errand: Errand) -> list[Owed]:
        facts = Facts(moment=errand.facts["moment"])
        return [errand.sequel(kind, facts) for kind in (OwedKind.CHART, OwedKind.REPLAY)]

    def slot(self, errand: Errand) -> str:
        return post.SLOT


KIND = Final()
