"""Reads `.env` as editors and shells really save it, and writes the token to it.

python-dotenv reads only UTF-8, skips a line that it cannot parse, and turns the backslashes of a
quoted Windows path into control characters.
"""

import os
import re
import sys
import unicodedata
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from bot.decoding import UNREADABLE, decoded
from db.files import OWNER_ONLY, beside, create_private

TOKEN = "discord_token"
_PATHS = ("database_path", "second_backup_folder")
NAMES = (TOKEN, *_PATHS, "health_url", "host_contact", "privacy_policy_url")

_LINE = re.compile(r"(?:export\s+|set\s+|\$env:)?([a-z_][\w.-]*)\s*(?:[=＝]|:\s)\s*(.*)", re.I)
_LINE_END = re.compile(r"\r\0*\n|[\r\n]")
_QUOTED = re.compile(r"""(?:"(.*?)"|'(.*?)'|[“„](.*?)[”“]|‘(.*?)’)\s*(?:[#;].*)?""")
_COMMENT = r"(^|\s+)#.*"
_COMMENT_IN_WORDS = r"(^|\s+)#(\s.*|$)"
"""A contact may name a channel, as in `ask in #help`."""
_INVISIBLE = dict.fromkeys(map(ord, "\0\ufeff\u200b\u200e\u200f\u202a\u202c\u2060\x1a"))
_MISNAMED = (".env.txt", "env.txt", ".env.rtf", "env", ".env.example.txt")


class BadEnvFile(Exception):
    """Names a message and its facts, which the command line puts into words."""

    def __init__(self, message: str, /, **facts: str) -> None:
        super().__init__(message, facts)
        self.message, self.facts = message, facts


@dataclass(frozen=True)
class Entry:
    line: int
    name: str
    value: str


def location() -> Path:
    return Path(".env").absolute()


def values(path: Path) -> dict[str, str]:
    """The environment wins over the file, and in the file the last value wins."""
    return {
        entry.name: entry.value
        for entry in entries(path.absolute())
        if entry.value and entry.name in NAMES and not in_environment(entry.name)
    }


def in_environment(name: str) -> bool:
    return any(key.lower() == name and value for key, value in os.environ.items())


def misnamed() -> Path | None:
    """A file that was meant to be `.env`. Notepad adds `.txt`, and Explorer then hides it."""
    return next((path for name in _MISNAMED if (path := Path(name).absolute()).is_file()), None)


def entries(path: Path) -> list[Entry]:
    """No message quotes a line, since any line may hold the token."""
    found = []
    for number, line in enumerate(_lines(path), start=1):
        if not line.strip() or line.strip().startswith(("#", ";")):
            continue
        entry = _entry(number, line)
        if entry is None:
            message = "env-bad-encoding" if any(map(_is_garbled, line)) else "env-bad-line"
            raise BadEnvFile(message, path=str(path), line=str(number))
        if entry.name in NAMES and any(map(_is_garbled, entry.value)):
            raise BadEnvFile("env-bad-encoding", path=str(path), line=str(number))
        if entry.name in _PATHS and not _can_name_a_file(entry.value):
            raise BadEnvFile("env-bad-letters", path=str(path), line=str(number))
        found.append(entry)
    return found


def save_token(token: str) -> None:
    """Replace the token's line, and keep every other."""
    path = location()
    lines = [line for line in _lines(path) if not _sets_token(line)]
    text = "\n".join([*lines, f"{TOKEN.upper()}={token}"]) + "\n"
    draft = beside(path.resolve(), ".partial")
    try:
        create_private(draft)
        with suppress(OSError):
            draft.chmod(OWNER_ONLY)
        draft.write_text(text, encoding="utf-8")
        draft.replace(path.resolve())
    except OSError as error:
        with suppress(OSError):
            draft.unlink()
        cause = error.strerror or str(error)
        raise BadEnvFile("cli-cannot-write", path=str(path), cause=cause) from None


def _sets_token(line: str) -> bool:
    entry = _entry(0, line)
    return entry is not None and entry.name == TOKEN


def _lines(path: Path) -> list[str]:
    try:
        # Some people name their virtual environment .env.
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        cause = error.strerror or str(error)
        raise BadEnvFile("cli-cannot-read", path=str(path), cause=cause) from None
    if data.startswith(b"{\\rtf"):
        raise BadEnvFile("env-rich-text", path=str(path))
    text = decoded(data)
    # Any setting has plain letters. A wrong guess at UTF-16 leaves none.
    if text.translate(_INVISIBLE) and not any(map(str.isascii, text)):
        raise BadEnvFile("env-bad-encoding", path=str(path), line="1")
    lines = [_visible(line) for line in _LINE_END.split(text)]
    return lines if lines[-1] else lines[:-1]


def _visible(line: str) -> str:
    """PowerShell's >> adds UTF-16 to any file. Without its NULs, only plain letters are right."""
    if "\0" in line.strip("\0"):
        line = re.sub(r"[^\0]{2,}", UNREADABLE, line)
    return line.translate(_INVISIBLE)


def _entry(number: int, line: str) -> Entry | None:
    # cmd's `echo "NAME=value" > .env` keeps the quotes.
    match = _LINE.fullmatch(_unquoted(line.strip()) or line.strip())
    if match is None:
        return None
    name, value = match[1].lower(), _unquoted(match[2])
    if value is None:
        value = re.sub(_COMMENT_IN_WORDS if name == "host_contact" else _COMMENT, "", match[2])
        if name in _PATHS and value.startswith(tuple("\"'“„‘")):
            return None
    return Entry(number, name, value.strip())


def _unquoted(text: str) -> str | None:
    match = _QUOTED.fullmatch(text)
    return "".join(match.groups("")) if match else None


def _can_name_a_file(text: str) -> bool:
    try:
        text.encode(sys.getfilesystemencoding())
    except UnicodeEncodeError:
        return False
    return True


def _is_garbled(character: str) -> bool:
    is_control = unicodedata.category(character) == "Cc" and character != "\t"
    return is_control or character == UNREADABLE
