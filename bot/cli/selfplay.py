"""`pesthouse selfplay`."""

from pathlib import Path
from typing import Annotated

import typer
from pydantic import TypeAdapter, ValidationError
from rich.console import Console
from rich.progress import track

from bot.cli import reports, simulation
from bot.cli.arguments import game_named
from bot.cli.output import VOICE, console, fail
from bot.decoding import decoded
from bot.pools.box_trial import try_out
from bot.tables.lobby import new_seed
from bot.tables.options import typed_options
from render import PRESENTERS, box_file, box_words
from render.presenter import shared_refusal
from rules import GAMES, RuleError
from rules.box import BadBox, Box
from rules.computer import LEVELS
from rules.game import AnyGame
from rules.record import LONGEST_SEED, Seed

MOST_GAMES = 1_000_000

_LEVELS = (simulation.RANDOM, *LEVELS)


def play_games(
    game: Annotated[str | None, typer.Argument()] = None,
    players: int | None = None,
    seed: str | None = None,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES)] = 1,
    levels: str = "normal",
    rotate: bool = True,
    options: str = "",
    out: Path | None = None,
    box: Path | None = None,
) -> None:
    rules, components = _game_and_box(game, box)
    seated = _seated(levels, players, rules)
    seed = new_seed()[:8] if seed is None else seed
    _require_recordable(_seed_of_game(seed, games))
    tally, stderr = simulation.Tally(), Console(stderr=True)
    numbers = range(1, games + 1)
    shown = track(
        numbers, rules.key, console=stderr, transient=True, disable=not stderr.is_terminal
    )
    try:
        for number in shown:
            seating = simulation.rotated(seated, number - 1) if rotate else seated
            own_seed = _seed_of_game(seed, number)
            played = simulation.play(rules, seating, own_seed, typed_options(options), components)
            tally.add(played)
            if out:
                simulation.write(rules, played, out / f"game-{number}" if games > 1 else out)
    except RuleError as error:
        fail(PRESENTERS[rules.key].refusal(error, VOICE))
    except OSError as error:
        fail(VOICE("cli-cannot-write", path=str(out), cause=error.strerror or str(error)))
    console.print(VOICE("cli-seed", seed=seed))
    if games == 1:
        console.print(reports.result_line(played.outcome, VOICE))
    reports.print_tally(console, tally, VOICE)


def _game_and_box(name: str | None, file: Path | None) -> tuple[AnyGame, Box | None]:
    if file:
        return _box_from(file, None if name is None else game_named(name).key)
    if name is None:
        fail(VOICE("cli-which-game", games=VOICE.one_of(GAMES)))
    return game_named(name), None


def _box_from(file: Path, key: str | None) -> tuple[AnyGame, Box]:
    """With the checks of `/box add`, since a box whose games do not end would hang the run."""
    try:
        with file.open("rb") as opened:
            data = opened.read(box_file.LARGEST_FILE + 1)
        if len(data) > box_file.LARGEST_FILE:
            fail(VOICE("refused-box-large", most=box_file.LARGEST_FILE // 1024))
        game, box = box_file.read(decoded(data), key)
        try_out(game, box)
    except OSError as error:
        fail(VOICE("cli-cannot-read", path=str(file), cause=error.strerror or str(error)))
    except BadBox as error:
        fail(box_words.fault(error, VOICE))
    return game, box


def _seed_of_game(seed: str, number: int) -> str:
    return seed if number == 1 else f"{seed}-{number}"


def _require_recordable(seed: str) -> None:
    try:
        TypeAdapter(Seed).validate_python(seed)
    except ValidationError:
        fail(VOICE("refusal-record-seed", most=LONGEST_SEED))


def _seated(levels: str, players: int | None, game: AnyGame) -> list[str]:
    """Each seat's level."""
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
    return named * count if len(named) == 1 else named
