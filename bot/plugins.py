"""Adds the games of installed packages at start-up. A bad package costs only its own game."""

import logging
import re
from collections.abc import Collection, Iterator
from importlib.metadata import EntryPoint, entry_points

from bot.commands import all_commands
from render import PRESENTERS, voice
from render.package import GamePackage, wording_faults
from render.voice import LOCALES, SEAT_MARKS, Voice
from rules import GAMES

log = logging.getLogger(__name__)

GROUP = "pesthouse.games"
MOST_CHOICES = 25
"""Discord's limit on an option's choices, which are the games, and on subcommands: the verbs."""

_COMMAND_NAME = re.compile(r"[a-z][a-z0-9_-]{0,31}")


class UnfitPackage(Exception):
    """Says what the package's author must put right."""


def install() -> dict[str, str]:
    """Add each game that is not there yet. Returns the packages left out, each with the cause."""
    left_out = {}
    # In a fixed order, so that the same package wins a clash at every start.
    for entry in sorted(entry_points(group=GROUP), key=_package_name):
        try:
            _add(entry.load())
        except (Exception, SystemExit) as error:
            is_unfit = isinstance(error, UnfitPackage)
            name, cause = _package_name(entry), str(error) if is_unfit else repr(error)
            left_out[name] = cause
            message = "The game package %s was left out, and its stored games are kept: %s"
            log.error(message, name, cause, exc_info=not is_unfit)
    return left_out


def _package_name(entry: EntryPoint) -> str:
    return f"{entry.dist.name} ({entry.value})" if entry.dist else entry.value


def _add(package: object) -> None:
    if not isinstance(package, GamePackage):
        raise UnfitPackage("its entry point is not a render.package.GamePackage")
    key = package.game.key
    if GAMES.get(key) is package.game:
        return
    commands = {command.name for command in all_commands()}
    _refuse_any(list(_faults(package, commands)))
    voice.add_locales(package.locales)
    try:
        for locale in LOCALES:
            _refuse_any(wording_faults(package.game, package.presenter, Voice(locale)))
    except Exception:
        voice.remove_locales(package.locales)
        raise
    GAMES[key], PRESENTERS[key] = package.game, package.presenter
    log.info("Added the game %s", key)


def _refuse_any(faults: list[str]) -> None:
    if faults:
        raise UnfitPackage("; ".join(faults))


def _faults(package: GamePackage, commands: Collection[str]) -> Iterator[str]:
    """Most of these would have Discord refuse every command, and not only the game's own."""
    game = package.game
    if game.key in GAMES:
        yield f"there is already a game called {game.key}"
    elif game.key in commands:
        yield f"there is already a command called /{game.key}"
    elif Voice().has(f"{game.key}-name"):
        yield f"there is already a message called {game.key}-name"
    if package.presenter.key != game.key:
        yield "its game and its presenter have different keys"
    for name in (game.key, *game.verbs):
        if not _COMMAND_NAME.fullmatch(name):
            yield f"{name!r} cannot name a command: use up to 32 of a-z, 0-9, - and _"
    if not 1 <= len(set(game.verbs)) == len(game.verbs) <= MOST_CHOICES:
        yield f"it must have 1 to {MOST_CHOICES} different verbs"
    if not game.players or game.players[0] < 1 or game.players[-1] > len(SEAT_MARKS):
        yield f"its player counts must lie from 1 to {len(SEAT_MARKS)}"
    if len(GAMES) >= MOST_CHOICES:
        yield f"there are already {MOST_CHOICES} games"
