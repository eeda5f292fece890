"""The first release kept one deadline for each table."""

import shutil
from pathlib import Path

import pytest

from bot.tables import removals, waits
from bot.tables.clock import Clock
from bot.tables.transaction import Transaction
from db.store import Store
from tests.db.samples import sql

RELEASED = Path(__file__).parents[1] / "bot" / "fixtures" / "format-1.db"
DOWNTIME, DAY = 500, 86400


async def upgraded(tmp_path, changes, *statements):
    path = Path(shutil.copy(RELEASED, tmp_path))
    sql(path, f"INSERT OR REPLACE INTO facts VALUES ('downtime', {DOWNTIME})")
    sql(path, "UPDATE seats SET awaited_since = 9000 WHERE awaited_since NOT NULL")
    sql(path, f"UPDATE tables SET shown_window = 0, moved_at = 9000, {changes}")
    for statement in statements:
        sql(path, statement)
    store = await Store.open(path)
    table = await store.tables.load(1)
    await store.close()
    return table, next(seat for seat in table.seats if seat.awaited)


@pytest.mark.parametrize(
    ("changes", "due_at"),
    [
        ("""house = '{"turn_limit":"day"}', deadline = 20000""", 20000 + DOWNTIME),
        ("""house = '{"turn_limit":"day"}', deadline = NULL""", 9000),
        ("house = '{}', deadline = NULL", 9000 + 7 * DAY),
    ],
)
async def test_a_turn_under_way_keeps_its_deadline(tmp_path, changes, due_at):
    table, seat = await upgraded(tmp_path, changes)
    assert waits.deadline(table, seat, DOWNTIME) == due_at
    assert all(each.has_moved for each in table.seats)


async def test_a_stopped_clock_keeps_what_was_left(tmp_path):
    changes = """house = '{"turn_limit":"day"}', deadline = 20000, stopped_at = 15000"""
    _, seat = await upgraded(tmp_path, changes)
    assert (seat.wait.allowed, seat.wait.since) == (5000, None)


@pytest.mark.parametrize(
    ("paused", "away", "back_at", "due_at"),
    [
        (0, 0, 0, 2 * DAY + DOWNTIME),
        (0, 0, 9.5 * DAY, 10.5 * DAY),
        (0, 1, 10 * DAY, 11 * DAY),
        (1, 0, 0, 11 * DAY),
    ],
)
async def test_a_removal_keeps_its_day_after_an_absence_or_a_pause(
    tmp_path, paused, away, back_at, due_at
):
    table, seat = await upgraded(
        tmp_path,
        f"paused = {paused}",
        f"UPDATE seats SET removal_at = {2 * DAY}, away = {away}",
        f"UPDATE people SET away_until = {back_at}",
    )
    on_day_ten = Transaction(table, Clock(lambda: 10 * DAY, DOWNTIME))
    removals.follow(on_day_ten, seat)
    table.paused = seat.away = False
    removals.follow(on_day_ten, seat)
    assert removals.next_time(on_day_ten, seat) == due_at
