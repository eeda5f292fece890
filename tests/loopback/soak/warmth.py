"""What each start would work out again, done once before the forks. No thread may start here."""

import dataclasses
import functools

import discord

from bot import app, plugins
from db import columns, leagues, messages, rows, upgrade
from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules import GAMES


def warm_up(deals):
    for locale in LOCALES:
        Voice(locale)("forgotten")
    for module in (rows, messages, leagues):
        for kind in filter(dataclasses.is_dataclass, vars(module).values()):
            if issubclass(kind, columns.JsonRow) or kind in (rows.Person, rows.LogRow):
                columns.columns(kind)
    for key in GAMES:
        _draw(key, deals)
    _prepare_start()


def _draw(key, deals):
    """Maps, cards and lettering are kept once they have been drawn."""
    game, presenter = GAMES[key], PRESENTERS[key]
    for deal in range(deals):
        players = max(2, game.players[:3][deal % len(game.players[:3])])
        state = game.start(players, f"warm {deal}", {})
        presenter.board(game.view(state, None), Voice())
        for seat in range(players):
            presenter.hand(game.view(state, seat), Voice())
            presenter.decision(game.view(state, seat), Voice(), ())


def _prepare_start():
    plugins.entry_points = functools.cache(plugins.entry_points)
    plugins.install()
    app.all_commands = functools.cache(app.all_commands)
    app.all_commands()
    # Each start words the commands in all of Discord's locales, of which few are translated.
    for module in (discord.app_commands.commands, discord.app_commands.transformers):
        module.Locale = [discord.Locale.american_english, discord.Locale.japanese]
    make = discord.Client.__init__
    discord.Client.__init__ = functools.partialmethod(make, guild_ready_timeout=0.005)
    # So that a small database is packed in several transactions, as a large one is.
    upgrade.GAMES_AT_A_TIME = 2
