"""`pesthouse selfplay --box`."""

import json
from pathlib import Path

from tests.bot.cli.running import pesthouse

BOX = Path(__file__).parents[2] / "rules" / "popes" / "changed-box.toml"


def test_a_box_names_its_own_game(tmp_path, sketches):
    file = tmp_path / "mine.toml"
    file.write_bytes(b'game = "popes"\n' + BOX.read_bytes())
    played = pesthouse("selfplay", "--box", file, "--seed", "s", "--out", tmp_path)
    record = json.loads((tmp_path / "record.json").read_bytes())
    assert (record["game"], bool(record["box"]), "Games: 1" in played) == ("popes", True, True)


def test_without_a_box_the_game_must_be_named():
    assert "Name a game: popes" in pesthouse("selfplay", code=1)
