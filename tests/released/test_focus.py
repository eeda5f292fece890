"""`render.board` marks what an open menu offers on the map, for the player who is choosing."""

import pytest

import render
from render.voice import Voice
from tests.released.test_games import Kept

NAMES = ["Ada", "Ben", "Cy", "Di"]


def open_menus(kept, verb):
    """Each smaller menu that holds an action with that verb, and where it is open."""
    game, presenter = kept.game, render.PRESENTERS[kept.game.key]
    for step, (seat, _) in zip(kept.steps, kept.record.actions, strict=False):
        view, actions = game.view(step.state, seat), game.actions(step.state, seat)
        if any(action.verb == verb for action in actions):
            for opener in presenter.menu(view, actions, Voice()):
                inside = presenter.menu(view, actions, Voice(), opener.focus)
                if opener.focus and any(c.action and c.action.verb == verb for c in inside):
                    yield step.state, seat, opener.focus


@pytest.mark.parametrize(
    ("name", "verb"),
    [("pathogen-1", "infect"), ("plagueinc-1", "outbreak"), ("pandemonium-1", "place")],
)
def test_a_focus_changes_the_choosers_board_and_nobody_elses(name, verb):
    kept = Kept(name)
    game, key = kept.game, render.PRESENTERS[kept.game.key].board_key
    state, seat, focus = next(open_menus(kept, verb))
    own, public = game.view(state, seat), game.view(state, None)
    assert render.board(game, own, NAMES, focus=focus).png != render.board(game, own, NAMES).png
    assert key(own, focus) != key(own, ())
    assert render.board(game, public, NAMES, focus=focus) == render.board(game, public, NAMES)
