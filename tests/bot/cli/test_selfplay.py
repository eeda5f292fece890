"""`pesthouse selfplay`."""

import json

import pytest

from bot.cli import simulation
from rules import GAMES
from tests.bot.cli.running import pesthouse


def test_it_writes_pictures_a_story_and_a_record_with_the_same_result(tmp_path, sketches):
    played = pesthouse("selfplay", "popes", "--seed", "s", "--players", 3, "--out", tmp_path)
    [result] = [line for line in played.splitlines() if line.startswith("Winner")]
    record = tmp_path / "record.json"
    assert result in pesthouse("replay", record)
    assert result in pesthouse("selfplay", "popes", "--seed", "s", "--players", 3)
    rolls = [action for _, action in json.loads(record.read_bytes())["actions"]].count("roll")
    assert len(list(tmp_path.glob("*.png"))) > rolls
    assert "is eliminated" in (tmp_path / "story.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["chess"], "no game"),
        (["pathogen", "--players", 3], "takes 2 players"),
        (["popes", "--players", 10**30], "2 to 6 players"),
        (["popes", "--seed", "\ud800"], "seed must be readable text"),
        (["popes", "--levels", "genius"], "no level"),
        (["popes", "--levels", "easy,hard", "--players", 3], "2 levels for 3 players"),
        (["popes", "--options", "long"], "no option `long`"),
    ],
)
def test_a_bad_argument_gets_one_sentence(arguments, cause):
    [sentence] = pesthouse("selfplay", *arguments, code=1).splitlines()
    assert cause in sentence


def test_it_reports_by_seat_and_level():
    said = pesthouse("selfplay", "popes", "--games", 20, "--levels", "normal,random", "--seed", "s")
    shares = {line.split()[0]: line.split()[1] for line in said.splitlines() if "%" in line}
    assert float(shares["normal"].rstrip("%")) > 75 > float(shares["random"].rstrip("%"))
    assert all(part in said for part in ("seat 0", "Turns: median", "last-standing", "Hand-offs"))


def test_levels_take_every_seat_in_turn():
    seatings = ["".join(simulation.rotated("abc", number)) for number in range(4)]
    assert seatings == ["abc", "cab", "bca", "abc"]


def test_the_confidence_interval_is_wilsons():
    assert simulation.wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize("key", GAMES)
def test_a_turn_is_one_hand_off_but_for_the_wars_of_popes(key):
    tally = simulation.Tally()
    tally.add(simulation.play(GAMES[key], ["easy"] * GAMES[key].players[-1], "pace", {}))
    assert 1 <= tally.hand_offs / sum(tally.turns) <= (1.4 if key == "popes" else 1)
