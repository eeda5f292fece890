"""The real process, with a Discord that is slow, failing or unreachable."""

import asyncio
import math

import pytest

from bot.delivery.sender import REQUESTS_A_SECOND
from bot.messages.control import Control
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party, answer
from tests.loopback.process import until

pytestmark = sharing_a_bot(__name__)


async def begun(bot):
    party = await Party(bot, "pathogen").begin()
    await party.delivered()
    return party


async def test_a_post_arrives_once_whatever_befalls_its_request(bot, discord):
    async def endure(how, times):
        party = await begun(bot)
        fault = discord.fail(party.channel.path, how, times, method="POST")
        await party.hand_off()
        await party.check()
        assert (fault.struck, len(party.posts)) == (times, 2)

    # discord.py retries a 429 four times and then gives up. It leaves a 503 to the courier.
    faults = {429: 6, 500: 1, 502: 1, 503: 1, "cut": 1, "cut-reply": 1}
    await asyncio.gather(*(endure(how, times) for how, times in faults.items()))


async def test_a_hand_arrives_once_although_the_answer_was_lost(bot, discord):
    party = await Party(bot, "popes").gather()
    dms = [discord.dm(user) for user in party.users]
    discord.fail(dms[0].path, "cut-reply")
    discord.fail(dms[1].path, 503)
    await party.begin()
    await party.delivered()
    assert [len(dm.messages) for dm in dms] == [1, 1]


async def test_a_lobby_whose_answer_was_lost_is_not_posted_twice(bot, discord):
    party = Party(bot, "pathogen")
    fault = discord.fail(party.channel.path, "cut-reply", math.inf)
    await party.slash(party.users[0], "new", game="pathogen")
    await until(lambda: party.channel.messages)
    await party.gather()
    fault.end()
    await party.delivered()
    lobby, call = party.channel.messages
    assert all(seat["name"] in lobby.text for seat in party.seats)
    assert "your table is full" in call.text


async def test_a_stuck_channel_delays_no_other_and_keeps_its_order(bot, discord):
    stuck, other = await begun(bot), await begun(bot)
    fault = discord.fail(stuck.channel.path, "hang")
    await stuck.hand_off()
    await until(lambda: fault.struck)
    await stuck.hand_off()
    await other.hand_off()
    await other.check()
    owed = [row["nonce"] for row in stuck.owed if not row["private"]]
    assert (len(stuck.posts), len(owed)) == (1, 2)
    fault.end()
    await stuck.check()
    assert [post.nonce for post in stuck.posts[1:]] == owed


@pytest.mark.parametrize("how", ["cut", 4000, "reconnect"])
async def test_a_press_during_a_break_in_the_gateway_counts_once(bot, discord, how):
    party, gateway = await begun(bot), discord.gateway
    resumes = gateway.resumes
    await gateway.interrupt(how)
    await party.hand_off()
    await party.check()
    assert gateway.resumes == resumes + 1


async def test_a_new_gateway_session_goes_on_with_the_game(bot, discord):
    party, gateway = await begun(bot), discord.gateway
    identifies, syncs = gateway.identifies, len(discord.statuses("/applications"))
    await gateway.interrupt("invalid-session")
    await until(lambda: gateway.identifies > identifies)
    await party.hand_off()
    await party.check()
    assert len(discord.statuses("/applications")) == syncs


async def test_a_press_that_is_acknowledged_too_late_makes_no_move(bot):
    party = await begun(bot)
    decision = party.decide()
    assert await party.press(decision.user, decision.control, expired=True) is None
    await until(lambda: "a reply did not get through" in bot.output)
    party.check_moves()
    await party.move(decision)
    await party.check()


async def test_a_move_whose_panel_was_lost_is_not_made_again(bot, discord):
    party = await begun(bot)
    decision = party.decide()
    fault = discord.fail("/webhooks", "cut", math.inf)
    lost = await party.click(decision.user, decision.control)
    await until(lambda: "a reply did not get through" in bot.output)
    fault.end()
    assert not lost.answer.done()
    assert party.table["log_length"] > decision.number
    assert "⚠️" in (await party.move(decision)).text
    await party.check()


async def test_a_button_pressed_twice_at_once_makes_one_move(bot):
    party = await begun(bot)
    decision = party.decide()
    clicks = [await party.click(decision.user, decision.control) for _ in range(2)]
    panels = [await answer(click) for click in clicks]
    assert sorted("⚠️" in panel.text for panel in panels) == [False, True]
    party.account.append(decision.row)
    await party.check()


async def test_a_backlog_keeps_under_the_global_rate_limit(bot, discord):
    party = await begun(bot)
    channels = [discord.channel() for _ in range(2 * REQUESTS_A_SECOND + 1)]
    await bot.kill()
    for channel in channels:
        bot.tamper(
            "INSERT INTO outbox (table_id, kind, private, destination, facts, nonce, due_at,"
            " attempts) VALUES (?1, 'notice', 0, ?2, ?3, ?2, 0, 0)",
            *(party.id, channel.id, '{"notice": "paused", "ping": []}'),
        )
    await bot.start()
    await party.delivered()
    assert all(len(channel.messages) == 1 for channel in channels)
    # A least time, which no busy machine can spoil. Nothing is sent before the login.
    login = max(at for path, _, at in discord.answers if path == "/users/@me")
    assert max(channel.messages[0].at for channel in channels) - login >= 2


async def test_a_panel_uploads_only_the_pictures_that_it_lacks(bot, discord):
    party = await Party(bot, "popes").begin()
    await party.delivered()
    user = party.decide().user
    panel = await party.press(user, Control("turn", party.id), party.posts[-1])
    shown, uploaded = list(panel.attachments), discord.uploaded

    async def refreshed():
        # Once this is answered, the bot has also read the answer to its last edit.
        await party.slash(user, "games")
        return (await party.press(user, Control("refresh", party.id), panel)).attachments

    assert await refreshed() == shown != []
    assert discord.uploaded == uploaded
    panel.attachments = []
    assert len(await refreshed()) == len(shown)
