"""`pesthouse replay`."""

import json
import tracemalloc

import pytest

from bot.cli.replay import LARGEST_RECORD
from tests.bot.cli.running import pesthouse

BEGUN = {"game": "popes", "players": 2, "seed": "", "actions": []}


def record(**changes):
    return json.dumps(BEGUN | changes, separators=(",", ":"))


@pytest.fixture
def replay(tmp_path):
    def run(text, code):
        (tmp_path / "record.json").write_text(text, encoding="utf-8")
        return pesthouse("replay", tmp_path / "record.json", code=code)

    return run


def test_the_first_bad_action_is_named(replay):
    said = replay(record(actions=[[0, "build walls"]], rules=7), code=1)
    assert "Action 1 (seat 0, 'build walls')" in said
    assert "begins with your roll" in said
    assert "version 7 of the rules" in said


def test_a_record_may_stop_before_the_end(replay):
    assert "stops in turn 1" in replay(record(), code=0)


BAD_FILES = {
    "cut short": ("{", "line 1"),
    "a list": ("[]", "not a record"),
    "no players": ('{"game": "popes"}', "has no `players`"),
    "another game": (record(game="chess"), "no game 'chess'"),
    "nine players": (record(players=9), "2 to 6 players"),
    "countless players": (record(players=10**30), "2 to 6 players"),
    "a countless seat": (record(actions=[[10**30, "roll"]]), "Action 1 (seat 1.00e+30"),
    "half a letter as the seed": (record(seed="\ud800"), "seed must be readable text"),
    "half a letter as the game": (record(game="\ud800"), "no game"),
    "half a letter as an action": (record(actions=[[0, "\ud800"]]), "Action 1"),
    "half a letter as an option": (record(options={"short": "\ud800"}), "short"),
    "a long seed": (record(seed="s" * 1001), "at most 1,000 characters"),
    "a long action": (record(actions=[[0, "roll " * 201]]), "Action 1 is over 1,000"),
    "many actions": (record(actions=[[0, "roll"]] * 100_001), "limit is 100,000"),
    "many options": (record(options=dict.fromkeys(range(101))), "limit is 100."),
    "many fields": (record(**dict.fromkeys("abcdefghij")), "has a field `a`"),
    "a huge box": (record(box={"cards": [0] * 200_000}), "limit is 500,000"),
    "too large": (" " * (LARGEST_RECORD + 1), "over 2 MiB"),
}


@pytest.mark.parametrize("name", BAD_FILES)
def test_a_bad_file_gets_one_sentence(replay, name):
    text, cause = BAD_FILES[name]
    [sentence] = replay(text, code=1).splitlines()
    assert cause in sentence


def test_a_missing_file_is_named(tmp_path):
    assert "cannot read" in pesthouse("replay", tmp_path / "gone", code=1)


def test_a_large_file_of_malformed_actions_takes_little_memory(replay):
    text = record(actions=[0] * 1_000_000)
    replay(record(), code=0)
    tracemalloc.start()
    try:
        assert "Action 1 " in replay(text, code=1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 20 * len(text)


@pytest.mark.parametrize("name", ["Popes", " popes ", "popes.", "ｐｏｐｅｓ"])
def test_a_game_is_known_however_its_key_is_typed(replay, name):
    assert "Of Popes & Plagues" in replay(record(game=name), code=0)
