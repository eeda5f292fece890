"""Records of games that were played on, with their secrets dealt anew."""

import json
from itertools import islice
from pathlib import Path

import pytest

from rules import GAMES
from rules.chance import Chance
from rules.playing_on import cut, redealt
from rules.playout import at_random, playout
from rules.record import MOST_ACTIONS, MOST_REDEALS, BadRecord, Record, outcome, replay


def continued(game, record, count):
    played = list(islice(playout(game, replay(game, record), at_random(game), Chance("c")), count))
    actions = (*record.actions, *((each.seat, str(each.action)) for each in played))
    return record.model_copy(update={"actions": actions}), played[-1].step.state


def begun(game, rules=None):
    players = game.players[:2][-1]
    return Record.of(game, game.start_with(players, "first", {}, rules), players, "first", {}, ())


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
@pytest.mark.parametrize("rules", [1, None])
def test_a_game_that_is_played_on_twice_replays_from_its_file(game, rules):
    record, _ = continued(game, begun(game, rules), 25)
    record, _ = continued(game, redealt(record, 0, "second"), 15)
    record, state = continued(game, redealt(cut(record, 33), None, "third"), 15)
    assert [(each.after, each.keeper) for each in record.redeals] == [(25, 0), (33, None)]
    assert replay(game, Record.read(record.write())) == state
    assert game.rules_of(state) == (rules or game.rules_version)


@pytest.mark.parametrize("key", GAMES)
def test_a_kept_record_is_dealt_anew_as_it_was_when_it_was_played(key):
    """Never make these files again: they hold `imagine` to what exported records rely on."""
    record = Record.read((Path(__file__).parent / "played_on" / f"{key}.json").read_bytes())
    state = replay(GAMES[key], record)
    assert GAMES[key].outcome(state) == outcome(GAMES[key], record, state) is not None


def test_a_redeal_keeps_the_board_and_one_hand_and_nothing_else():
    game = GAMES["plagueinc"]
    record, before = continued(game, begun(game), 25)
    after = replay(game, redealt(record, 1, "second"))
    assert game.view(after, 1) == game.view(before, 1)
    assert game.hand(game.view(after, 0)) != game.hand(game.view(before, 0))
    assert "first" not in game.dump(after)


def test_cutting_a_record_drops_the_later_redeals():
    game = GAMES["popes"]
    first, _ = continued(game, begun(game), 10)
    second, _ = continued(game, redealt(first, 0, "second"), 10)
    assert cut(second, 9) == cut(first, 9)


def test_a_game_that_was_not_played_on_is_written_as_it_always_was():
    assert "redeals" not in begun(GAMES["popes"]).write()


@pytest.mark.parametrize(
    ("redeals", "rule"),
    [
        ([{"after": 11, "seed": "s"}], "record-redeal"),
        ([{"after": 5, "seed": "s", "keeper": 3}], "record-redeal"),
        ([{"after": 5, "seed": "s", "keeper": -1}], "record-redeal"),
        ([{"after": -1, "seed": "s"}], "record-redeal"),
        ([{"after": 5}], "record-field"),
        ([{"after": 5, "seed": "s"}] * (MOST_REDEALS + 1), "record-long"),
    ],
)
def test_a_bad_redeal_is_refused(redeals, rule):
    game = GAMES["popes"]
    fields = json.loads(continued(game, begun(game), 10)[0].write()) | {"redeals": redeals}
    with pytest.raises(BadRecord) as refused:
        replay(game, Record.read(json.dumps(fields)))
    assert refused.value.rule == rule


def test_no_game_starts_whose_record_could_not_be_read():
    record = begun(GAMES["popes"])
    long = record.model_copy(update={"actions": ((0, "end"),) * (MOST_ACTIONS // 2 + 1)})
    with pytest.raises(BadRecord, match="record-no-room"):
        redealt(long, 0, "s")
    for _ in range(MOST_REDEALS):
        record = Record.read(redealt(record, 0, "s").write())
    with pytest.raises(BadRecord, match="record-redeals"):
        redealt(record, 0, "s")
