from datetime import UTC, datetime

import pytest

from db import schema
from db.store import Store


@pytest.fixture
def path(tmp_path):
    # Each of these characters means something in the address that SQLite is given.
    return tmp_path / "Zoë's games #1 100%" / "games.sqlite3"


@pytest.fixture
async def store(path):
    store = await Store.open(path)
    yield store
    await store.close()


@pytest.fixture
def add_migrations(monkeypatch):
    """Makes this a later release."""
    released = schema.migrations()
    return lambda *scripts: monkeypatch.setattr(schema, "migrations", lambda: [*released, *scripts])


@pytest.fixture
def now():
    return datetime(2030, 1, 31, 12, tzinfo=UTC)
