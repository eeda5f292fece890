import itertools
import locale
import os
import sys
from pathlib import Path

import pytest

from bot import envfile
from bot.cli import login
from bot.cli.output import Problem, sentence_for
from bot.settings import Settings

TOKEN = "MTIz.made-up.only_for-tests"
EXAMPLE = (Path(__file__).parents[2] / ".env.example").read_text(encoding="utf-8")


def load(data):
    Path(".env").write_bytes(data.encode() if isinstance(data, str) else data)
    return Settings()


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """The current folder, which has no token to use."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"]
)
def test_any_unicode_and_any_line_ending_is_read(folder, encoding, newline):
    text = f"DISCORD_TOKEN={TOKEN}{newline}# 注{newline}DATABASE_PATH=Zoë/疫病.db{newline}"
    settings = load(text.encode(encoding))
    assert (settings.token, settings.database_path) == (TOKEN, folder / "Zoë" / "疫病.db")


@pytest.mark.parametrize(
    "line",
    [
        'DISCORD_TOKEN="{}"',
        "DISCORD_TOKEN='{}'",
        "DISCORD_TOKEN=“{}”",
        'DISCORD_TOKEN="{}',
        "DISCORD_TOKEN=<{}>",
        "  DISCORD_TOKEN \t=  {}  ",
        "DISCORD_TOKEN=\u00a0{}\u200b",
        "export DISCORD_TOKEN={}",
        "set DISCORD_TOKEN={}",
        '$env:DISCORD_TOKEN = "{}"',
        '"DISCORD_TOKEN={}" ',
        "DISCORD_TOKEN: {}",
        "discord_token={}",
        "DISCORD_TOKEN=Bot {}",
        'DISCORD_TOKEN=" bot  {} "',
        "DISCORD_TOKEN={} # mine",
        "DISCORD_TOKEN='{}' # it's mine",
        "DISCORD_TOKEN=old\nDISCORD_TOKEN={}\nDISCORD_TOKEN=",
        "OTHER=\nDISCORD_TOKEN={}",
    ],
)
def test_the_token_is_read_however_it_is_typed(line):
    assert load(line.format(TOKEN)).token == TOKEN


def refusal(data):
    with pytest.raises(envfile.BadEnvFile) as problem:
        load(data)
    return sentence_for(problem.value)


def test_a_line_that_powershell_appended_is_read():
    assert load(EXAMPLE.encode() + f"DISCORD_TOKEN={TOKEN}\r\n".encode("utf-16-le")).token == TOKEN


def test_the_example_means_the_defaults():
    assert load(EXAMPLE) == Settings(_env_file=None)


@pytest.mark.parametrize("quote", ["", '"', "'"])
def test_a_windows_path_keeps_its_backslashes(quote):
    path = r"C:\new games\bot\table#1.db"
    assert str(load(f"DATABASE_PATH={quote}{path}{quote}").database_path).endswith(path)


def test_a_path_may_start_at_home_or_at_a_variable(folder, monkeypatch):
    monkeypatch.setenv("GAMES", str(folder))
    assert load("DATABASE_PATH=~/a.db").database_path == Path.home() / "a.db"
    assert load("DATABASE_PATH=${GAMES}/a.db").database_path == folder / "a.db"


@pytest.mark.parametrize("line", [TOKEN, f"DISCORD TOKEN={TOKEN}", 'DATABASE_PATH="a.db'])
def test_a_line_that_makes_no_sense_is_named_and_not_quoted(line):
    said = refusal(f"# Mine\n{line}")
    assert said.startswith(f"Line 2 of {envfile.location()} is not a setting")
    assert TOKEN not in said


def test_a_legacy_encoding_is_the_machines_own_or_is_refused(monkeypatch):
    monkeypatch.setattr(locale, "getencoding", lambda: "cp1252")
    assert load("DATABASE_PATH=Zoë.db".encode("cp1252")).database_path.name == "Zoë.db"
    monkeypatch.setattr(locale, "getencoding", lambda: "utf-8")
    assert load(f"# Zoë\nDISCORD_TOKEN={TOKEN}".encode("cp1252")).token == TOKEN
    assert "again with UTF-8" in refusal("DATABASE_PATH=Zoë.db".encode("cp1252"))


@pytest.mark.parametrize("own", ["utf-8", "cp1252", "cp932"])
def test_a_path_is_read_as_it_was_written_or_is_refused(monkeypatch, own):
    monkeypatch.setattr(locale, "getencoding", lambda: own)
    names = ["Zoë", "é", "Иван", "あ", "山田", "一", "Łódź", "x\u200b"]
    encodings = ["utf-8", "utf-16", "utf-16-le", "utf-16-be", "cp1252" if own == "utf-8" else own]
    for name, encoding, end in itertools.product(names, encodings, ["", "\r\n"]):
        try:
            line = f"DATABASE_PATH={name}.db{end}".encode(encoding)
        except UnicodeEncodeError:
            continue
        for data in (line, EXAMPLE.encode() + line):
            try:
                read = load(data).database_path.name
            except envfile.BadEnvFile:
                assert encoding != "utf-8"
                assert (encoding, data) != ("utf-16", line)
            else:
                assert read == f"{name.rstrip(chr(0x200B))}.db", data


def test_a_path_that_the_system_cannot_spell_is_refused(monkeypatch):
    monkeypatch.setattr(sys, "getfilesystemencoding", lambda: "ascii")
    assert "cannot put in a file's name" in refusal("DATABASE_PATH=Zoë.db")


def test_rich_text_is_named():
    assert "was saved as rich text" in refusal("{\\rtf1\\ansi DISCORD_TOKEN=a}")


def test_the_environment_wins_unless_it_is_empty(monkeypatch):
    monkeypatch.setenv("DISCORD_TOKEN", "Bot other")
    assert load(f"DISCORD_TOKEN={TOKEN}").token == "other"
    monkeypatch.setenv("DISCORD_TOKEN", "")
    assert Settings().token == TOKEN


def test_settings_take_plain_strings_and_do_not_show_the_token(folder):
    settings = Settings(discord_token=TOKEN, database_path="a.db")
    assert (settings.token, settings.database_path) == (TOKEN, folder / "a.db")
    assert TOKEN not in f"{settings} {settings!r} {settings.model_dump()}"


def test_notepads_ending_is_spotted():
    Path(".env.txt").write_text(f"DISCORD_TOKEN={TOKEN}")
    with pytest.raises(Problem, match=r"\.env\.txt: rename it"):
        login.require_token(Settings().token)


def test_saving_a_token_keeps_the_other_lines():
    load("# Zoë\r\nexport DISCORD_TOKEN=old\r\nDATABASE_PATH=a.db".encode("utf-16"))
    envfile.save_token(TOKEN)
    saved = Path(".env")
    assert saved.read_text("utf-8") == f"# Zoë\nDATABASE_PATH=a.db\nDISCORD_TOKEN={TOKEN}\n"
    assert os.name != "posix" or saved.stat().st_mode & 0o777 == 0o600
