import logging
import os
from pathlib import Path

import pytest
from hypothesis import settings

from bot import envfile

# The command line follows the system's language, and the tests read English.
os.environ["LANGUAGE"] = "en"

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

CONFORMANCE = ("rules/test_conformance.py", "render/test_presenters.py", "render/test_learning.py")


def pytest_addoption(parser):
    parser.addoption("--game", help="run only the conformance suite, on one installed game")


def pytest_configure(config):
    if key := config.getoption("game"):
        keep_only(key)
        if config.args_source is not pytest.Config.ArgsSource.ARGS:
            config.args = [str(Path(__file__).parent / suite) for suite in CONFORMANCE]


def keep_only(key):
    from bot import plugins
    from render import PRESENTERS
    from rules import GAMES

    plugins.install()
    if key not in GAMES:
        raise pytest.UsageError(f"There is no game {key!r}. The games are {', '.join(GAMES)}.")
    for other in set(GAMES) - {key}:
        del GAMES[other], PRESENTERS[other]


class Errors(logging.Handler):
    def __init__(self):
        super().__init__(logging.ERROR)
        self.records = []

    def emit(self, record):
        self.records.append(record)

    def take(self):
        """The errors so far, which the test expected."""
        taken, self.records = self.records, []
        return [self.format(record) for record in taken]


@pytest.fixture(autouse=True)
def errors():
    """A logged error, such as a missing message, fails any test that does not take it."""
    handler = Errors()
    logging.getLogger().addHandler(handler)
    yield handler
    logging.getLogger().removeHandler(handler)
    assert handler.take() == []


@pytest.fixture(autouse=True)
def no_real_token(monkeypatch):
    for name in list(os.environ):
        if name.lower() in envfile.NAMES:
            monkeypatch.delenv(name)


@pytest.fixture(autouse=True)
def no_worker_processes(monkeypatch):
    """One would not see a test's patches. tests/bot/pools and tests/loopback start some."""
    monkeypatch.setattr("bot.pools.processes.ARE_USED", False)


@pytest.fixture(scope="session")
def shared():
    """Reference data that cannot be shipped, in a folder beside the project."""
    folder = Path(__file__).parents[2] / "shared"
    if not folder.is_dir():
        pytest.skip("the reference data is not beside the project")
    return folder
