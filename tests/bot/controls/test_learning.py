"""Rules help, hints, text only, and Japanese."""

import re

import pytest
from PIL import ImageChops

from bot.messages import rules as rules_messages
from render import PRESENTERS, kit
from render.voice import Voice
from rules import GAMES
from tests.bot.driving import Tapper, play_out
from tests.bot.test_whole_games import QUICK

JAPANESE_NAMES = ("さくら", "太郎")


@pytest.mark.parametrize("key", GAMES)
async def test_rules_gives_a_game_on_one_screen_with_a_labelled_picture(open_world, key):
    async with open_world() as world:
        agnes = world.person()
        rules = await agnes.tap(await agnes.slash("rules"), f"rules:{key}")
        assert Voice()(f"{key}-primer") in rules
        assert (list(rules.files), rules.embeds) == (["guide.png"], [])
        assert rules.taps[0].label in await agnes.tap(rules, rules.taps[0])


async def test_rules_shows_this_tables_options_and_looks_up_a_card(world):
    agnes, _ = await world.start(options="short")
    assert "**Shorter game:** on" in await agnes.slash("rules")
    value, name = next(iter((await agnes.complete("mongol", "rules", "topic")).items()))
    assert name == "Mongol Raid"
    assert all(
        "### Mongol Raid" in reply
        for reply in [await agnes.slash("rules", topic=t) for t in (value, "MONGOL")]
    )
    assert "found nothing" in await agnes.slash("rules", topic="xyzzy")


async def test_why_gives_the_rule_behind_a_prompt_and_leads_back(world, popes):
    agnes, _ = await popes(world, step="act", hands={0: ["minor-war"]})
    panel = await agnes.tap(await agnes.panel(), "Minor War")
    why = await agnes.tap(await agnes.tap(panel, "•••"), "Why?")
    assert "### Minor War" in why
    assert (await agnes.tap(why, "Back")).taps == panel.taps


@pytest.mark.parametrize(("options", "offered"), [("", False), ("hints=on", True)])
async def test_hints_are_off_in_a_rated_game(world, popes, options, offered):
    agnes, _ = await popes(world, 2, options, step="act")
    assert (bool((await agnes.panel()).find("hint:")), world.table["rated"]) == (
        offered,
        not offered,
    )


async def test_a_solo_game_has_hints_that_can_be_played(world):
    agnes = world.person()
    await agnes.slash("new", game="pathogen", computers=1)
    panel, before = await agnes.tap(await agnes.panel(), "hint:"), world.log
    assert "The computer would choose" in panel
    hinted = panel.find("Play the hint").control.arg
    await agnes.tap(panel, "Play the hint")
    assert world.log[len(before)][1] == hinted


async def test_a_hint_names_its_move_then_its_small_print_then_its_reason(world, popes):
    agnes, _ = await popes(world, 2, "hints=on", step="act", hands={0: ["trade"]})
    hint = (await agnes.tap(await agnes.panel(), "hint:")).text.partition("💡")[2]
    move, detail, reason, *_ = hint.splitlines()
    assert "·" not in move
    assert detail.startswith("-# ")
    assert reason.startswith("It ")


@pytest.mark.parametrize("key", GAMES)
async def test_scenario_18_text_only_gives_the_whole_board_and_hand_in_words(world, key):
    players = [world.person(), world.person()]
    for player in players:
        await player.slash("settings", text_only=True)
    await world.start(key, players, QUICK.get(key, ""))
    tapper = Tapper(world)
    await play_out(world, tapper, stop_at=None if key in ("popes", "pathogen") else 40)
    reader = world.seats[0]
    replies = [tapper.current[1], *[await reader.slash(name) for name in ("board", "log")]]
    assert all("### The board" in reply for reply in replies)
    assert not any(
        message.files for message in (*replies, *reader.dms, await reader.slash("rules"))
    )


def test_scenario_18_owners_differ_by_shape_alone():
    def outline(seat):
        canvas = kit.Canvas(64, 64)
        kit.token(canvas, seat, (32, 32), 56)
        return canvas.image.getchannel("A").point(lambda alpha: 255 * (alpha > 127))

    shapes = [outline(seat) for seat in range(6)]
    for number, shape in enumerate(shapes):
        for other in shapes[:number]:
            assert ImageChops.difference(shape, other).histogram()[255] > 150


def english_in(text):
    """Words of three letters or more, outside notation, links, commands and mentions."""
    prose = re.sub(
        r"`[^`]*`|\(<[^>]*>\)|<[^>]*>|/[a-z]+|Discord|Pesthouse|DNA|CDC|[WB]{6}", "", text
    )
    return re.findall(r"[A-Za-z]{3,}", prose)


@pytest.mark.parametrize("key", GAMES)
async def test_a_whole_game_in_japanese_leaves_no_english(world, key):
    players = [world.person(name) for name in JAPANESE_NAMES]
    for player in players:
        player.locale = "ja"
    await world.start(key, players, QUICK.get(key, ""))
    await play_out(world, Tapper(world))
    await players[0].slash("log")
    assert world.table["status"] == "over"

    def shown(node):
        for name, value in node.items() if isinstance(node, dict) else enumerate(node):
            if isinstance(value, dict | list):
                yield from shown(value)
            elif name in ("content", "description", "label", "placeholder") and value:
                yield value

    bodies = [
        r.json for r in world.env.http_requests if r.json and not r.path.endswith("/commands")
    ]
    credit = Voice("ja")(f"{key}-credit")
    texts = {text.replace(credit, "") for text in shown(bodies)} - {"A sketch"}
    assert {word for text in texts for word in english_in(text)} == set()


async def test_private_messages_follow_the_player_and_posts_the_table(world, popes):
    agnes, bertram = await popes(world, step="act", hands={0: ["famine"]})
    agnes.locale = "ja"
    card = Voice("ja")("popes-card-famine")
    assert card in await agnes.slash("hand")
    assert "play famine 1" in await agnes.complete(card)
    assert "Famine" not in await agnes.play("ｐｌａｙ　ｆａｍｉｎｅ　１")
    assert ("Famine" in world.last, "Your move" in bertram.dms[-1], "Your" in agnes.dms[-1]) == (
        True,
        True,
        False,
    )
    await agnes.slash("settings", language="en")
    assert "Your hand" in await agnes.slash("hand")


async def test_every_command_is_described_in_japanese(world):
    (commands,) = [r.json for r in world.env.http_requests if r.method == "PUT"]
    nodes = list(commands)
    for node in nodes:
        nodes += node.get("options", ())
        assert node["description_localizations"]["ja"] != node["description"], node["name"]


async def test_a_game_with_no_topics_or_callouts_still_has_rules_and_a_why(
    world, popes, monkeypatch
):
    agnes, _ = await popes(world)
    presenter = PRESENTERS["popes"]
    monkeypatch.setattr(presenter, "callouts", {})
    monkeypatch.setattr(presenter, "glossary", lambda *_: {})
    monkeypatch.setattr(presenter, "glossary_for", lambda *_: {})
    monkeypatch.setattr(presenter, "why", lambda *_: ())
    monkeypatch.setattr(rules_messages, "_guide", rules_messages._guide.__wrapped__)
    overview = await agnes.slash("rules")
    assert (list(overview.files), overview.find("topic:")) == (["guide.png"], None)
    why = await agnes.tap(await agnes.tap(await agnes.panel(), "•••"), "Why?")
    assert presenter.primer(world.game.view(world.state, None), Voice()) in why
