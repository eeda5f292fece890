"""Open tables, a server's home and set-up, and its moderators."""

import json

import discord
import pytest

from tests.bot.community.picking import hidden_channel, home_messages, lobby_in, make_home, pick
from tests.bot.world import DAY, HOUR

both_homes = pytest.mark.parametrize("kind", ["text", "forum"])


async def moderator(world):
    admin, role = world.person("Admin", admin=True), world.guild.create_role("Wardens")
    await pick(admin, await admin.slash("server setup"), "moderators", role)
    warden = world.person("Warden")
    world.env.backend.add_member_role(world.guild.id, warden.id, role.id)
    await world.env.settle()
    return warden


async def watch(player, game):
    await player.tap(await player.tap(await player.slash("tables"), "calls:"), f"watch:{game} on")


async def test_tables_lists_the_lobbies_and_free_seats_that_the_asker_can_see(world):
    resigner, *_ = await world.start("popes", 3)
    await resigner.tap(await resigner.slash("resign"), "resign:")
    host, insider, asker = (world.person() for _ in range(3))
    await host.slash("new", world.new_channel(), game="pathogen", options="turn_limit=day")
    await host.slash("new", hidden_channel(world, host, insider), game="plagueinc")
    assert "Plague Inc." in await insider.slash("tables")

    listed = await asker.slash("tables")
    assert [tap.control.table for tap in listed.taps if tap.label == "Join"] == [2, 1]
    assert all(text in listed for text in ("Pathogen 2", "1 day a turn", host.name, "Under way"))
    await asker.tap(listed, "Join")
    await asker.tap(await asker.slash("tables"), "Join")
    assert len(world.sql("SELECT * FROM seats WHERE user_id = ?", asker.id)) == 2


async def test_tables_pages_through_every_table(world):
    host, asker = world.person(), world.person()
    for _ in range(4):
        await host.slash("new", world.new_channel(), game="popes")
    last = await asker.tap(await asker.slash("tables"), "Next page")
    assert ([t.control.table for t in last.taps if t.label == "Join"], last.find("Next")) == (
        [4],
        None,
    )


async def test_a_watcher_is_told_once_a_day_of_a_table_that_they_can_see(world):
    host, watcher = world.person(), world.person()
    for game in ("popes", "pathogen"):
        await watch(watcher, game)
    await host.slash("new", hidden_channel(world, host), game="popes")
    await host.slash("new", world.new_channel(), game="plagueinc")
    await host.slash("new", world.new_channel(), game="pathogen", computers=1)
    assert watcher.dms == []
    for game in ("popes", "pathogen", "popes"):
        await host.slash("new", world.new_channel(), game=game)
    assert [dm.find("Join").control.table for dm in watcher.dms] == [4]

    await world.restart()
    await world.wait(DAY + HOUR)
    await host.slash("new", game="pathogen")
    dm = watcher.dms[-1]
    await watcher.tap(dm, "Stop these")
    await watcher.tap(dm, "Join")
    assert world.seats == [host, watcher]
    assert [row["game"] for row in world.sql("SELECT game FROM watches")] == ["popes"]


@both_homes
async def test_the_home_has_one_message_from_which_each_game_gets_its_thread(world, kind):
    _, home, _ = await make_home(world, kind)
    ada, ben = world.person("Ada"), world.person("Ben")
    (message,) = home_messages(world, home)
    await ada.tap(await ada.tap(await ada.tap(message, "Open a table"), "Pathogen"), "With friends")
    await world.restart()
    (listing,) = home_messages(world, home)
    await ben.tap(listing, "Join 1")
    thread = home.threads[-1]
    await ada.tap(lobby_in(world, thread), "Start")
    assert thread.name in ("Pathogen 1: Ada v Ben", "Pathogen 1: Ben v Ada")
    (after,) = home_messages(world, home)
    assert (after.id, after.find("join:")) == (message.id, None)
    assert len(home.threads) == (2 if kind == "forum" else 1)

    await ben.tap(await ben.slash("resign", thread), "resign:")
    await ben.tap(next(m for m in world.messages(thread) if m.find("rematch:")), "Rematch")
    assert home.threads[-1].name == "Pathogen 2: Ben"


@pytest.mark.parametrize(
    ("kind", "lost"), [("text", "message"), ("forum", "message"), ("forum", "post")]
)
async def test_a_home_message_that_was_deleted_is_posted_again_at_its_update(world, kind, lost):
    _, home, _ = await make_home(world, kind)
    (message,) = home_messages(world, home)
    if lost == "post":
        world.env.backend.delete_channel(message.channel_id)
    else:
        world.env.backend.delete_message(message.channel_id, message.id)
    await world.person().slash("new", game="popes")
    (message,) = home_messages(world, home)
    assert message.find("Join 1")


@both_homes
async def test_a_home_message_whose_id_was_lost_is_not_doubled(world, kind):
    _, home, _ = await make_home(world, kind)
    world.sql("DELETE FROM live_messages")
    await world.person().slash("new", game="popes")
    (message,) = home_messages(world, home)
    assert message.find("Join 1")


async def test_the_home_message_shows_no_hidden_table_and_follows_the_home(world):
    admin, first, _ = await make_home(world)
    await admin.slash("new", hidden_channel(world, admin), game="popes")
    _, second, _ = await make_home(world)
    (message,) = home_messages(world, second)
    assert (home_messages(world, first), message.find("join:")) == ([], None)
    await pick(admin, await admin.slash("server setup"), "home")
    assert home_messages(world, second) == []


async def test_games_start_elsewhere_until_the_admin_says_otherwise(world):
    admin, home, setup = await make_home(world)
    await admin.slash("new", game="popes")
    assert (world.table["channel_id"], home.threads) == (world.channel.id, [])
    await admin.tap(setup, "home-only:on")
    reply = await admin.slash("new", world.new_channel(), game="popes")
    assert f"<#{home.threads[0].id}>" in reply


async def test_a_home_that_cannot_work_is_refused_with_its_cause(world):
    denied = {world.guild.default_role: discord.PermissionOverwrite(create_public_threads=False)}
    *_, reply = await make_home(world, overwrites=denied)
    assert ("Create Public Threads" in reply, world.sql("SELECT * FROM servers")) == (True, [])


async def test_a_lobby_whose_thread_is_refused_is_closed(world):
    admin, home, _ = await make_home(world)
    world.env.inject_error("POST", "/channels/*/threads", status=400, code=160006)
    assert "as many active threads" in await admin.slash("new", home, game="popes")
    assert (world.table["status"], world.sql("SELECT * FROM outbox")) == ("over", [])


async def test_a_servers_defaults_reach_new_tables_unless_the_host_says_otherwise(world):
    admin = world.person(admin=True)
    menu = await admin.tap(
        await admin.tap(await admin.slash("server setup"), "Of Popes"), "Shorter"
    )
    menu = await admin.tap(await admin.tap(menu, "Turn limit"), "1 week")
    assert "Manage Server" in await world.person().tap(menu, "Shorter")
    await world.person().slash("new", game="popes", options="turn_limit=day")
    assert json.loads(world.table["options"]) == {"short": True}
    assert json.loads(world.table["house"]) == {"turn_limit": "day"}


async def test_a_moderator_is_an_admin_at_tables_but_sets_nothing_up(world):
    warden = await moderator(world)
    await world.start()
    assert "moderators' role" in await world.person().slash("server games")
    assert "Manage Server" in await warden.slash("server setup")
    game = await warden.tap(await warden.slash("server games"), "server-game:")
    await warden.tap(await warden.tap(game, "End the game"), "end:")
    assert world.table["status"] == "over"


async def test_server_games_puts_the_stuck_and_the_idle_first_and_hides_the_unseen(world):
    warden, players = await moderator(world), [world.person(), world.person()]
    await world.start("popes", players, channel=hidden_channel(world, *players))
    for _ in range(2):
        await world.wait(HOUR)
        await world.start("popes", players, channel=world.new_channel())
    stuck = world.new_channel()
    world.env.inject_error("POST", f"/channels/{stuck.id}/messages", status=403, code=50013)
    await players[0].slash("new", stuck, game="popes")
    games = await warden.slash("server games")
    assert ([tap.control.table for tap in games.taps], games.files) == ([4, 2, 3], {})

    await warden.tap(await warden.tap(games, games.taps[0]), "Post it again")
    assert (world.table["trouble"], bool(lobby_in(world, stuck))) == (None, True)
    there = world.new_channel()
    await pick(warden, await warden.tap(games, games.taps[1]), "move", there)
    assert world.messages(there)[-1].find("turn:")


async def test_a_servers_deletion_covers_its_set_up_and_its_watchers(world):
    await make_home(world)
    await watch(world.person(), "popes")
    world.env.backend.emit("GUILD_DELETE", {"id": str(world.guild.id)})
    await world.env.settle()
    await world.wait(31 * DAY)
    names = ("servers", "watches", "people", "live_messages", "outbox")
    assert [name for name in names if world.sql(f"SELECT * FROM {name}")] == []


async def test_tables_says_so_when_discord_fails_to_tell_who_can_see_one(world):
    await world.person().slash("new", game="popes")
    world.sql("UPDATE tables SET channel_id = 42")
    world.env.inject_error("GET", "/channels/42", status=503)
    assert "Discord" in await world.person().slash("tables")


async def test_server_games_says_who_is_away_and_lets_an_outsider_declare_a_forfeit(world):
    warden, seated = await moderator(world), world.person("Seated", admin=True)
    await world.start("popes", [seated, world.person()])
    late = world.seats[world.awaited[0]]
    await late.slash("away", days=3)
    games = await warden.slash("server games")
    assert f"{late.name} (away)" in games
    assert not (await seated.tap(games, "server-game:")).find("forfeit-ask:")

    question = await warden.tap(await warden.tap(games, "server-game:"), "forfeit-ask:")
    assert (late.name in question, world.table["status"]) == (True, "playing")
    await warden.tap(question, "forfeit:")
    assert json.loads(world.table["result"])["reason"] == "forfeited"


@both_homes
async def test_a_deleted_thread_is_noticed_before_anybody_moves(world, kind):
    admin, home, _ = await make_home(world, kind)
    ada, ben = world.person("Ada"), world.person("Ben")
    await ada.slash("new", home, game="pathogen")
    thread = home.threads[-1]
    await ben.slash("join", thread)
    await ada.slash("start", thread)
    world.env.backend.delete_channel(thread.id)
    await world.env.settle()
    assert any("channel is gone" in dm for dm in world.seats[world.awaited[0]].dms)
    game = await admin.tap(await admin.slash("server games"), "server-game:")
    await admin.tap(game, "Post it again")
    assert world.messages(home.threads[-1])[-1].find("turn:")


async def test_a_lobby_whose_channel_is_deleted_leaves_the_home_message(world):
    _, home, _ = await make_home(world)
    await world.person().slash("new", channel := world.new_channel(), game="popes")
    world.env.backend.delete_channel(channel.id)
    await world.env.settle()
    (message,) = home_messages(world, home)
    assert not message.find("join:")
