import pytest

from render import PRESENTERS
from render.voice import Voice
from rules import GAMES


def test_sentences_are_parted_by_a_space_except_after_a_full_width_stop():
    assert Voice().sentences(["Go.", "Stop."]) == "Go. Stop."
    assert Voice("ja").sentences(["進む。", "a1", "止まる。"]) == "進む。a1 止まる。"


@pytest.mark.parametrize("key", GAMES)
def test_a_board_described_in_japanese_has_no_gap_after_a_stop(key):
    game = GAMES[key]
    view = game.view(game.start(2, "gaps", {}), None)
    alt = PRESENTERS[key].board(view, Voice("ja")).alt
    assert "。" in alt[:-1]
    assert "。 " not in alt


def test_a_short_list_has_commas_and_no_conjunction():
    assert Voice().listed("abc") == "a, b, c"
    assert Voice("ja").listed("abc") == "a、b、c"
