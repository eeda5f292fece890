import io
from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

import render
from render.kit import Canvas, fit
from render.kit.theme import GOLD, INK
from render.pathogen.marks import marks_for
from render.pathogen.pictures import figures, map_layer
from render.voice import LOCALES, Voice
from rules.pathogen.grid import NAMES, SQUARES
from rules.pathogen.state import CHARACTERS
from rules.values import Outcome
from tests.playouts import playout
from tests.rules.pathogen.positions import GAME, STRIPES, doctors, plagues, play

PLAYERS = ("Isabella", "Thomas")
PRESENTER = render.PRESENTERS["pathogen"]
VOICE = Voice(names=PLAYERS)
WON = play(plagues(".P .p1 #p1 #p1 #p1 #p1"), "panel x2; move a1 r; spend a1 a1 a1 a1; end")
ROW = ".D .p2P . . # #A"


def picture(state, seat=None, focus=()):
    return render.board(GAME, GAME.view(state, seat), PLAYERS, focus=focus)


def decision(state, focus=()):
    return PRESENTER.decision(GAME.view(state, state.seat), VOICE, focus)


def last_board(state, *winners):
    return PRESENTER.last_board(GAME.view(state, None), VOICE, Outcome(winners, (1, 1), (), ""))


def opened(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def header(picture):
    return opened(picture).crop((0, 0, 1080, 100)).tobytes()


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
    image = map_layer.draw(state, marks_for(GAME.view(state, 1), ()), (), INK).image
    corners = {name: map_layer.cell(square).at(0.05, 0.2) for name, square in SQUARES.items()}
    drawn = {name for name, corner in corners.items() if image.getpixel(corner) == map_layer.MARK}
    assert drawn == set(tags(state))


def test_after_the_move_the_squares_that_can_take_tokens_are_marked():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert framed(state, map_layer.MARK) == {"a1", "c1"}


def test_no_gold_frame_can_be_mistaken_for_a_mark():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert framed(state, GOLD) == set()
    assert framed(play(state, "spend a1 a1 a1 c1 c1"), GOLD) == {"a1", "b1", "c1", "d1"}


def test_the_setup_marks_follow_the_menu():
    state = GAME.start(2, "seed", {"map": STRIPES})
    assert len(tags(state)) == 36
    assert set(tags(state, ("ne",))) == {column + row for column in "def" for row in "123"}


def test_only_the_awaited_player_has_a_decision_and_the_board_has_no_marks():
    state = doctors(ROW)
    assert PRESENTER.decision(GAME.view(state, 0), VOICE) is None
    assert picture(state, 0) == picture(state) == picture(state, 1) != decision(state)


def test_part_of_a_spend_is_drawn_and_a_stale_menu_path_is_not():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert decision(state, ("a1+2",)).png != decision(state).png
    assert decision(state, ("f6+9", "nw")).png == decision(state).png


@pytest.mark.parametrize("language", LOCALES)
def test_every_step_has_a_picture_that_is_low_and_has_no_small_text(language, monkeypatch):
    sizes, whole = set(), set()

    def noting_fit(*arguments):
        fitted = fit(*arguments)
        sizes.add(fitted.cut.size)
        whole.add(fitted.whole)
        return fitted

    monkeypatch.setattr("render.kit.canvas.fit", noting_fit)
    states = {(m.state.phase, m.seat): m.state for m in playout(GAME, 2, "steps")}
    assert len({phase for phase, _ in states}) == 7
    for state in states.values():
        view, voice = GAME.view(state, state.seat), Voice(language, PLAYERS)
        assert opened(PRESENTER.decision(view, voice)).height <= 860
        PRESENTER.board(view, voice)
    assert (min(sizes), whole) == (40, {True})


def test_the_line_is_drawn_and_described():
    assert framed(WON, GOLD, range(6)) == set(NAMES[:6])
    assert "A line links opposite edges: a1, b1, c1, d1, e1, f1." in last_board(WON, 0).alt


def test_the_last_board_shows_the_given_result_whatever_the_rules_say(monkeypatch):
    # The palette, and so the shade of an edge, depends on the whole picture.
    monkeypatch.setattr("render.kit.palette.reduced", lambda image: image)
    in_play = doctors(ROW)
    for winners in [(0,), (1,)]:
        assert header(last_board(WON, *winners)) == header(last_board(in_play, *winners))
    assert header(last_board(WON)) == header(last_board(in_play))
    shown = [last_board(in_play, 0), last_board(in_play, 1), last_board(in_play), picture(in_play)]
    assert len(set(map(header, shown))) == len(shown)
    assert last_board(in_play, 0).alt.startswith("The game is over.")


def test_a_line_that_was_overruled_is_not_shown_off():
    assert "line" not in last_board(WON, 1).alt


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
