import ast as python
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast, parse, visitor

import render
from render.voice import LOCALES, Voice

FOLDER = Path(render.__file__).parent / "locales"


ROOT = FOLDER.parents[1]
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


@cache
def source_texts():
    """The words in the source's strings, names and data, and its f-strings as patterns."""
    words, patterns = set(), set()
    for file in (file for top in ("bot", "render", "rules") for file in (ROOT / top).rglob("*")):
        if file.suffix in (".toml", ".json", ".csv", ".txt"):
            words |= set(re.findall(r"[\w-]+", file.read_text(encoding="utf-8")))
        if file.suffix != ".py":
            continue
        for node in python.walk(python.parse(file.read_text(encoding="utf-8"))):
            if isinstance(node, python.Constant) and isinstance(node.value, str):
                words.add(node.value.partition(".")[0])
            elif isinstance(node, python.AnnAssign) and isinstance(node.target, python.Name):
                words.add(node.target.id)
            elif isinstance(node, python.JoinedStr):
                parts = [p.value if isinstance(p, python.Constant) else "*" for p in node.values]
                patterns.add("".join(parts).partition(".")[0])
    return words, [tuple(p.split("*")) for p in patterns if re.fullmatch(r"[a-z*-]*-[a-z*-]*", p)]


def is_built(key, pieces, depth=2):
    """Whether the key is this f-string, with a word or another f-string in each of its gaps."""
    words, patterns = source_texts()
    head, *rest = pieces
    if not rest or not key.startswith(head):
        return key == head and not rest
    key = key.removeprefix(head)
    return any(
        is_built(key[cut:], rest, depth)
        and (
            key[:cut] in words
            or key[:cut].isdigit()
            or (
                depth > 1
                and any(
                    is_built(key[:cut], p, 1)
                    for p in patterns
                    if any(p[0::2]) and len("".join(p)) > 1
                )
            )
        )
        for cut in range(1, len(key) + 1)
    )


@pytest.mark.parametrize("name", FILES)
def test_every_message_is_used(name):
    words, patterns = source_texts()
    texts = "".join(file.read_text(encoding="utf-8") for file in (FOLDER / "en").glob("*.ftl"))
    used = words | set(re.findall(r"\{ ([a-z][\w-]+)", texts))
    keys = {key.partition(".")[0] for key in messages("en", name)} - used
    assert sorted(key for key in keys if not any(is_built(key, p) for p in patterns)) == []


def test_a_message_that_nothing_asks_for_would_be_found():
    _, patterns = source_texts()
    assert not any(is_built("refused-by-a-dragon", pattern) for pattern in patterns)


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
