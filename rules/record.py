"""A game as JSON, and its replay."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, Literal

from pydantic import BaseModel, ConfigDict, StrictInt, ValidationError

from rules.box import Box
from rules.errors import RuleError
from rules.game import AnyGame
from rules.values import Seat, Step


class BadRecord(RuleError):
    """The file is not a record that this release can read."""


class BadRecordedAction(ValueError):
    """The first action of a record that the rules refuse. `number` counts from 1."""

    def __init__(self, number: int, seat: Seat, text: str, cause: RuleError) -> None:
        super().__init__(f"action {number} (seat {seat}, {text!r}) is {cause}")
        self.number = number
        self.seat = seat
        self.text = text
        self.cause = cause


class Record(BaseModel):
    """All that was played, including what was forced or passed. The game may be unfinished."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    format: Literal[1, 2] = 1
    game: str
    rules: int = 1
    players: int
    seed: str
    options: dict[str, Any] = {}
    box: dict[str, Any] | None = None
    """The components. Without them, the box that was shipped with these rules is meant."""
    actions: tuple[tuple[StrictInt, str], ...]

    @classmethod
    def of(
        cls,
        game: AnyGame,
        state: Any,
        players: int,
        seed: str,
        options: Mapping[str, Any],
        actions: Iterable[tuple[Seat, str]],
    ) -> "Record":
        """With the rules and the box of the game that any one of its states belongs to."""
        box = game.box_of(state)
        return cls(
            format=2,
            game=game.key,
            rules=game.rules_of(state),
            players=players,
            seed=seed,
            options=dict(options),
            box=box.data() if box else None,
            actions=tuple(actions),
        )

    @classmethod
    def read(cls, data: str | bytes) -> "Record":
        """Read JSON in any of the Unicode encodings that editors save."""
        try:
            return cls.model_validate(
                json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
            )
        except ValidationError as error:
            fault = error.errors()[0]
            match fault["loc"]:
                case ("actions", int(index), *_):
                    raise BadRecord("record-action", number=index + 1) from None
                case (field, *_):
                    raise BadRecord("record-field", text=str(field), fault=fault["type"]) from None
            raise BadRecord("record-shape") from None
        except json.JSONDecodeError as error:
            raise BadRecord("record-json", line=error.lineno, column=error.colno) from None
        except (ValueError, RecursionError):
            raise BadRecord("record-shape") from None

    def write(self) -> str:
        """JSON with one action a line."""
        head = self.model_dump_json(exclude={"actions"}, exclude_none=True).removesuffix("}")
        actions = ",\n".join(json.dumps(action) for action in self.actions)
        return f'{head},"actions":[\n{actions}\n]}}\n'


def steps(game: AnyGame, record: Record) -> Iterator[Step[Any]]:
    """The opening state as a step of its own, and then each action's step."""
    box = _box(game, record)
    # Rules that this release does not know are tried with its latest.
    rules = record.rules if 1 <= record.rules <= game.rules_version else None
    step: Step[Any] = Step(
        game.start(record.players, record.seed, record.options, rules=rules, box=box)
    )
    yield step
    for number, (seat, text) in enumerate(record.actions, start=1):
        try:
            step = game.apply(step.state, seat, game.parse(step.state, seat, text))
        except RuleError as error:
            raise BadRecordedAction(number, seat, text, error) from None
        yield step


def _box(game: AnyGame, record: Record) -> Box | None:
    if record.box is None:
        return None
    if game.box_type is None:
        raise BadRecord("record-field", text="box", fault="extra_forbidden")
    try:
        return game.box_type.model_validate(record.box)
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, ("box", *fault["loc"])))
        raise BadRecord("record-field", text=key, fault=fault["type"]) from None


def replay(game: AnyGame, record: Record) -> Any:
    """The state in which the record stops."""
    state = None
    for step in steps(game, record):
        state = step.state
    return state
