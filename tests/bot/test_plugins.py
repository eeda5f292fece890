"""Games from other packages, with docs/example-game installed by pip."""

import importlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bot import plugins
from render import PRESENTERS, voice
from rules import GAMES
from tests.bot.cli.running import pesthouse
from tests.bot.driving import Tapper, Typist, play_out
from tests.bot.world import DAY

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "docs" / "example-game"
GAME, PRESENTER = "ratcatcher/game.py", "ratcatcher/presenter.py"
MESSAGES = "ratcatcher/locales/en/ratcatcher.ftl"

pytestmark = pytest.mark.xdist_group("plugins")


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    offline = ["--no-index", "--no-build-isolation", "--no-compile", "--disable-pip-version-check"]
    command = [sys.executable, "-m", "pip", "install", *offline, "--target", folder, EXAMPLE]
    subprocess.run(command, check=True, capture_output=True)
    return folder


class Site:
    """A copy of the installed example on the path, for a test to edit."""

    def __init__(self, folder):
        self.folder = folder

    def edit(self, name, old, new):
        file = self.folder / name
        text = file.read_text(encoding="utf-8")
        assert old in text
        file.write_text(text.replace(old, new), encoding="utf-8")

    def forget(self):
        """As when the process ends."""
        for key in set(GAMES) - BUILT_IN:
            del GAMES[key], PRESENTERS[key]
        for name in [name for name in sys.modules if name.startswith("ratcatcher")]:
            del sys.modules[name]
        for folder in voice._folders[1:]:
            voice.remove_locales(folder)
        importlib.invalidate_caches()


BUILT_IN = frozenset(GAMES)


@pytest.fixture
def site(installed, tmp_path, monkeypatch):
    site = Site(shutil.copytree(installed, tmp_path / "site"))
    monkeypatch.syspath_prepend(site.folder)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    yield site
    site.forget()


def test_the_example_is_under_200_lines():
    files = [f for f in EXAMPLE.rglob("*") if f.is_file() and "__pycache__" not in f.parts]
    assert 0 < sum(len(file.read_bytes().splitlines()) for file in files) < 200


def test_the_example_passes_the_conformance_suite(site):
    command = [sys.executable, "-m", "pytest", "-q", "--game", "ratcatcher"]
    environment = os.environ | {"PYTHONPATH": str(site.folder)}
    ended = subprocess.run(command, cwd=ROOT, env=environment, capture_output=True, text=True)
    assert ended.returncode == 0, ended.stdout + ended.stderr


@pytest.mark.parametrize(("players", "driver"), [(1, Tapper), (2, Tapper), (3, Typist)])
async def test_it_is_played_to_the_end_whatever_its_fewest_players(
    site, open_world, players, driver
):
    site.edit(GAME, "range(2, 5)", f"range({players}, 5)")
    async with open_world() as world:
        seated = await world.start("ratcatcher", players)
        assert "Roll as often as you dare" in await seated[0].slash("rules", game="ratcatcher")
        await play_out(world, driver(world), restart_at=3)
        [winner] = world.game.outcome(world.state).winners
        assert seated[winner].name in world.post
        assert "has kept 30 rats" in world.post


async def test_a_player_in_japanese_gets_its_english(site, open_world):
    async with open_world() as world:
        first, _ = await world.start("ratcatcher")
        first.locale = "ja"
        panel = await first.panel()
        assert "Roll to catch rats" in panel
        assert not all(label.isascii() for label in panel.labels)
        assert "Roll as often as you dare" in await first.slash("rules")
        assert "Ratcatcher" in (await first.slash("help")).labels


def test_the_command_line_plays_and_replays_it(site, tmp_path):
    assert "ratcatcher" in pesthouse("selfplay", "--help")
    pesthouse("selfplay", "ratcatcher", "--seed", "s", "--out", tmp_path)
    site.forget()
    assert "Ratcatcher: all" in pesthouse("replay", tmp_path / "record.json")


FAULTS = {
    "a failed import": (GAME, "import Chance", "import Luck", "cannot import name 'Luck'"),
    "an exit": (GAME, "GOAL = 30", "raise SystemExit(3)", "SystemExit(3)"),
    "no package": ("ratcatcher/__init__.py", "= GamePackage", "= ", "is not a render.package"),
    "a game's key": (GAME, '"ratcatcher"', '"popes"', "already a game called popes"),
    "a command's name": (GAME, '"ratcatcher"', '"help"', "already a command called /help"),
    "two keys": (PRESENTER, 'key = "ratcatcher"', 'key = "rats"', "different keys"),
    "a verb with a space": (
        GAME,
        '"keep")\n    state',
        '"Keep it")\n    state',
        "'Keep it' cannot",
    ),
    "seven players": (GAME, "range(2, 5)", "range(2, 8)", "from 1 to 6"),
    "a missing message": (MESSAGES, "ratcatcher-blurb", "# ", "ratcatcher-blurb is missing"),
    "a box with no notes": (
        GAME,
        "state_type = State",
        "state_type = State\n    from rules.box import Box as box_type",
        "ratcatcher-box is missing",
    ),
    "a long message": (MESSAGES, "Roll the die", "Roll" * 30, "roll.help must have 1 to 100"),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_bad_package_is_named_in_the_log_and_changes_nothing(site, errors, fault):
    *edit, cause = FAULTS[fault]
    site.edit(*edit)
    before = dict(GAMES), dict(PRESENTERS)
    plugins.install()
    [logged] = errors.take()
    assert "ratcatcher (ratcatcher:PACKAGE) was left out" in logged
    assert cause in logged
    assert before == (GAMES, PRESENTERS)
    assert not voice.Voice().has("ratcatcher-name")


def test_a_package_cannot_reword_the_bot(site):
    site.edit(MESSAGES, "ratcatcher-name", "seat-label = Rat\nratcatcher-name")
    assert plugins.install() == {}
    assert voice.Voice().seat_label(0) == "Red"


def test_the_doctor_names_a_bad_package(site, errors, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_PATH", "games.sqlite3")
    site.edit(GAME, "import Chance", "import Luck")
    assert "PROBLEM  The game package ratcatcher" in pesthouse("doctor", code=1)
    errors.take()


async def test_stored_games_wait_for_a_broken_package_to_be_mended(site, open_world, errors):
    async with open_world() as world:
        first, second = await world.start("ratcatcher", options="turn_limit=day")
        world.table_id = world.table["id"]
        await first.play("roll")
        post, before = world.post, world.stored()

        site.forget()
        site.edit(GAME, "import Chance", "import Luck")
        await world.restart()
        [logged] = errors.take()
        assert "was left out" in logged
        await world.wait(40 * DAY)
        assert "not installed" in await first.tap(post, "turn:")
        for command in ("games", "stats", "help", "rules", "board", "log", "resign"):
            await second.slash(command)
        await world.start("pathogen", channel=world.new_channel())
        assert all(set(old) <= set(new) for old, new in zip(before, world.stored(), strict=True))

        site.edit(GAME, "import Luck", "import Chance")
        site.forget()
        await world.restart()
        await play_out(world, Typist(world))
        assert world.game.outcome(world.state).winners
