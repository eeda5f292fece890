"""A game as JSON, and its replay."""

import json
from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal, TypeAlias

from pydantic import BaseModel, ConfigDict, Field, StrictInt, ValidationError

from rules.box import Box
from rules.errors import RuleError
from rules.game import AnyGame
from rules.values import Outcome, Seat, Step

LARGEST_RECORD = 2 * 1024 * 1024
"""In bytes."""
LONGEST_SEED = 1000
LONGEST_ACTION = 1000
MOST_ACTIONS = 100_000
MOST_OPTIONS = 100
MOST_REDEALS = 20
LONGEST_BOX = 500_000
"""In characters of JSON."""

Seed: TypeAlias = Annotated[str, Field(max_length=LONGEST_SEED)]
"""To count its characters pydantic encodes it, and so refuses what `Chance` could not hash."""

_Recorded: TypeAlias = tuple[StrictInt, Annotated[str, Field(max_length=LONGEST_ACTION)]]
_BySeat: TypeAlias = Annotated[tuple[StrictInt, ...], Field(max_length=100, fail_fast=True)]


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

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        return type(self), (self.number, self.seat, self.text, self.cause)


class RecordedResult(BaseModel):
    """How a table ended the game, which its actions alone cannot tell."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    winners: _BySeat
    ranks: _BySeat
    scores: _BySeat = ()
    reason: str = Field(pattern=r"^[\w-]{1,100}$")
    by_rules: bool = False
    """The game was played to its end, and the reason is its own."""
    passed_over: _BySeat = ()
    """Seats that were given up, and that the rules alone would have ranked higher."""


class Redeal(BaseModel):
    """Where somebody played on from a game, with its hidden cards and its chance dealt anew."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    after: StrictInt
    """How many actions come before it."""
    keeper: StrictInt | None = None
    """The seat that keeps all that it knows, if any does."""
    seed: Seed

    def applied(self, game: AnyGame, state: Any) -> Any:
        return game.imagine(game.view(state, self.keeper), self.seed)


class Record(BaseModel):
    """All that was played, including what was forced or passed. The game may be unfinished."""

    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True)

    format: Literal[1, 2] = 1
    game: str
    rules: int = 1
    players: int
    seed: Seed
    options: dict[str, Any] = Field(default={}, max_length=MOST_OPTIONS)
    box: dict[str, Any] | None = None
    """The components. Without them, the box that was shipped with these rules is meant."""
    result: RecordedResult | None = None
    redeals: tuple[Redeal, ...] = Field((), max_length=MOST_REDEALS, fail_fast=True)
    # Describing every bad action of a large file would take a gigabyte.
    actions: tuple[_Recorded, ...] = Field(max_length=MOST_ACTIONS, fail_fast=True)

    @classmethod
    def of(
        cls,
        game: AnyGame,
        state: Any,
        players: int,
        seed: str,
        options: Mapping[str, Any],
        actions: Iterable[tuple[Seat, str]],
        result: RecordedResult | None = None,
        redeals: Iterable[Redeal] = (),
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
            result=result,
            redeals=tuple(redeals),
            actions=tuple(actions),
        )

    @classmethod
    def read(cls, data: str | bytes) -> "Record":
        """Read JSON in any of the Unicode encodings that editors save."""
        try:
            fields = json.loads(data.removeprefix("\ufeff") if isinstance(data, str) else data)
            if isinstance(fields, dict) and len(fields) > len(cls.model_fields):
                # One unknown field is reason enough, and describing thousands takes seconds.
                unknown = next(name for name in fields if name not in cls.model_fields)
                kept = (*cls.model_fields, unknown)
                fields = {name: fields[name] for name in kept if name in fields}
            return cls.model_validate(fields)
        except ValidationError as error:
            raise _refusal(error) from None
        except json.JSONDecodeError as error:
            raise BadRecord("record-json", line=error.lineno, column=error.colno) from None
        except (ValueError, RecursionError):
            raise BadRecord("record-shape") from None

    def write(self) -> str:
        """JSON with one action a line."""
        # Without the field, earlier releases can read it too.
        left_out = {"actions"} if self.redeals else {"actions", "redeals"}
        head = self.model_dump_json(exclude=left_out, exclude_none=True).removesuffix("}")
        actions = ",\n".join(json.dumps(action) for action in self.actions)
        return f'{head},"actions":[\n{actions}\n]}}\n'


def _refusal(error: ValidationError) -> BadRecord:
    fault = error.errors()[0]
    match fault["loc"]:
        case ("actions", int(index), _) if fault["type"] == "string_too_long":
            return BadRecord("record-long-action", number=index + 1, most=LONGEST_ACTION)
        case ("actions", int(index), *_):
            return BadRecord("record-action", number=index + 1)
        case ("seed",) if fault["type"] != "missing":
            return BadRecord("record-seed", most=LONGEST_SEED)
        case (field,) if fault["type"] == "too_long":
            most = fault["ctx"]["max_length"]
            return BadRecord("record-long", text=str(field), most=most)
        case (field, *_):
            return BadRecord("record-field", text=str(field), fault=fault["type"])
    return BadRecord("record-shape")


def steps(game: AnyGame, record: Record) -> Iterator[Step[Any]]:
    """The opening state as a step of its own, and then each action's step."""
    box = _box(game, record)
    # Rules that this release does not know are tried with its latest.
    rules = record.rules if 1 <= record.rules <= game.rules_version else None
    step: Step[Any] = Step(game.start_with(record.players, record.seed, record.options, rules, box))
    step = _redealt(game, record, step, 0)
    yield step
    for number, (seat, text) in enumerate(record.actions, start=1):
        try:
            step = game.apply(step.state, seat, game.parse(step.state, seat, text))
        except RuleError as error:
            raise BadRecordedAction(number, seat, text, error) from None
        step = _redealt(game, record, step, number)
        yield step


def _redealt(game: AnyGame, record: Record, step: Step[Any], count: int) -> Step[Any]:
    for redeal in record.redeals:
        has_keeper = redeal.keeper is None or 0 <= redeal.keeper < record.players
        if not has_keeper or not 0 <= redeal.after <= len(record.actions):
            raise BadRecord("record-redeal")
        if redeal.after == count:
            if not game.waiting(step.state):
                raise BadRecord("record-redeal")
            step = Step(redeal.applied(game, step.state), step.events)
    return step


def _box(game: AnyGame, record: Record) -> Box | None:
    if record.box is None:
        return None
    if game.box_type is None:
        raise BadRecord("record-field", text="box", fault="extra_forbidden")
    if len(json.dumps(record.box, ensure_ascii=False)) > LONGEST_BOX:
        raise BadRecord("record-long", text="box", most=LONGEST_BOX)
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


def outcome(game: AnyGame, record: Record, state: Any) -> Outcome | None:
    """The record's own result if it has one, and otherwise that of the state in which it stops."""
    own, result = game.outcome(state), record.result
    # A record may be cut short, to look at an earlier position.
    if result is None or (result.by_rules and own is None):
        return own
    recorded = Outcome(result.winners, result.ranks, result.scores, result.reason)
    seats = range(record.players)
    fits = len(result.ranks) == len(seats) and {*result.winners, *result.passed_over} <= {*seats}
    if own:
        fits = fits and (own.scores, own.reason) == (recorded.scores, recorded.reason)
        fits = fits and set(own.winners) - set(result.passed_over) <= set(result.winners)
    if not fits:
        raise BadRecord("record-result")
    return recorded
