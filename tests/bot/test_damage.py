"""One damaged row, of any table, harms only its own game."""

import contextlib
import sqlite3

from tests.bot.leagues.club import Club
from tests.bot.world import DAY, new_bot

DAMAGE = "CAST(x'ff7b' AS TEXT)"
WHICH = {
    "tables": "WHERE id = 2",
    "seats": "WHERE table_id = 2",
    "facts": "WHERE name = 'downtime'",
}
TROUBLE = ("Your game is safe", "disk")


async def furnish(world, popes):
    """Rows in every table. Each table's first has nothing to do with the game that is returned."""
    admin, agnes, bertram = world.person(admin=True), world.person(), world.person()
    await popes(world, [agnes, bertram])
    await agnes.tap(await agnes.slash("resign"), "resign:")
    third = world.person()
    await popes(world, [agnes, bertram, third], step="act", hands={0: ["harvest", "harvest"]})
    await world.seats[0].play("play harvest me")
    await third.tap(await third.slash("resign"), "resign:")
    await agnes.slash("table end")
    await agnes.slash("new", world.new_channel(), game="pathogen", invite=third.member)
    (file,) = (await admin.slash("box export", game="popes", name="Standard")).files.values()
    await admin.slash("box add", name="Mine", file=("popes.toml", file))
    world.channel = world.new_channel()
    await Club(world).start(2)
    world.sql("INSERT OR IGNORE INTO servers VALUES (?, NULL, NULL, 0, 'en', '{}')", world.guild.id)
    world.sql("INSERT INTO watches VALUES (?, 'popes', ?)", world.guild.id, agnes.id)
    world.sql("INSERT INTO departed_guilds VALUES (1, 1e12)")
    world.sql(
        "INSERT INTO former_players (table_id, user_id, seat, may_return) VALUES (2, 5, 2, 0)"
    )
    world.sql(
        "INSERT INTO outbox (table_id, kind, private, destination, facts, nonce, due_at, attempts)"
        " VALUES (2, 'hand', 1, ?, '{}', 'nonce', 0, 0)",
        agnes.id,
    )
    world.channel = world.new_channel()
    players = await world.start("pathogen", [agnes, bertram])
    world.table_id = world.table["id"]
    return players


def damages(world):
    """Each is a statement that spoils one row's key, or all of its other columns."""
    for (name,) in world.sql("SELECT name FROM sqlite_master WHERE type = 'table'"):
        columns = world.sql(f"PRAGMA table_info({name})")
        keys = ", ".join(column["name"] for column in columns if column["pk"]) or "rowid"
        if name == "sqlite_sequence" or not world.sql(f"SELECT 1 FROM {name}"):
            continue
        first = (
            f"({keys}) IN (SELECT {keys} FROM {name} {WHICH.get(name, '')} ORDER BY {keys} LIMIT 1)"
        )
        is_rowid = "," not in keys and all(c["type"] == "INTEGER" for c in columns if c["pk"])
        identifying = [column["name"] for column in columns if column["pk"] and not is_rowid]
        others = [column["name"] for column in columns if not column["pk"]]
        for names in filter(None, (identifying, others)):
            changes = ", ".join(f"{column} = {DAMAGE}" for column in names)
            yield f"UPDATE {name} SET {changes} WHERE {first}"


async def faults(world, players, dms):
    """What goes wrong for a game that has no damage."""
    mover, posts = world.seats[world.awaited[0]], len(world.sent())
    await world.wait(DAY + 120)
    reminders = [dm.find("snooze:") for dm in mover.sent_dms[dms[mover] :]]
    if world.table["id"] not in [tap.control.table for tap in reminders if tap]:
        yield "no reminder"
    seat = world.awaited[0]
    while world.awaited == [seat]:
        reply = await mover.play(str(world.game.actions(world.state, seat)[0]))
        if any(words in reply for words in TROUBLE):
            yield "no move"
            break
    if len(world.sent()) == posts:
        yield "no post"
    for command in ("games", "tables", "stats", "history"):
        reply = await players[0].slash(command)
        if any(words in reply for words in TROUBLE):
            yield f"no /{command}"


async def test_a_damaged_row_of_any_table_leaves_another_game_alone(
    world, popes, errors, monkeypatch
):
    monkeypatch.setattr("bot.jobs.timers.HEARTBEAT", 2 * DAY)
    players = await furnish(world, popes)
    await world.stop()
    found, statements = {}, list(damages(world))
    with contextlib.closing(sqlite3.connect(":memory:")) as sound:
        with contextlib.closing(sqlite3.connect(world.path)) as file:
            file.backup(sound)
        for statement in statements:
            with contextlib.closing(sqlite3.connect(world.path)) as file:
                sound.backup(file)
            world.sql(statement)
            dms = {player: len(player.sent_dms) for player in players}
            await world.env.restart_bot(new_bot(world.path))
            harm = [fault async for fault in faults(world, players, dms)]
            logged = errors.take()
            harm += [error for error in logged if error.startswith("Sweep") or "disk" in error]
            found |= {statement[:70]: (harm, logged[:2])} if harm else {}
            await world.stop()
    assert not found, "\n".join(map(str, found.items()))
    assert len({statement.split()[1] for statement in statements}) >= 20
