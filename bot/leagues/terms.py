"""A league's format, its limits, and the options of its games."""

import math
from collections.abc import Mapping

from bot.tables import boxes, lobby, opening
from bot.tables.clock import DAY, Clock
from bot.tables.options import TableOptions
from bot.tables.refused import Refused
from bot.tables.service import refusals_at
from bot.tables.transaction import Caller, Transaction
from db.leagues import League
from db.rows import Shelved, Table, UserId
from rules import GAMES

MOST_PER_SERVER = 10
MOST_PER_ORGANISER = 3
MOST_ROUNDS = 12
LONGEST_ROUND = 56
"""In days. No game is put aside as idle within it."""
SIGN_UP_TIME = 14 * DAY

_SWISS = range(4, 65)
_ROUND_ROBIN = range(2, 11)
_USUAL_ROUND = 14 * DAY
_USUAL_TURNS, _FEWEST_TURNS = 7, 2
"""How many whole turn limits a round lasts, unless told otherwise and at the least."""


def field_of(league: League) -> range:
    """How many people may start it."""
    if not league.is_swiss:
        return _ROUND_ROBIN
    return range(max(_SWISS.start, smallest_table(league.game)), _SWISS.stop)


def smallest_table(game: str) -> int:
    return max(2, GAMES[game].players[0]) if game in GAMES else 2


def language_of(league: League) -> str:
    return league.options.get("language", "")


def usable_options(league: League, shelf: list[Shelved]) -> dict[str, str]:
    """A box that has been removed gives way to the server's default."""
    options = dict(league.options)
    names = (boxes.STANDARD, *(box.name for box in shelf))
    if not any(boxes.same_name(name, options.get(boxes.OPTION, "")) for name in names):
        options.pop(boxes.OPTION, None)
    return options


def sample(league: League, shelf: list[Shelved], options: Mapping[str, str]) -> Table:
    """A lobby with those options, which is never stored."""
    host = Caller(UserId(1), "")
    table = opening.sample(league.game, league.guild_id)
    table.host_id, table.shelf = host.id, shelf
    with refusals_at(table):
        transaction = Transaction(table, Clock(lambda: 0))
        boxes.take_default(transaction)
        lobby.set_options(transaction, host, options)
    return table


def settle(league: League, shelf: list[Shelved]) -> None:
    """Check what was asked for, and fill in the rest, so that no round can fail to start."""
    game, fewest = GAMES[league.game], smallest_table(league.game)
    if game.players[-1] < fewest:
        raise Refused("league-solo", game=league.game)
    league.table_size = league.table_size or fewest
    if league.table_size not in range(fewest, game.players[-1] + 1):
        raise Refused("league-table-size", game=league.game, fewest=fewest, most=game.players[-1])
    if league.table_size > 2 and not league.is_swiss:
        raise Refused("league-needs-rounds")
    table = sample(league, shelf, league.options)
    with refusals_at(table):
        for size in range(fewest, league.table_size + 1):
            game.start_with(size, "trial", table.options, box=boxes.chosen(table))
    table_options = TableOptions.of(table)
    league.options |= {"language": table_options.language, "turn_limit": table_options.turn_limit}
    league.round_days = _round_days(league.round_days, table_options.turn_seconds)


def _round_days(asked: int, turn_limit: int) -> int:
    if not turn_limit:
        raise Refused("league-needs-limit")
    shortest = math.ceil(_FEWEST_TURNS * turn_limit / DAY)
    if 0 < asked < shortest:
        raise Refused("league-short-round", fewest=shortest)
    return asked or max(_USUAL_ROUND, _USUAL_TURNS * turn_limit) // DAY
