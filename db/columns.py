"""Rows to SQL values and back. Enums and JSON are parsed here and nowhere else."""

import sqlite3
from collections.abc import Callable, Iterable
from dataclasses import MISSING, Field, dataclass, field, fields, is_dataclass
from enum import EnumType
from functools import cache
from types import NoneType
from typing import (
    Annotated,
    NamedTuple,
    TypeAlias,
    TypeVar,
    cast,
    get_args,
    get_type_hints,
)

from pydantic import TypeAdapter

from db.errors import DamagedRow

T = TypeVar("T")

Json: TypeAlias = Annotated[T, "json"]
"""A column that is stored as JSON. Its field needs a default, and its row must be a `JsonRow`."""
Joined: TypeAlias = Annotated[T, "joined"]
"""A field that is no column of its row."""


@dataclass(kw_only=True)
class JsonRow:
    """A row that loads even if it is damaged, so that its game can be listed and ended."""

    damaged: Joined[dict[str, object]] = field(default_factory=dict, repr=False)
    """What such columns hold, which a save puts back unless the field was set meanwhile."""


class ExactRow:
    """A row of one game's history, for which nothing can stand in."""


class _Column(NamedTuple):
    parse: Callable[[str], object]
    """Raises a `ValueError` for what the column should not hold."""
    blank: Callable[[], object]
    """What stands in for a damaged value."""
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
    known, damaged = _columns(kind), row.damaged if isinstance(row, JsonRow) else {}
    return [
        damaged[name]
        if name in damaged and getattr(row, name) == known[name].blank()
        else _stored(known[name], getattr(row, name))
        for name in names
    ]


def _stored(column: _Column, value: object) -> object:
    if column.json is None or value is None:
        return value
    return column.json.dump_json(value).decode()


def _parsed(kind: type, row: sqlite3.Row) -> dict[str, object]:
    """One damaged row must not fail a list of many, so only an `ExactRow` refuses to load."""
    values: dict[str, object] = {}
    damaged: dict[str, object] = {}
    for name, column in _columns(kind).items():
        stored = row[name]
        try:
            values[name] = None if stored is None else column.parse(stored)
        except ValueError as error:
            if issubclass(kind, ExactRow):
                raise DamagedRow(f"{kind.__name__}.{name}: {error}") from error
            values[name], damaged[name] = column.blank(), stored
    return values | {"damaged": damaged} if damaged and issubclass(kind, JsonRow) else values


@cache
def _columns(kind: type) -> dict[str, _Column]:
    assert is_dataclass(kind)
    hints = get_type_hints(kind, include_extras=True)
    stored = [each for each in fields(kind) if "joined" not in get_args(hints[each.name])]
    return {each.name: _column(each, hints[each.name]) for each in stored}


def _column(of: Field[object], hint: object) -> _Column:
    is_json = "json" in get_args(hint)
    adapter: TypeAdapter[object] = TypeAdapter(get_args(hint)[0] if is_json else cast(type, hint))
    if is_json:
        return _Column(adapter.validator.validate_json, _blank(of, hint), adapter)
    return _Column(adapter.validator.validate_python, _blank(of, hint))


def _blank(of: Field[object], hint: object) -> Callable[[], object]:
    if of.default_factory is not MISSING:
        return of.default_factory
    if of.default is not MISSING:
        return lambda: of.default
    if NoneType in get_args(hint):
        return lambda: None
    if isinstance(hint, EnumType):
        return lambda: next(iter(hint))
    return str if hint is str else int
