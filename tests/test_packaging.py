import configparser
import json
import re
import tomllib
import zipfile
from pathlib import Path

from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from typer.testing import CliRunner

from bot import __version__
from bot.cli import app

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "db", "render", "rules")
SECONDS_PER_LOGIN = 86400 / 1000


def read(name):
    return (ROOT / name).read_text(encoding="utf-8")


def test_the_wheel_holds_every_module_and_data_file(tmp_path):
    [wheel] = WheelBuilder(str(ROOT)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    files = (file for package in PACKAGES for file in (ROOT / package).rglob("[!.]*"))
    source = {f.relative_to(ROOT).as_posix() for f in files if f.is_file() and f.suffix != ".pyc"}
    assert packed == source
    assert Path(wheel).name.startswith(f"pesthouse-{__version__}-")
    assert {".sql", ".ftl", ".json", ".toml", ".js", ".css"} <= {
        Path(name).suffix for name in packed
    }


def test_the_image_is_given_the_packages_and_nothing_unnamed():
    rules = [line for line in read(".dockerignore").splitlines() if not line.startswith("#")]
    assert rules[0] == "*"
    needed = (*PACKAGES, "pyproject.toml", "constraints.txt", "README.md", "LICENSE*")
    assert {f"!{name}" for name in needed} <= set(rules)


def test_the_images_commands_exist():
    commands = re.findall(r"CMD (\[.*\])", read("Dockerfile"))
    assert len(commands) == 2
    for command in map(json.loads, commands):
        arguments = [word for word in command if word != "pesthouse"]
        assert CliRunner().invoke(app, [*arguments, "--help"]).exit_code == 0


def test_no_supervisor_restarts_often_enough_to_lose_the_token():
    unit = configparser.ConfigParser(interpolation=None)
    unit.read_string(read("deploy/pesthouse.service"))
    delays = [
        unit["Service"]["RestartSec"],
        re.search(r'"--restart-delay", "(\d+)"', read("Dockerfile"))[1],
        re.search(r"timeout /t (\d+)", read("deploy/pesthouse.cmd"))[1],
        re.search(r"--restart-delay (\d+)", read("deploy/pesthouse.cmd"))[1],
    ]
    assert min(map(int, delays)) > SECONDS_PER_LOGIN


def test_no_minimum_is_a_version_that_is_known_to_fail():
    """With typer 0.15.0, `--help` crashes. The others break boxes and short UTF-16 files."""
    failing = {"typer": "0.15.0", "pydantic": "2.11.0", "charset-normalizer": "3.4.0"}
    requirements = tomllib.loads(read("pyproject.toml"))["project"]["dependencies"]
    allowed = {each.name: each.specifier for each in map(Requirement, requirements)}
    assert [name for name, version in failing.items() if version in allowed[name]] == []
