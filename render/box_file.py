"""A box as the commented TOML file that an admin edits."""

import re
import textwrap
import tomllib
from collections.abc import Mapping

import tomlkit
from pydantic import JsonValue, ValidationError

from render.voice import Voice
from rules import GAMES, RuleError
from rules.box import BadBox, Box, as_key
from rules.game import AnyGame

LARGEST_FILE = 64 * 1024

_COMMENT_WIDTH = 96
_LONGEST_ROW = 80
# What word processors and a Japanese keyboard put in the place of TOML's own marks.
_AS_TOML = str.maketrans(
    "“”„＂‘’\u00a0\u3000＝，－−０１２３４５６７８９",
    '""""\'\'  =,--0123456789',
    "\ufeff\u200b\u200e\u200f\u2060\x1a\0",
)


def write(game: AnyGame, box: Box, voice: Voice) -> str:
    lines = [*_comment(voice(f"{game.key}-box")), *_comment(voice("box-file")), ""]
    lines.append(f'game = "{game.key}"')
    # In TOML, whatever follows a table's heading belongs to that table.
    for name, value in sorted(box.data().items(), key=lambda field: isinstance(field[1], dict)):
        lines += ["", *_comment(voice(f"{game.key}-box.{name}"))]
        if isinstance(value, dict):
            lines += [f"[{name}]", *(_line(key, entry) for key, entry in value.items())]
        else:
            lines.append(_line(name, value))
    return "\n".join(lines) + "\n"


def read(text: str, expected: str | None = None) -> tuple[AnyGame, Box]:
    """The game that the file names, or else the `expected` one, and its box. Or a `BadBox`."""
    data = dict(_parsed(text))
    as_typed = next((name for name in data if as_key(name) == "game"), "game")
    key = str(data.pop(as_typed, expected or "")).strip().lower()
    if expected and key != expected:
        raise BadBox("box-other-game", text=key, key=expected)
    game = GAMES.get(key)
    if game is None or game.box_type is None:
        raise BadBox("box-game", games=tuple(k for k, each in GAMES.items() if each.box_type))
    return game, checked(game, data)


def checked(game: AnyGame, data: Mapping[str, JsonValue]) -> Box:
    """For a game that has a box."""
    assert game.box_type
    try:
        return game.box_type.model_validate(data)
    except ValidationError as error:
        raise _first_fault(error, game) from None


class BadComponents(BadBox):
    """A fault that the game itself found, and so must put into words."""

    def __init__(self, game: AnyGame, cause: RuleError) -> None:
        super().__init__(cause.rule, **cause.facts)
        self.game = game


def _parsed(text: str) -> Mapping[str, JsonValue]:
    if text.startswith("{\\rtf"):
        raise BadBox("box-rich-text")
    lines = [_with_tomls_marks(line) for line in text.splitlines()]
    for number, line in enumerate(lines, start=1):
        if "\N{REPLACEMENT CHARACTER}" in line.partition("#")[0]:
            raise BadBox("box-encoding", line=number)
    try:
        return tomllib.loads("\n".join(lines) + "\n")
    except tomllib.TOMLDecodeError as error:
        # Before Python 3.14, the line is only in the message.
        place = re.search(r"at line (\d+)", str(error))
        number = min(int(place[1]) if place else len(lines), len(lines))
        raise BadBox("box-syntax", line=number, text=lines[number - 1]) from None
    except (RecursionError, ValueError):
        raise BadBox("box-not-toml") from None


def _with_tomls_marks(line: str) -> str:
    """What stands in straight quotes is a name, and is left as it is."""
    parts = re.split(r'("(?:[^"\\]|\\.)*")', line)
    return "".join(part if n % 2 else part.translate(_AS_TOML) for n, part in enumerate(parts))


def _first_fault(error: ValidationError, game: AnyGame) -> BadBox:
    # A misspelt key is also a missing one, and the spelling is what must be mended.
    fault = min(error.errors(), key=lambda each: each["type"] != "extra_forbidden")
    context = fault.get("ctx", {})
    if isinstance(cause := context.get("error"), RuleError):
        return BadComponents(game, cause)
    path = (part + 1 if isinstance(part, int) else part for part in fault["loc"] if part != "[key]")
    bounds = (str(context[name]) for name in _BOUNDS if name in context)
    return BadBox(
        "box-value",
        text=".".join(map(str, path)),
        fault=_FAULTS.get(fault["type"], "other"),
        bound=next(bounds, ""),
    )


_BOUNDS = ("le", "ge", "max_length", "min_length", "expected")
_FAULTS = {
    "missing": "missing",
    "extra_forbidden": "unknown",
    "less_than_equal": "high",
    "greater_than_equal": "low",
    "literal_error": "choice",
    "string_pattern_mismatch": "spelling",
    **dict.fromkeys(("too_long", "string_too_long"), "long"),
    **dict.fromkeys(("too_short", "string_too_short"), "short"),
    **dict.fromkeys(("int_type", "int_parsing", "int_from_float"), "number"),
    **dict.fromkeys(("bool_type", "bool_parsing"), "switch"),
    **dict.fromkeys(("tuple_type", "list_type"), "list"),
    "string_type": "text",
}


def _line(key: str, value: JsonValue) -> str:
    name, text = tomlkit.key(key).as_string(), _inline(value)
    if isinstance(value, list) and len(text) > _LONGEST_ROW:
        text = "[\n" + "".join(f"    {_inline(entry)},\n" for entry in value) + "]"
    return f"{name} = {text}"


def _inline(value: JsonValue) -> str:
    if isinstance(value, dict):
        pairs = (f"{tomlkit.key(key).as_string()} = {_inline(v)}" for key, v in value.items())
        return f"{{ {', '.join(pairs)} }}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return tomlkit.item(value).as_string()


def _comment(text: str) -> list[str]:
    return [f"# {row}" for line in text.splitlines() for row in textwrap.wrap(line, _COMMENT_WIDTH)]
