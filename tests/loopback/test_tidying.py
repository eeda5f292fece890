"""The real process leaves no litter, whatever befalls its tidying."""

import math

from bot.messages.control import Control
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party
from tests.loopback.process import until

pytestmark = sharing_a_bot(__name__)


async def begun(bot, game="pathogen"):
    party = await Party(bot, game).begin()
    await party.delivered()
    return party


async def test_an_edit_that_hangs_holds_up_no_post(bot, discord):
    party = await begun(bot)
    fault = discord.fail(party.channel.path, "hang", math.inf, method="PATCH")
    await party.hand_off()
    await until(lambda: fault.struck)
    await party.hand_off()
    await until(lambda: len(party.posts) == 3)
    fault.end()
    await party.check()


async def test_a_long_stop_between_a_send_and_its_note_leaves_one_post_and_one_dm(bot, discord):
    party = await begun(bot, "popes")
    waiting = next(user for user in party.users if user != party.decide().user)
    places = (party.channel, discord.dm(waiting))
    sent = [len(place.sent) for place in places]
    for place in places:
        discord.fail(place.path, "hang-reply", method="POST")
    await party.hand_off()
    await until(lambda: all(len(p.sent) > count for p, count in zip(places, sent, strict=True)))
    await bot.kill()
    discord.forget_nonces()
    await bot.start()
    await party.delivered()
    assert [len(place.sent) for place in places] == [count + 2 for count in sent]
    party.check_tidy()


async def test_a_suggestions_name_plays_its_action(bot):
    party = await begun(bot)
    decision = party.decide()
    await party.play_suggestion(decision.user, decision.control.arg)
    party.account.append(decision.row)
    party.check_moves()


async def test_a_list_that_is_answered_aside_is_reset(bot):
    party = await Party(bot, "popes").gather()
    await party.delivered()
    (lobby,) = party.channel.messages
    entry = str(Control("computer", party.id, "easy"))
    for _ in range(2):
        assert await party.pick(party.users[1], lobby, entry)
        await until(lambda: not lobby.selected, "the list to be reset")
