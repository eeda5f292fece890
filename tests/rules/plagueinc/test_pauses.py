"""A pause that holds no choice for this hand costs no tap, and still tells the others nothing."""

from tests.rules.plagueinc.positions import GAME, sudden, table

BOARD = {"usa": "0", "cuba": "", "japan": "1"}


def evolving(trait, **fields):
    return table(BOARD, "evolution", traits={0: [trait]}, dna={0: 5}, **fields)


def shown_to_a_rival(game):
    return GAME.view(game.state, 1), game.events


def test_a_player_with_nothing_to_evolve_infects_at_once():
    assert evolving("coma").legal("infect") == {"usa", "cuba"}
    assert evolving("coma").refusal("evolve coma") == "cost"
    assert evolving("coma").refusal("infect japan") == "unconnected"


def test_a_player_who_could_evolve_must_decline_first():
    assert evolving("rash").refusal("infect usa") == "phase"


def test_the_others_cannot_tell_having_no_trait_to_buy_from_declining():
    poor, rich = evolving("coma"), evolving("rash")
    assert shown_to_a_rival(poor) == shown_to_a_rival(rich)
    poor.do("infect usa")
    rich.do("next; infect usa")
    assert shown_to_a_rival(poor) == shown_to_a_rival(rich)


def test_devolving_from_a_full_slide_brings_the_evolution_phase_back():
    game = evolving("rash", slots={0: ["fever", "cysts", "coughing", "headache", "seizures"]})
    assert game.legal("infect")
    assert game.do("devolve fever").legal("evolve") == {"rash"}


def test_in_sudden_death_a_player_with_no_event_to_play_spends_the_dna_they_are_collecting():
    def starting(card):
        return sudden(BOARD, "start", events={0: [card]}, traits={0: ["rash"]})

    idle, able = starting("absorb"), starting("dna-flow")
    assert shown_to_a_rival(idle) == shown_to_a_rival(able)
    idle.do("evolve rash")
    able.do("next; evolve rash")
    assert shown_to_a_rival(idle) == shown_to_a_rival(able)


def test_both_pauses_may_be_passed_with_one_token():
    game = sudden(BOARD, "start", events={0: ["absorb"]}, traits={0: ["coma"]}).do("infect cuba")
    assert (game.dna(), game.tokens("cuba"), game.world.progress.to_place) == (2, "0", 1)
