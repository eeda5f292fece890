"""The result. It stays as it is, and the replay follows it."""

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
        return [errand.sequel(OwedKind.REPLAY, Facts(moment=errand.facts["moment"]))]

    def slot(self, errand: Errand) -> str:
        return post.SLOT


KIND = Final()
