"""The games that the presenters' common suites show, and the menus in them."""

import itertools

import pytest

from render.voice import LOCALES
from rules import GAMES
from tests.setups import Setup, variants

NAMES = ("Isabella", "Thomas", "Margery", "Geoffrey", "Agnes", "Wat")
LONG_NAMES = tuple(letter * 32 for letter in "WMABCD")


def shown_setups(key):
    """The smallest game, the fullest, each earlier version of the rules, and the changed box."""
    players = GAMES[key].players
    fullest = Setup(key, players[-1]).with_every_option()
    return list(dict.fromkeys([Setup(key, players[0]), fullest, *variants(key)]))


def _taking_turns(key):
    return list(zip(shown_setups(key), itertools.cycle(LOCALES), strict=False))


def _with_the_latest_in_every_language(key):
    latest = [s for s in shown_setups(key) if not s.rules and not s.has_changed_box]
    return dict.fromkeys([*itertools.product(latest, LOCALES), *_taking_turns(key)])


def _parametrized(cases_of):
    cases = [case for key in GAMES for case in cases_of(key)]
    return pytest.mark.parametrize(("setup", "locale"), cases, ids=str)


in_every_language = _parametrized(_with_the_latest_in_every_language)
in_one_language = _parametrized(_taking_turns)
"""For what is costly, or the same in any language."""


def menus(presenter, view, actions, voice):
    """Each menu that tapping can reach, with its focus."""
    unseen, seen = [()], {()}
    while unseen:
        focus = unseen.pop()
        choices = presenter.menu(view, actions, voice, focus)
        yield focus, choices
        opened = {choice.focus for choice in choices if choice.action is None} - seen
        seen |= opened
        unseen += sorted(opened)
