import asyncio
import os
import sys
from dataclasses import dataclass
from pathlib import Path

import pytest

from tests.bot.cli.portal import TOKEN, Portal

ROOT = Path(__file__).parents[3]
PATIENCE = 120


@dataclass
class Ended:
    code: int
    out: str
    err: str

    @property
    def sentence(self):
        """All that a failed command said."""
        assert (self.code, self.out, self.err.count("\n")) == (1, "", 1), self
        return self.err


class Host:
    """A folder with a `.env`, and real processes that can reach only the portal."""

    def __init__(self, folder, port):
        self.folder, self.port = folder, port
        self.database = folder / "data" / "games.sqlite3"
        self.processes = []
        self.configure(TOKEN)

    def configure(self, token):
        text = f"DISCORD_TOKEN={token}\nDATABASE_PATH={self.database}\n"
        (self.folder / ".env").write_text(text, encoding="utf-8")

    async def start(self, *arguments):
        pipe = asyncio.subprocess.PIPE
        process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.bot.cli.launcher", str(self.port), *arguments),
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"},
            stdin=pipe,
            stdout=pipe,
            stderr=pipe,
        )
        self.processes.append(process)
        return process

    async def wait_for(self, stream, text):
        seen = ""
        while text not in seen:
            line = await asyncio.wait_for(stream.readline(), PATIENCE)
            assert line, seen
            seen += line.decode()
        return seen

    async def finish(self, process, typed=""):
        out, err = await asyncio.wait_for(process.communicate(typed.encode()), PATIENCE)
        assert TOKEN.encode() not in out + err
        assert b"FORBIDDEN" not in err
        return Ended(process.returncode, out.decode(), err.decode())

    async def run(self, *arguments, typed=""):
        return await self.finish(await self.start(*arguments), typed)


@pytest.fixture
async def portal():
    portal = Portal()
    await portal.start()
    yield portal
    await portal.stop()


@pytest.fixture
async def host(tmp_path, portal):
    host = Host(tmp_path, portal.port)
    yield host
    for process in host.processes:
        if process.returncode is None:
            process.kill()
            await process.communicate()


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, which has no token to use."""
    monkeypatch.chdir(tmp_path)
    return tmp_path
