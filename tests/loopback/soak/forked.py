"""A bot whose processes come from the nursery."""

import asyncio
import contextlib
import json
import os
import signal
import sys
from pathlib import Path

from tests.loopback.process import Bot
from tests.loopback.server import TOKEN


class Nursery:
    def __init__(self, process):
        self._process = process
        self._asking = asyncio.Lock()

    async def ask(self, **request):
        async with self._asking:
            self._process.stdin.write(json.dumps(request).encode() + b"\n")
            return int(await self._process.stdout.readline())


@contextlib.asynccontextmanager
async def nursery_for(discord, deals):
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.loopback.soak.nursery", str(discord.port), str(deals)),
        env=os.environ | {"PYTHONPATH": str(Path(__file__).parents[3]), "PYTHONUTF8": "1"},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield Nursery(process)
    finally:
        process.stdin.close()
        await process.wait()


class Child:
    """As much of asyncio's process as a `Bot` uses."""

    def __init__(self, nursery, pid):
        self._nursery, self.pid, self.returncode = nursery, pid, None

    def send_signal(self, number):
        # Until it is waited for, its number can go to no other process.
        if self.returncode is None:
            os.kill(self.pid, number)

    def kill(self):
        self.send_signal(signal.SIGKILL)

    def terminate(self):
        self.send_signal(signal.SIGTERM)

    async def wait(self):
        if self.returncode is None:
            self.returncode = -1
            self.returncode = await self._nursery.ask(wait=self.pid)
        return self.returncode


class ForkedBot(Bot):
    """Workers inherit its output, so `exit_code` returns only when they have all died too."""

    def __init__(self, discord, folder, nursery):
        super().__init__(discord, folder)
        self._nursery = nursery
        self._fuse = {}
        self._reading = None
        self.set_fuse()

    def set_fuse(self, steps=None, delay=0, lit="by a signal"):
        """For the next process."""
        self._fuse = {"steps": steps, "delay": delay, "lit": lit}

    def prime_fuse(self):
        self.process.send_signal(signal.SIGUSR1)

    async def launch(self, *arguments, **settings):
        self.stop_reading()
        pipe = self.folder.with_suffix(".output")
        pipe.unlink(missing_ok=True)
        os.mkfifo(pipe)
        far_end = os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK))
        pid = await self._nursery.ask(
            arguments=list(map(str, arguments)),
            folder=str(self.folder),
            settings={"DISCORD_TOKEN": TOKEN, "DATABASE_PATH": str(self.database)} | settings,
            output=str(pipe),
            **self._fuse,
        )
        self.process, stream = Child(self._nursery, pid), asyncio.StreamReader()
        protocol = asyncio.StreamReaderProtocol(stream)
        await asyncio.get_running_loop().connect_read_pipe(lambda: protocol, far_end)
        self._reader = asyncio.create_task(self._read(stream))

    def sql(self, statement, *values):
        """One connection for each life, since opening one costs more than most questions."""
        self._reading = self._reading or self._connect("ro")
        return self._reading.execute(statement, values).fetchall()

    def stop_reading(self):
        if self._reading:
            self._reading.close()
        self._reading = None

    def take_output(self):
        output, self.output = self.output, ""
        assert "Traceback" not in output, output
        assert "ERROR" not in output, output
        return output
