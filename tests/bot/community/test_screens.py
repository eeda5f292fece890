"""The screens for finding and organising games fit a phone, by the panel's own estimate."""

import pytest

from bot.messages import lobby, open_tables, options, phone, server, starting
from bot.tables.opening import sample
from db.rows import Conduct, Person, SeatRow, UserId
from db.servers import Server
from render.voice import LOCALES, Voice
from rules import GAMES


def crowded(game, language):
    table = sample(game, guild_id=1)
    table.id = table.channel_id = table.host_id = 1
    table.house = {"language": language, "turn_limit": "three-days"}
    seats = range(GAMES[game].players[-1] - 1)
    table.seats = [SeatRow(seat, UserId(seat + 1), f"Bartholomew {seat}") for seat in seats]
    table.conduct = {s.user_id: Conduct(s.user_id, 12, 1, [7200]) for s in table.seats}
    return table


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize("game", GAMES)
def test_each_screen_fits_a_phone(game, language):
    table, voice = crowded(game, language), Voice(language)
    reader = Person(UserId(9), language=language)
    screens = {
        "help": starting.help_page(voice, in_server=True),
        "games": starting.games(voice),
        "ways": starting.ways(game, voice),
        "lobby": lobby.seating(table, 0),
        "more": lobby.more(table, voice, UserId(1), True, 0),
        "options": options.options(table, voice),
        "tables": open_tables.page([table] * open_tables.PER_PAGE, reader, 0, 3, True, True),
        "home": open_tables.home([table] * open_tables.AT_HOME, True, language),
        "calls": open_tables.call_settings(list(GAMES), reader),
        "setup": server.setup(Server(1, home_id=1), voice),
        "overview": server.games([table] * server.PER_PAGE, 4, 8, voice),
        "game": server.game(table, reader.id, 0, voice),
    }
    left = {name: phone.lines_left(screen) for name, screen in screens.items()}
    assert {name: lines for name, lines in left.items() if lines < 0} == {}


@pytest.mark.parametrize("language", LOCALES)
def test_a_full_lobby_of_two_still_suggests_the_quick_setup(language):
    table = crowded("pathogen", language)
    table.seats.append(SeatRow(1, UserId(2), "Bartholomew 1"))
    screen = lobby.seating(table, 0)
    assert Voice(language)("pathogen-lobby-tip") in "".join(screen.foot)
    assert phone.lines_left(screen) >= 0
