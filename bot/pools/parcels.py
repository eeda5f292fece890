"""Work and its result, as the bytes that pass between the bot and a worker process."""

import gc
import io
import pickle
import traceback
from collections.abc import Callable, Mapping
from typing import Any

from rules import GAMES, RuleError
from rules.box import Box


class Unsendable(Exception):
    """A worker cannot rebuild it, as with a lambda or a class of the program's main module."""


def pack(value: object) -> bytes:
    parcel = io.BytesIO()
    try:
        _Packer(parcel).dump(value)
    except Exception as error:
        raise Unsendable(repr(error)) from error
    return parcel.getvalue()


def unpack(parcel: bytes) -> Any:
    try:
        return pickle.loads(parcel)
    except Exception as error:
        raise Unsendable(repr(error)) from error


def games() -> bytes:
    """Every game of this process, so that a worker has the plug-ins without loading the bot."""
    return pack({key: (type(game), _own_fields(game)) for key, game in GAMES.items()})


def prepare(games: bytes, warm_up: Callable[[], object] | None) -> None:
    """In a new worker."""
    for key, (kind, fields) in unpack(games).items():
        if type(GAMES.get(key)) is not kind:
            GAMES[key] = object.__new__(kind)
            vars(GAMES[key]).update(fields)
    if warm_up:
        try:
            warm_up()
        except Exception as error:
            raise Unsendable(repr(error)) from error
    # What is there by now lasts for good, and need not be searched for garbage.
    gc.freeze()


def carry_out(job: bytes) -> bytes:
    """In a worker. Packs the result and the error, of which one is `None`."""
    work, arguments = unpack(job)
    try:
        result = work(*arguments)
    except Exception as error:
        error.add_note(f"In a worker:\n{traceback.format_exc()}")
        return pack((None, error))
    return pack((result, None))


def _own_fields(game: object) -> dict[str, object]:
    """Without the cached properties, which a worker works out for itself."""
    return {name: value for name, value in vars(game).items() if name != "_adapter"}


class _Packer(pickle.Pickler):
    """Games and boxes travel by name and by text, so each side keeps what it has cached on them."""

    def reducer_override(self, value: Any) -> tuple[Callable[..., object], tuple[Any, ...]]:
        if isinstance(value, Box):
            return type(value).from_text, (value.text,)
        if isinstance(value, RuleError):
            # Pickle would call its class with `args`, and lose the facts.
            return _error, (type(value), value.args, vars(value))
        for key, game in GAMES.items():
            if value is game:
                return _game, (key,)
        return NotImplemented  # type: ignore[no-any-return]


def _game(key: str) -> object:
    return GAMES[key]


def _error(kind: type[Exception], args: tuple[object], fields: Mapping[str, object]) -> Exception:
    error = kind.__new__(kind)
    error.args = args
    vars(error).update(fields)
    return error
