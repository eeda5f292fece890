"""The three levels of computer player, on set positions."""

import pytest

from rules import computer_move
from rules.computer import LEVELS
from tests.playouts import playout
from tests.rules.plagueinc.positions import GAME, sudden, table

every_level = pytest.mark.parametrize("level", LEVELS)


def moves(game, level, seat=0):
    view = GAME.view(game.state, seat)
    return {str(computer_move(GAME, view, str(seed), level)) for seed in range(5)}


def finish_turn(game, level):
    number = game.world.number
    while game.world.number == number and not game.world.ending:
        game.do(str(computer_move(GAME, GAME.view(game.state, 0), "turn", level)))
    return game


@every_level
def test_every_kind_of_decision_gets_a_legal_move_and_the_same_one_again(level):
    kinds = {}
    for edition in ("2016", "retail"):
        for state, seat, _, _ in playout(GAME, 4, edition, {"virus": True, "edition": edition}):
            world = state.world
            card = world.resolving and world.resolving.card
            kinds[world.phase, card, bool(world.window), world.sudden_death] = state, seat
    assert len(kinds) > 25
    for state, seat in kinds.values():
        first, again = (computer_move(GAME, GAME.view(state, seat), "s", level) for _ in range(2))
        assert first == again
        assert first in GAME.actions(state, seat)


@every_level
@pytest.mark.parametrize(("rival_dna", "ends"), [(0, True), (60, False)])
def test_a_rivals_last_token_is_removed_only_for_a_win(level, rival_dna, ends):
    events, dna = {0: ["bomb-infected-cities"]}, {0: 20, 1: rival_dna}
    game = sudden({"usa": "00", "japan": "1"}, "end", events=events, dna=dna, killed=True)
    outcome = GAME.outcome(finish_turn(game, level).state)
    assert (outcome and outcome.winners) == ((0,) if ends else None)


@every_level
def test_a_useful_trait_is_bought_and_covers_no_ability(level):
    game = table({"usa": "0", "japan": "1"}, "evolution", traits={0: ["rash"]}, dna={0: 3})
    assert moves(game, level) == {"evolve rash"}


@every_level
def test_tokens_are_placed_rather_than_wasted(level):
    game = table({"usa": "0", "cuba": "", "japan": "1"}, "infection", slots={0: ["rash"]})
    assert moves(game, level) <= {"infect usa", "infect cuba"}


@every_level
def test_a_computer_never_cancels_its_own_event(level):
    game = table({"usa": "0", "japan": "1"}, "start", events={0: ["dna-flow", "neutralise"]})
    assert moves(game.do("play dna-flow"), level) == {"pass"}


def test_easy_is_careless_where_normal_takes_control():
    game = table({"usa": "000", "cuba": "", "japan": "1"}, "infection")
    assert moves(game, "normal") == {"infect cuba"}
    assert moves(game, "easy") == {"infect cuba", "infect usa"}


def test_hard_gives_up_a_spare_trait_for_a_strong_one():
    slots = {0: ["air-transmission"] * 4 + ["rash"]}
    board = {"usa": "000", "mexico": "", "cuba": "00", "japan": "1"}
    game = table(board, "evolution", slots=slots, traits={0: ["dysentery"]}, dna={0: 20})
    game.do(*moves(game, "hard"))
    assert game.told("devolved")[0]["trait"] == "air-transmission"
    assert [move.split()[:2] for move in moves(game, "hard")] == [["evolve", "dysentery"]]


@every_level
def test_a_stranded_disease_uncovers_outbreak_and_leaves(level):
    slots, board = {0: [None] * 4 + ["fever"]}, {"turkey": "0", "japan": "1", "usa": ""}
    game = table(board, "evolution", slots=slots, traits={0: ["coma"]}, dna={0: 3})
    assert finish_turn(game, level).told("outbreak")


@every_level
def test_a_disease_restarts_where_it_can_grow(level):
    game = table({"mexico": "", "japan": "1", "egypt": ""}, "reinfect")
    assert moves(game, level) == {"infect japan"}


def test_hard_takes_a_country_that_its_next_trait_opens():
    offer, traits = ("mexico", "iceland", "mongolia"), {0: ["heat-resistance"]}
    game = table({"usa": "00", "iran": "1"}, offer=offer, traits=traits, dna={0: 5})
    assert finish_turn(game, "hard").told("evolved")[0]["trait"] == "heat-resistance"
    assert "0" in game.tokens("mexico")


def test_hard_keeps_lethal_boost_for_the_kill_that_is_worth_most():
    board = {"panama": "00", "china": "00000001", "usa": "0", "japan": "1"}
    game = table(board, "death", events={0: ["lethal-boost"]})
    assert moves(game, "hard") == {"play lethal-boost"}
    assert moves(game.do("play lethal-boost"), "hard") == {"roll china"}
