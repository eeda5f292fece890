import sqlite3
from contextlib import closing

from db.kinds import OwedKind, TimerKind
from db.rows import Changes, LogRow, Moment, Owed, SeatRow, Table, Timer


def new_table(channel_id=10):
    table = Table(game="popes", guild_id=1, channel_id=channel_id, host_id=100, created_at=0)
    table.seats = [SeatRow(0, 100, "Agnes"), SeatRow(1, 101, "疫病")]
    return table


def move(table):
    """Advance the table, and return all that a hand-off stores with it."""
    table.log_length += 1
    table.moments += 1
    table.state = f"after move {table.log_length}"
    return Changes(
        log=[LogRow(table.log_length - 1, 0, "roll", "player", "[]")],
        moments=[Moment(table.moments, 1, table.log_length, table.state)],
        owed=[Owed(OwedKind.POST, False, table.channel_id, f"nonce{table.moments}", 0)],
        timers=[Timer(TimerKind.WINDOW, 0, table.log_length)],
    )


async def add_game(store, channel_id=10):
    table = new_table(channel_id)
    await store.tables.save(table, move(table))
    return table


def sql(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        return connection.execute(statement).fetchall()


def contents(path):
    with closing(sqlite3.connect(path)) as connection:
        return [connection.execute("PRAGMA user_version").fetchone(), *connection.iterdump()]


def damage(path):
    """Overwrite the games' first page, which leaves a file that opens."""
    [(page,)] = sql(path, "SELECT rootpage FROM sqlite_master WHERE name = 'tables'")
    [(size,)] = sql(path, "PRAGMA page_size")
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
