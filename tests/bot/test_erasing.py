import contextlib
import sqlite3

from db.files import beside
from tests.bot.world import HOUR


async def test_a_name_that_is_deleted_during_a_backup_leaves_the_log_within_an_hour(world):
    zebedee = world.person("Zebedee")
    await zebedee.slash("new", game="pathogen")
    database = world.env.bot.services.tables.store.database
    await database.run("PRAGMA busy_timeout = 0")
    with contextlib.closing(sqlite3.connect(world.path, isolation_level=None)) as backup:
        backup.execute("BEGIN")
        backup.execute("SELECT * FROM seats").fetchall()
        await zebedee.tap(
            await zebedee.tap(await zebedee.slash("privacy"), "forget-ask:"), "forget:"
        )
        assert b"Zebedee" in beside(world.path, "-wal").read_bytes()
    await world.wait(HOUR + 60)
    assert b"Zebedee" not in beside(world.path, "-wal").read_bytes() + world.path.read_bytes()
