"""A box: the components of a game as data, which a server's admins may replace."""

import hashlib
import re
import tomllib
import unicodedata
from functools import cache, cached_property, lru_cache
from importlib import resources
from typing import Annotated, Any, Self, TypeAlias, TypeVar

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    PlainSerializer,
    PlainValidator,
    ValidationInfo,
    model_validator,
)

from rules.errors import RuleError

LONGEST_NAME = 32

_MARKUP = "\\*_~|`<>[]#:@/;"
_FULL_WIDTH = 0xFEE0
_AS_TEXT = {ord(mark): ord(mark) + _FULL_WIDTH for mark in _MARKUP}


class BadBox(RuleError):
    """Components that cannot make a game. The fact `key` says where, such as `cards.fire.count`."""


def as_key(typed: object) -> object:
    """`Minor War` and `minor-war` both mean `minor_war`. What is no text is left to be refused."""
    if not isinstance(typed, str):
        return typed
    plain = unicodedata.normalize("NFKC", typed).strip().lower()
    return re.sub(r"[\s-]+", "_", re.sub("['’]", "", plain))


class Part(BaseModel):
    """A card, a country or any other entry in a box. Its keys are read in any case and spacing."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @model_validator(mode="before")
    @classmethod
    def _tidy_keys(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        tidied: dict[object, object] = {}
        for typed, value in given.items():
            key = as_key(typed)
            if key in tidied:
                raise BadBox("box-twice", key=str(key), text=str(typed))
            tidied[key] = value
        return tidied


class Box(Part):
    """A game's components. What is worked out from them belongs in a `cached_property`.

    `model_copy` would carry those along, so make a changed box from `data()`.
    """

    @classmethod
    def from_text(cls, text: str) -> Self:
        box = _parsed(cls, text)
        assert isinstance(box, cls)
        return box

    def data(self) -> dict[str, Any]:
        return self.model_dump(mode="json", exclude_none=True)

    @cached_property
    def text(self) -> str:
        """The stored form, as JSON."""
        return self.model_dump_json(exclude_none=True)

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(self.text.encode()).hexdigest()[:32]

    # A box lies in every state and view, and those are compared and used as keys all the time.

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Box) and self.digest == other.digest)

    def __hash__(self) -> int:
        return hash(self.digest)

    def __repr__(self) -> str:
        return f"{type(self).__name__}({self.digest})"


B = TypeVar("B", bound=Box)


@cache
def shipped(kind: type[B], package: str, number: int) -> B:
    """The package's `data/box-NUMBER.toml`. Once released, such a file is never edited."""
    file = resources.files(package) / "data" / f"box-{number}.toml"
    return kind.model_validate(tomllib.loads(file.read_text(encoding="utf-8")))


@lru_cache(maxsize=64)
def _parsed(kind: type[Box], text: str) -> Box:
    return kind.model_validate_json(text)


def _as_text(name: str) -> str:
    """Markup becomes its full-width twin, which is plain text in a message, label or picture."""
    visible = "".join(c for c in " ".join(name.split()) if unicodedata.category(c)[0] != "C")
    if not visible.strip():
        raise ValueError("a name cannot be blank")
    return visible.strip().translate(_AS_TEXT)


def _box_being_loaded(_: object, info: ValidationInfo) -> object:
    return info.context


Name: TypeAlias = Annotated[str, Field(max_length=LONGEST_NAME), AfterValidator(_as_text)]
"""What a box's author calls something."""

Kept: TypeAlias = Annotated[B, PlainValidator(_box_being_loaded), PlainSerializer(lambda _: None)]
"""A state's field for its box. It is saved as `null`, since the box is saved beside the state."""
