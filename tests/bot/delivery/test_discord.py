"""What Discord does that a kind simulation would not: its refusals, its delays and its clients."""

from datetime import timedelta

import pytest

from bot.delivery.kind import Kind, digest
from bot.delivery.kinds import replay
from bot.messages.commands import CommandLinks
from bot.messages.control import Control
from bot.messages.message import Message
from bot.messages.words import escaped
from db.kinds import OwedKind
from db.rows import Owed
from render.presenter import quoted
from render.voice import Voice
from tests.bot.driving import finish_turn
from tests.bot.world import DAY, HOUR, NothingSent, Tap
from tests.clients import listed_attachments


def refuse_posts(world, channel=None, times=None, **error):
    path = f"/channels/{(channel or world.channel).id}/messages"
    world.env.inject_error("POST", path, times=times, **error)


@pytest.mark.parametrize(("code", "cure"), [(50001, "mention me"), (400001, "limited file")])
async def test_a_lobby_that_cannot_be_posted_gets_its_cause_and_cure(world, code, cure):
    agnes = world.person()
    refuse_posts(world, status=403, code=code)
    for command, options in (("table check", {}), ("new", {"game": "popes"}), ("table check", {})):
        reply = await agnes.slash(command, **options)
        assert (cure in reply, "is open" in reply, "✅" in reply) == (True, False, False)
    world.env.backend.faults.clear()
    assert "My post arrived" in await agnes.slash("table check")
    assert (bool(world.last.find("join:")), agnes.dms) == (True, [])


async def test_a_check_leaves_nothing_behind_and_restores_a_deleted_post(world, popes):
    agnes, _ = await popes(world)
    count = len(world.messages())
    world.env.backend.delete_message(world.channel.id, world.post.id)
    assert "My post arrived" in await agnes.slash("table check")
    assert (len(world.messages()), bool(world.last.find("turn:"))) == (count, True)


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [
        (403, 50013, "Create Public Threads"),
        (400, 160006, "active threads"),
        (503, 0, "keep trying"),
    ],
)
async def test_a_thread_that_discord_refuses_gets_its_reason(world, status, code, reason):
    agnes = world.person()
    await agnes.slash("new", game="popes")
    offer = await agnes.slash("new", game="pathogen")
    world.env.inject_error("POST", "/channels/*/threads", status=status, code=code)
    assert reason in await agnes.tap(offer, "thread:")


@pytest.mark.parametrize("kind", ["voice", "stage", "news"])
async def test_no_thread_is_offered_where_there_can_be_none(world, kind):
    agnes, channel = world.person(), getattr(world.guild, f"create_{kind}_channel")("elsewhere")
    await agnes.slash("new", channel, game="popes")
    reply = await agnes.slash("new", channel, game="pathogen")
    assert ("already has a game" in reply, reply.taps) == (True, [])


async def test_the_commands_say_where_they_work_and_how_they_are_installed(world):
    (synced,) = (r.json for r in world.env.http_requests if r.method == "PUT")
    assert all(command["integration_types"] == [0] for command in synced)
    contexts = {command["name"]: command["contexts"] for command in synced}
    assert [contexts[name] for name in ("start", "join", "stats")] == [[0]] * 3
    assert [contexts[name] for name in ("new", "play", "games", "popes")] == [[0, 1]] * 4


async def test_a_server_with_the_commands_but_not_the_bot_gets_the_invite_link(world, monkeypatch):
    monkeypatch.setattr(world.env.bot, "get_guild", lambda _: None)
    assert "oauth2/authorize" in await world.person().slash("new", game="popes")
    assert not world.sql("SELECT * FROM tables")


async def test_a_block_by_cloudflare_is_tried_again(world, popes):
    _, bertram = await popes(world, step="act")
    before = bertram.dms[0]
    for channel in (world.channel, bertram.user.dm_channel):
        refuse_posts(world, channel, times=1, status=403, code=40333)
    await finish_turn(world)
    await world.wait(5)
    assert (world.post.pings, world.table["trouble"]) == ({bertram.id}, None)
    assert [dm.id != before.id for dm in bertram.dms] == [True]
    assert {row["dms"] for row in world.sql("SELECT dms FROM people")} == {"open"}


async def test_no_game_is_deleted_before_discord_has_listed_the_servers(world, popes):
    await popes(world)
    now = world.env.bot.services.tables.clock.now
    with world.env.time_context():
        world.sql("INSERT INTO departed_guilds VALUES (?, ?)", world.guild.id, now())
    await world.restart(down_for=31 * DAY)
    await world.wait(2 * HOUR)
    assert world.table["status"] == "playing"


async def test_deleted_data_leaves_the_databases_files_with_the_ids_of_its_dms(world, popes):
    leaver = world.person("Zebedee")
    await popes(world, [leaver, world.person()])
    asked = await leaver.slash("privacy")
    assert "ids of my latest posts and DMs" in asked
    await leaver.tap(await leaver.tap(asked, "forget-ask:"), "forget:")
    files = list(world.path.parent.glob(f"{world.path.name}*"))
    assert any(file.name.endswith("-wal") for file in files)
    assert not any(b"Zebedee" in file.read_bytes() for file in files if "lock" not in file.name)
    assert not world.sql("SELECT * FROM live_messages WHERE destination = ?", leaver.id)


@pytest.mark.parametrize(
    "damage",
    [
        "facts = '{\"noti'",
        "facts = CAST(x'7bff' AS TEXT)",
        "due_at = 'soon'",
        "attempts = 'many'",
        "kind = 'unheard-of'",
    ],
)
async def test_a_damaged_row_of_the_outbox_is_given_up(world, popes, damage):
    _, bertram = await popes(world, step="act")
    world.sql(
        "INSERT INTO outbox (table_id, kind, private, destination, facts, nonce, due_at, attempts)"
        " VALUES (1, 'notice', 0, ?, '{}', 'nonce', 0, 1)",
        world.channel.id,
    )
    world.sql(f"UPDATE outbox SET {damage}")
    await world.restart()
    await finish_turn(world)
    assert world.post.pings == {bertram.id}
    assert [bool(row["failure"]) for row in world.sql("SELECT failure FROM outbox")] == [True]


@pytest.mark.parametrize("seconds", [120, DAY])
async def test_a_clock_that_goes_back_delays_no_retry(world, popes, monkeypatch, seconds):
    _, bertram = await popes(world, step="act")
    refuse_posts(world, times=2, status=503)
    await finish_turn(world)
    now = world.env.now
    monkeypatch.setattr(world.env, "now", lambda: now() - timedelta(seconds=seconds))
    await world.wait(10)
    assert world.post.pings == {bertram.id}


async def test_whatever_notifies_is_classic_and_names_its_game_on_its_first_line(world, popes):
    agnes, _ = await popes(world, 2, "turn_limit=day")
    await agnes.slash("table end")
    await world.wait(DAY + 60)
    await agnes.tap(await agnes.slash("resign"), "resign:")
    bodies = [r.json for r in world.env.http_requests if r.path.endswith("/messages") and r.json]
    loud = [body for body in bodies if not body.get("flags")]
    assert len(loud) >= 5
    for body in loud:
        first = body["content"].splitlines()[0]
        assert ("Of Popes & Plagues" in first, "https:" in first) == (True, False)


async def test_commands_can_be_tapped_in_replies_and_in_posts_also_after_a_restart(world, popes):
    agnes, _ = await popes(world)
    await world.restart()
    ids = world.env.bot.services.links.ids
    assert f"</new:{ids['new']}>" in (await agnes.slash("help")).markup
    await agnes.slash("table pause")
    assert f"</table resume:{ids['table resume']}>" in world.last.markup


def test_users_text_never_becomes_a_command():
    links = CommandLinks({"new": 1, "away": 2})
    assert links.linked("`/away days:0` or `/old`") == "</away:2> `days:0` or `/old`"
    for theirs in (
        quoted("/new"),
        quoted("`/new`"),
        quoted("a\\"),
        escaped("`/new`"),
        escaped("`"),
    ):
        assert links.linked(f"{theirs} and `/new`") == f"{theirs} and </new:1>"


async def test_a_message_of_no_game_can_keep_itself_up_to_date(world, monkeypatch):
    class Counter(Kind):
        async def compose(self, errand):
            return Message(Voice(), [f"Count {errand.facts['moment']}"])

        def slot(self, errand):
            return "count"

        def edits_in_place(self, errand):
            return True

        def stage(self, errand):
            return "counting"

    monkeypatch.setattr(replay, "KIND", Counter())
    for count in (1, 2):
        owed = Owed(OwedKind.REPLAY, False, world.channel.id, digest(count), 0, {"moment": count})
        await world.env.bot.services.tables.store.outbox.add([owed])
        await world.restart()
        assert [message.text for message in world.messages()] == [f"Count {count}"]


async def test_a_list_that_is_answered_aside_can_be_picked_from_again(world):
    host, guest = world.person(), world.person()
    await host.slash("new", game="popes")
    # The first release posted its lobbies with this list.
    lobby, easy = world.last, Tap("Easy", Control.parse("ph:computer:1::easy"), "ph-list:1")
    assert (await guest.tap(lobby, easy)).text == (await guest.tap(lobby, easy)).text
    world.env.inject_error("PATCH", "/channels/*/messages/*", status=503)
    await guest.tap(lobby, easy)
    with pytest.raises(NothingSent):
        await guest.tap(lobby, easy)


def test_both_stand_ins_hide_an_embeds_picture():
    files = [{"filename": "a.png"}, {"filename": "b.png"}]
    assert listed_attachments(files, [{"image": {"url": "attachment://a.png"}}]) == files[1:]
