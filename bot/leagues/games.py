"""A league's games. Whatever a table's change means for its pairing is stored with that change."""

from dataclasses import replace

from bot.leagues import stopwatch, terms
from bot.tables import departures, endings, opening
from bot.tables.clock import MINUTE
from bot.tables.service import Tables
from bot.tables.transaction import Caller, Transaction, is_playable
from db.database import Session
from db.kinds import SeatStatus, Status
from db.leagues import UNPLACED, League, Pairing, Ruling, save_pairing
from db.rows import Result, Table, UserId
from rules.values import ranks_by

_DEADLINE = "deadline"


async def start(tables: Tables, league: League, pairing: Pairing) -> None:
    entrants = (league.entrants[number] for number in pairing.entrants)
    players = [Caller(entrant.user_id, entrant.name) for entrant in entrants if entrant.user_id]
    shelf = await tables.store.shelves.of_guild(league.guild_id, league.game)
    options = terms.usable_options(league, shelf)
    async with opening.started(
        tables, league.guild_id, league.parent_id, league.game, players, options
    ) as transaction:
        transaction.table.arbitrated = True
        transaction.announce("league-game", at=league.deadline + transaction.downtime)
        # The board and its button stay last in the thread.
        transaction.changes.owed.insert(0, transaction.changes.owed.pop())
        watch = stopwatch.followed(pairing.stopwatch, transaction.table, transaction.running)
        _store(transaction, replace(pairing, stopwatch=watch))


def keep_time(transaction: Transaction, pairing: Pairing) -> None:
    if stopwatch.awaited_people(transaction.table) != pairing.stopwatch.awaited:
        watch = stopwatch.followed(pairing.stopwatch, transaction.table, transaction.running)
        _store(transaction, replace(pairing, stopwatch=watch))


def score(transaction: Transaction, league: League, pairing: Pairing) -> None:
    """Of a game that has just ended, in whatever way."""
    table, result = transaction.table, transaction.table.result
    users = [league.entrants[number].user_id for number in pairing.entrants]
    if result is None:
        ruling, ranks = Ruling.CALLED_OFF, [1 + seat.out for seat in table.seats]
    else:
        ruling = Ruling.DEADLINE if result.reason == _DEADLINE else Ruling.PLAYED
        ranks = places_in(result)
    places = [
        ranks[seat.seat] if user and seat.holder == user else UNPLACED
        for seat, user in zip(table.seats, users, strict=True)
    ]
    absent = [pairing.entrants[seat] for seat in _never_came(table)]
    if league.round < league.rounds:
        for seat in _never_came(table):
            transaction.announce("league-absent", seat=seat)
    _store(transaction, replace(pairing, ruling=ruling, places=places, absent=absent))


def warn(league: League, transaction: Transaction, pairing: Pairing) -> None:
    deadline = league.deadline + transaction.downtime
    transaction.announce("league-closing", ping=transaction.players, at=deadline)
    _store(transaction, replace(pairing, warned=True))


def stop(transaction: Transaction, pairing: Pairing) -> None:
    """At the deadline, those who are still playing rank by how little time they have taken."""
    table = transaction.table
    if not is_playable(table):
        endings.call_off(transaction)
        return
    merits = [
        (True, -(stopwatch.taken(pairing.stopwatch, seat.seat, transaction.running) // MINUTE))
        if seat in transaction.players
        else (False, 0)
        for seat in table.seats
    ]
    table.rated = False
    endings.stop(transaction, [-rank for rank in ranks_by(merits)], _DEADLINE)


def resign(transaction: Transaction, user_id: UserId) -> None:
    seat = transaction.table.seat_of(user_id)
    if seat and not seat.out and is_under_way(transaction.table):
        departures.give_up(transaction, seat, SeatStatus.RESIGNED)


def release(transaction: Transaction) -> None:
    """Its league is cancelled, and it goes on as any other game."""
    if is_under_way(transaction.table):
        transaction.table.arbitrated = False
        transaction.announce("league-cancelled")


def is_under_way(table: Table) -> bool:
    return table.status in (Status.PLAYING, Status.SHELVED)


def places_in(result: Result) -> list[int]:
    """With no winner it is a draw if all are level, unless they are level below zero."""
    is_draw = result.by_rules and len(set(result.ranks)) == 1 and min(result.scores, default=0) >= 0
    return result.ranks if result.winners or is_draw else [UNPLACED] * len(result.ranks)


def _never_came(table: Table) -> list[int]:
    forfeited = {each.seat for each in table.seat_changes if each.status == SeatStatus.FORFEITED}
    return [seat for seat in sorted(forfeited) if not table.seats[seat].has_moved]


def _store(transaction: Transaction, pairing: Pairing) -> None:
    async def write(session: Session, table_id: int) -> None:
        await save_pairing(session, replace(pairing, table_id=table_id))

    transaction.changes.writes.append(write)
