"""`/league`: opens one, or with no game finds those that there are."""

from typing import get_args

import discord
from discord import app_commands

from bot.commands.dispatch import Command, game_choices, serve, text
from bot.controls import leagues
from bot.controls.request import Request
from bot.leagues.terms import LONGEST_ROUND, MOST_ROUNDS
from bot.tables.options import TableOptions
from bot.tables.refused import Refused
from rules import GAMES

_LONGEST_OPTIONS = 200


def league_command() -> Command:
    largest_table = max(game.players[-1] for game in GAMES.values())
    limits = get_args(TableOptions.model_fields["turn_limit"].annotation)

    @app_commands.command(description=text("command-league"))
    @app_commands.describe(
        game=text("command-league.game"),
        rounds=text("command-league.rounds"),
        table_size=text("command-league.table_size"),
        turn_limit=text("command-league.turn_limit"),
        days=text("command-league.days"),
        options=text("command-league.options"),
    )
    @app_commands.choices(
        game=game_choices(),
        turn_limit=[
            app_commands.Choice(name=text(f"table-option-turn_limit.{limit}"), value=limit)
            for limit in limits
            if limit != "off"
        ],
    )
    async def league(
        interaction: discord.Interaction,
        game: str = "",
        rounds: app_commands.Range[int, 1, MOST_ROUNDS] = 0,
        table_size: app_commands.Range[int, 2, largest_table] = 0,
        turn_limit: str = "",
        days: app_commands.Range[int, 1, LONGEST_ROUND] = 0,
        options: app_commands.Range[str, 0, _LONGEST_OPTIONS] = "",
    ) -> None:
        async def work(request: Request) -> None:
            if game:
                await leagues.create(request, game, rounds, table_size, days, turn_limit, options)
            elif rounds or table_size or turn_limit or days or options:
                raise Refused("league-needs-game")
            else:
                await leagues.choose(request)

        await serve(interaction, work)

    return league
