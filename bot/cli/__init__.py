"""The `pesthouse` command."""

from typing import Annotated, Any

import discord
import typer
from typer.core import TyperArgument, TyperGroup, TyperOption

from bot import __version__, plugins
from bot.cli import backups, doctor, forget, hosting, replay, selfplay
from bot.cli.output import VOICE, allow_any_letter, console
from rules import GAMES

__all__ = ["app"]

_COMMANDS_THAT_NAME_A_GAME = ("selfplay", "replay")


class _WordedGroup(TyperGroup):
    """Help is worded when the command runs, so that an import reads no locale file."""

    def main(self, *args: Any, **kwargs: Any) -> Any:
        allow_any_letter()
        self.word()
        return super().main(*args, **kwargs)

    def word(self) -> None:
        """A command's help is the message `cli-NAME`, with an attribute for each parameter."""
        commands = {f"cli-{name}": command for name, command in self.commands.items()}
        for message, command in {"cli": self, **commands}.items():
            command.help = VOICE(message)
            for parameter in command.params:
                assert isinstance(parameter, TyperArgument | TyperOption)
                attribute = str(parameter.name).replace("_", "-")
                parameter.help = VOICE(f"{message}.{attribute}", games=", ".join(GAMES))


def _print_version(is_wanted: bool) -> None:
    if is_wanted:
        console.print(f"pesthouse {__version__}")
        raise typer.Exit


def _start(
    context: typer.Context,
    version: Annotated[
        bool, typer.Option("--version", callback=_print_version, is_eager=True)
    ] = False,
) -> None:
    # The bot has no voice features, so the hints about voice libraries would only worry hosts.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    if context.invoked_subcommand in _COMMANDS_THAT_NAME_A_GAME:
        plugins.install()
        assert isinstance(context.command, _WordedGroup)
        context.command.word()


app = typer.Typer(
    cls=_WordedGroup,
    callback=_start,
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command("setup")(doctor.set_up)
app.command("doctor")(doctor.examine)
app.command("run")(hosting.run)
app.command("try")(hosting.try_locally)
app.command("backup")(backups.back_up)
app.command("restore")(backups.restore)
app.command("forget")(forget.forget)
app.command("health")(hosting.health)
app.command("selfplay")(selfplay.play_games)
app.command("replay")(replay.replay)
