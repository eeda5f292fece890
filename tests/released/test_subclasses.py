"""A subclass that overrides members with the first release's own signatures."""

from types import SimpleNamespace

import pytest

from bot.cli import simulation
from bot.tables.samples import view_for_help
from bot.tables.states import dump_state, load_state
from rules import GAMES
from rules.popes import Popes
from rules.record import Record, replay
from tests.released.test_games import FOLDER


class Watched(Popes):
    def __init__(self):
        self.calls = []

    def start(self, players, seed, options):
        self.calls.append("start")
        return super().start(players, seed, options)

    def dump(self, state):
        self.calls.append("dump")
        return super().dump(state)

    def load(self, text):
        self.calls.append("load")
        return super().load(text)


@pytest.fixture
def game(monkeypatch):
    monkeypatch.setitem(GAMES, "popes", Watched())
    return GAMES["popes"]


def test_selfplay_and_replay_go_through_its_start(game):
    played = simulation.play(game, ["random", "random"], "seed", {})
    assert game.outcome(replay(game, played.record)) == played.outcome
    assert game.calls == ["start", "start"]


def test_it_replays_a_record_of_the_first_release(game):
    record = Record.read((FOLDER / "popes-1.record.json").read_bytes())
    assert replay(game, record) == replay(Popes(), record)


def test_a_table_saves_and_loads_through_it(game):
    table, state = SimpleNamespace(game="popes", box_text=None), Popes().start(2, "seed", {})
    assert load_state(table, dump_state(table, state)) == state
    assert game.calls == ["dump", "load"]


def test_a_tables_help_goes_through_its_start(game):
    lobby = SimpleNamespace(game="popes", box_name=None, moments=0, seats=[], options={})
    assert view_for_help(lobby).box == game.house_box(game.rules_version)
    assert game.calls == ["start"]
