from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

import render
from render.voice import LOCALES, Voice

FOLDER = Path(render.__file__).parent / "locales"


def entries(locale):
    files = sorted((FOLDER / locale).glob("*.ftl"))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


@pytest.mark.parametrize("locale", LOCALES)
def test_every_entry_parses_and_is_defined_once(locale):
    assert [entry.content for entry in entries(locale) if isinstance(entry, ast.Junk)] == []
    names = Counter(entry.id.name for entry in entries(locale) if isinstance(entry, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


def test_an_unknown_language_falls_back_to_english():
    assert Voice("tlh").seat_label(0) == Voice("en-GB").seat_label(0) == "Red"


def test_a_missing_message_is_logged_and_does_not_raise(errors):
    assert Voice()("no-such-message") == "no-such-message"
    assert "no-such-message" in errors.take()[0]
