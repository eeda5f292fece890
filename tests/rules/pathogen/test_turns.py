"""The quick model that `hard` and the review search, against the rules themselves."""

from collections import Counter

from rules.pathogen.computer import fitted, gaps, turns
from rules.pathogen.computer.evaluation import gap
from rules.pathogen.computer.nodes import node_of, plane
from tests.rules.pathogen.test_computer import has_win, results, turn_starts


def played_on(node):
    """Where the game next waits for a side, as the rules have it."""
    return node if turns.trips(node) else turns.skipped(node)


def test_its_turns_lead_where_the_legal_turns_do():
    for state in turn_starts():
        ours = list(turns.successors(node_of(state)))
        theirs = list(results(state))
        won = [turns.has_won(node.planes, state.seat) for node in ours]
        assert Counter(won) == Counter(result.winner == state.seat for result in theirs)
        going_on = (played_on(node) for node, is_won in zip(ours, won, strict=True) if not is_won)
        assert Counter(filter(None, going_on)) == Counter(
            node_of(result) for result in theirs if not result.ending
        )


def test_it_sees_a_win_at_once_just_where_there_is_one():
    answers = Counter((turns.wins_at_once(node_of(s)), has_win(s)) for s in turn_starts())
    assert set(answers) == {(True, True), (False, False)}


def test_the_gaps_of_one_flood_agree_with_measuring_each_side_alone():
    for node in map(node_of, turn_starts()):
        for seat, packed in enumerate(gaps.measure(node.planes, fitted.white_of(node.map))):
            held = plane(node.planes, seat, 1)
            rival, firm, walls = (plane(node.planes, 1 - seat, height) for height in (1, 2, 6))
            assert min(way.plain for way in gaps.unpack(packed)) == gap(held, firm, walls)
            assert min(way.detour for way in gaps.unpack(packed)) == gap(held, 0, rival)


def test_a_worth_is_the_sum_of_the_features_that_were_fitted():
    weights = fitted.shipped_weights()
    for node in map(node_of, turn_starts()):
        known = [weights[name][slot] for name, slot in fitted.features_of(node) if name in weights]
        assert len(known) > 30
        assert fitted.shipped().worth(node) == sum(known)
