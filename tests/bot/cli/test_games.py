"""`pesthouse selfplay` and `replay`."""

import json

import pytest
from typer.testing import CliRunner

from bot.cli import app, games, selfplay
from rules import GAMES


def pesthouse(*args):
    return CliRunner().invoke(app, list(map(str, args)), catch_exceptions=False)


@pytest.fixture
def record(tmp_path, sketches):
    assert (
        pesthouse("selfplay", "popes", "--seed", "s", "--players", 3, "--out", tmp_path).exit_code
        == 0
    )
    return tmp_path / "record.json"


def test_selfplay_writes_pictures_a_story_and_a_record_that_replays_to_the_same_result(record):
    played = pesthouse("selfplay", "popes", "--seed", "s", "--players", 3).output
    replayed = pesthouse("replay", record)
    (result,) = [line for line in played.splitlines() if line.startswith("Winner")]
    assert (replayed.exit_code, result in replayed.output) == (0, True)
    rolls = [action for _, action in json.loads(record.read_text())["actions"]].count("roll")
    assert len(list(record.parent.glob("*.png"))) > rolls
    assert "is eliminated" in (record.parent / "story.txt").read_text(encoding="utf-8")


def test_replay_names_the_first_bad_action_and_exits_1(record):
    saved = json.loads(record.read_text())
    record.write_text(json.dumps(saved | {"actions": [[0, "build walls"]], "rules": 7}))
    result = pesthouse("replay", record)
    assert result.exit_code == 1
    assert "Action 1 (seat 0, 'build walls')" in result.output
    assert "begins with your roll" in result.output
    assert "version 7 of the rules" in result.output


def test_a_record_may_stop_before_the_end(record):
    record.write_text(json.dumps(json.loads(record.read_text()) | {"actions": []}))
    assert "stops in turn 1" in pesthouse("replay", record).output


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("{", "line 1"),
        ("[]", "not a record"),
        ('{"game": "popes"}', "has no `players`"),
        ('{"game": "chess", "players": 2, "seed": "", "actions": []}', "no game 'chess'"),
        ('{"game": "popes", "players": 9, "seed": "", "actions": []}', "2 to 6 players"),
        (" " * (games.LARGEST_RECORD + 1), "over 2 MiB"),
        (None, "cannot read"),
    ],
    ids=range(7),
)
def test_a_bad_file_gets_one_sentence(tmp_path, text, cause):
    if text is not None:
        (tmp_path / "file").write_text(text)
    result = pesthouse("replay", tmp_path / "file")
    assert (result.exit_code, cause in result.output, result.output.count("\n")) == (1, True, 1)


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["chess"], "no game"),
        (["pathogen", "--players", 3], "takes 2 players"),
        (["popes", "--levels", "genius"], "no level"),
        (["popes", "--levels", "easy,hard", "--players", 3], "2 levels for 3 players"),
        (["popes", "--options", "long"], "no option `long`"),
    ],
)
def test_bad_selfplay_arguments_name_their_cause(args, cause):
    result = pesthouse("selfplay", *args)
    assert (result.exit_code, cause in result.output) == (1, True)


def test_selfplay_reports_by_seat_and_level():
    output = pesthouse(
        "selfplay", "popes", "--games", 20, "--levels", "normal,random", "--seed", "s"
    ).output
    shares = {line.split()[0]: line.split()[1] for line in output.splitlines() if "%" in line}
    assert float(shares["normal"].rstrip("%")) > 75 > float(shares["random"].rstrip("%"))
    assert all(part in output for part in ("seat 0", "Turns: median", "last-standing", "Hand-offs"))


def test_levels_take_every_seat_in_turn():
    assert ["".join(seats) for seats in selfplay.seatings("abc", 4)] == ["abc", "cab", "bca", "abc"]


def test_the_confidence_interval_is_wilsons():
    assert selfplay.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("key", GAMES)
def test_a_turn_is_one_hand_off_but_for_the_wars_of_popes(key):
    tally = selfplay.Tally()
    tally.add(selfplay.play(GAMES[key], ["easy"] * GAMES[key].players[-1], "pace", {}))
    assert 1 <= tally.hand_offs / sum(tally.turns) <= (1.4 if key == "popes" else 1)
