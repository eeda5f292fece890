"""How the command line speaks."""

import io
import logging
import os
import re
import shutil
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import NoReturn

import typer
from rich.console import Console

from bot.envfile import BadEnvFile
from db.files import Fault, UnusableFile
from render.voice import Voice


class _HostVoice(Voice):
    def __call__(self, key: str, /, **variables: str | int | float) -> str:
        """A command that is not on the PATH is suggested as the host typed it."""
        text = super().__call__(key, **variables)
        if Path(sys.argv[0]).stem == "pesthouse" and not shutil.which("pesthouse"):
            return text.replace("`pesthouse ", f"`{sys.argv[0]} ")
        return text


def host_language(environment: Mapping[str, str]) -> str:
    """As gettext finds it: `ja_JP.UTF-8` is `ja`."""
    names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
    setting = next((environment[name] for name in names if environment.get(name)), "")
    return re.split(r"[_.:@]", setting)[0]


VOICE = _HostVoice(host_language(os.environ))

# Paths and records are the user's own text, so nothing in them is markup.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)

# An interaction's token is part of its address, which network errors quote.
_INTERACTION_TOKEN = re.compile(r"(/(?:webhooks|interactions)/\d+/)[\w.-]+")

_FAULTS: dict[Fault, str] = {
    "in-use": "file-in-use",
    "unwritable": "file-unwritable",
    "folder": "file-folder",
    "no-folder": "file-no-folder",
    "missing": "file-missing",
    "damaged": "file-damaged",
    "foreign": "file-foreign",
    "newer": "file-newer",
    "upgrade": "file-upgrade",
    "exists": "file-exists",
}


class Problem(Exception):
    """One sentence that tells the host what to put right."""


def allow_any_letter() -> None:
    """Windows gives a redirected stream its local code page, which lacks most letters."""
    if isinstance(sys.stdout, io.TextIOWrapper) and sys.stdout.errors == "strict":
        sys.stdout.reconfigure(errors="backslashreplace")


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence.replace("**", ""), err=True)
    raise typer.Exit(1)


def sentence_for(problem: Problem | BadEnvFile | UnusableFile, subject: str = "file") -> str:
    """A fault may have words of its own for a backup, whose remedies are not the database's."""
    if isinstance(problem, Problem):
        return str(problem)
    if isinstance(problem, BadEnvFile):
        return VOICE(problem.message, **problem.facts)
    key = _FAULTS[problem.fault]
    key = f"{key}.{subject}" if VOICE.has(f"{key}.{subject}") else key
    return VOICE(key, path=str(problem.path), cause=problem.cause)


@contextmanager
def problems_are_fatal() -> Iterator[None]:
    try:
        yield
    except (Problem, BadEnvFile, UnusableFile) as problem:
        fail(sentence_for(problem))


class _Redacting(logging.Formatter):
    def __init__(self, token: str) -> None:
        super().__init__("{asctime} {levelname} {name}: {message}", "%Y-%m-%d %H:%M:%S", "{")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record).replace(self._token, "[token]")
        return _INTERACTION_TOKEN.sub(r"\1[token]", text)


@contextmanager
def logging_without(token: str) -> Iterator[None]:
    """Log to standard error. Whatever a message or a traceback quotes, the token is left out."""
    handler, root = logging.StreamHandler(), logging.getLogger()
    handler.setFormatter(_Redacting(token))
    level = root.level
    root.addHandler(handler)
    root.setLevel(logging.INFO)
    # Its only news is that it is logging in, which would bury a failure's one sentence.
    logging.getLogger("discord.client").setLevel(logging.WARNING)
    try:
        yield
    finally:
        root.removeHandler(handler)
        root.setLevel(level)
