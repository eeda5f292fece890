from rules.popes.state import Conflict
from tests.rules.popes.positions import PopesDriver


def test_population_stops_at_0_and_the_towns_cards_are_discarded():
    game = PopesDriver(
        hands={0: ["famine"], 1: ["fire"]},
        population={1: 3},
        pestilence={1: 1},
        improvements={1: ["templar", "walls"]},
    ).play("play famine 1", seat=0)
    assert (game.populations[1], game.improvements(1), game.state.hands[1]) == (0, [], ())
    assert sorted(game.board.discards) == ["famine", "fire", "pestilence", "templar"]
    assert game.board.supply.count("walls") == 3
    assert game.awaited == ("roll", 2)


def test_the_last_town_standing_wins_even_in_prosperity():
    outcome = (
        PopesDriver(2, hands={0: ["famine"]}, population={1: 10})
        .play("play famine 1", seat=0)
        .outcome
    )
    assert (outcome.winners, outcome.scores, outcome.reason) == ((0,), (50, 0), "last-standing")


def test_whoever_dies_later_ranks_higher():
    game = PopesDriver(hands={0: ["famine"]}, population={1: 4, 2: 4}, plague=True)
    assert game.play("play famine 2", seat=0).roll(2, 3).outcome.ranks == (1, 2, 3)


def test_the_winner_is_checked_after_the_whole_effect():
    game = PopesDriver(hands={0: ["mongols"]}, population={1: 10, 2: 10}).play(
        "play mongols", seat=0
    )
    assert game.outcome.ranks == (1, 2, 2)


def test_a_decided_game_asks_for_nothing_more():
    game = PopesDriver(2, step="roll", population={0: 20}, inquisition=0).roll(1, 1)
    assert (game.outcome.winners, game.legal(seat=0), game.board.plague) == ((1,), [], False)


def test_the_last_players_to_die_together_share_the_win():
    # No card of this deck hits every town, so the War's two sides are made the last ones.
    conflict = Conflict("minor-war", (0, 1))
    game = PopesDriver(step="indulgence", conflict=conflict, population={0: 5, 1: 5, 2: 0})
    game.answer(dice=[3, 3]).answer()
    assert (game.outcome.winners, game.outcome.reason) == ((0, 1), "died-together")


def test_the_biggest_towns_win_once_the_plague_has_lasted_100_rounds():
    late = {"plague": True, "plague_rounds": 99, "population": {0: 60, 2: 60}}
    assert PopesDriver(first_plagued=2, **late).play("discard trade", seat=0).outcome is None
    outcome = PopesDriver(first_plagued=1, **late).play("discard trade", seat=0).outcome
    assert (outcome.winners, outcome.ranks, outcome.reason) == ((0, 2), (1, 3, 1), "round-limit")


def test_a_round_is_counted_even_if_the_ships_target_is_dead():
    game = PopesDriver(plague=True, first_plagued=1, population={1: 0}).play(
        "discard trade", seat=0
    )
    assert game.board.plague_rounds == 1
    assert game.roll(2, 3).play("discard trade", seat=2).board.plague_rounds == 1


def test_an_eliminated_hand_is_told_since_it_joins_the_face_up_discards():
    game = PopesDriver(hands={0: ["famine"], 1: ["advantage", "fire"]}, population={1: 10})
    told = game.do("play famine 1", seat=0).events[-1]
    assert (told.kind, told.fact("cards")) == ("eliminated", ("advantage", "fire"))
    assert told.visible_to(None)


def test_plague_rounds_are_counted_from_the_ships_target():
    game = PopesDriver(step="ship", plague=True).do("ship 2", seat=0)
    rounds = []
    for seat in (2, 0, 1, 2):
        game.roll(1, 2).do(f"discard {game.state.hands[seat][-1]}", seat=seat)
        rounds.append(game.board.plague_rounds)
    assert rounds == [0, 0, 1, 1]
