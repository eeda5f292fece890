import re
from collections import Counter
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

import render
from render.voice import LOCALES, Voice
from tests.render.asked_for import is_asked_for

FOLDER = Path(render.__file__).parent / "locales"
FILES = sorted(file.name for file in (FOLDER / "en").glob("*.ftl"))


def entries(locale, name="*.ftl"):
    files = sorted((FOLDER / locale).glob(name))
    return [entry for file in files for entry in parse(file.read_text(encoding="utf-8")).body]


class Variables(visitor.Visitor):
    def __init__(self, pattern):
        self.shown, self.selecting = set(), set()
        self.visit(pattern)

    def visit_SelectExpression(self, node):  # noqa: N802
        keys = {variant.key.name for variant in node.variants if hasattr(variant.key, "name")}
        # A language may do without plurals, but not without a choice of meaning.
        if keys - {"zero", "one", "two", "few", "many", "other"}:
            self.selecting |= {(node.selector.id.name, key) for key in keys}
        self.visit(node.variants)

    def visit_VariableReference(self, node):  # noqa: N802
        self.shown.add(node.id.name)


def messages(locale, name):
    """Each message and attribute, with the variables that it shows and the cases that it tells."""
    found = {}
    for entry in entries(locale, name):
        if isinstance(entry, ast.Message):
            patterns = {f"{entry.id.name}.{a.id.name}": a.value for a in entry.attributes}
            patterns |= {entry.id.name: entry.value} if entry.value else {}
            found |= {key: vars(Variables(pattern)) for key, pattern in patterns.items()}
    return found


def test_every_message_is_used():
    texts = "".join(file.read_text(encoding="utf-8") for file in (FOLDER / "en").glob("*.ftl"))
    quoted = set(re.findall(r"\{ ([a-z][\w-]+)", texts))
    names = {entry.id.name for entry in entries("en") if isinstance(entry, ast.Message)}
    assert sorted(name for name in names - quoted if not is_asked_for(name)) == []


@pytest.mark.parametrize(
    "invented",
    [
        *("notice-key", "notice-join", "notice-stale", "refused-by-a-dragon", "refused-idle"),
        *("button-key", "level-no-hints", "join-leave", "popes-roll", "popes-card-notice"),
        *("popes-event-backup", "pathogen-refusal-vikings", "dragon-name"),
    ],
)
def test_a_message_that_nothing_asks_for_would_be_found(invented):
    assert not is_asked_for(invented)


@pytest.mark.parametrize("name", FILES)
@pytest.mark.parametrize("locale", [locale for locale in LOCALES if locale != "en"])
def test_a_translation_has_the_same_messages_and_variables(locale, name):
    assert messages(locale, name) == messages("en", name)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_entry_parses_and_is_defined_once(locale):
    assert [entry.content for entry in entries(locale) if isinstance(entry, ast.Junk)] == []
    names = Counter(entry.id.name for entry in entries(locale) if isinstance(entry, ast.Message))
    assert [name for name, count in names.items() if count > 1] == []


@pytest.mark.parametrize("locale", LOCALES)
def test_bold_text_closes_and_a_list_ends_as_markdown_needs(locale):
    text = "".join(file.read_text(encoding="utf-8") for file in (FOLDER / locale).glob("*.ftl"))
    bold = re.findall(r"\*\*[^*\n]+\*\*.?", text)
    assert [run for run in bold if re.search(r"[。：？！）」]\*\*\w$", run)] == []
    assert re.findall(r"\n +(?:\d\.|-) .*\n +[^\s\d*\[}.-].*", text) == []


def test_an_unknown_language_falls_back_to_english():
    assert Voice("tlh").seat_label(0) == Voice("en-GB").seat_label(0) == "Red"


def test_a_missing_message_is_logged_and_does_not_raise(errors):
    assert Voice()("no-such-message") == "no-such-message"
    assert "no-such-message" in errors.take()[0]
