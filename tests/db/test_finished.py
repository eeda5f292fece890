import shutil
from pathlib import Path

from db.store import Store
from tests.db.samples import add_game, sql

RELEASED = Path(__file__).parents[1] / "bot" / "fixtures" / "format-1.db"


async def test_games_that_ended_before_the_upgrade_are_listed_for_all_who_played(tmp_path):
    path = Path(shutil.copy(RELEASED, tmp_path))
    sql(path, "UPDATE tables SET status = 'over', created_at = 0, moved_at = 9 - id WHERE id < 4")
    sql(path, "UPDATE tables SET moments = 0 WHERE id = 3")
    sql(path, "UPDATE seats SET user_id = 7 WHERE seat = 0")
    sql(path, "INSERT INTO former_players VALUES (1, 7, 0, 0), (2, 8, 1, 1), (4, 8, 1, 1)")
    store = await Store.open(path)
    stayer, leaver = [await store.finished.latest(user, 10, None) for user in (7, 8)]
    await store.close()
    assert [(each.table_id, each.ended_at) for each in stayer] == [(1, 8), (2, 7)]
    assert [each.table_id for each in leaver] == [2]


async def test_a_page_takes_as_many_steps_among_a_thousand_games_as_among_a_hundred(store):
    await add_game(store)
    run = store.database.run
    await run("PRAGMA foreign_keys = OFF")
    await run("CREATE TEMP TABLE copy AS SELECT * FROM seats WHERE user_id = 100")

    async def steps_with(games):
        await run("DELETE FROM seats WHERE table_id > 1")
        await run("DELETE FROM former_players")
        await run("UPDATE copy SET table_id = rowid + 1, ended_at = rowid")
        await run("INSERT INTO seats SELECT * FROM copy WHERE rowid <= ?", games)
        await run("REPLACE INTO former_players SELECT table_id, 100, 0, 0, ended_at FROM seats")
        steps = []
        await store.database._connection.set_progress_handler(lambda: steps.append(1), 1)
        store.database._glance.reader.set_progress_handler(lambda: steps.append(1), 1)
        middle = await store.finished.find(100, games // 2)
        assert len(await store.finished.latest(100, 7, None)) == 7
        assert len(await store.finished.latest(100, 7, middle)) == 7
        assert len(await store.finished.after(100, 7, middle)) == 7
        await store.database._connection.set_progress_handler(None, 1)
        store.database._glance.reader.set_progress_handler(None, 1)
        return len(steps)

    for _ in range(10):
        await run("INSERT INTO copy SELECT * FROM copy")
    await steps_with(100)  # Compiling the statements counts as steps too.
    assert await steps_with(1000) == await steps_with(100)
