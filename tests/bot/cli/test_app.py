"""The command as a whole."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
import typer

import bot
from bot.cli import app
from tests.bot.cli.running import pesthouse


def test_it_tells_its_version():
    assert pesthouse("--version") == f"pesthouse {bot.__version__}\n"


@pytest.mark.parametrize("command", typer.main.get_command(app).commands)
def test_every_command_and_flag_has_help(command):
    """A missing message is a logged error, which fails any test."""
    assert command in pesthouse("--help")
    assert "cli-" not in pesthouse(command, "--help")


def test_help_survives_a_stream_that_lacks_its_letters():
    environment = os.environ | {"LANGUAGE": "ja", "PYTHONIOENCODING": "cp1252"}
    command, root = [sys.executable, "-m", "bot", "--help"], Path(bot.__file__).parents[1]
    ended = subprocess.run(command, env=environment, cwd=root, capture_output=True, check=True)
    assert "疫病".encode("cp1252", "backslashreplace") in ended.stdout
