from bot.tables.samples import sample_view
from render import PRESENTERS
from render.voice import Voice
from rules.pathogen.grid import NAMES, SQUARES, names_of
from tests.rules.pathogen.positions import GAME, at, doctors, plagues, play

PRESENTER = PRESENTERS["pathogen"]
VOICE = Voice(names=("Isabella", "Thomas"))
ROW = ".D .p2P .p1 . #d* #A"


def text(state, seat=None, focus=()):
    return PRESENTER.board_lines(GAME.view(state, seat), VOICE, focus)


def why(state):
    return PRESENTER.why(GAME.view(state, state.seat))


def test_the_text_board_gives_every_square_with_its_colour_and_pieces():
    lines = text(doctors(ROW))
    assert (
        "Row 1: a1 white, the Doctor; b1 white, the Plague, 2 Plague tokens; "
        "c1 white, 1 Plague token; d1 white; e1 black, the Doctors' Settlement; "
        "f1 black, the Angel."
    ) in lines
    rows = " ".join(line for line in lines if line.startswith("Row"))
    assert all(f"{name} white" in rows or f"{name} black" in rows for name in NAMES)


def test_the_text_board_sums_up_each_side_and_the_panel():
    assert set(text(plagues(ROW, "v2 x3"))) >= {
        "Turn 3. Isabella is to play.",
        "Thomas plays the Doctors, and spends 5 each turn.",
        "Their Characters: Doctor on a1, Angel on f1.",
        "Their squares toward a line: b1, c1.",
        "They have settled 1 of 4 Quadrants: top right.",
        "The Plagues' Panel token is on v2.",
        "Lockdown keeps the Plagues to the Panel's inner nine squares.",
    }


def test_the_text_board_follows_a_turn_and_marks_choices_only_for_its_player():
    state = play(doctors(ROW), "panel y2; move a1 rrr")
    assert text(state, 1) == [*text(state, 0), "You can spend on a1, c1."]
    assert "a1 white, 2 Doctor tokens" in text(state, 1, ("a1+2",))[2]
    assert text(play(state, "spend a1 a1 c1 c1 c1"))[-2:] == [
        "Latest move: the Doctor went right, right, right, along a1, b1, c1, d1.",
        "Its tokens: a1 +2, c1 clear and +2.",
    ]


def test_the_text_board_gives_the_line_and_names_no_winner():
    over = play(plagues(".P .p1 #p1 #p1 #p1 #p1"), "panel x2; move a1 r; spend a1 a1 a1 a1; end")
    assert text(over)[0] == "The game is over."
    assert text(over)[-1] == "A line links opposite edges: a1, b1, c1, d1, e1, f1."


def test_why_gives_each_side_its_own_rule():
    assert "rotation" in why(doctors(ROW))
    assert "lockdown" in why(plagues(ROW, "v2 x3"))
    assert "lockdown" not in why(plagues(ROW))
    assert "removal" in why(play(doctors(ROW), "panel y2; move a1 rrr"))
    assert "spread" in why(play(plagues(ROW), "panel y2; move b1 rr"))


def test_the_sample_game_has_its_pieces_beside_their_badges():
    position = sample_view("pathogen").position
    assert position.character_on(SQUARES["a4"]) == "doctor"
    assert (at(position, "e4"), at(position, "c2")) == ("p2", "d*")
    assert names_of(position.trace.path) == ("a5", "a2")
    assert position.map[:2] == "WB"
    for under_a_badge in ("a1", "b1", "c1", "d1", "b2", "a3", "b3", "b4", "d4"):
        assert not at(position, under_a_badge)
        assert SQUARES[under_a_badge] not in position.characters
