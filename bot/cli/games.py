"""`pesthouse selfplay` and `pesthouse replay`."""

from pathlib import Path
from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track

from bot.cli import reports, selfplay
from bot.cli.output import VOICE, console, fail
from bot.tables.lobby import new_seed
from bot.tables.options import typed_options
from render import PRESENTERS
from render.presenter import shared_refusal
from rules import GAMES, RuleError
from rules import record as records
from rules.computer import LEVELS
from rules.game import AnyGame

LARGEST_RECORD = 2 * 1024 * 1024

_LEVELS = (selfplay.RANDOM, *LEVELS)


def play_games(
    game: Annotated[str, typer.Argument(help=VOICE("cli-selfplay.game", games=", ".join(GAMES)))],
    players: Annotated[int | None, typer.Option(help=VOICE("cli-selfplay.players"))] = None,
    seed: Annotated[str | None, typer.Option(help=VOICE("cli-selfplay.seed"))] = None,
    games: Annotated[int, typer.Option(min=1, help=VOICE("cli-selfplay.games"))] = 1,
    levels: Annotated[str, typer.Option(help=VOICE("cli-selfplay.levels"))] = "normal",
    rotate: Annotated[bool, typer.Option(help=VOICE("cli-selfplay.rotate"))] = True,
    options: Annotated[str, typer.Option(help=VOICE("cli-selfplay.options"))] = "",
    out: Annotated[Path | None, typer.Option(help=VOICE("cli-selfplay.out"))] = None,
) -> None:
    rules = _game(game)
    seated = _seated(levels, players, rules)
    seed = new_seed()[:8] if seed is None else seed
    tally, errors = selfplay.Tally(), Console(stderr=True)
    tables = list(selfplay.seatings(seated, games)) if rotate else [seated] * games
    shown = track(tables, rules.key, console=errors, transient=True, disable=not errors.is_terminal)
    try:
        for number, table in enumerate(shown, start=1):
            own_seed = seed if number == 1 else f"{seed}-{number}"
            played = selfplay.play(rules, table, own_seed, typed_options(options))
            tally.add(played)
            if out:
                selfplay.write(rules, played, out / f"game-{number}" if games > 1 else out)
    except RuleError as error:
        fail(PRESENTERS[rules.key].refusal(error, VOICE))
    except OSError as error:
        fail(VOICE("cli-cannot-write", path=str(out), cause=error.strerror or str(error)))
    console.print(VOICE("cli-seed", seed=seed))
    if games == 1:
        console.print(reports.result_line(played.outcome, VOICE))
    reports.print_tally(console, tally, VOICE)


def replay(file: Annotated[Path, typer.Argument(help=VOICE("cli-replay.file"))]) -> None:
    record = _read(file)
    game = _game(record.game)
    if not 1 <= record.rules <= game.rules_version:
        console.print(VOICE("cli-other-rules", theirs=record.rules, ours=game.rules_version))
    try:
        state = records.replay(game, record)
    except records.BadRecordedAction as bad:
        cause = PRESENTERS[game.key].refusal(bad.cause, VOICE)
        fail(
            VOICE(
                "cli-bad-action",
                number=str(bad.number),
                seat=bad.seat,
                text=repr(bad.text[:80]),
                cause=cause,
            )
        )
    except RuleError as error:
        fail(PRESENTERS[game.key].refusal(error, VOICE))
    console.print(VOICE("cli-replayed", game=VOICE(f"{game.key}-name"), count=len(record.actions)))
    if outcome := game.outcome(state):
        console.print(reports.result_line(outcome, VOICE))
    else:
        console.print(VOICE("cli-unfinished", turn=game.turn(state).number))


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


def _game(key: str) -> AnyGame:
    game = GAMES.get(key.strip().lower())
    return game or fail(VOICE("cli-no-such-game", text=repr(key[:40]), games=VOICE.one_of(GAMES)))


def _seated(levels: str, players: int | None, game: AnyGame) -> list[str]:
    named = levels.lower().replace(",", " ").split() or ["normal"]
    if unknown := [level for level in named if level not in _LEVELS]:
        fail(VOICE("cli-no-such-level", text=repr(unknown[0]), levels=VOICE.one_of(_LEVELS)))
    count = players if players is not None else max(len(named), game.players[0])
    if len(named) not in (1, count):
        fail(VOICE("cli-level-count", levels=len(named), players=count))
    try:
        game.start(count, "check", {})
    except RuleError as error:
        fail(shared_refusal(error, VOICE))
    return named * (count // len(named))
