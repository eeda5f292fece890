import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

import render
from render.kit import Canvas
from render.kit.theme import GOLD, INK
from render.pathogen.marks import marks_for
from render.pathogen.pictures import figures, map_layer
from rules.pathogen.grid import NAMES, SQUARES
from rules.pathogen.state import CHARACTERS
from tests.rules.pathogen.positions import GAME, STRIPES, doctors, plagues, play

PLAYERS = ("Isabella", "Thomas")
ROW = ".D .p2P . . # #A"


def picture(state, seat=None, focus=()):
    return render.board(GAME, GAME.view(state, seat), PLAYERS, focus=focus)


def tags(state, focus=()):
    marks = marks_for(GAME.view(state, state.seat), focus)
    return {NAMES[square]: texts for square, texts in marks.squares.items()}


def framed(state, colour, line=()):
    """The squares whose right edge the mover's own map draws in this colour."""
    marks = marks_for(GAME.view(state, state.seat), ())
    image = map_layer.draw(state, marks, line, INK).image
    edges = {name: map_layer.cell(square).at(0.97, 0.72) for name, square in SQUARES.items()}
    return {name for name, edge in edges.items() if image.getpixel(edge) == colour}


def test_each_reachable_square_is_tagged_with_its_panel_squares():
    state = doctors(ROW, "v2 w4")
    assert tags(state).items() >= {"c1": ["x2"], "d1": ["y2"]}.items()
    assert "b1" not in tags(state)
    assert framed(state, map_layer.MARK) == set(tags(state))


def test_after_the_move_the_squares_that_can_take_tokens_are_marked():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert framed(state, map_layer.MARK) == {"a1", "c1"}


def test_no_gold_frame_can_be_mistaken_for_a_mark():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert framed(state, GOLD) == set()
    assert framed(play(state, "spend a1 a1 a1 c1 c1"), GOLD) == {"a1", "b1", "c1", "d1"}


def test_the_setup_marks_follow_the_menu():
    state = GAME.start(2, "seed", {"map": STRIPES, "handicap": 0})
    assert len(tags(state)) == 36
    assert {name[1] for name in tags(state, ("angel",))} == set("246")


def test_only_the_awaited_player_sees_marks():
    state = doctors(ROW)
    assert picture(state, 0) == picture(state) != picture(state, 1)


def test_part_of_a_spend_is_drawn_and_a_stale_menu_path_is_not():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    plain = picture(state, 1).png
    assert picture(state, 1, ("a1+2",)).png != plain
    assert picture(state, 1, ("f6+9", "nw")).png == plain


def test_the_winning_line_is_drawn_and_described():
    over = play(plagues(".P .p1 #p1 #p1 #p1 #p1"), "panel x2; move a1 r; spend a1 a1 a1 a1; end")
    assert framed(over, GOLD, range(6)) == set(NAMES[:6])
    assert "The winning line is a1, b1, c1, d1, e1, f1." in picture(over).alt


def test_the_alt_text_is_enough_to_play_from():
    alt = picture(plagues(".D .p2P .d* . # #A", "v2 x3")).alt
    for fact in ("WWWWBB", "Plague on b1", "2 on b1", "Settlement on c1", "on v2", "Lockdown"):
        assert fact in alt


def test_a_full_map_with_long_names_fits_in_the_alt_text():
    state = doctors(".p5 #d5 " * 14 + ".p* #d* #p*M #d*A . # .p*P .d*D")
    alt = render.board(GAME, GAME.view(state, 1), ["W" * 32] * 2).alt
    assert alt.endswith(".")


@pytest.mark.parametrize("world", "WB")
def test_every_piece_differs_from_the_others_in_greyscale_on_a_phone(world):
    pieces = [(figures.character, (name,)) for name in CHARACTERS]
    pieces += [(figures.settlement, (seat,)) for seat in (0, 1)]
    pieces += [(figures.stack, (seat, 1)) for seat in (0, 1)]
    small = []
    for draw, which in pieces:
        canvas = Canvas(112, 112, map_layer.GROUNDS[world])
        draw(canvas, *which, canvas.box.centre, 100)
        small.append(Image.open(io.BytesIO(canvas.picture("").png)).convert("L").resize((41, 41)))
    for one, other in combinations(small, 2):
        assert ImageStat.Stat(ImageChops.difference(one, other)).mean[0] > 12
