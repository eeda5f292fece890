"""The options that belong to a table, and the list of all that a lobby can set."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from pydantic.json_schema import JsonSchemaValue

from bot.tables.clock import HOUR
from db.rows import Table, TableSummary
from render.voice import DEFAULT_LOCALE, LOCALES
from rules import GAMES
from rules.game import read_options

OptionValue = bool | int | str | None

_LIMIT_HOURS = {"off": 0, "half-day": 12, "day": 24, "two-days": 48, "three-days": 72, "week": 168}


class TableOptions(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    reactions: Literal["quick", "ask"] = "quick"
    reaction_hours: int = Field(4, ge=1, le=24)
    turn_limit: Literal["off", "half-day", "day", "two-days", "three-days", "week"] = "off"
    hints: Literal["solo", "on", "off"] = "solo"
    keep_boards: bool = False
    language: str = Field(
        DEFAULT_LOCALE, pattern=f"^({'|'.join(LOCALES)})$", json_schema_extra={"enum": [*LOCALES]}
    )

    @classmethod
    def of(cls, table: TableSummary) -> "TableOptions":
        return cls.model_validate(table.house)

    @property
    def turn_seconds(self) -> int:
        return _LIMIT_HOURS[self.turn_limit] * HOUR


def gives_hints(table: Table) -> bool:
    hints = TableOptions.of(table).hints
    people = [seat for seat in table.seats if seat.user_id]
    return hints == "on" or (hints == "solo" and len(people) == 1)


@dataclass(frozen=True)
class Option:
    name: str
    message: str
    """The message that names it, and has its help and its values' names as attributes."""
    value: OptionValue
    default: OptionValue
    values: tuple[OptionValue, ...]
    """Empty for a free text."""


def options_of(table: Table) -> list[Option]:
    """The game's options, and then those of the table that matter to this game."""
    game, table_wide = GAMES[table.game], TableOptions.of(table)
    unused = set() if game.orders else {"reactions"}
    if not game.orders or (table_wide.reactions != "ask" and "reaction_hours" not in table.house):
        unused.add("reaction_hours")
    return [option for option in all_options(table) if option.name not in unused]


def all_options(table: Table) -> list[Option]:
    """Also those that make no difference as the others stand."""
    game = GAMES[table.game]
    own = _listed(game.key, game.configure(table.options))
    return own + _listed("table", TableOptions.of(table))


def apply_options(table: Table, typed: Mapping[str, str]) -> None:
    """Set options from their text. An empty text restores the default."""
    own, table_wide = dict(table.options), dict(table.house)
    texts = {option.name for option in all_options(table) if not option.values}
    for name, text in typed.items():
        chosen = table_wide if name in TableOptions.model_fields else own
        chosen.pop(name, None)
        if text.strip():
            chosen[name] = text if name in texts else text.strip().lower()
    table.options, table.house = (
        model.model_dump(mode="json", exclude_defaults=True)
        for model in (GAMES[table.game].configure(own), read_options(TableOptions, table_wide))
    )


def _listed(owner: str, model: BaseModel) -> list[Option]:
    return [
        Option(
            name, f"{owner}-option-{name}", getattr(model, name), field["default"], _values(field)
        )
        for name, field in _fields(type(model)).items()
    ]


@cache
def _fields(model: type[BaseModel]) -> dict[str, JsonSchemaValue]:
    fields: dict[str, JsonSchemaValue] = model.model_json_schema()["properties"]
    return fields


def _values(field: JsonSchemaValue) -> tuple[OptionValue, ...]:
    if field.get("type") == "boolean":
        return (False, True)
    if "minimum" in field:
        return tuple(range(field["minimum"], field["maximum"] + 1))
    return tuple(field.get("enum", ()))


def typed_options(line: str) -> dict[str, str]:
    """`short, reactions=ask` as names and values. A value runs up to the next `name=`."""
    models: tuple[type[BaseModel], ...] = (TableOptions, *(game.Options for game in GAMES.values()))
    switches = {name for model in models for name in model.model_fields}
    flags, *pairs = re.split(r"(\w+)\s*[=:]", unicodedata.normalize("NFKC", line))
    options = dict.fromkeys(flags.lower().replace(",", " ").split(), "true")
    for name, value in zip(pairs[::2], pairs[1::2], strict=True):
        first, *rest = value.replace(",", " ").split() or [""]
        trailing = [word for word in rest if word.lower() in switches]
        options[name.lower()] = " ".join((first, *(word for word in rest if word not in trailing)))
        options |= dict.fromkeys(map(str.lower, trailing), "true")
    return options
