"""What a panel shows, and in which order."""

import pytest

from bot.messages import phone
from bot.messages.message import Button, Message
from bot.output.layout import Layout
from render import PRESENTERS
from render.menu import Choice, Label
from render.voice import Voice
from rules import GAMES
from rules.values import Action
from tests.bot import limits
from tests.bot.limits import GALLERY, ROW, TEXT

FAMINE = {"step": "act", "hands": {0: ["famine", "flood"]}}


def kinds(message):
    return [part["type"] for part in message.rows]


def placeholders(message):
    return [item["placeholder"] for item in limits.of_type(message.rows, limits.LIST)]


def offering(monkeypatch, labels):
    """Popes' first menu becomes these labels, each of which opens another."""
    choices = [Choice(label, focus=(f"m{number}",)) for number, label in enumerate(labels)]
    monkeypatch.setattr(PRESENTERS["popes"], "menu", lambda *_: choices)


async def test_a_panel_is_story_picture_question_answers_and_tools(world, popes):
    agnes, _ = await popes(world, hands={0: ["famine"]})
    panel = await agnes.tap(await agnes.panel(), "act:roll")
    assert kinds(panel)[:4] == [TEXT, GALLERY, TEXT, ROW]
    story, _, question, *_, tools = panel.rows
    assert "gains 7" in story["content"]
    assert question["content"] == PRESENTERS["popes"].prompt(
        world.game.view(world.state, 0), Voice()
    )
    assert tools["components"][-1]["label"] == "•••"
    assert (panel.flags.components_v2, list(panel.files)) == (True, ["decision.png"])


async def test_a_panel_names_its_game_outside_the_games_channel(world, popes):
    agnes, _ = await popes(world)
    link = f"/{world.guild.id}/{world.channel.id}"
    assert link not in await agnes.panel()
    assert link in (await agnes.slash_in_dm("play")).text.splitlines()[0]


async def test_a_long_story_shows_its_end_and_the_rest_is_one_tap_away(world, popes, monkeypatch):
    first, agnes = await popes(world, hands={0: ["harvest"]})
    await first.play("roll")
    await first.play("play harvest me")
    lines = [f"Event {number} was told at such a length that it wraps." for number in range(30)]
    monkeypatch.setattr(PRESENTERS["popes"], "story", lambda *_: lines)
    panel = await agnes.panel()
    pointer, *shown = panel.rows[0]["content"].splitlines()
    assert sum(map(phone.wrapped, shown)) < 8
    assert shown[-1].endswith(lines[-1])
    assert f"{30 - len(shown)} more" in pointer
    assert "\n".join(lines) in await agnes.tap(panel, "•••")
    log = await agnes.slash("log")
    assert (lines[0] in log, lines[-1] in log, list(log.files)) == (False, True, ["board.png"])
    assert "\n".join(lines) in await agnes.tap(log, "Whole story")


@pytest.mark.parametrize(("side", "file"), [("b", "board.png"), ("h", "hand.png"), ("m", None)])
async def test_a_flip_and_the_way_back_keep_the_menus_place(world, popes, side, file):
    agnes, *_ = await popes(world, 3, **FAMINE)
    menu = await agnes.tap(await agnes.panel(), "Famine")
    answers = [tap for tap in menu.taps if tap.control.op == "act"]
    place = next(t.control.arg for t in menu.taps if t.label == "•••").replace("m", "", 1)
    flipped = await agnes.tap(menu, f"show:{place.replace('0', f'0{side}', 1)}")
    if file:
        assert list(flipped.files) == [file]
        assert [tap for tap in flipped.taps if tap.control.op == "act"] == answers != []
    back = await agnes.tap(flipped, f"show:{place}")
    assert (back.id, back.text, back.taps) == (menu.id, menu.text, menu.taps)


async def test_rows_follow_the_choices_and_each_heading_names_a_list(world, popes, monkeypatch):
    agnes, _ = await popes(world)
    labels = [
        Label("Ruin", heading="Evolve…", harm="It hurts."),
        Label("Cough", heading="Evolve…"),
        Label("Skip", button="plain"),
        Label("Rain", heading="Play an event…"),
        Label("Rash", heading="Evolve…"),
    ]
    offering(monkeypatch, labels)
    panel = await agnes.panel()
    assert panel.labels[:5] == ["Cough", "Rash", "Ruin", "Skip", "Rain"]
    assert placeholders(panel) == ["Evolve…", "Play an event…"]


async def test_the_fullest_menu_is_within_discords_limits(world, popes, monkeypatch):
    agnes, _ = await popes(world, 2, "hints=on", step="act", hands={0: ["indulgence"]})
    labels = [
        Label(f"{n} {'x' * 120}", button=None if n % 2 else "plain", heading=f"List {n % 24}")
        for n in range(120)
    ]
    offering(monkeypatch, labels)
    page, seen = await agnes.tap(await agnes.slash_in_dm("play"), "hint:"), set()
    while True:
        seen |= {label.split()[0] for label in page.labels}
        if not page.find("Next page"):
            break
        page = await agnes.tap(page, "Next page")
    assert seen >= set(map(str, range(120)))


async def test_a_choice_with_a_focus_stays_in_that_menu(world, monkeypatch):
    first, _ = await world.start("pathogen", 2)
    player = world.seats[world.awaited[0]]

    def menu(view, actions, voice, focus=()):
        if focus:
            return [Choice(Label("Again", button="main"), actions[0], focus)]
        return [Choice(Label("Zoom", button="main"), focus=("zoom",))]

    monkeypatch.setattr(PRESENTERS["pathogen"], "menu", menu)
    monkeypatch.setattr(PRESENTERS["pathogen"], "prompt", lambda *_: "Where?")
    monkeypatch.setattr(PRESENTERS["pathogen"], "decision_key", lambda view, _: view)
    monkeypatch.setattr(PRESENTERS["pathogen"], "decision", lambda *_: None)
    before = len(world.log)
    panel = await player.tap(await player.tap(await first.slash("play"), "Zoom"), "Again")
    assert (len(world.log) > before, panel.labels[0][:5]) == (True, "Again")
    assert (await player.tap(panel, "undo:")).labels[0][:5] == "Again"


async def test_a_refusals_reason_and_a_hint_stand_with_the_question(world, popes):
    agnes, _ = await popes(world, 2, "hints=on")
    old = await agnes.panel()
    await agnes.play("roll")
    refused = await agnes.tap(old, "act:roll")
    assert refused.rows[kinds(refused).index(ROW) - 1]["content"].startswith("⚠️")
    hinted = await agnes.tap(refused, "hint:")
    assert "would choose" in hinted.rows[kinds(hinted).index(ROW) - 1]["content"]
    assert hinted.taps[0].control.op == "follow"


@pytest.mark.parametrize("locale", ["en", "ja"])
def test_five_tools_share_one_line(locale):
    keys = ("back", "undo", "board", "cards")
    tools = [Button(Voice(locale)(f"button-{key}"), None, emoji="🃏") for key in keys]
    tools.append(Button("•••", None))
    assert not phone.fits_one_line(tools)
    assert phone.fits_one_line(phone.on_one_line(tools))


def test_six_buttons_part_where_a_line_of_the_screen_ends():
    buttons = [Button(f"Earthquake {number}", None) for number in range(6)]
    assert [len(row) for row in phone.in_rows(buttons)] == [4, 2]


@pytest.mark.parametrize("count", [5, 44, 45, 46, 400])
async def test_a_private_reply_fits_and_keeps_every_line(count):
    lines = [f"🔺 line {number} {'x' * 76}" for number in range(count)]
    layout = Layout.of(Message(Voice(), ["head"], lines, ["foot"], rows=["caption"]))
    texts = [part["content"] for part in limits.of_type(layout.view.to_components(), TEXT)]
    assert sum(map(limits.size, texts)) <= 4000
    assert lines[-1] in texts[0]
    whole = "".join([*texts, *(file.fp.read().decode() for file in layout.files)])
    assert all(line in whole for line in lines)


async def test_a_picture_that_stays_is_not_uploaded_again(world, popes):
    agnes, _ = await popes(world, 2, "hints=on", **FAMINE)
    panel = await agnes.panel()
    hinted = await agnes.tap(panel, "hint:")
    assert [a["id"] for a in hinted.attachments] == [a["id"] for a in panel.attachments] != []


async def test_a_classic_panel_becomes_the_new_one_and_a_dm_stays_classic(world, popes):
    agnes, _ = await popes(world)
    panel = await agnes.panel()
    stored = world.env.backend.get_message(panel.channel_id, panel.id)
    stored.flags &= ~limits.V2
    stored.content, stored.embeds = "Of Popes & Plagues", [{"description": "Your hand"}]
    stored.components = [row for row in stored.components if row["type"] == ROW]
    rolled = await agnes.tap(panel, "act:roll")
    assert (rolled.id, rolled.content, rolled.embeds) == (panel.id, "", [])
    assert "gains 7" in rolled
    dm = agnes.dms[-1]
    opened = await agnes.tap(dm, "turn:")
    assert (opened.id != dm.id, agnes.dms[-1].flags.components_v2) == (True, False)


async def test_a_solo_games_first_panel_opens_below_its_posts(world):
    agnes = world.person()
    started = await agnes.slash("new", game="popes", computers=1)
    assert (await agnes.tap(started, "turn:")).id > world.last.id


async def test_a_list_that_is_answered_aside_is_reset(world):
    agnes = world.person()
    rules = await agnes.slash("rules", game="popes")
    before = len(world.env.http_requests)
    topic = await agnes.tap(rules, "topic:")
    edits = [r for r in world.env.http_requests[before:] if r.method == "PATCH"]
    assert (topic.id != rules.id, [r.path.split("/")[-1] for r in edits]) == (True, ["@original"])
    assert world.env.backend.get_message(rules.channel_id, rules.id).components == rules.rows


@pytest.mark.parametrize("key", GAMES)
async def test_every_topic_can_be_reached_from_the_rules(world, key):
    agnes = world.person()
    await agnes.slash("settings", text_only=True)
    pages = [await agnes.slash("rules", game=key)]
    while pages[-1].find("Next page"):
        pages.append(await agnes.tap(pages[-1], "Next page"))
    offered = [tap.control.arg for page in pages for tap in page.taps if tap.list_id]
    assert offered == [f"{key} {name}" for name in PRESENTERS[key].glossary(Voice())]


async def test_help_follows_the_tables_own_view(world, popes, monkeypatch):
    agnes, _ = await popes(world, options="short")
    presenter, ours = PRESENTERS["popes"], PRESENTERS["popes"].glossary(Voice())

    def told(view):
        return f"House rules: short is {view.board.options.short}"

    monkeypatch.setattr(presenter, "primer", lambda view, _: told(view))
    monkeypatch.setattr(
        presenter,
        "glossary_for",
        lambda view, _: {name: topic._replace(text=told(view)) for name, topic in ours.items()},
    )
    rules = await agnes.slash("rules")
    replies = [
        rules,
        await agnes.tap(rules, "topic:"),
        await agnes.slash("rules", topic="famine"),
        await agnes.tap(await agnes.tap(await agnes.panel(), "•••"), "why:"),
    ]
    assert [reply for reply in replies if "House rules: short is True" not in reply] == []


async def test_the_orders_screen_has_a_list_for_each_of_six_cards(world, popes, monkeypatch):
    agnes, _ = await popes(world)
    cards = {f"card{number}": ("always", "hold") for number in range(6)}
    monkeypatch.setattr(world.game, "orders_of", lambda _: cards)
    monkeypatch.setattr(PRESENTERS["popes"], "order_name", lambda card, _: card)
    say = Voice.__call__
    monkeypatch.setattr(
        Voice, "__call__", lambda v, key, /, **f: key[-4:] if "-card" in key else say(v, key, **f)
    )
    orders = await agnes.tap(await agnes.slash("orders"), "order:card5 hold")
    assert (len(placeholders(orders)), "**card5**: hold" in orders) == (6, True)
    assert (await agnes.tap(orders, "Back")).find(f"act:{Action('roll')}")
