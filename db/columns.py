"""Rows to SQL values and back. Enums and JSON are parsed here and nowhere else."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, fields, is_dataclass
from enum import EnumType
from functools import cache
from typing import Annotated, NamedTuple, TypeAlias, TypeVar, get_args, get_type_hints

from pydantic import TypeAdapter

from db.errors import DamagedRow

T = TypeVar("T")

Json: TypeAlias = Annotated[T, "json"]
"""A column that is stored as JSON. Its field needs a default, and its row must be a `JsonRow`."""
Joined: TypeAlias = Annotated[T, "joined"]
"""A field that is no column of its row."""


@dataclass(kw_only=True)
class JsonRow:
    """A row that loads even if its JSON is damaged, so that its game can be listed and ended."""

    damaged: Joined[dict[str, object]] = field(default_factory=dict, repr=False)
    """What such columns hold, which a save puts back untouched. Their fields have the default."""


class _Column(NamedTuple):
    parse: Callable[[str], object] | None = None
    json: TypeAdapter[object] | None = None


def as_text(stored: bytes) -> str:
    """By itself, sqlite3 reports one bad byte just as it does a failing disk."""
    return stored.decode(errors="replace")


def columns(kind: type) -> tuple[str, ...]:
    return tuple(_columns(kind))


def from_rows(kind: type[T], rows: Iterable[sqlite3.Row]) -> list[T]:
    return [kind(**_parsed(kind, row)) for row in rows]


def stored_values(row: object, names: Iterable[str]) -> list[object]:
    kind: type = type(row)
    damaged = row.damaged if isinstance(row, JsonRow) else {}
    return [
        damaged[name] if name in damaged else _stored(_columns(kind)[name], getattr(row, name))
        for name in names
    ]


def _stored(column: _Column, value: object) -> object:
    if column.json is None or value is None:
        return value
    return column.json.dump_json(value).decode()


def _parsed(kind: type, row: sqlite3.Row) -> dict[str, object]:
    values: dict[str, object] = {}
    damaged: dict[str, object] = {}
    for name, column in _columns(kind).items():
        stored = row[name]
        try:
            values[name] = column.parse(stored) if column.parse and stored is not None else stored
        except ValueError as error:
            if column.json is None:
                raise DamagedRow(f"{kind.__name__}.{name}: {error}") from error
            damaged[name] = stored
    return values | {"damaged": damaged} if damaged else values


@cache
def _columns(kind: type) -> dict[str, _Column]:
    assert is_dataclass(kind)
    hints = get_type_hints(kind, include_extras=True)
    names = [each.name for each in fields(kind) if "joined" not in get_args(hints[each.name])]
    return {name: _column(hints[name]) for name in names}


def _column(hint: object) -> _Column:
    parts = get_args(hint)
    if "json" in parts:
        adapter: TypeAdapter[object] = TypeAdapter(parts[0])
        return _Column(adapter.validate_json, adapter)
    return _Column(next((part for part in (hint, *parts) if isinstance(part, EnumType)), None))
