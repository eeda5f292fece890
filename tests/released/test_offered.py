"""The names, commands and flags that the first release offered."""

import importlib
import inspect
import json
from functools import reduce
from pathlib import Path

import typer

from bot.app import create_bot
from bot.cli import app
from bot.controls.ops import OPS
from bot.settings import Settings

OFFERED = json.loads((Path(__file__).parent / "format-1" / "offered.json").read_bytes())


def found(path):
    module, _, name = path.partition(":")
    return reduce(getattr, name.split("."), importlib.import_module(module))


def takes_the_old_calls(function, old):
    """Old parameters keep their names, places and defaults, and new ones are optional."""
    now = inspect.signature(function).parameters
    names = [name for name, *_ in old]
    by_place = [name for name, kind, _ in old if kind.startswith("POSITIONAL")]
    added = [p for p in now.values() if p.name not in names and "VAR" not in p.kind.name]
    return (
        list(now)[: len(by_place)] == by_place
        and all(name in now and now[name].kind.name == kind for name, kind, _ in old)
        and all(now[name].default is not now[name].empty for name, _, optional in old if optional)
        and all(parameter.default is not parameter.empty for parameter in added)
    )


def test_every_name_is_there_and_takes_its_old_arguments():
    objects = {path: found(path) for path in OFFERED["names"]}
    signed = {path: old for path, old in OFFERED["names"].items() if old is not None}
    assert [
        path for path, old in signed.items() if not takes_the_old_calls(objects[path], old)
    ] == []


def test_a_game_or_a_presenter_needs_no_new_member():
    assert found("rules:Game").__abstractmethods__ == {
        *("set_up", "turn", "waiting", "actions", "perform", "outcome", "view", "imagine", "audit")
    }
    assert found("render.presenter:Presenter").__abstractmethods__ == {
        *("board", "prompt", "situation", "label")
    }


def test_every_slash_command_takes_its_old_options(tmp_path):
    tree = create_bot(Settings(_env_file=None, database_path=tmp_path / "games.db")).tree
    commands = {command.qualified_name: command for command in tree.walk_commands()}
    for name, old in OFFERED["slash"].items():
        now = {parameter.name: parameter for parameter in commands[name].parameters}
        for option, (kind, _, choices) in old.items():
            assert now[option].type.name == kind, (name, option)
            assert set(choices) <= {choice.value for choice in now[option].choices}, (name, option)
        required = {option for option, parameter in now.items() if parameter.required}
        assert required <= {option for option, (_, needed, _) in old.items() if needed}, name


def test_every_terminal_command_takes_its_old_flags():
    commands = typer.main.get_command(app).commands
    for name, flags in OFFERED["cli"].items():
        now = {flag for p in commands[name].params for flag in (*p.opts, *p.secondary_opts)}
        assert set(flags) <= now, name


def test_every_posted_control_still_has_a_handler():
    assert set(OFFERED["ops"]) <= set(OPS)


def test_every_setting_keeps_its_key():
    assert set(OFFERED["env"]) <= {name.upper() for name in Settings.model_fields}
