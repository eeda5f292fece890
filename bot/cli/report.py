"""The lines that `pesthouse doctor` prints."""

import platform
from collections.abc import Iterator
from contextlib import contextmanager

from bot import __version__
from bot.cli.output import VOICE, Problem, console, sentence_for
from bot.envfile import BadEnvFile
from db.files import SQLITE_VERSION, UnusableFile


class Report:
    def __init__(self) -> None:
        self.problems = 0

    def ok(self, key: str, **facts: str | int) -> None:
        console.print(VOICE("doctor-line.ok", text=VOICE(key, **facts)))

    def note(self, key: str, **facts: str | int) -> None:
        console.print(VOICE("doctor-line.note", text=VOICE(key, **facts)))

    def problem(self, sentence: str) -> None:
        self.problems += 1
        console.print(VOICE("doctor-line.problem", text=sentence))

    @contextmanager
    def checking(self) -> Iterator[None]:
        """A problem ends its own check, and no other."""
        try:
            yield
        except (Problem, BadEnvFile, UnusableFile) as problem:
            self.problem(sentence_for(problem))


def versions() -> str:
    return VOICE(
        "doctor-versions",
        version=__version__,
        python=platform.python_version(),
        sqlite=SQLITE_VERSION,
        system=f"{platform.system()} {platform.machine()}",
    )
