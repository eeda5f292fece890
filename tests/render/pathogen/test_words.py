import re
from functools import cache
from importlib import resources

import pytest
from fluent.syntax import ast, parse

from render import PRESENTERS
from render.voice import Voice
from rules.errors import BadOption
from rules.pathogen.grid import NAMES
from rules.pathogen.panel import PLACES
from rules.values import Action, Outcome
from tests.playouts import playout
from tests.rules.pathogen.positions import GAME, doctors, events, plagues, play, refusal

PRESENTER = PRESENTERS["pathogen"]
VOICE = Voice(names=("Isabella", "Thomas"))


def view_of(state):
    return GAME.view(state, state.seat)


def label(state, text):
    return PRESENTER.label(view_of(state), GAME.parse(state, state.seat, text), VOICE)


def story(state, line):
    return PRESENTER.story(events(state, line), VOICE, view_of(play(state, line)))


@cache
def locale_entries():
    files = (resources.files("render") / "locales" / "en").iterdir()
    texts = [file.read_text("utf-8") for file in files if file.name.startswith("pathogen")]
    return [entry for text in texts for entry in parse(text).body]


def worded_refusals():
    ids = [entry.id.name for entry in locale_entries() if isinstance(entry, ast.Message)]
    return {name.removeprefix("pathogen-refusal-") for name in ids if "-refusal-" in name}


def test_every_message_parses():
    assert [entry.content for entry in locale_entries() if isinstance(entry, ast.Junk)] == []


def test_the_rules_refusals_and_their_messages_match():
    files = [file for file in resources.files("rules.pathogen").iterdir() if file.is_file()]
    source = "".join(file.read_text("utf-8") for file in files)
    worded = worded_refusals()
    raised = set(
        re.findall(r'(?:IllegalAction|UnknownAction|BadOption|BadBox)\(\s*"([a-z-]+)"', source)
    )
    assert raised - worded == {"not-now"}
    assert [rule for rule in worded if f'"{rule}"' not in source] == []


def test_every_refusal_of_an_action_can_be_worded():
    """Wrong actions are tried all through some games. A missing variable logs an error."""
    tries = {
        "infect": [*NAMES, "a1 a2", "z9"],
        "place": NAMES,
        "panel": [*PLACES, "x3 90", "x3 45", "a1"],
        "move": [f"{name} {route}" for name in NAMES for route in ("u", "d", "l", "r", "?")],
        "spend": [" ".join([name] * count) for name in NAMES for count in (1, 4, 5, 6)],
        "end": ["now"],
    }
    errors = [
        refusal(play(doctors(".d5D .d4 . # # #"), "panel x2; move a1 rr"), "spend a1 b1 b1"),
        refusal(play(plagues(".P .d* #M # # #"), "panel x2"), "move a1 r"),
        refusal(play(plagues(".P .D #M # # #"), "panel x2"), "move a1 r"),
        refusal(plagues(".P . # # # #"), "end"),
        refusal(play(plagues(".P . # # # #"), "panel x2"), "Plague to c1"),
        refusal(play(plagues(".P . # # # #"), "panel x2"), "Angel to c1"),
        refusal(play(plagues(".P . # # # #"), "panel x2; move a1 r"), "a1 clear"),
        refusal(plagues(".P . # # # #", phase="place"), "Plague on b1"),
    ]
    for seed in "ab":
        for state, seat, played, _ in playout(GAME, 2, seed):
            attempts = {Action.of(f"{played.verb} {words}") for words in tries[played.verb]}
            wrong = attempts - set(GAME.actions(state, seat))
            errors += [GAME.refusal(state, seat, action) for action in sorted(wrong)]
    by_rule = {error.rule: error for error in errors}
    assert all(PRESENTER.refusal(error, VOICE) for error in by_rule.values())
    assert set(by_rule) == {
        rule for rule in worded_refusals() if not rule.startswith(("map-", "box-"))
    }


def test_a_panel_choice_says_where_it_leads():
    state = doctors(".D # # . # #  #A . # . . .")
    assert label(state, "panel w2").text == "w2: Doctor to d1, or Angel to c2"


def test_a_panel_choice_with_one_move_says_where_tokens_can_go():
    shown = label(doctors(".D # . . # #A"), "panel x2")
    assert (shown.text, shown.detail) == ("x2: Doctor to d1", "Go →→, then spend on a1, c1.")


def test_turning_the_panel_is_marked_as_a_lockdown():
    shown = label(doctors(".D . # # # #A", "x2 w2"), "panel x3 270")
    assert (shown.text, shown.emoji) == ("x3, turn 270°: Doctor to b1", "🚧")


def test_a_spend_reads_as_its_effect():
    state = play(doctors(".D .p1 . # # #"), "panel x2; move a1 rr")
    assert label(state, "spend a1 a1 a1 b1 b1").text == "a1 +3, b1 clear and +1"
    assert label(state, "spend a1 a1 a1 a1 b1").text == "a1 +4, b1 clear"
    state = play(doctors(".p4D .p2 . # # #"), "panel x2; move a1 rr")
    shown = label(state, "spend a1 a1 a1 b1 b1")
    assert (shown.text, shown.detail) == ("a1 remove 3, b1 clear", "a1: 1 theirs, b1: empty")


def test_choices_that_win_are_marked_at_every_step():
    state = doctors(".D . .d1 #d1 #d1 #d1")
    for text in ("panel x2", "move a1 rr", "spend a1 a1 a1 a1 b1", "end"):
        assert label(state, text).emoji == "🏆"
        state = play(state, text)
    assert PRESENTER.ending(view_of(state), GAME.outcome(state), VOICE) == [
        "The Doctors linked opposite edges of the map through a1, b1, c1, d1, e1, and f1."
    ]


def test_the_ending_says_why_a_line_did_not_win_and_invents_none():
    state = doctors(".D . .d1 #d1 #d1 #d1")
    over = play(state, "panel x2; move a1 rr; spend a1 a1 a1 a1 b1; end")
    overruled = Outcome((0,), (1, 2), (0, 0), "line")
    assert PRESENTER.ending(view_of(over), overruled, VOICE)[1:] == [
        "That does not count, since the Doctors' player had left the game."
    ]
    assert PRESENTER.ending(view_of(state), overruled, VOICE) == []


def test_the_japanese_vocabulary_spells_a_move():
    state = play(doctors(".D . # # # #A  . . # # # #"), "panel w3")
    vocabulary = PRESENTER.vocabulary(view_of(state), Voice("ja"))
    typed = " ".join(vocabulary[word] for word in ("移動", "医師", "右", "下"))
    assert str(GAME.parse(state, 1, typed)) == "move a1 rd"


def test_a_turn_is_told_in_order():
    state = doctors(".p1D .d3 . # # #", "x1 w2")
    assert story(state, "panel x3 270; move a1 rr; spend a1 a1 b1 b1 b1; end") == [
        "Thomas picked Panel square x3.",
        "The Panel turned 270° clockwise, carrying the Plagues' token to v3.",
        "🚧 Lockdown: the Plagues must pick one of the Panel's inner nine squares.",
        "The Doctor went →→ from a1 to c1.",
        "Tokens: a1 clear and +1, b1 +3.",
        "Thomas built a 🏰 Settlement on b1, in the top left Quadrant. That makes 1 of 4.",
    ]


def test_the_opening_tokens_are_told_in_one_line():
    state = GAME.start(2, "seed", {"handicap": 2})
    assert story(state, "infect a1; infect f6") == ["Isabella infected a1 and f6."]


def test_the_turn_limit_is_announced_before_it_draws_the_game():
    state = plagues(".P . # # # #", played=199)
    assert "last turn" in PRESENTER.situation(GAME.view(state, None), VOICE)
    over = play(state, "panel x2; move a1 r; spend a1 a1 a1 a1; end")
    assert "200 turns" in PRESENTER.ending(view_of(over), GAME.outcome(over), VOICE)[0]


@pytest.mark.parametrize(
    ("line", "says"),
    [
        ("panel y2; move a1 rr; spend a1 a1 a1 a1", "a1 gets at least two more than b1"),
        ("panel y2; move a1 rr; spend a1", "must spend 4 here, not 1"),
        ("panel y2; move a1 rr; spend e1", "You can spend on a1 and b1."),
        ("panel y2; move a1 rd", "exactly the steps `rr`"),
        ("panel z2; move a1 rrr", "where the Doctor stands"),
        ("move a1 r", "A turn starts on the Panel"),
    ],
)
def test_a_refusal_names_the_rule(line, says):
    before, _, last = line.rpartition(";")
    state = plagues(".P . . .D . #  #M # # # # #")
    error = refusal(play(state, before) if before else state, last)
    assert says in PRESENTER.refusal(error, VOICE)


@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("WBWBWB/WB@BWB", "Row 2 of the map has `@\u200b`."),
        ("WBWBWB/WBWBW", "Row 2 of the map has 5 squares, and needs 6."),
        ("WBWBWB/" * 5, "Row 6 of the map is missing."),
        ("WBWBWB/" * 7, "Row 7 of the map is one too many."),
        ("W" * 36, "The map needs at least 10 black squares (B), and has 0."),
    ],
)
def test_a_bad_map_is_explained(text, says):
    with pytest.raises(BadOption) as caught:
        GAME.configure({"map": text})
    assert PRESENTER.refusal(caught.value, VOICE).startswith(says)
