"""Games that an earlier release stored must open whole, and be playable to their end."""

import json
import shutil
from pathlib import Path

import pytest

from bot.messages.control import Control
from rules.record import Record, replay
from tests.bot.driving import Typist, play_out
from tests.bot.world import Tap

FIXTURES = Path(__file__).parent / "fixtures"
KEPT = [
    (file.with_suffix(".db"), key, controls)
    for file in sorted(FIXTURES.glob("*.json"))
    for key, controls in json.loads(file.read_text(encoding="utf-8")).items()
]


def move_in(world, key):
    """Give the stored server, channel and people the ids that they have in this simulation."""
    (table,) = world.sql("SELECT id FROM tables WHERE game = ?", key)
    world.table_id = table["id"]
    world.sql("UPDATE tables SET guild_id = ?, channel_id = -id", world.guild.id)
    world.sql("UPDATE tables SET channel_id = ? WHERE id = ?", world.channel.id, table["id"])
    stored = [row["id"] for row in world.sql("SELECT id FROM people")]
    world.sql("UPDATE people SET id = -id, dm_channel_id = NULL")
    world.sql("UPDATE seats SET user_id = -user_id")
    for old in stored:
        new = world.person().id
        world.sql("UPDATE people SET id = ? WHERE id = ?", new, -old)
        world.sql("UPDATE seats SET user_id = ? WHERE user_id = ?", new, -old)


@pytest.mark.parametrize(("file", "key", "kept"), KEPT, ids=[f"{f.stem}-{k}" for f, k, _ in KEPT])
async def test_a_kept_game_takes_its_old_buttons_and_is_finished(
    open_world, sketches, tmp_path, file, key, kept
):
    async with open_world(Path(shutil.copy(file, tmp_path))) as world:
        move_in(world, key)
        player = world.seats[kept["seat"]]
        first_page = await player.slash("log", page=2)
        assert "Page 2 of" in first_page
        panel = await player.tap(first_page, Tap("", Control.parse(kept["post"])))
        assert panel.find("act:") or panel.find("open:")
        move = Control.parse(kept["move"])
        await player.tap(panel, Tap("", move))
        assert world.log[kept["log_length"]] == (kept["seat"], move.arg)

        await play_out(world, Typist(world))
        assert "replay.gif" in world.last.files
        (record,) = (await player.slash("table export")).files.values()
        assert replay(world.game, Record.read(record)) == world.state


async def test_a_game_that_the_second_release_finished_is_in_the_history_with_its_log(
    open_world, sketches, tmp_path
):
    async with open_world(Path(shutil.copy(FIXTURES / "format-8.db", tmp_path))) as world:
        move_in(world, "plagueinc")
        player = world.seats[0]
        screen = await player.tap(await player.slash("history"), "finished:")
        assert "Page " in await player.tap(screen, "log:")
        assert "Page 2 of" in await player.slash("log", page=2)
        assert world.sql("SELECT table_id FROM archives")[0]["table_id"] == world.table_id
