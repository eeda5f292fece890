"""The trial without a browser, through the requests that its page makes."""

import asyncio
import contextlib
from urllib.parse import urlsplit

import aiohttp
import pytest

from bot.cli.trial import open_trial, simulation
from bot.tables.clock import DAY, HOUR
from render.voice import Voice


class Tab:
    def __init__(self, session, trial):
        self.session, self.trial, self.world = session, trial, trial.simulation
        self.sequence, self.state = 0, None

    async def _ask(self, method, path, body=None):
        headers = {"X-Simcord-Context": self.state["context"]["id"]} if self.state else {}
        async with self.session.request(method, path, json=body, headers=headers) as response:
            return await response.json()

    async def open(self):
        self.state = await self._ask("POST", "/api/pages", {})
        return self

    async def look(self):
        self.state = await self._ask("GET", "/api/state")
        return self.state

    async def act(self, kind, **more):
        await self.look()
        body = {
            "protocol_version": 3,
            "kind": kind,
            "sequence": self.sequence + 1,
            "request_id": f"request {self.sequence}",
            "generation": self.state["context"]["generation"],
            "bot_generation": self.state["botGeneration"],
            "published_revision": self.state["publishedRevision"],
        }
        receipt = await self._ask("POST", "/api/action", body | more)
        self.sequence = receipt["expectedSequence"]
        await self.look()
        return receipt["settlement"]

    async def visit(self, player, place=None):
        place_id = place and str(place.id)
        assert await self.act("viewer", viewer_id=str(player.id), place_id=place_id) == "settled"

    async def slash(self, player, command, **options):
        async with self.world.lock:
            await player.slash(self.world.home, command, **options)
            self.trial.catch_up()
        await self.look()

    async def start_game(self, **options):
        """Gives the player whose turn it is."""
        host, guest = self.world.players[:2]
        await self.slash(host, "new", game="popes", **options)
        await self.slash(guest, "join")
        await self.slash(host, "start")
        posts = self.world.backend.messages[self.world.home.id].values()
        [pinged] = [post.ping_user_ids for post in posts if post.ping_user_ids][-1]
        return next(player for player in self.world.players if player.id == pinged)

    async def follows(self, holds):
        async with asyncio.timeout(30):
            while not holds(await self.look()):  # noqa: ASYNC110
                await asyncio.sleep(0.05)

    @property
    def texts(self):
        return [message["content"] for message in self.state["messages"].values()]

    @property
    def places(self):
        return {place["name"]: place for place in self.state["trial"]["places"]}

    def calls(self, player):
        return next(p["calls"] for p in self.state["trial"]["players"] if p["id"] == str(player.id))


@contextlib.asynccontextmanager
async def open_tab(players=2, language="en"):
    async with open_trial(players, voice=Voice(language)) as trial:
        url = urlsplit(trial.url)
        headers = {"X-Simcord-Capability": url.fragment}
        async with aiohttp.ClientSession(f"http://{url.netloc}", headers=headers) as session:
            yield await Tab(session, trial).open()


@pytest.mark.parametrize(("span", "seconds"), [("hour", HOUR), ("day", DAY), ("week", 7 * DAY)])
async def test_a_skip_moves_the_bots_clock(span, seconds):
    async with open_tab() as tab:
        before = tab.world.now()
        assert await tab.act("refresh", skip=span) == "settled"
        skipped = tab.world.bot.services.tables.clock.now() - before.timestamp()
        assert seconds <= skipped < seconds + HOUR / 2


async def test_a_skip_of_an_unknown_length_is_refused():
    async with open_tab() as tab:
        assert await tab.act("refresh", skip="century") == "rejected"


async def test_skipping_time_sends_a_reminder_that_shows_until_it_is_read():
    async with open_tab() as tab:
        late = await tab.start_game()
        other = next(player for player in tab.world.players if player is not late)
        await tab.visit(late)
        await tab.visit(late, late.user.dm_channel)
        read = set(tab.state["timeline"])
        await tab.visit(other, tab.world.home)
        assert tab.calls(late) == 0
        await tab.act("refresh", skip="week")
        assert tab.calls(late) > 0
        await tab.visit(late)
        assert tab.places[None]["calls"] > 0
        await tab.visit(late, late.user.dm_channel)
        assert set(tab.state["timeline"]) - read
        assert tab.calls(late) == 0


async def test_skipping_past_a_turn_limit_puts_it_to_the_others():
    async with open_tab() as tab:
        await tab.start_game(options="turn_limit=day")
        await tab.act("refresh", skip="hour")
        assert "ph:vote:" not in str(tab.state["messages"])
        await tab.act("refresh", skip="day")
        assert "ph:vote:" in str(tab.state["messages"])


async def test_a_click_does_not_wait_for_a_timer_that_is_nearly_due():
    async with open_tab() as tab:
        async with tab.world.lock:
            with tab.world._bot_scope():
                timer = asyncio.create_task(asyncio.sleep(100))
        assert await tab.act("send_message", content="Hello") == "settled"
        assert not timer.done()
        await tab.act("refresh", skip="hour")
        assert timer.done()


async def test_the_clock_runs_by_itself_and_the_page_shows_what_timers_edit_and_delete(monkeypatch):
    monkeypatch.setattr(simulation, "LONGEST_PAUSE", 0)
    async with open_tab() as tab:
        channel = tab.world.bot.get_channel(tab.world.home.id)

        async def later(work):
            async def wait_and_work():
                await asyncio.sleep(0.2)
                return await work()

            async with tab.world.lock:
                with tab.world._bot_scope():
                    return asyncio.create_task(wait_and_work())

        post = await (await later(lambda: channel.send("Your move")))
        await tab.follows(lambda _: tab.texts[-1] == "Your move")
        await later(lambda: post.edit(content="Moved"))
        await tab.follows(lambda _: tab.texts[-1] == "Moved")
        await later(post.delete)
        await tab.follows(lambda state: str(post.id) not in state["messages"])


async def test_a_forum_post_made_later_is_marked_new_and_can_be_written_in():
    async with open_tab() as tab:
        agnes, bertram = tab.world.players
        backend = tab.world.backend
        post = backend.create_thread(int(tab.places["forum"]["id"]), "Round 1", bertram.id)
        backend.create_message(post.id, bertram.id, "Ready?")
        await tab.follows(lambda _: "Round 1" in tab.places)
        assert tab.places["Round 1"]["unread"] == 1
        await tab.visit(agnes, post)
        await tab.act("send_message", content="Yes")
        assert tab.texts == ["Ready?", "Yes"]
        assert tab.places["Round 1"]["unread"] == 0


async def test_a_place_that_is_deleted_gives_way_to_the_first_channel():
    async with open_tab() as tab:
        async with tab.world.lock:
            channel = tab.world.guild.create_text_channel("brief")
        await tab.visit(tab.world.players[0], channel)
        assert tab.state["channelId"] == str(channel.id)
        tab.world.backend.delete_channel(channel.id)
        await tab.follows(lambda state: state["channelId"] == str(tab.world.home.id))
        assert tab.state["status"] == "current"


async def test_changing_player_in_the_dms_opens_the_new_players_own():
    async with open_tab(players=12) as tab:
        first, *_, last = tab.world.players
        await tab.visit(first, first.user.dm_channel)
        await tab.visit(last)
        assert tab.state["channelId"] == str(last.user.dm_channel.id)
        await tab.visit(last, first.user.dm_channel)
        assert tab.state["channelId"] == str(tab.world.home.id)


async def test_a_reload_comes_back_to_the_same_player_and_place_however_often():
    async with open_tab() as tab:
        bertram = tab.world.players[1]
        await tab.visit(bertram, bertram.user.dm_channel)
        for _ in range(20):
            again = await Tab(tab.session, tab.trial).open()
        assert again.state["viewerId"] == str(bertram.id)
        assert again.state["channelId"] == str(bertram.user.dm_channel.id)


async def test_in_japanese_the_bot_and_the_page_speak_it():
    async with open_tab(language="ja") as tab:
        assert "ゲーム" in str(tab.state["messages"])
        async with tab.session.get("/words.js") as response:
            assert "時間を進める" in await response.text()
