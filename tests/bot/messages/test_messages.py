"""DMs, names and sizes."""

import re

import discord
import pytest

from bot.messages import words
from bot.messages.message import Embed, Message, clipped, size
from render.voice import Voice
from rules import GAMES
from rules.chance import Chance
from tests.bot.driving import Typist, confirmed, finish_turn, play_out
from tests.rules.popes.positions import POPES, position

AWKWARD = [
    "山田太郎",
    "محمد",
    "🦠💀",
    "𝐁𝐨𝐥𝐝",
    "**a_b** ||c|| `d` [e](http://f.g)",
    "@everyone <@1> <@&2>",
]


async def test_the_bot_asks_only_for_the_guilds_intent(world):
    assert world.env.bot.intents == discord.Intents(guilds=True)


async def test_help_names_every_game(world):
    reply = await world.person().slash("help")
    offered = {tap.control.arg: tap.label for tap in reply.taps if tap.control.op == "solo"}
    assert offered == {key: Voice()(f"{key}-name") for key in GAMES}


async def test_a_hand_comes_at_the_deal_at_its_turn_and_after_it_changes(world, popes):
    players = await popes(world, 3, hands={0: ["fire"]})
    assert [len(player.sent_dms) for player in players] == [1, 1, 1]
    assert ("Trade Center" in players[2].sent_dms[0], len(players[2].sent_dms[0].files)) == (
        True,
        1,
    )
    await finish_turn(world)
    assert [len(player.sent_dms) for player in players] == [2, 2, 1]
    assert not any(dm.notifies for player in players for dm in player.sent_dms)


@pytest.mark.parametrize("at_the_deal", [True, False])
async def test_scenario_5_closed_dms_are_told_once_and_nothing_becomes_public(
    world, popes, at_the_deal
):
    players = [world.person(), world.person()]
    await popes(world, players, hands={1: ["mongols"]})
    agnes, bertram = world.seats
    bertram.close_dms()
    if at_the_deal:
        await agnes.tap(await agnes.slash("resign"), "resign:")
        await popes(world, players, hands={1: ["mongols"]})
    await finish_turn(world)
    hand = await bertram.tap(world.post, "My hand")
    assert ("cannot send you DMs" in hand, "Mongol Raid" in hand) == (True, True)
    assert "cannot send you DMs" not in await bertram.tap(hand, "Roll the dice")
    await bertram.play("build walls")
    await finish_turn(world)

    assert "cannot send you DMs" not in await bertram.slash("hand")
    assert len(agnes.sent_dms) > 2
    assert not any("Mongol" in message or "DMs, so" in message for message in world.messages())
    path = f"/channels/{bertram.user.dm_channel.id}/messages"
    assert (
        sum(request.path == path for request in world.env.http_requests)
        == len(bertram.sent_dms) + 1
    )


async def test_somebody_who_prefers_dms_but_has_closed_them_is_pinged(world, popes):
    _, bertram = await popes(world)
    await bertram.slash("settings", notify="dm")
    bertram.close_dms()
    posts = len(world.messages())
    await finish_turn(world)
    assert [m.pings for m in world.messages()[posts:] if m.notifies] == [{bertram.id}]


async def test_scenario_6_each_dm_names_its_game_and_acts_on_it(world, popes):
    players, channels = [world.person(), world.person()], [world.new_channel() for _ in range(3)]
    for channel in channels:
        agnes, _ = await world.start("popes", players, channel=channel)
    for channel, dm in zip(channels, agnes.sent_dms, strict=True):
        assert "Of Popes & Plagues" in dm
        assert f"/{world.guild.id}/{channel.id}" in dm

    def rolled():
        return [row["log_length"] > 0 for row in world.sql("SELECT log_length FROM tables")]

    await agnes.tap(agnes.sent_dms[1], "Roll the dice")
    assert rolled() == [False, True, False]
    question = await agnes.slash_in_dm("play", action="roll")
    assert ("Which game" in question, len(question.taps), rolled()) == (
        True,
        3,
        [False, True, False],
    )
    await agnes.tap(question, "Of Popes & Plagues (game 3)")
    assert rolled() == [False, True, True]


async def test_scenario_6_a_command_in_the_dm_finds_the_only_game_that_fits(world, popes):
    agnes, bertram = await popes(world)
    assert "Your hand" in await bertram.slash_in_dm("hand")
    await world.start("pathogen", [agnes, bertram], channel=world.new_channel())
    assert "gains 7" in await agnes.slash_in_dm("popes roll")
    assert "no game" in await world.person().slash_in_dm("hand")


async def test_a_finished_turn_offers_the_next_game_that_waits(world, popes):
    players = [world.person(), world.person()]
    await world.start("pathogen", players, channel=world.new_channel())
    agnes, _ = await popes(world, players, step="act")
    panel = await agnes.tap(await agnes.play("discard trade"), "Next game: Pathogen")
    assert ("Pathogen" in panel, bool(panel.find("open:") or panel.find("act:"))) == (True, True)


async def test_scenario_8_forty_games_are_listed_with_the_waiting_ones_first(world):
    agnes, bertram = world.person("A" * 32), world.person("B" * 32)
    waiting = []
    for number in range(40):
        world.seed = str(number)
        channel = world.new_channel()
        if number % 4:
            await agnes.slash("new", channel, game="plagueinc")
        elif (await world.start("pathogen", [agnes, bertram], channel=channel))[0] is agnes:
            waiting.append(channel.id)
        await world.wait(1)
    page, listed = await agnes.slash_in_dm("games"), []
    for _ in range(4):
        listed += map(int, re.findall(r"<#(\d+)>", page.text))
        page = await agnes.tap(page, "Next page")
    assert len(set(listed)) == 40
    assert listed[: len(waiting)] == waiting != []
    assert "your move**, which began <t:" in page
    panel = await agnes.tap(page, "turn:")
    assert panel.find("open:") or panel.find("act:")
    assert len((await agnes.slash_in_dm("board")).taps) == 40


async def test_scenario_8_the_longest_story_is_told_whole(world, monkeypatch):
    """The only person falls at once, and five computers play the whole game in one go."""
    doomed = position(6, hands={0: ["flood"]}, population={0: 5})
    monkeypatch.setattr(POPES, "set_up", lambda *_: doomed)
    seeds = map(str, range(100))
    world.seed = next(s for s in seeds if Chance(f"seating:{s}").shuffled(range(6))[-1] == 0)
    agnes = world.person("W" * 32)
    await agnes.slash("new", game="popes", computers=5)
    await confirmed(agnes, await agnes.play("play flood me"))
    assert world.table["status"] == "over"
    told = world.post.files["story.txt"].decode("utf-8-sig")
    rolls = [action for _, action in world.log].count("roll")
    assert len(re.findall(r"\d for (Prosperity|the Plague)", told)) == rolls
    assert "attached file" in world.post


@pytest.mark.parametrize("count", [5, 25, 45, 400])
def test_a_message_fits_and_keeps_every_line(count):
    lines = [f"🔺 line {number} {'x' * 80}" for number in range(count)]
    message = Message(Voice(), ["head"], lines, ["foot"], embeds=[Embed("c" * 2500)]).fitted()
    texts = [message.content, *(embed.text for embed in message.embeds)]
    assert size(texts[0]) <= 2000
    assert sum(map(size, texts[1:])) <= 6000
    assert lines[-1] in "".join(texts)
    texts += [upload.data.decode() for upload in message.uploads]
    assert all(line in "".join(texts) for line in lines)


def test_a_clipped_text_says_so_and_counts_emoji_as_two():
    assert (clipped("💀" * 5, 10), clipped("💀" * 6, 10)) == ("💀" * 5, "💀" * 4 + "…")


@pytest.mark.parametrize("names", [AWKWARD, [letter * 32 for letter in "*_W~|💀"]])
async def test_scenarios_8_and_17_a_full_table_of_awkward_names(world, names):
    players = await world.start("popes", [world.person(name[:32]) for name in names])
    await play_out(world, Typist(world), stop_at=16)
    seen = [*world.messages(), *players[0].sent_dms, await players[0].slash("log")]
    holders = {player.id for player in players}
    for message in seen:
        assert "@everyone" not in message
        assert set(map(int, re.findall(r"(?<!\\)<@&?(\d+)>", message.text))) <= holders
        assert not re.search(r"(?<!\\)(\|\||~~|\]\(http)", message.text)
        assert len(message.pings) <= 1
    assert all(words.escaped(player.name) in world.messages()[1] for player in players)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("\u202eevil", "evil"),
        ("a\nb", "a b"),
        ("\u3164\u200b", ""),
        ("e" + "\u0301" * 9, "e" + "\u0301" * 3),
    ],
)
def test_a_name_loses_what_would_break_a_line(name, shown):
    assert words.readable(name) == shown


def test_a_name_is_never_a_link_and_never_turns_its_line_around():
    assert "discord.gg/x" not in words.escaped("discord.gg/x")
    assert words.escaped("محمد") == "\u2068محمد\u2069"


async def test_two_players_with_one_name_differ_in_labels(world, popes):
    agnes, *_ = await popes(world, [world.person("Sam") for _ in range(3)], step="act")
    assert len(set((await agnes.complete("play trade")).values())) == 3


async def test_the_log_pages_through_each_turn_with_its_board(world, popes):
    agnes, bertram = await popes(world, hands={0: ["famine"], 1: ["flood"]})
    for player, card in ((agnes, "famine 1"), (bertram, "flood 0")):
        await player.play("roll")
        await player.play(f"play {card}")
    latest = await agnes.slash("log")
    earlier = await agnes.tap(latest, "Earlier")
    assert ("Flood" in latest, "Famine" in latest, "Famine" in earlier) == (True, False, True)
    assert earlier.files != latest.files
    assert "The game begins" in await agnes.slash("log", page=1)
    assert "its last is 3" in await agnes.slash("log", page=4)
    assert ("Flood" in await agnes.panel(), "plays **Famine" in await agnes.panel()) == (
        True,
        False,
    )
