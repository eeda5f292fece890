from datetime import UTC, datetime

import pytest

from bot.messages.words import plain_voice
from bot.reading.players import read_player
from bot.reading.zones import read_zone, suggested_zones, zone_name
from db.rows import SeatRow, Table

NOW = datetime(2030, 1, 15, tzinfo=UTC).timestamp()


def table_of(*names):
    table = Table("popes", 1, 1, 1, 0)
    table.seats = [
        SeatRow(seat, name and 100 + seat, name or "") for seat, name in enumerate(names)
    ]
    return table


@pytest.mark.parametrize(
    ("typed", "seat"),
    [
        *(("robin", 1), ("ROBIN", 2), ("Blue: robin", 1), ("青：robin", 1), ("@Robin", 0)),
        *(("zoe.", 3), ("Me", 0), ("自分", 0), ("<@103>", 3), ("103", 3), ("computer 2", 5)),
        *(("コンピューター1", 4), ("gold", 3)),
    ],
)
def test_a_player_is_found_by_whatever_the_bot_calls_them(typed, seat):
    table = table_of("Robin", "robin", "ROBIN", "Zoë", None, None)
    assert read_player(table, 100, typed).found == seat


@pytest.mark.parametrize(("typed", "could"), [("rObin", {0, 1}), ("Bertrm", {2}), ("xyz", set())])
def test_a_tie_or_a_near_miss_hits_nobody(typed, could):
    match = read_player(table_of("Robin", "robin", "Bertram"), 100, typed)
    assert (match.found, set(match.could)) == (None, could)


def test_near_twins_can_be_told_apart():
    names = plain_voice(table_of("Robin", "robin.", "Róbin", "Ann"), "en").names
    assert names == ("Red: Robin", "Blue: robin.", "Green: Róbin", "Ann")


@pytest.mark.parametrize(
    ("typed", "zone"),
    [
        *(("GMT+2", "Etc/GMT-2"), ("utc − 5", "Etc/GMT+5"), ("＋０９：００", "Etc/GMT-9")),
        *(("Etc/GMT+2", "Etc/GMT+2"), ("UTC+0", "UTC"), ("utc", "UTC")),
        *(("Istanbul", "Europe/Istanbul"), ("São Paulo", "America/Sao_Paulo")),
        *(("new york.", "America/New_York"), ("東京", "Asia/Tokyo"), ("France", "Europe/Paris")),
        *(
            ("JST", "Asia/Tokyo"),
            ("BST", "Europe/London"),
            ("pacific time", "America/Los_Angeles"),
            ("日本時間", "Asia/Tokyo"),
        ),
    ],
)
def test_a_time_zone_is_read_as_people_write_it(typed, zone):
    assert read_zone(typed, NOW).found == zone
    assert read_zone(zone_name(zone), NOW).found == zone


def test_a_city_or_an_offset_with_several_names_is_no_tie():
    assert read_zone("Buenos Aires", NOW).found.endswith("/Buenos_Aires")
    assert read_zone("UTC+5:30", NOW).found in ("Asia/Calcutta", "Asia/Kolkata", "Asia/Colombo")


def test_a_country_of_many_zones_or_a_slip_gets_a_question():
    assert read_zone("Australia", NOW).found is None
    assert read_zone("UK", NOW) == (None, [])
    assert read_zone("UTC+27", NOW).found is None
    assert read_zone("Londn", NOW) == (None, ["Europe/London"])
    assert suggested_zones("gmt+2", NOW) == ["Etc/GMT-2"]
