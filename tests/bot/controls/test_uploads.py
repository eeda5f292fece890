"""`/new record:`."""

import json

import pytest

from bot.pools import box_trial, parcels
from bot.reading import records
from rules import GAMES, RuleError
from rules.record import LARGEST_RECORD, BadRecordedAction, Record, replay
from tests.bot.controls.test_history import resign
from tests.bot.controls.test_playing_on import entry, exported, finished, give_up
from tests.bot.driving import finish_turn
from tests.rules.popes.positions import box_with
from tests.rules.test_playing_on import begun, continued

POPES = GAMES["popes"]
RECORD, _ = continued(POPES, begun(POPES), 30)


def changed(**fields):
    return json.dumps(json.loads(RECORD.write()) | fields).encode()


async def upload(player, data, **more):
    return await player.slash("new", record=("game.json", data), **more)


async def test_an_exported_game_is_played_on_from_its_file_across_a_restart(world):
    (agnes, _), states = await finished(world, turns=3)
    data, stranger = (await exported(world, agnes)).write().encode(), world.person()
    screen = await stranger.slash_in_dm("new", record=("game.json", data))
    await world.restart()
    screen = await stranger.tap(screen, entry(screen, "Turn 3"))
    await stranger.tap(screen, "Easy")
    game, seat = world.game, world.game.turn(states[3]).seat
    assert game.view(world.state, seat) == game.view(states[3], seat)
    assert game.view(world.state, 1 - seat) != game.view(states[3], 1 - seat)
    await stranger.slash_in_dm("play", action=str(game.actions(world.state, seat)[0]))
    await give_up(world, stranger)

    world.seed = "again"
    again = (await exported(world, stranger)).write().encode()
    await stranger.tap(await upload(stranger, again), "Easy")
    assert world.table["channel_id"] == world.channel.id
    await finish_turn(world)
    await resign(stranger)
    record = await exported(world, stranger)
    assert len(record.redeals) == 2
    assert replay(game, record) == world.state


async def test_a_file_reads_the_same_however_it_was_saved(world):
    agnes, text = world.person(), RECORD.write()
    clean = (await upload(agnes, text.encode())).text
    assert "Play on from turn" in clean
    for encoding in ("utf-8-sig", "utf-16", "utf-16-be"):
        assert (await upload(agnes, text.replace("\n", "\r\n").encode(encoding))).text == clean


async def test_a_bad_file_gets_its_cause_and_nothing_is_kept(world):
    agnes, box = world.person(), RECORD.box
    for data, cause in [
        (b"", "not valid JSON"),
        (b"\x89PNG\r\n\x1a\n\xff", "not a record"),
        (b"[" * 100_000, "not a record"),
        (b" " * (LARGEST_RECORD + 1), "over 2 MiB"),
        (changed(game="@everyone"), "not a game on this bot"),
        (changed(players=99), "players"),
        (changed(options={"dragons": 1}), "dragons"),
        (changed(actions=[[0, "fly"]]), "Action 1 of the record, `fly`, is not legal"),
        (changed(actions=[[0, "end"]] * 100_001), "too long"),
        (changed(result={"winners": [7], "ranks": [1], "reason": "x"}), "does not fit"),
        (changed(redeals=[{"after": 99, "seed": "s"}]), "deals anew"),
        (changed(box=box | {"dragons": 1}), "box cannot be used"),
        (changed(box=box | {"padding": "x" * 70_000}), "the limit is 64 KB"),
    ]:
        reply = await upload(agnes, data)
        assert cause in reply
        assert "@everyone" not in reply
    assert "by itself" in await upload(agnes, changed(), computers=1)
    assert not world.sql("SELECT 1 FROM uploads UNION SELECT 1 FROM tables")


async def test_a_record_that_takes_too_long_is_refused(world, monkeypatch):
    monkeypatch.setattr(records, "MOST_SECONDS", -1)
    assert "too long to replay" in await upload(world.person(), changed())


def test_a_bad_action_comes_back_from_a_worker_whole():
    bad = parcels.unpack(parcels.pack(BadRecordedAction(3, 1, "fly", RuleError("verb", text="f"))))
    assert (bad.number, bad.seat, bad.text, bad.cause.facts) == (3, 1, "fly", {"text": "f"})


async def test_a_custom_box_is_tried_out_and_ours_is_not(world, monkeypatch):
    box = box_with(harvest={"gain": 6})
    agnes, custom = world.person(), changed(box=box.data(), actions=[])
    with monkeypatch.context() as patch:
        patch.setattr(box_trial, "MOST_STEPS", 1)
        assert "box cannot be used" in await upload(agnes, custom)
        assert "Play on from turn" in await upload(agnes, changed())
    await agnes.tap(await upload(agnes, custom), "Easy")
    assert POPES.box_of(world.state) == box


async def test_a_screen_outlives_neither_the_next_upload_nor_its_owners_data(world):
    agnes = world.person()
    first = await upload(agnes, changed())
    second = await upload(agnes, changed(actions=[]))
    assert "no longer have that record" in await agnes.tap(first, "Easy")
    assert "no longer have that record" in await world.person().tap(second, "Easy")
    await agnes.tap(await agnes.tap(await agnes.slash("privacy"), "forget-ask:"), "forget:")
    assert not world.sql("SELECT 1 FROM uploads")


@pytest.mark.parametrize("status", ["playing", "shelved"])
async def test_a_running_games_seed_is_refused_before_any_action_is_tried(world, status):
    agnes, _ = await world.start()
    world.sql("UPDATE tables SET status = ?", status)
    for forged in (
        changed(seed=world.seed, actions=[[0, "fly"]]),
        changed(redeals=[{"after": 0, "seed": world.seed}]),
    ):
        assert "still being played" in await upload(agnes, forged)


async def test_the_seed_of_a_running_game_that_was_played_on_is_refused(world):
    agnes = world.person()
    await agnes.tap(await upload(agnes, changed()), "Easy")
    (prelude,) = world.sql("SELECT record FROM preludes")[0]
    assert "still being played" in await upload(agnes, prelude.encode())


async def test_a_player_cannot_copy_their_running_pathogen_game_for_the_computer_to_advise(world):
    board = "WWBBWB/BWBWBW/BBWWWB/WBWBBW/BWWBWB/WBBWBW"
    agnes, bertram = await world.start("pathogen", options=f"map={board}")
    while len(world.log) < 14:
        await finish_turn(world)
    actions = [(seat, text.upper()) for seat, text in world.log]
    copy = Record(game="pathogen", players=2, seed="x", options={"map": board}, actions=actions)
    assert world.game.view(replay(world.game, copy), None) == world.game.view(world.state, None)
    assert "still being played" in await upload(agnes, copy.write().encode())
    await resign(bertram)
    assert "Play on from turn" in await upload(agnes, copy.write().encode())
