from functools import cache
from statistics import median

import pytest

from render import PRESENTERS
from render.menu import LONGEST_LABEL, MENU_SIZE
from render.voice import LOCALES, Voice
from rules import computer_move
from rules.match import Move, Reactions
from rules.values import Action
from tests.playouts import playout
from tests.rules.pathogen.positions import GAME, doctors, events, play

PRESENTER = PRESENTERS["pathogen"]
VOICE = Voice(names=("Isabella", "Thomas"))
LONG_ROUTE = ".D . . . # #  # # # . # #  # # # . # #"


def view_of(state):
    return GAME.view(state, state.seat)


def label(state, text):
    return PRESENTER.label(view_of(state), GAME.parse(state, state.seat, text), VOICE)


def menu(state, focus=()):
    return PRESENTER.menu(view_of(state), GAME.actions(state, state.seat), VOICE, focus)


def story(state, line):
    return PRESENTER.story(events(state, line), VOICE, view_of(play(state, line)))


def choices_to(state, action):
    """How many choices it takes to reach the action by the shortest way."""
    foci, count = [()], 1
    while True:
        offered = [choice for focus in foci for choice in menu(state, focus)]
        assert offered
        if any(choice.action == action for choice in offered):
            return count
        foci, count = [choice.focus for choice in offered if choice.action is None], count + 1


def test_moves_to_the_same_square_are_told_apart_on_their_buttons():
    state = play(doctors(".D . # # # #A  . . # # # #"), "panel w3")
    assert {(choice.label.text, choice.label.button) for choice in menu(state)} == {
        ("Doctor ↓→ b2", "plain"),
        ("Doctor →↓ b2", "plain"),
    }


def test_the_largest_spend_is_shared_out_in_short_menus():
    state = play(doctors(LONG_ROUTE, "v2 w2"), "panel y4; move a1 rrrdd")
    assert len(GAME.actions(state, 1)) == 126
    assert [choice.label.text for choice in menu(state)][::5] == ["a1×5", "0 on a1…"]
    assert len(menu(state, ("a1+0", "b1+0"))) <= MENU_SIZE
    prompt = PRESENTER.prompt(view_of(state), VOICE, ("a1+2",))
    assert prompt == "**Spend 3 tokens** on b1, c1, d1, d2. So far: a1×2."
    assert choices_to(state, Action.of("spend d2 d2 d2 d2 d2")) == 3


def test_a_win_is_never_buried_in_a_group():
    diagram = LONG_ROUTE.replace(". . . # #", ". . . #d1 #d1", 1)
    state = play(doctors(diagram, "v2 w2"), "panel y4; move a1 rrrdd")
    assert choices_to(state, Action.of("spend a1 b1 c1 d1 d2")) == 1


def test_a_typical_turn_is_at_most_five_choices():
    turns = []
    for seed in map(str, range(10)):
        state, count = GAME.start(2, seed, {}), 0
        while GAME.waiting(state):
            action = computer_move(GAME, view_of(state), seed)
            count += choices_to(state, action)
            move = Move(GAME, state, Reactions()).choose(state.seat, action)
            if action.verb == "end":
                turns.append(count)
            state, count = move.state, 0 if move.barrier else count
    assert len(turns) > 100
    assert median(turns) <= 4
    assert sum(count <= 5 for count in turns) >= 0.95 * len(turns)


def test_panel_and_move_labels_fit_throughout_a_game():
    for moment in playout(GAME, 2, "labels"):
        if moment.state.phase in ("panel", "move"):
            for choice in menu(moment.state):
                assert max(len(choice.label.text), len(choice.label.detail)) <= LONGEST_LABEL


def test_choices_that_build_a_settlement_are_marked_and_come_first():
    state = doctors(".D .d2 . # # #")
    assert label(state, "panel x2").emoji == "🏰"
    state = play(state, "panel x2; move a1 rr")
    assert [choice.label.emoji for choice in menu(state)] == ["🏰", None, None, None, None]
    assert menu(state)[0].label.text == "a1 b1×4"
    assert label(state, "a1 b1×4").text == "a1 +1, b1 +4 (Settlement)"
    assert label(play(state, "spend a1 b1 b1 b1 b1"), "end").text == "Build and end turn"


def test_both_characters_can_be_placed_from_the_first_menu():
    offered = menu(GAME.start(2, "seed", {"handicap": 0}))
    assert len({choice.action for choice in offered}) == 36
    headings = list(dict.fromkeys(choice.label.heading for choice in offered))
    assert headings == ["Place the Doctor (white)…", "Place the Angel (black)…"]


@cache
def screens(language):
    """Each step of two games and its first smaller menu, as state, prompt and choices."""
    voice, found = Voice(language, VOICE.names), []
    for state, seat, _, _ in (moment for seed in "ab" for moment in playout(GAME, 2, seed)):
        view, actions = view_of(state), GAME.actions(state, seat)
        first = PRESENTER.menu(view, actions, voice)
        found.append((state, PRESENTER.prompt(view, voice), first))
        for focus in [choice.focus for choice in first if choice.focus][-1:]:
            opened = PRESENTER.menu(view, actions, voice, focus)
            found.append((state, PRESENTER.prompt(view, voice, focus), opened))
    return found


@pytest.mark.parametrize(("language", "longest"), [("en", 110), ("ja", 62)])
def test_every_question_is_short_and_every_list_is_named(language, longest):
    for _, prompt, offered in screens(language):
        assert len(prompt.replace("**", "")) <= longest, prompt
        assert all(choice.label.button or choice.label.heading for choice in offered)
        buttons = [choice.label.text for choice in offered if choice.label.button]
        assert len(buttons) <= 3 or max(map(len, buttons)) <= 16, buttons


def test_whatever_a_choice_says_in_english_can_be_typed():
    for state, _, offered in screens("en"):
        for choice in (choice for choice in offered if choice.action):
            for text in (choice.label.text, choice.label.in_full):
                assert GAME.parse(state, state.seat, text) == choice.action, text


@pytest.mark.parametrize("language", LOCALES)
def test_labels_differ_within_their_first_hundred_characters(language):
    for state, _, _ in screens(language)[::3]:
        actions = GAME.actions(state, state.seat)
        labels = [PRESENTER.label(view_of(state), action, Voice(language)) for action in actions]
        assert len({label.in_full[:100] for label in labels}) == len(actions)
