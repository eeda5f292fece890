"""Whole games in which everybody plans at random, on the bot's move path but in memory."""

import pytest

from bot.tables import moves
from bot.tables.transaction import Caller
from db.plans import Fate
from rules import GAMES
from rules.chance import Chance
from rules.playout import at_random
from rules.record import Record, replay
from tests.benchmarks import games
from tests.benchmarks.plans import lay_plan
from tests.setups import Setup, variants

SETUPS = [s for key in GAMES if GAMES[key].stops for s in (Setup(key, 2), *variants(key))]
CASES = [(s, "quick") for s in SETUPS] + [(s, "ask") for s in SETUPS if s.game.orders]


@pytest.mark.parametrize(("setup", "reactions"), CASES, ids=str)
def test_plans_never_stall_a_game_and_its_record_replays(setup, reactions, monkeypatch):
    game, seed, chance = setup.game, str(setup), Chance(f"plans:{setup}")
    opening = game.start(setup.players, seed, {}, **setup.made_with)
    with monkeypatch.context() as patch:
        patch.setattr(game, "set_up", lambda *_: opening)
        transaction = games.begin(setup.key, setup.players, seed)
    table, fates, pick = transaction.table, set(), at_random(game)
    table.house["reactions"] = reactions
    for seat in table.seats[1:]:
        seat.planning.ignored = game.stops
    while table.status == "playing":
        awaited = next(seat for seat in table.seats if seat.awaited)
        for seat in table.seats:
            fates |= {seat.planning.report.fate} if seat.planning.report else set()
            if seat.planning.plan is None:
                lay_plan(transaction, seat, lambda r: pick(r.state, r.seat, chance))
        posts = sum(owed.kind == "post" for owed in transaction.changes.owed)
        action = pick(transaction.state, awaited.seat, chance)
        moves.play(transaction, Caller(awaited.user_id, awaited.name), str(action))
        assert sum(owed.kind == "post" for owed in transaction.changes.owed) <= posts + 1
    assert Fate.PLAYED in fates
    assert not any(seat.planning.plan for seat in table.seats)
    log = [(row.seat, row.action) for row in transaction.changes.log]
    record = Record.of(game, opening, setup.players, seed, {}, log)
    assert replay(game, record) == transaction.state
