"""What the tests of clocks and results share."""

import json
import re

from tests.bot.driving import finish_turn

LIMIT = "turn_limit=day"
SOON = 5


async def resign(player, channel=None):
    await player.tap(await player.slash("resign", channel), "resign:")


async def one_round(world):
    """Everybody moves once, which makes the game count for ratings."""
    for _ in world.seats:
        await finish_turn(world)


def result(world):
    return json.loads(world.table["result"])


def said(world, text):
    """As first sent."""
    return [message for message in world.sent() if text in message]


def latest(world, text):
    """As it reads now."""
    return [message for message in world.messages() if text in message][-1]


def sounds(world, player):
    pings = [message for message in world.sent() if player.id in message.pings]
    return pings + [dm for dm in player.sent_dms if dm.notifies]


def now(world):
    return world.env.now().timestamp()


def shown_deadline(message):
    return int(re.search(r"limit runs out <t:(\d+):R>", message.text)[1])


async def ratings(player):
    found = re.findall(
        r"\*\*(\w+)\*\*: (?:rating (\d+)|unrated)", (await player.slash("stats")).text
    )
    return {name: int(rating) if rating else None for name, rating in found}
