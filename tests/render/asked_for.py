"""Reads the source for the messages that it can ask for: whole ids, and f-strings with gaps.

It errs towards "used": a gap may take a word that its part of the source has for another purpose.
"""

import ast
import re
from collections import defaultdict
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from rules import GAMES

ROOT = Path(__file__).parents[2]
SHARED = "shared"
"""The part of the source that belongs to no game."""

PARAMETERS = {"notice-": "notice", "refused-": "reason"}
"""These gaps take only what is given to a parameter or a variable of that name."""


@dataclass
class Part:
    words: set = field(default_factory=set)
    declared: set = field(default_factory=set)
    """The words that travel between files: constants, enums, types, options and named arguments."""
    patterns: list = field(default_factory=list)
    """Each f-string's fixed pieces, with the words of its own file."""


def pieces_of(node):
    if isinstance(node, ast.Constant):
        return (node.value.partition(".")[0],)
    text = "".join(part.value if isinstance(part, ast.Constant) else "*" for part in node.values)
    return tuple(text.partition(".")[0].split("*"))


def is_text(node):
    return isinstance(node, ast.Constant) and isinstance(node.value, str)


def texts_in(node, skipped=()):
    """Strings and f-strings, but not docstrings or the keys of a look-up such as `facts["key"]`."""
    if is_text(node) or isinstance(node, ast.JoinedStr):
        yield pieces_of(node)
    if isinstance(node, skipped) or (isinstance(node, ast.Expr) and is_text(node.value)):
        return
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, ast.JoinedStr):
        children = [child for child in children if not is_text(child)]
    elif isinstance(node, ast.Subscript) and is_text(node.slice):
        children = children if ast.unparse(node.value) == "Literal" else [node.value]
    for child in children:
        yield from texts_in(child, skipped)


def words_in(tree, skipped=()):
    words = {pieces[0] for pieces in texts_in(tree, skipped) if len(pieces) == 1}
    for node in (node for node in ast.walk(tree) if isinstance(node, ast.ClassDef)):
        if re.search("Enum|Options|BaseModel|Box|Part", " ".join(map(ast.unparse, node.bases))):
            members = (ast.unparse(line) for line in node.body)
            words |= {m[1].lower() for line in members if (m := re.match(r"(\w+)(:| =)", line))}
    return words


def declared_in(tree):
    words = words_in(tree, (ast.FunctionDef, ast.AsyncFunctionDef))
    for node in ast.walk(tree):
        if isinstance(node, ast.keyword | ast.Return) and node.value:
            words |= words_in(node.value, (ast.Call,))
    return words


@cache
def source():
    """Each part of the source, and every module's syntax."""
    parts, trees = defaultdict(Part), []
    for top in ("bot", "db", "render", "rules"):
        for file in (ROOT / top).rglob("*"):
            folder = file.relative_to(ROOT).parts[1]
            part = parts[folder if folder in GAMES else SHARED]
            if file.suffix in (".toml", ".json", ".csv", ".txt", ".js"):
                words = set(re.findall(r"[\w-]+", file.read_text(encoding="utf-8")))
                part.words |= words
            elif file.suffix == ".py":
                trees.append(tree := ast.parse(file.read_text(encoding="utf-8")))
                words = words_in(tree)
                part.words |= words
                part.declared |= declared_in(tree)
                part.patterns += [
                    (pieces, words) for pieces in set(texts_in(tree)) if is_id(pieces)
                ]
    return parts, trees


def is_id(pieces):
    return len(pieces) > 1 and re.fullmatch(r"[a-z-]*-[a-z-]*", "".join(pieces))


@cache
def given_to(parameter):
    """The strings and f-strings that are passed as that parameter, or assigned to its name."""
    nodes = [node for tree in source()[1] for node in ast.walk(tree)]
    places = defaultdict(set)
    for node in nodes:
        is_class = isinstance(node, ast.ClassDef)
        for function in node.body if is_class else [node]:
            if isinstance(function, ast.FunctionDef | ast.AsyncFunctionDef):
                names = [a.arg for a in (*function.args.posonlyargs, *function.args.args)]
                names = [name for name in names if name != "self"]
                if parameter in names and is_class == (function.name == "__init__"):
                    places[node.name].add(names.index(parameter))
    values = []
    for node in nodes:
        if isinstance(node, ast.Call):
            called = getattr(node.func, "attr", None) or getattr(node.func, "id", None)
            values += [value for at, value in enumerate(node.args) if at in places.get(called, ())]
            values += [keyword.value for keyword in node.keywords if keyword.arg == parameter]
        elif isinstance(node, ast.Assign) and getattr(node.targets[0], "id", None) == parameter:
            values.append(node.value)
    return {pieces for value in values for pieces in texts_in(value)}


def fits(text, pieces, can_fill):
    head, *rest = pieces
    if not rest or not text.startswith(head):
        return text == head and not rest
    text = text.removeprefix(head)
    return any(
        fits(text[cut:], rest, can_fill) and can_fill(text[:cut]) for cut in range(len(text) + 1)
    )


def is_asked_for(message):
    parts, _ = source()
    shared, key = parts[SHARED], message.partition("-")[0]
    if key in GAMES:
        return is_asked_for_by_game(message, key)
    if any(message in part.words for part in parts.values()):
        return True
    for prefix, parameter in PARAMETERS.items():
        if message.startswith(prefix):
            rest = message.removeprefix(prefix)
            return any(fits(rest, p, shared.declared.__contains__) for p in given_to(parameter))
    # Any game may break a shared rule. Other gaps take their own file's words, or declared ones.
    anywhere = set().union(*(part.words for part in parts.values())) if key == "refusal" else set()
    return any(
        fits(message, pieces, (words | shared.declared | anywhere).__contains__)
        for pieces, words in shared.patterns
        if message.startswith(pieces[0]) and (pieces[0] or key in words) and has_letters(pieces)
    )


def has_letters(pieces):
    return bool("".join(pieces).strip("-"))


def is_asked_for_by_game(message, key):
    """A game's gaps take its own words, a shared refusal's rule, or another of its f-strings."""
    parts, _ = source()
    own = parts[key]
    patterns = {pieces for part in (own, parts[SHARED]) for pieces, _ in part.patterns}

    def is_word(text):
        is_rule = message == f"{key}-refusal-{text}" and text in parts[SHARED].words
        return text in own.words or text.isdigit() or is_rule

    def can_fill(text):
        nested = (pieces for pieces, _ in own.patterns if has_letters(pieces))
        return is_word(text) or any(fits(text, pieces, is_word) for pieces in nested)

    if message == f"{key}-box":
        return GAMES[key].box_type is not None
    # A presenter's `named_facts` give the start of an id, and a fact gives the rest.
    starts = [(f"{word}-", "") for word in own.words if word.startswith(f"{key}-")]
    candidates = [*filter(has_letters, patterns), *starts]
    return message in own.words or any(fits(message, p, can_fill) for p in candidates)
