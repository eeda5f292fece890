import pytest

from db.errors import StoreError


async def test_a_glance_waits_for_no_writer_and_sees_only_what_is_committed(store):
    await store.people.set(7, client_locale="ja")
    async with store.database.transaction() as session:
        await session.run("UPDATE people SET client_locale = 'fr'")
        assert (await store.people.get(7)).client_locale == "ja"
    assert (await store.people.get(7)).client_locale == "fr"


async def test_a_glance_cannot_write_and_a_failed_one_leaves_no_snapshot(store):
    with pytest.raises(StoreError):
        async with store.database.glancing() as session:
            await session.run("DELETE FROM people")
    await store.people.set(7, client_locale="ja")
    assert await store.people.get(7)
