"""How the command line speaks."""

import logging
import sys

import pytest

from bot.cli.output import host_language, logging_without
from render.voice import Voice
from tests.bot.cli.running import pesthouse


def test_a_suggested_command_is_one_that_the_host_can_type(folder, monkeypatch):
    monkeypatch.setattr(sys, "argv", [".venv/bin/pesthouse"])
    monkeypatch.setenv("PATH", "")
    assert "`.venv/bin/pesthouse restore`" in pesthouse("restore", "gone", code=1)


def test_an_interactions_token_is_not_logged(capsys):
    with logging_without("secret"):
        logging.getLogger("bot").warning("Game 7: %s", "/api/webhooks/1/aW50-Z_X/messages")
    assert capsys.readouterr().err.endswith("Game 7: /api/webhooks/1/[token]/messages\n")


@pytest.mark.parametrize(
    ("environment", "language"),
    [({"LANG": "ja_JP.UTF-8"}, "ja"), ({"LANG": "ja_JP", "LC_ALL": "C"}, "en"), ({}, "en")],
)
def test_the_command_line_follows_the_systems_language(environment, language):
    assert Voice(host_language(environment)).language == language
