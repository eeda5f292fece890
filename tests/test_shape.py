"""Whoever knows one built-in game's folders can find anything in another's."""

from importlib import import_module
from pathlib import Path

import pytest

from render import PRESENTERS
from rules import GAMES

ROOT = Path(__file__).parents[1]

FILES = {
    "rules/{}": (
        "audit box ending flow game legal lesson notation options refusals setup state view"
    ),
    "rules/{}/computer": "advice evaluation levels",
    "render/{}": "glossary labels menus presenter prompts story text_board words",
    "render/{}/pictures": "board decision",
    "tests/rules/{}": "positions test_box test_computer test_versions",
    "tests/render/{}": "test_help test_menus test_pictures test_words",
}
LOCALE_FILES = (
    "",
    "-box",
    "-lesson",
    "-panel",
    "-pictures",
    "-reasons",
    "-refusals",
    "-rules",
    "-story",
)

NAMES = {
    "rules.{}.audit": "audit",
    "rules.{}.box": "Components house_box",
    "rules.{}.computer.advice": "suggest",
    "rules.{}.computer.levels": "think",
    "rules.{}.ending": "outcome",
    "rules.{}.flow": "perform",
    "rules.{}.legal": "actions",
    "rules.{}.notation": "VERBS tidy",
    "rules.{}.refusals": "refusal",
    "rules.{}.versions": "LATEST upgrade",
    "rules.{}.view": "view imagine",
    "render.{}.glossary": "TOPICS",
    "render.{}.pictures.board": "CALLOUTS picture key",
    "render.{}.text_board": "board_alt",
}

HOMES = {
    "board": "pictures.board",
    "last_board": "pictures.board",
    "hand": "pictures.hand",
    "decision": "pictures.decision",
    "closeup": "pictures.closeup",
    "menu": "menus",
    "label": "labels",
    "prompt": "prompts",
    "situation": "prompts",
    "story": "story",
    "ending": "story",
    "measure": "measure",
    "swing": "measure",
    "board_lines": "text_board",
    "hand_lines": "text_board",
    "why": "glossary",
    "glossary_for": "glossary",
    "vocabulary": "words",
}
"""The module that holds each of a presenter's members, in a game that has the member."""

every_game = pytest.mark.parametrize("key", GAMES)


@every_game
def test_it_has_the_files_that_every_game_has(key):
    expected = [
        ROOT / folder.format(key) / f"{name}.py"
        for folder, names in FILES.items()
        for name in names.split()
    ]
    assert [file for file in expected if not file.is_file()] == []


@every_game
def test_the_same_jobs_have_the_same_names(key):
    missing = [
        (module, name)
        for module, names in NAMES.items()
        for name in names.split()
        if not hasattr(import_module(module.format(key)), name)
    ]
    assert missing == []


@every_game
def test_its_messages_are_in_the_same_files(key):
    names = {file.stem for file in (ROOT / "render/locales/en").glob(f"{key}*.ftl")}
    assert names == {key + ending for ending in LOCALE_FILES}


@every_game
def test_its_classes_are_in_the_same_modules(key):
    game = GAMES[key]
    view = game.view(game.start(game.players[0], "seed", {}), None)
    classes = {
        "game": type(game),
        "state": game.state_type,
        "view": type(view),
        "options": game.Options,
        "box": game.box_type,
    }
    homes = {name: kind.__module__ for name, kind in classes.items()}
    assert homes == {name: f"rules.{key}.{name}" for name in classes}


@every_game
def test_its_presenter_names_members_from_the_same_modules(key):
    presenter = type(PRESENTERS[key])
    own = [member for member in HOMES if member in vars(presenter)]
    assert "board" in own
    homes = {member: getattr(presenter, member).__module__ for member in own}
    assert homes == {member: f"render.{key}.{HOMES[member]}" for member in own}
