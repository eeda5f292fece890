"""The bot and the store name no game."""

import re
from pathlib import Path

import pytest

from render.voice import LOCALES, Voice
from rules import GAMES

ROOT = Path(__file__).parents[1]


def words(text):
    """Identifiers come apart, so `PopesPresenter` and `popes_deck` both hold `popes`."""
    return " ".join(re.findall(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|[^\W\x00-\x7f]+", text)).lower()


def games_named(source):
    """By key, class or title, and only in whole words."""
    found = f" {words(source)} "
    named = set()
    for key, game in GAMES.items():
        titles = [Voice(locale)(f"{key}-name") for locale in LOCALES]
        if any(f" {words(name)} " in found for name in (key, type(game).__name__, *titles)):
            named.add(key)
    return named


@pytest.mark.parametrize("package", ["bot", "db"])
def test_the_bot_and_the_store_name_no_game(package):
    files = [file for file in (ROOT / package).rglob("*") if file.suffix in (".py", ".sql")]
    named = {file: games_named(file.read_text(encoding="utf-8")) for file in files}
    assert named
    assert {file: games for file, games in named.items() if games} == {}


@pytest.mark.parametrize(
    ("source", "key"),
    [
        ('if table.game == "popes":', "popes"),
        ("from rules.pathogen import maps", "pathogen"),
        ("PandemoniumPresenter()", "pandemonium"),
        ("MOST_POPES_PLAYERS = 6", "popes"),
        ("plague_inc_seats = 4", "plagueinc"),
        ("# Plague Inc. has no windows.", "plagueinc"),
        ("WHERE game = 'plagueinc'", "plagueinc"),
    ],
)
def test_a_game_is_found_however_its_name_is_written(source, key):
    assert games_named(source) == {key}


@pytest.mark.parametrize("source", ["pathogenic", "the plague increases", "antipopes = 2"])
def test_a_word_that_only_holds_a_games_name_is_no_game(source):
    assert games_named(source) == set()
