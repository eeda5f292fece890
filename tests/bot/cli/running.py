"""`pesthouse`, run in this process."""

from typer.testing import CliRunner

from bot.cli import app


def pesthouse(*arguments, code=0):
    """What the command said, once it has ended with that code."""
    result = CliRunner().invoke(app, list(map(str, arguments)), catch_exceptions=False)
    assert result.exit_code == code, result.output
    return result.output
