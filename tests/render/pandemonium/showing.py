"""A position as seat 0 is shown it."""

from render import PRESENTERS
from render.voice import Voice

PRESENTER = PRESENTERS["pandemonium"]
VOICE = Voice(names=["Agnes", "Wat"])


def menu(game, *focus):
    return PRESENTER.menu(game.view(0), game.game.actions(game.state, 0), VOICE, focus)


def choice(game, text, *focus):
    return next(choice for choice in menu(game, *focus) if choice.label.text.startswith(text))


def prompt(game, *focus):
    return PRESENTER.prompt(game.view(0), VOICE, focus)


def story(game):
    return PRESENTER.story(game.events, VOICE, game.view(0))
