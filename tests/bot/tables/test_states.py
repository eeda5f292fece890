"""A table keeps its box apart from its states."""

from dataclasses import dataclass

from bot.tables.clock import Clock
from bot.tables.states import load_state
from bot.tables.transaction import Transaction
from db.rows import Table
from db.store import Store
from rules import GAMES, Game
from rules.box import Box, Kept


class Components(Box):
    piece: str


@dataclass(frozen=True)
class State:
    box: Kept[Components]


class Boxed(Game):
    key, box_type, state_type = "boxed", Components, State
    set_up = turn = waiting = actions = perform = outcome = view = imagine = None

    def box_of(self, state):
        return state.box

    def audit(self, state):
        pass


async def test_a_state_is_stored_without_its_box_and_loads_with_it(tmp_path, monkeypatch):
    monkeypatch.setattr("bot.tables.states.GAMES", games := {**GAMES, "boxed": Boxed()})
    monkeypatch.setattr("bot.tables.transaction.GAMES", games)
    state = State(Components(piece="a tin rat"))
    transaction = Transaction(Table("boxed", 1, 1, None, 0), Clock(lambda: 0))
    transaction.set_state(state)
    store = await Store.open(tmp_path / "games.sqlite3")
    await store.tables.save(transaction.table, transaction.changes)
    table = await store.tables.load(1)
    await store.close()
    assert "tin rat" not in table.state
    assert load_state(table, table.state) == state
