"""Reading a database by its path, without its lock."""

import os
from pathlib import Path

import pytest

from db import tombstones
from db.deletions import Progress
from db.files import connected
from tests.db.samples import sql


@pytest.mark.skipif(os.name != "posix", reason="//tmp/x stands in for a share")
def test_a_file_on_a_windows_network_share_is_opened(store, path, monkeypatch):
    as_a_share = path.resolve().as_uri().replace("file:///", "file://")
    monkeypatch.setattr(Path, "as_uri", lambda _: as_a_share)
    with connected(path) as connection:
        assert connection.execute("SELECT count(*) FROM tables").fetchall() == [(0,)]


async def test_one_damaged_deletion_hides_no_other(store, path):
    damaged, sound = tombstones.new(1), tombstones.new(2)
    for each in (damaged, sound):
        await store.deletions.note(each, Progress.DONE)
    sql(path, f"UPDATE facts SET value = CAST(x'ff' AS TEXT) WHERE name = 'deletion {damaged}'")
    assert tombstones.stored_in(path).keys() == {damaged, sound}
