from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from rules.chance import Chance
from rules.pandemonium import walls
from rules.pandemonium.board import Board, MapFile
from rules.pandemonium.grid import SPACE, named, names
from rules.pandemonium.isolation import control, enclosing
from tests.rules.pandemonium import plain_search
from tests.rules.pandemonium.positions import EUROPE, SIX_MONKS, scene


def test_an_open_path_to_another_epidemic_means_no_isolation():
    game = scene("""
        A o 0 o B
         o o o o o
    """)
    assert game.blockade("aragon") is None


def test_everyones_monks_block_and_the_most_monks_control():
    game = scene("""
        A o 0 o B
         o o 1 o o
        o o 1 o o
    """)
    assert game.blockade("aragon").counts == (1, 2)
    assert game.blockade("aragon").controllers == (1,)


def test_tied_leaders_all_control():
    diagram = """
        A o 0 o B
         o o 2 o o
    """
    assert scene(diagram, [SIX_MONKS] * 3).blockade("aragon").controllers == (0, 2)


def test_a_crossing_leaks_until_one_end_is_blocked():
    game = scene("o A o 0 o B o", crossings=[("a1", "g1")])
    assert game.blockade("aragon") is None
    assert game.play("use monk; place g1").blockade("aragon").counts == (2, 0)


def test_of_a_double_wall_only_the_inner_one_counts():
    game = scene("""
        A 0 1 o B
         o 0 1 o o
        o 0 1 1 o
    """)
    assert game.blockade("aragon").counts == (3, 0)
    assert game.blockade("bulgaria").counts == (0, 3)


def test_a_stray_monk_inside_the_wall_does_not_count():
    game = scene("""
        1 o o 0 B
         A 1 o 0 o
        o o o 0 o
    """)
    assert game.blockade("aragon").counts == (3, 0)


def test_a_monk_outside_the_wall_does_not_change_the_count():
    game = scene(
        """
        C o 1 o B
         o o 1 o o
        o o 0 o o
        """
    )
    assert game.play("use monk; place d1").blockade("castile").counts == (1, 2)


def test_a_monk_that_shields_a_rival_from_the_epidemic_takes_its_place():
    game = scene("A o 1 o B")
    assert game.play("use monk; place b1").blockade("aragon").counts == (1, 0)


def test_a_wall_that_two_epidemics_share_counts_for_both():
    game = scene("A o 0 o B o 1 o C")
    assert game.blockade("aragon").counts == (1, 0)
    assert game.blockade("bulgaria").counts == (1, 1)
    assert game.blockade("castile").counts == (0, 1)


def test_control_is_worked_out_afresh_and_changes_are_told_when_the_turn_ends():
    game = scene("A o o B o C").play("use monk; place c1")
    assert game.told("controlled") == []
    game.play("end; use monk; place b1; end")
    assert [news["seats"] for news in game.told("controlled")] == [(0,), (1,)]
    game.play("use monk; remove c1; end; use monk; remove b1; end")
    assert game.told("breached") == [{"country": "aragon"}]


def test_the_smallest_wall_is_at_the_narrowest_place_and_reuses_monks():
    game = scene("""
        o o o o o o
         A o o 1 o B
        o o o . o o
    """)
    assert names(walls.gaps(game.board, game.table, game.table.epidemics[0])) == ("d1",)


def test_a_lasting_wall_stands_clear_of_the_next_spreads():
    game = scene("A o o o B")
    board, aragon = game.board, game.table.epidemics[0]
    assert names(walls.gaps(board, game.table, aragon)) == ("b1",)
    assert names(walls.lasting_gaps(board, game.table, aragon)) == ("c1",)
    near = scene("A o o B")
    assert walls.lasting_gaps(near.board, near.table, near.table.epidemics[0]) is None


@settings(max_examples=250)
@given(st.integers(0, 10**6), st.integers(2, 6), st.integers(5, 90), st.integers(2, 4))
def test_isolation_and_control_agree_with_a_plain_search(seed, epidemics, monks, players):
    chance = Chance(str(seed))
    spaces = chance.shuffled(plain_search.EUROPE)
    areas = []
    for focus in spaces[:epidemics]:
        area = {focus, *plain_search.EUROPE[focus]} if chance.below(2) else {focus}
        areas += filter(None, [area.difference(*areas)])
    free = [space for space in spaces if not any(space in area for area in areas)]
    owners = {space: chance.below(players) for space in free[:monks]}
    by_seat = tuple(named(*(s for s in owners if owners[s] == seat)) for seat in range(players))
    for area in areas:
        others = set().union(*areas) - area
        wall = plain_search.wall(plain_search.EUROPE, area, others, set(owners)) if others else None
        found = enclosing(EUROPE, named(*area), named(*others), by_seat)
        assert (found and set(names(found.wall))) == wall
        if found:
            assert set(found.controllers) == plain_search.leaders(wall, owners)


@settings(max_examples=150)
@given(st.integers(0, 10**6), st.integers(0, 40))
def test_the_smallest_wall_on_europe_isolates_and_matches_a_plain_flow(seed, monks):
    source, *spaces = Chance(str(seed)).shuffled(plain_search.EUROPE)
    sinks, blocked = set(spaces[: 1 + seed % 5]), set(spaces[5 : 5 + monks])
    cut = walls.smallest_cut(EUROPE, SPACE[source], named(*sinks), named(*blocked))
    if sinks & plain_search.EUROPE[source]:
        assert cut is None
    else:
        assert not set(names(cut)) & (sinks | blocked)
        assert (
            not plain_search.reached(plain_search.EUROPE, {source}, blocked | {*names(cut)}) & sinks
        )
        assert cut.bit_count() == plain_search.paths(plain_search.EUROPE, source, sinks, blocked)


def test_no_wall_is_smaller_than_the_smallest():
    file = MapFile(rows=["o o o o"] * 4, crossings=[("a1", "d3")], foci={})
    board, graph = Board(file), plain_search.graph(file.rows, file.crossings)
    for source, sink in combinations(graph, 2):
        if cut := walls.smallest_cut(board, SPACE[source], SPACE[sink], 0):
            for fewer in combinations(graph.keys() - {source, sink}, cut.bit_count() - 1):
                assert sink in plain_search.reached(graph, {source}, set(fewer))


def test_epidemics_that_are_about_to_merge_share_one_wall():
    game = scene("A o o B o o o C")
    aragon = game.table.epidemics[0]
    assert walls.lasting_gaps(game.board, game.table, aragon) is None
    assert names(walls.merged_gaps(game.board, game.table, aragon)) == ("f1",)


def test_the_whole_tables_control_lists_only_the_isolated_epidemics():
    game = scene("A o B o 0 C 1 1 D o o E 1 F")
    assert control(game.board, game.table) == (("castile", (0, 1)), ("france", (1,)))
