"""`pesthouse replay`."""

from pathlib import Path

from bot.cli import reports
from bot.cli.arguments import game_named
from bot.cli.output import VOICE, console, fail
from bot.tables.results import CALLED_OFF
from render import PRESENTERS
from render.presenter import shared_refusal
from rules import RuleError
from rules import record as records
from rules.record import LARGEST_RECORD


def replay(file: Path) -> None:
    record = _read(file)
    game = game_named(record.game)
    presenter = PRESENTERS[game.key]
    if not 1 <= record.rules <= game.rules_version:
        console.print(VOICE("cli-other-rules", theirs=record.rules, ours=game.rules_version))
    try:
        state = records.replay(game, record)
        outcome = records.outcome(game, record, state)
    except records.BadRecordedAction as bad:
        text, cause = repr(bad.text[:80]), presenter.refusal(bad.cause, VOICE)
        fail(VOICE("cli-bad-action", number=str(bad.number), seat=bad.seat, text=text, cause=cause))
    except RuleError as error:
        fail(presenter.refusal(error, VOICE))
    console.print(VOICE("cli-replayed", game=VOICE(f"{game.key}-name"), count=len(record.actions)))
    if outcome is None:
        console.print(VOICE("cli-unfinished", turn=game.turn(state).number))
    elif outcome.reason == CALLED_OFF and record.result and not record.result.by_rules:
        console.print(VOICE("result-ended"))
    else:
        console.print(reports.result_line(outcome, VOICE))
    if outcome and record.result and record.result.passed_over:
        console.print(reports.passed_over_line(record.result.passed_over, VOICE))


def _read(file: Path) -> records.Record:
    try:
        with file.open("rb") as stream:
            data = stream.read(LARGEST_RECORD + 1)
    except OSError as error:
        fail(VOICE("cli-cannot-read", path=str(file), cause=error.strerror or str(error)))
    if len(data) > LARGEST_RECORD:
        fail(VOICE("cli-record-too-large", most=LARGEST_RECORD // 1024**2))
    try:
        return records.Record.read(data)
    except RuleError as error:
        fail(shared_refusal(error, VOICE))
