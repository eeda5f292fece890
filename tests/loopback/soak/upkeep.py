"""Kills in the host's own work: an upgrade, a backup, a restore and `pesthouse forget`."""

import asyncio
import re
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager
from pathlib import Path

from bot.cli import forget
from bot.settings import Settings
from db import archives, schema, tombstones
from db.backups import Backups

FIRST_RELEASE = Path(__file__).parents[2] / "bot" / "fixtures" / "format-1.db"
_LONGEST_DELAY = 0.003


class Upkeep:
    """Each method kills one command, or lets it finish if it is too quick, and checks the files."""

    def __init__(self, bot, random):
        self.bot, self.random = bot, random
        self._steps = {}
        self._is_upgrading = False

    async def prepare(self):
        """Run each command once unharmed, which also shows how many steps it takes."""
        self._lay_out_first_release()
        self._old = self._keep("old")
        self._games = games_in(self.bot.database)
        await self._upgrade()
        [(self._user,)] = ask(self.bot.database, "SELECT min(user_id) FROM seats")
        await self._run("backup")
        self._backup = Backups(self.bot.database).listed()[-1].path.name
        self._upgraded = self._keep("upgraded")
        await self._run("forget", self._user)
        self._forgotten, self._later = self._keep("forgotten"), dump(self.bot.database)
        self._seats_left = seats_in(self.bot.database)
        await self._run("restore", self._backup)
        await asyncio.to_thread(self._check_recovered, self.bot.database, is_deleted=True)

    async def migration(self):
        """Half of them go on from the last kill's files."""
        if not self._is_upgrading or self.random.random() < 0.5:
            self._go_back_to(self._old)
        self._is_upgrading = was_killed = await self._upgrade()
        return was_killed

    async def backup(self):
        self._go_back_to(self._forgotten)
        was_killed = await self._run("backup")
        for backups in self._settings(self.bot.database).backups:
            for made in backups.listed():
                if made.occasion == "manual" and made.path.name != self._backup:
                    assert dump(made.path) == self._later
        assert dump(self.bot.database) == self._later
        return was_killed

    async def restore(self):
        self._go_back_to(self._forgotten)
        was_killed = await self._run("restore", self._backup)
        with self._copied() as database:
            if dump(database) != self._later:
                assert seats_in(database) in (self._seats_before, self._seats_left)
                [kept] = [b for b in Backups(database).listed() if b.occasion == "before-restore"]
                assert dump(kept.path) == self._later
            await asyncio.to_thread(self._check_recovered, database, is_deleted=True)
        return was_killed

    async def deletion(self):
        self._go_back_to(self._upgraded)
        was_killed = await self._run("forget", self._user)
        with self._copied() as database:
            is_noted = bool(ask(database, tombstones.STORED))
            assert seats_in(database) == (self._seats_left if is_noted else self._seats_before)
            is_asked = bool(tombstones.read(tombstones.folder_of(database)))
            await asyncio.to_thread(self._check_recovered, database, is_deleted=is_asked)
        return was_killed

    async def _upgrade(self):
        # With this token the start ends just after the upgrade.
        was_killed = await self._run("run", DISCORD_TOKEN="refused")
        with self._copied() as database:
            [(version,)] = ask(database, "PRAGMA user_version")
            assert version == len(schema.migrations()) or (was_killed and version == 1)
            assert games_in(database) == self._games
            backups = Backups(database).listed()
            assert backups or version == 1
            assert all(games_in(backup.path) == self._games for backup in backups[-1:])
            if not was_killed:
                assert not ask(
                    database,
                    "SELECT 1 FROM moments JOIN tables ON id = table_id WHERE status = 'over'",
                )
                assert not list(database.parent.rglob("*.partial*"))
            self._seats_before = seats_in(database)
        return was_killed

    async def _run(self, command, *arguments, **settings):
        bot, steps = self.bot, self._steps.get(command)
        delay = self.random.choice([0, self.random.uniform(0, _LONGEST_DELAY)])
        bot.set_fuse(steps and self.random.randint(1, steps), delay, lit="at once")
        await bot.launch(command, *arguments, SECOND_BACKUP_FOLDER="second", **settings)
        code, output = await bot.exit_code(), bot.take_output()
        if code == -signal.SIGKILL:
            return True
        assert code == 0 or "refused the token" in output, output
        self._steps.setdefault(command, int(re.search(r"steps: (\d+)", output)[1]))
        return False

    def _check_recovered(self, database, is_deleted):
        """As the next start leaves it."""
        assert forget.catch_up(self._settings(database))
        assert seats_in(database) == (self._seats_left if is_deleted else self._seats_before)
        assert bool(ask(database, f"SELECT 1 FROM people WHERE id = {self._user}")) != is_deleted
        assert ask(database, "PRAGMA integrity_check") == [("ok",)]
        assert not list(database.parent.rglob("*.partial*"))

    def _settings(self, database):
        second = database.parent / "second"
        return Settings(None, database_path=database, second_backup_folder=second)

    def _lay_out_first_release(self):
        """Its four running games, and a finished copy of each for the upgrade to pack."""
        (self.bot.folder / "second").mkdir(parents=True)
        shutil.copyfile(FIRST_RELEASE, self.bot.database)
        with closing(sqlite3.connect(self.bot.database)) as connection, connection:
            for name in ("tables", "seats", "log", "moments"):
                changes = (
                    "table_id = table_id + 4"
                    if name != "tables"
                    else "id = id + 4, status = 'over'"
                )
                connection.executescript(
                    f"CREATE TEMP TABLE copies AS SELECT * FROM {name};"
                    f" UPDATE copies SET {changes};"
                    f" INSERT INTO {name} SELECT * FROM copies; DROP TABLE copies"
                )
            connection.execute("UPDATE seats SET awaited_since = NULL WHERE table_id > 4")

    def _keep(self, name):
        return shutil.copytree(self.bot.folder, self.bot.folder.with_name(name))

    def _go_back_to(self, kept):
        self._is_upgrading = False
        shutil.rmtree(self.bot.folder)
        shutil.copytree(kept, self.bot.folder)

    @contextmanager
    def _copied(self):
        """Reading would recover the files, which is for the next process to do."""
        folder = self._keep("inspected")
        try:
            yield folder / self.bot.database.name
        finally:
            shutil.rmtree(folder)


def ask(database, query):
    with closing(sqlite3.connect(database)) as connection:
        return connection.execute(query).fetchall()


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        assert connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        names = connection.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
        return {name: connection.execute(f"SELECT * FROM {name}").fetchall() for (name,) in names}


def seats_in(database):
    return ask(database, "SELECT table_id, seat, max(user_id, 0), name, status FROM seats")


def games_in(database):
    """What an upgrade must keep, however it is stored."""
    rows = dump(database)
    moments = list(rows["moments"])
    for table_id, archive in rows.get("archives", ()):
        moments += [(table_id, *vars(moment).values()) for moment in archives.unpacked(archive)]
    states = ask(database, "SELECT id, status, state FROM tables ORDER BY id")
    return states, rows["log"], sorted(moments), seats_in(database)
