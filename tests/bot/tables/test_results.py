"""One result, in every way that a game can end: text, picture, log, rating and record."""

import json
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.tables import endings
from db import tables as stored
from db.errors import Unavailable
from rules import GAMES
from rules.record import Record, replay
from tests.bot.driving import Typist, finish_turn, play_out
from tests.bot.lateness import LIMIT, SOON, latest, one_round, ratings, resign, result, said
from tests.bot.world import DAY

KEPT_RECORD = Path(__file__).parents[2] / "released" / "format-1" / "pathogen-1.record.json"
DOOMED = {"population": {0: 500, 1: 30, 2: 9}, "plague": True}


@pytest.fixture
def drawn(monkeypatch):
    """The results that finished boards were drawn with, cached or not."""
    outcomes = []

    def last_board(presenter, view, voice, outcome):
        outcomes.append(outcome)
        return presenter.board(view, voice)

    monkeypatch.setattr("render.gallery.last_board", last_board)
    return outcomes


async def replayed(player, tmp_path):
    (record,) = (await player.slash("table export")).files.values()
    (file := tmp_path / "record.json").write_bytes(record)
    run = CliRunner().invoke(app, ["replay", str(file)])
    assert run.exit_code == 0, run.output
    return " ".join(run.output.split())


async def forget(player):
    return await player.tap(
        await player.tap(await player.slash("privacy"), "forget-ask:"), "forget:"
    )


@pytest.mark.parametrize("key", ["popes", "pathogen", "plagueinc", "pandemonium"])
async def test_a_resignation_shows_on_every_board_and_in_the_record(world, drawn, tmp_path, key):
    first, second = await world.start(key)
    await resign(first)
    texts = [world.post, *[await second.slash(name) for name in ("board", "hand", "log")]]
    assert all(f"{second.name}** wins" in text for text in texts[:3])
    assert all("ended with a resignation" in text for text in texts)
    # The post, the replay's last frame, and the three replies.
    assert [(each.winners, each.reason) for each in drawn] == [((1,), "resigned")] * 5
    assert "Winner: seat 1 (Blue). Ending: resigned" in await replayed(second, tmp_path)


async def test_a_resigner_whose_seat_scores_most_loses_everywhere(world, popes, drawn):
    agnes, bertram, _ = await popes(world, 3, **DOOMED)
    await agnes.play("roll")
    await resign(agnes)
    await play_out(world, Typist(world))
    assert world.game.outcome(world.state).winners == (0,)
    assert f"{bertram.name}** wins" in world.post
    assert f"{agnes.name}** would have ranked higher" in world.post
    assert {(each.winners, each.ranks) for each in drawn} == {((1,), (3, 1, 2))}
    (record,) = (await bertram.slash("table export")).files.values()
    assert json.loads(record)["result"].items() <= result(world).items()


def test_a_replay_prints_the_tables_result_in_place_of_the_rules(tmp_path):
    fields = json.loads(KEPT_RECORD.read_bytes())
    game = GAMES[fields["game"]]
    own = game.outcome(replay(game, Record.model_validate(fields)))
    (best,), ranks = own.winners, [3 - rank for rank in own.ranks]
    fields["result"] = {"winners": [1 - best], "ranks": ranks, "passed_over": [best]}
    fields["result"] |= {"scores": own.scores, "reason": own.reason, "by_rules": True}
    (file := tmp_path / "record.json").write_text(json.dumps(fields), encoding="utf-8")
    output = " ".join(CliRunner().invoke(app, ["replay", str(file)]).output.split())
    assert (f"Winner: seat {1 - best}" in output, "would have ranked" in output) == (True, True)


async def test_a_seat_removed_without_fault_can_win_so_no_vote_makes_a_winner(world, popes):
    agnes, bertram = await popes(world, 2, population={0: 9, 1: 500}, plague=True)
    await agnes.slash("table remove", player=bertram.name)
    await world.wait(DAY + SOON)
    await play_out(world, Typist(world))
    assert result(world)["winners"] == [1]
    assert "The computer won with the seat of" in world.post
    stats = await agnes.slash("stats")
    assert ("unrated, won 0 of 1" in stats, bertram.name in stats) == (True, False)


async def test_whoever_deletes_their_data_first_has_lost(world, popes):
    agnes, bertram = await popes(world)
    await one_round(world)
    await forget(agnes)
    await resign(bertram)
    assert (f"{bertram.name}** wins" in world.post, "a player left" in world.post) == (True, True)
    assert (await ratings(bertram))[bertram.name] > 1000


async def test_those_who_leave_rank_in_the_order_of_their_leaving(world, popes):
    agnes, bertram, _ = await popes(world, 3)
    await forget(bertram)
    await resign(agnes)
    assert result(world)["ranks"] == [2, 3, 1]


@pytest.mark.parametrize("substituted", [False, True])
async def test_the_last_rival_can_claim_the_win_until_a_substitute_comes(world, popes, substituted):
    agnes, bertram = await popes(world)
    await forget(bertram)
    question = await agnes.tap(latest(world, "has left the game"), "Claim the win")
    if substituted:
        await world.person().slash("join")
    await agnes.tap(question, "Claim the win")
    assert world.seats[0] is agnes
    assert world.table["status"] == "playing" if substituted else result(world)["winners"] == [0]


async def test_a_game_with_no_people_left_ends_without_a_trophy(world, drawn):
    agnes = world.person()
    await agnes.slash("new", game="popes", computers=3, level="easy")
    moves = len(world.log)
    await resign(agnes)
    assert (world.table["status"], len(world.log)) == ("over", moves)
    assert ("Nobody wins" in world.post, "🏆" in world.post) == (True, False)
    assert {each.winners for each in drawn} == {()}


async def test_a_game_ended_by_vote_shows_no_winner_and_says_so_in_its_record(
    world, popes, drawn, tmp_path
):
    agnes, bertram = await popes(world)
    await agnes.play("roll")
    await agnes.slash("table end")
    await bertram.tap(world.last, "Yes")
    log = await bertram.slash("log")
    assert ("gains 7" in log, "ended early" in log) == (True, True)
    assert [(each.winners, each.reason) for each in drawn] == [((), "ended")]
    assert "ended early" in await replayed(agnes, tmp_path)


async def test_a_game_can_be_stopped_with_a_given_ranking(world, popes):
    players = await popes(world, 3)
    tables, ended = world.env.bot.services.tables, []
    tables.after_commit.append(lambda transaction: ended.append(transaction.ends_game))

    async def stop():
        async with tables.change(world.table["id"]) as transaction:
            endings.stop(transaction, [4, 9, 4], "deserted")

    await world.at_once(then=lambda: world.env.bot.loop.create_task(stop()))
    assert (result(world)["ranks"], ended.count(True)) == ([2, 1, 2], 1)
    assert f"{players[1].name}** wins" in world.post


@pytest.mark.parametrize("played_out", [False, True])
async def test_a_result_stored_by_the_first_release_reads_as_before(world, popes, played_out):
    agnes, bertram, cecily = await popes(world, 3, **DOOMED)
    await resign(agnes)
    await (play_out(world, Typist(world)) if played_out else resign(cecily))
    before = (await bertram.slash("board")).text
    old = {name: result(world)[name] for name in ("winners", "ranks", "scores")}
    world.sql("UPDATE tables SET result = ?, seat_changes = '[]'", json.dumps(old))
    assert (await bertram.slash("board")).text == before


async def test_a_record_whose_result_contradicts_its_actions_is_refused(world, popes, tmp_path):
    agnes, _ = await popes(world)
    await resign(agnes)
    (record,) = (await agnes.slash("table export")).files.values()
    fields = json.loads(record)
    fields["result"]["winners"] = [7]
    (file := tmp_path / "record.json").write_text(json.dumps(fields), encoding="utf-8")
    run = CliRunner().invoke(app, ["replay", str(file)])
    assert (run.exit_code, "does not fit" in run.output) == (1, True)


async def test_each_turn_in_the_log_has_the_name_of_whoever_played_it(world, popes):
    agnes, bertram = await popes(world)
    await one_round(world)
    await agnes.slash("table substitute")
    edith = world.person("Edith")
    await edith.tap(world.last, "Take this seat")
    takeover = f"**Edith** has taken over the seat of **{agnes.name}**"
    assert said(world, takeover)
    assert agnes.name in latest(world, "looking for a substitute")
    await finish_turn(world)
    await bertram.slash("settings", text_only=True)
    first, second, third = [(await bertram.slash("log", page=n)).text for n in (2, 3, 4)]
    assert f"**{agnes.name}** rolls" in first
    assert takeover in second
    assert "**Edith** rolls" in third


async def test_a_new_nickname_shows_in_games_stats_and_suggestions(world, popes):
    agnes, bertram = await popes(world)
    await resign(bertram)
    assert agnes.name in await bertram.slash("stats")
    await popes(world, [agnes, bertram])
    world.env.backend.edit_member(world.guild.id, agnes.id, {"nick": "Abbess"})
    await agnes.slash("hand")
    await agnes.slash_in_dm("games")
    await bertram.slash("settings", text_only=True)
    assert "Abbess" in await bertram.slash("board")
    assert "Abbess" in await bertram.slash("stats")
    assert await bertram.complete("Abb", "table remove", "player") == {str(agnes.id): "Abbess"}


async def test_after_a_rematch_the_log_and_the_record_are_of_the_game_that_ended(world, popes):
    agnes, bertram = await popes(world)
    await finish_turn(world)
    await resign(bertram)
    ended = world.table["id"]
    await agnes.tap(world.post, "Rematch")
    assert world.table["status"] == "lobby"
    assert "resignation" in await agnes.slash("log")
    assert list((await agnes.slash("table export")).files) == [f"popes-{ended}.json"]


async def test_a_game_in_which_somebody_never_moved_is_unrated(world):
    agnes, bertram = world.person(), world.person()
    for _ in range(2):
        await world.start("popes", [agnes, bertram])
        await finish_turn(world)
        await resign(bertram)
    assert await ratings(agnes) == {agnes.name: None, bertram.name: None}


async def test_a_deletion_that_fails_midway_changes_nothing(world, popes, monkeypatch, errors):
    agnes, bertram = await popes(world, 2, LIMIT)
    await one_round(world)
    await resign(agnes)
    await popes(world, [agnes, bertram])
    before, save, saved = world.stored(), stored.save_table, []

    async def fails_at_the_second(*arguments):
        if saved:
            raise Unavailable("the disk is full")
        saved.append(await save(*arguments))

    with monkeypatch.context() as patch:
        patch.setattr("bot.tables.service.save_table", fails_at_the_second)
        assert "cannot save" in await forget(agnes)
    assert len(errors.take()) == 1
    assert (len(saved), world.stored()) == (1, before)
    rating = (await ratings(bertram))[bertram.name]
    await forget(agnes)
    assert await ratings(bertram) == {bertram.name: rating}
    assert world.sql("SELECT * FROM conduct WHERE user_id = ?", agnes.id) == []
