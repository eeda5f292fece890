"""`python -m bot` is `pesthouse`."""

from bot.cli import app

app(prog_name="pesthouse")
