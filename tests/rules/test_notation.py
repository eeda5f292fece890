import pytest

from rules import GAMES
from rules.notation import matching, words_of
from rules.values import Action

ACTIONS = [
    Action.of(text)
    for text in ("place g1", "place g10", "infect iran", "infect iraq", "infect south-korea", "end")
]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("PLACE  G1", ["place g1"]),
        ("ｐｌ　Ｇ１０", ["place g10"]),
        ("place g", ["place g1", "place g10"]),
        ("place g2", []),
        ("infect ira", ["infect iran", "infect iraq"]),
        ("in south korea", ["infect south-korea"]),
        ("infect s k", ["infect south-korea"]),
        ("infect southkorea", ["infect south-korea"]),
        ("end now", []),
        ("infect -", []),
    ],
)
def test_typed_words_match_whole_or_by_their_starts(typed, meant):
    found = matching(words_of(typed), ACTIONS, GAMES["popes"].is_whole)
    assert list(map(str, found)) == meant


def test_a_square_is_never_short_for_another():
    assert matching(["place", "g1"], ACTIONS[1:], GAMES["popes"].is_whole) == []
