"""Playing on against computers from a turn of a finished game."""

import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import discord
import pytest

from bot.controls import opening, private
from bot.messages import phone, playing_on
from bot.messages.control import Control
from bot.messages.op import Op
from bot.tables import lobby
from render import box_file
from render.voice import LOCALES, Voice
from rules import GAMES
from rules.record import Record, outcome, replay
from tests.bot.controls.test_history import listed, resign
from tests.bot.driving import Typist, finish_turn, play_out
from tests.bot.test_kept_games import KEPT, move_in
from tests.bot.world import Tap
from tests.rules.popes.positions import box_with

NEW_SEED = lobby.new_seed


async def finished(world, game="popes", players=2, turns=0, options=""):
    """Resigned after a few turns. Returns the players, and the state at each turn's start."""
    seats, states = await world.start(game, players, options), {}
    for _ in range(turns):
        await finish_turn(world)
        states[world.game.shown_turn(world.state)] = world.state
    for player in seats[:-1]:
        await resign(player)
    world.seed = "redeal"
    return seats, states


async def offer(player, turn=None, in_dm=False, channel=None):
    page = await (player.slash_in_dm("history") if in_dm else player.slash("history", channel))
    screen = await player.tap(await player.tap(page, "finished:"), "play-on:")
    return await player.tap(screen, entry(screen, f"Turn {turn}")) if turn else screen


def entry(screen, label):
    return next(tap for tap in screen.taps if tap.label == label)


async def exported(world, player):
    press = Tap("", Control(Op.EXPORT, world.table["id"]))
    return Record.read(*(await player.tap(await player.slash("games"), press)).files.values())


async def give_up(world, player):
    await player.tap(await player.slash("games"), Tap("", Control(Op.RESIGN, world.table["id"])))


def hand(world, state, seat):
    return world.game.hand(world.game.view(state, seat))


@pytest.mark.parametrize("key", GAMES)
async def test_a_game_is_played_on_from_a_chosen_turn_and_its_record_replays(world, key):
    options = "setup=quick" if key == "pathogen" else ""
    seats, states = await finished(world, key, turns=4, options=options)
    turn = sorted(states)[-2]
    seat = world.game.turn(states[turn]).seat
    player = seats[seat]
    screen = await offer(player, turn)
    assert f"Play on from turn {turn}" in screen
    assert "in this channel" in screen
    assert screen.files
    await world.restart()
    await player.tap(screen, "Easy")

    table = world.table
    assert (table["id"], table["channel_id"], table["rated"]) == (2, world.channel.id, False)
    assert world.seats[seat] is player
    assert world.sql("SELECT level FROM seats WHERE table_id = 2")[1 - seat][0] == "easy"
    assert world.game.view(world.state, seat) == world.game.view(states[turn], seat)
    assert f"goes on from turn {turn}" in world.post
    await finish_turn(world)
    await resign(player)
    assert f"lost, from turn {turn}" in await player.slash("history")
    record = await exported(world, player)
    assert replay(world.game, record) == world.state
    assert outcome(world.game, record, world.state).winners == (1 - seat,)


async def test_it_is_played_to_its_end_and_on_again_and_a_rematch_starts_afresh(world):
    (agnes, _), _ = await finished(world, turns=2, options="short")
    await agnes.tap(await offer(agnes), "Easy")
    await play_out(world, Typist(world))
    assert "replay.gif" in world.last.files
    assert "goes on from turn" in await agnes.slash("log", page=1)
    world.seed = "again"
    last_page = await agnes.slash("log")
    await agnes.tap(await agnes.tap(last_page, "Play on"), "Easy")
    assert world.table["id"] == 3
    if world.table["status"] == "playing":
        await resign(agnes)
    record = await exported(world, agnes)
    assert [each.seed for each in record.redeals] == ["redeal", "again"]
    assert record.options == {"short": True}
    assert replay(world.game, record) == world.state

    await agnes.tap(world.post, "Rematch")
    assert (world.table["id"], world.table["played_on_from"]) == (4, None)


@pytest.mark.parametrize(("file", "key"), [each[:2] for each in KEPT if each[1] != "pathogen"])
async def test_a_game_that_a_release_stored_is_played_on(open_world, sketches, tmp_path, file, key):
    async with open_world(Path(shutil.copy(file, tmp_path))) as world:
        move_in(world, key)
        player, rules = world.seats[0], world.game.rules_of(world.state)
        admin = world.person(admin=True)
        await admin.tap(await admin.slash("table end"), "end:")
        await player.tap(await offer(player), "Easy")
        world.table_id = None
        assert world.table["played_on_from"]
        await resign(player)
        record = await exported(world, player)
        assert (record.rules, replay(world.game, record)) == (rules, world.state)


@pytest.mark.parametrize(
    ("key", "options", "setup"), [("popes", "", 0), ("plagueinc", "virus", 2), ("pathogen", "", 6)]
)
async def test_a_game_its_file_and_the_chart_of_its_sequel_agree_on_turns(
    world, key, options, setup
):
    (agnes, _), _ = await finished(world, key, turns=setup + 3, options=options)
    data = (await exported(world, agnes)).write().encode()
    await agnes.slash("settings", text_only=True)
    screen, filed = await offer(agnes), await agnes.slash("new", record=("game.json", data))
    jumps = [label for label in screen.labels if label.startswith(("Turn", "The setup"))]
    assert jumps[:2] == (["The setup", "Turn 1"] if setup else ["Turn 1", "Turn 2"])
    assert set(jumps) <= set(filed.labels)
    await agnes.tap(await agnes.tap(screen, entry(screen, "Turn 3")), "Easy")
    assert "goes on from turn 3" in world.post
    await finish_turn(world)
    await resign(agnes)
    chart = await agnes.tap(await agnes.tap(world.post, "finished:"), "chart:")
    assert ("After turn 2:" in chart, "After turn 3:" in chart) == (True, True)
    assert "At the start" not in chart


async def test_a_choice_can_be_undone(world):
    (agnes, _), _ = await finished(world, "pathogen", options="setup=quick")
    await agnes.tap(await offer(agnes), "Easy")
    before = world.state
    await Typist(world)()
    await agnes.slash("undo")
    assert world.state == before


@pytest.mark.parametrize("why", ["dm", "taken", "no permission", "server full"])
async def test_it_is_private_wherever_it_cannot_be_in_the_channel(world, monkeypatch, why):
    (agnes, _), _ = await finished(world)
    channel = world.channel
    if why == "taken":
        await world.person().slash("new", game="popes")
    elif why == "no permission":
        denied = discord.PermissionOverwrite(attach_files=False)
        channel = world.guild.create_text_channel(
            "c", overwrites={world.guild.default_role: denied}
        )
    elif why == "server full":
        monkeypatch.setattr(opening, "MOST_PER_SERVER", 0)
    posted = len(world.sent(channel))
    screen = await offer(agnes, in_dm=why == "dm", channel=channel)
    assert "as your private game" in screen
    await agnes.tap(screen, "Easy")
    assert (world.table["guild_id"], world.table["status"]) == (0, "playing")
    assert len(world.sent(channel)) == posted
    await give_up(world, agnes)
    assert listed(await agnes.slash("history"))[0] == world.table["id"]
    assert replay(world.game, await exported(world, agnes)) == world.state

    await agnes.tap(await agnes.tap(await agnes.slash("privacy"), "forget-ask:"), "forget:")
    assert not world.sql("SELECT * FROM preludes")


async def test_a_double_tap_starts_one_game(world):
    (agnes, _), _ = await finished(world)
    screen = await offer(agnes)
    await world.at_once((agnes, screen, "Easy"), (agnes, screen, "Easy"))
    assert world.table["id"] == 2


@pytest.mark.parametrize(
    ("module", "limit"), [(opening, "MOST_PER_PLAYER"), (private, "MOST_PRIVATE")]
)
async def test_it_counts_in_a_players_limits(world, monkeypatch, module, limit):
    (agnes, _), _ = await finished(world)
    monkeypatch.setattr(module, limit, 1)
    await agnes.tap(await offer(agnes, in_dm=True), "Easy")
    await agnes.tap(await offer(agnes, in_dm=module is private), "Easy")
    assert world.table["id"] == 2


async def test_a_seat_that_is_out_cannot_be_chosen_and_stays_out(world, popes):
    agnes, bertram, cecily = await popes(world, 3, population={2: 0})
    await world.person(admin=True).tap(await world.people[-1].slash("table end"), "end:")
    screen = await offer(cecily)
    assert cecily.name not in screen.labels
    assert {agnes.name, bertram.name} < set(screen.labels)
    forged = Tap("", Control(Op.PLAY_ON_START, 1, "1.2. easy"))
    await cecily.tap(screen, forged)
    assert world.table["id"] == 1
    await cecily.tap(screen, "Easy")
    assert world.seats == [cecily, None, None]
    assert [row[0] for row in world.sql("SELECT out FROM seats WHERE table_id = 2")] == [0, 0, 1]


async def test_old_rules_and_a_custom_box_are_kept_whatever_the_servers_default(world, monkeypatch):
    game, admin = GAMES["popes"], world.person(admin=True)
    box = box_with(harvest={"gain": 6})
    with monkeypatch.context() as patch:
        start = game.start_with
        patch.setattr(game, "start_with", lambda *given, **_: start(*given, 1, box))
        (agnes, _), _ = await finished(world)
    text = box_file.write(game, game.house_box(1), Voice())
    await admin.slash("box add", name="ours", file=("box.toml", text.encode()))
    world.sql("UPDATE shelves SET is_default = 1")
    await agnes.tap(await offer(agnes), "Easy")
    assert world.table["id"] == 2
    assert (game.rules_of(world.state), game.box_of(world.state)) == (1, box)
    assert "carried over" in await agnes.slash("rules")
    await resign(agnes)
    assert replay(game, await exported(world, agnes)) == world.state


async def test_nobody_learns_a_hand_or_the_deck_of_a_game_played_on_from_the_same_turn(
    world, monkeypatch
):
    seats, states = await finished(world, "plagueinc", turns=3)
    turn, before = max(states), states[max(states)]
    seat = world.game.turn(before).seat
    owner, rival = seats[seat], seats[1 - seat]
    await owner.tap(await offer(owner), "Easy")
    running = world.state
    assert hand(world, running, seat) == hand(world, before, seat)
    assert hand(world, running, 1 - seat) != hand(world, before, 1 - seat)

    world.seed = "another"
    screen = await rival.tap(await offer(rival, turn), owner.name)
    assert "Every hand and all chance are dealt anew" in screen
    await rival.tap(screen, "Easy")
    assert world.table["id"] == 3
    for each in (0, 1):
        assert hand(world, world.state, each) != hand(world, running, each)
    assert "redeal" not in world.table["state"]


async def test_a_rematch_and_each_game_played_on_have_seeds_of_their_own(world, monkeypatch):
    monkeypatch.setattr(lobby, "new_seed", NEW_SEED)
    (agnes, bertram), _ = await finished(world)
    await agnes.tap(world.post, "Rematch")
    await bertram.slash("join")
    await agnes.slash("start")
    for _ in range(2):
        await agnes.tap(await offer(agnes), "Easy")
    assert len({row["seed"] for row in world.sql("SELECT seed FROM tables WHERE moments")}) == 4


@pytest.mark.parametrize("op", [Op.PLAY_ON, Op.PLAY_ON_START])
async def test_neither_a_running_game_nor_a_strangers_private_one_is_played_on(world, op):
    agnes, bertram = await world.start()
    await agnes.slash_in_dm("new", game="popes")
    await give_up(world, agnes)
    for table, refusal in ((1, "is over"), (2, "no longer exists")):
        press = Tap("", Control(op, table, "1.0. easy"))
        assert refusal in await bertram.tap(await bertram.slash_in_dm("games"), press)
    assert world.table["id"] == 2


async def test_the_screen_reads_in_japanese_and_as_text_only(world):
    (agnes, _), _ = await finished(world)
    await agnes.slash("settings", language="ja", text_only=True)
    screen = await offer(agnes)
    assert "続きを遊ぶ" in screen
    assert not screen.files
    await agnes.tap(screen, "やさしい")
    assert world.table["id"] == 2


@pytest.mark.parametrize("key", ["popes", "pandemonium"])
async def test_the_screen_fits_a_phone_under_the_tallest_boards(open_world, monkeypatch, key):
    screen, left = playing_on.screen, {}

    def measured(shown, reader):
        for locale, is_private, keeps_hand in product(LOCALES, (True, False), (True, False)):
            varied = replace(shown, is_private=is_private, keeps_hand=keeps_hand)
            message = screen(replace(varied, jumps={1: 1, 2: 2}), replace(reader, language=locale))
            left[locale, is_private, keeps_hand] = phone.lines_left(message)
        return message

    monkeypatch.setattr(playing_on, "screen", measured)
    async with open_world() as world:
        seats, _ = await finished(world, key)
        await offer(seats[0])
    assert min(left.values()) >= 0, left
