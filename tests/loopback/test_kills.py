"""kill -9 on the real process, at the worst moments."""

from bot.messages.control import Control
from tests.loopback.conftest import sharing_a_bot
from tests.loopback.party import Party
from tests.loopback.process import until

pytestmark = sharing_a_bot(__name__)


async def test_a_kill_just_before_or_just_after_a_post_leaves_one_post(bot, discord):
    unsent, unheard = [await Party(bot, "pathogen").begin() for _ in range(2)]
    for party, how in ((unsent, "hang"), (unheard, "hang-reply")):
        await party.delivered()
        fault = discord.fail(party.channel.path, how)
        await party.hand_off()
        await until(lambda: fault.struck)  # noqa: B023
    await until(lambda: len(unheard.posts) == 2)
    repeats = discord.repeats

    await bot.kill()
    assert len(unsent.posts) == 1
    await bot.start()

    for party in (unsent, unheard):
        await party.check()
        assert len(party.posts) == 2
    assert discord.repeats > repeats


async def test_the_buttons_of_an_open_window_work_after_a_kill(bot, discord):
    party = await Party(bot, "popes", options="reactions=ask").begin()
    await party.play_until(lambda: party.table["shown_window"])
    await party.delivered()
    decision, deadline = party.decide(), party.table["deadline"]
    asking = discord.dm(decision.user).messages[-1]
    passing = decision._replace(control=Control.parse(_ending(asking, ":pass")))

    await bot.kill()
    await bot.start()

    assert party.table["deadline"] == deadline
    post = party.posts[-1]
    panel = await party.press(passing.user, post.controls[0], post)
    assert str(passing.control) in panel.controls
    await party.press(passing.user, passing.control, asking)
    party.account.append(passing.row)
    await party.check()


def _ending(message, end):
    return next(control for control in message.controls if control.endswith(end))
