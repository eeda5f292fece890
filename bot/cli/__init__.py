"""The `pesthouse` command."""

from collections.abc import Callable

import discord
import typer

from bot.cli import backups, doctor, games, hosting
from bot.cli.output import VOICE

__all__ = ["app"]

# The bot has no voice features, so the hints about voice libraries would only worry hosts.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

app = typer.Typer(
    help=VOICE("cli"), no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False
)
_COMMANDS: dict[str, Callable[..., None]] = {
    "setup": doctor.set_up,
    "doctor": doctor.examine,
    "run": hosting.run,
    "try": hosting.try_locally,
    "backup": backups.back_up,
    "restore": backups.restore,
    "health": hosting.health,
    "selfplay": games.play_games,
    "replay": games.replay,
}
for name, command in _COMMANDS.items():
    app.command(name, help=VOICE(f"cli-{name}"))(command)
