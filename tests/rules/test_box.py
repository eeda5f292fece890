from functools import cached_property
from typing import NamedTuple

import pytest

from rules.box import Box, Kept, Name
from rules.errors import BadOption, BadState
from rules.game import Game
from rules.record import BadRecord, Record, replay


class Bag(Box):
    name: Name = "bag"
    counts: dict[str, int]

    @cached_property
    def size(self):
        return sum(self.counts.values())


class State(NamedTuple):
    rules: int
    box: Kept[Bag]


class Bagged(Game):
    key, players, state_type, box_type, rules_version = "bagged", range(2, 3), State, Bag, 2
    turn = waiting = actions = perform = outcome = view = imagine = lambda *_: ()

    def set_up(self, players, seed, options):
        return State(2, self.house_box(2))

    def set_up_with(self, players, seed, options, rules, box):
        return State(rules, box)

    def house_box(self, rules):
        return Bag(counts={"rats": rules})

    def box_of(self, state):
        return state.box

    def rules_of(self, state):
        return state.rules

    def audit(self, state):
        assert state.box.size


GAME, OWN = Bagged(), Bag(counts={"rats": 9})


def test_a_saved_state_carries_its_box():
    state = GAME.start(2, "seed", {}, box=OWN)
    assert GAME.load(GAME.dump(state)) == state == (2, OWN)


def test_a_state_saved_without_its_box_needs_it_back_unless_it_is_ours():
    own, ours = GAME.start(2, "seed", {}, box=OWN), GAME.start(2, "seed", {})
    text = GAME.dump_without_box(own)
    assert "rats" not in text
    assert GAME.load(text, box=OWN) == own
    assert GAME.load(GAME.dump_without_box(ours)) == ours
    with pytest.raises(BadState):
        GAME.load(text)


def test_a_record_carries_its_rules_and_its_box():
    state = GAME.start(2, "seed", {}, rules=1, box=OWN)
    assert replay(GAME, Record.read(Record.of(GAME, state, 2, "seed", {}, ()).write())) == state


def test_a_record_that_names_no_rules_is_version_1_with_its_box():
    record = Record(game="bagged", players=2, seed="seed", actions=())
    assert replay(GAME, record) == (1, GAME.house_box(1))
    with pytest.raises(BadRecord, match=r"box\.counts"):
        replay(GAME, record.model_copy(update={"box": {}}))


def test_rules_of_a_later_release_are_refused():
    with pytest.raises(BadOption, match="rules-version"):
        GAME.start(2, "seed", {}, rules=3)


def test_a_name_in_a_box_is_no_markup_and_no_ping():
    box = Bag(name=" **@everyone**\n<#1>\u202e ", counts={})
    assert box.name == "＊＊＠everyone＊＊ ＜＃1＞"
    assert Bag.model_validate(box.data()) == box
