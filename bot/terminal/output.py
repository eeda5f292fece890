"""How the command line speaks."""

from typing import NoReturn

import typer
from rich.console import Console

from render.voice import Voice

VOICE = Voice()

# Paths and records are the user's own text, so nothing in them is markup.
console = Console(markup=False, highlight=False, emoji=False, soft_wrap=True)


def fail(sentence: str) -> NoReturn:
    typer.echo(sentence.replace("**", ""), err=True)
    raise typer.Exit(1)
