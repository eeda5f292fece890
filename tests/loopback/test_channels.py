"""The real process, when a game's channel is archived, locked, forbidden or deleted."""

import pytest

from bot.messages.control import Control
from render.voice import Voice
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party

pytestmark = sharing_a_bot(__name__)


async def in_a_thread(bot):
    thread = bot.discord.channel(parent=bot.discord.channel())
    party = await Party(bot, "pathogen", channel=thread).begin()
    await party.delivered()
    return party


def told(party, reason):
    """How many times the host was told of this trouble."""
    words = Voice()("trouble", reason=reason)
    return sum(words in message.text for message in party.discord.dm(party.users[0]).sent)


async def test_a_post_reopens_an_archived_thread(bot):
    party = await in_a_thread(bot)
    party.channel.archived = True
    await party.hand_off()
    await party.check()
    assert not party.channel.archived


@pytest.mark.parametrize("mishap", ["archived", "deleted"])
async def test_a_lobby_that_cannot_be_edited_is_posted_anew(bot, discord, mishap):
    # With seats to spare, since a full lobby's call to its host would reopen the thread.
    party = Party(bot, "plagueinc", 1, discord.channel(parent=discord.channel()))
    await party.gather()
    await party.delivered()
    (old,) = party.channel.messages
    if mishap == "archived":
        party.channel.archived = True
    else:
        party.channel.messages.clear()
    await party.slash(party.users[0] + 10**6, "join")
    await party.delivered()
    (new,) = party.channel.messages
    assert new.id != old.id
    assert all(seat["name"] in new.text for seat in party.seats)


@pytest.mark.parametrize("mishap", ["archived", "deleted"])
async def test_a_lobby_that_fills_after_a_mishap_stands_once_and_calls_once(bot, discord, mishap):
    party = Party(bot, "pathogen", 1, discord.channel(parent=discord.channel()))
    await party.gather()
    await party.delivered()
    if mishap == "archived":
        party.channel.archived = True
    else:
        party.channel.messages.clear()
    await party.slash(party.users[0] + 10**6, "join")
    await party.delivered()
    (lobby,) = (each for each in party.channel.messages if "your table is full" not in each.text)
    (call,) = (each for each in party.channel.messages if each is not lobby)
    assert all(seat["name"] in lobby.text for seat in party.seats)
    assert f"<@{party.users[0]}>" in call.text


async def test_a_game_goes_on_when_its_posts_are_deleted(bot):
    party = await in_a_thread(bot)
    party.channel.messages.clear()
    assert (await party.slash(party.decide().user, "play")).controls
    await party.hand_off()
    await party.delivered()
    assert len(party.live_posts) == 1


async def test_a_lost_permission_is_named_and_its_403_is_not_retried(bot, discord):
    party = await in_a_thread(bot)
    party.channel.granted.attach_files = False
    for refused in (1, 2):
        await party.hand_off()
        await party.delivered()
        assert discord.statuses(party.channel.path).count(403) == refused
    assert told(party, "permission") == 1
    assert "Attach Files" in (await party.slash(party.users[0], "table check")).text

    party.channel.granted.attach_files = True
    await party.slash(party.users[0], "table check")
    await party.delivered()
    assert (len(party.posts), party.table["trouble"]) == (2, None)
    party.check_moves()


@pytest.mark.parametrize(("mishap", "reason"), [("locked", "locked"), ("deleted", "gone")])
async def test_a_game_that_loses_its_channel_can_move_to_another(bot, discord, mishap, reason):
    party = await in_a_thread(bot)
    lost, party.channel = party.channel, discord.channel()
    setattr(lost, mishap, True)
    await party.hand_off()
    await party.delivered()
    assert told(party, reason) == 1

    for user in party.users:
        chooser = await party.slash(user, "table move")
        await party.press(user, chooser.controls[0], chooser)
    await party.hand_off()
    await party.delivered()
    assert (party.table["channel_id"], len(party.posts)) == (party.channel.id, 2)
    # One post, and the tidying of the last that arrived.
    assert sum(status >= 400 for status in discord.statuses(lost.path)) == 2
    party.check_moves()


async def test_a_refused_post_still_calls_the_next_player(bot, discord):
    party = await in_a_thread(bot)
    discord.fail(party.channel.path, 400)
    await party.hand_off()
    await party.delivered()
    notice = party.channel.messages[-1]
    assert Voice()("notice-no-post") in notice.text
    assert list(map(int, notice.body["allowed_mentions"]["users"])) == [party.decide().user]
    assert discord.statuses(party.channel.path).count(400) == 1


async def test_a_result_that_cannot_be_posted_goes_by_dm(bot, discord):
    party = await in_a_thread(bot)
    loser, winner = party.users
    party.channel.locked = True
    await party.press(loser, Control("resign", party.id))
    await party.delivered()
    assert Voice()("notice-over") in discord.dm(winner).messages[-1].text


async def test_closed_dms_are_tried_once(bot, discord):
    party = await Party(bot, "popes").gather()
    closed, other = (discord.dm(user) for user in party.users)
    closed.closed = True
    await party.begin()
    for _ in range(2):
        await party.delivered()
        await party.hand_off()
    await party.check()
    assert discord.statuses(closed.path) == [403]
    assert other.messages
