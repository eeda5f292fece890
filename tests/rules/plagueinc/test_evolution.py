from rules.plagueinc.slide import powers
from tests.rules.plagueinc.positions import BOX, GAME, table

HOME = {"usa": "0", "cuba": "", "japan": "1"}
FULL = ["rash", "cysts", "fever", "coughing", "headache"]


def evolving(traits, dna=20, slots=(), **fields):
    return table(HOME, "evolution", traits={0: traits}, dna={0: dna}, slots={0: slots}, **fields)


def test_one_trait_is_evolved_a_turn_at_its_cost_with_no_refill():
    game = evolving(["coma", "rash"]).do("evolve coma")
    assert (game.dna(), game.hand().traits, game.at) == (7, ("rash",), (0, "infection"))
    assert game.refusal("evolve rash") == "phase"


def test_a_trait_needs_its_cost_in_dna():
    assert evolving(["coma"], dna=12).refusal("evolve coma") == "cost"
    assert evolving(["coma"], dna=13).do("evolve coma").dna() == 0


def test_evolving_is_optional():
    assert evolving(["rash"]).do("next").hand().traits == ("rash",)


def test_the_player_chooses_the_slot_and_a_covered_ability_is_lost():
    game = evolving(["rash"])
    assert game.legal("evolve") == {"rash", "rash bonus-dna", "rash outbreak"}
    assert game.do("evolve rash outbreak").refusal("outbreak usa japan") == "ability-covered"


def test_a_full_slide_takes_a_trait_only_after_devolving():
    game = evolving(["coma"], slots=FULL)
    assert game.refusal("evolve coma") == "slide-full"
    assert "coma" in game.do("devolve cysts; evolve coma").world.disease.slots


def test_devolving_is_free_refunds_nothing_and_discards_the_card():
    game = evolving(["coma"], slots=FULL).do("devolve rash; devolve fever")
    assert (game.dna(), game.world.trait_discards) == (20, ("rash", "fever"))
    assert game.at == (0, "evolution")


def test_devolving_uncovers_an_ability_at_once():
    game = table(HOME, "infection", slots={0: FULL})
    assert not game.legal("outbreak")
    assert "usa japan" in game.do("devolve headache").legal("outbreak")


def test_a_turn_under_way_does_not_stop_again_to_offer_devolving():
    game = table({"china": "0", "usa": "1"}, "evolution", slots={0: FULL})
    assert (game.tokens("china"), game.world.active) == ("0000000", 1)


def test_duplicate_traits_are_legal_and_numbers_add_up():
    game = evolving(["air-transmission"], slots=["air-transmission", "paranoia", "necrosis"])
    assert powers(game.do("evolve air outbreak").world, 0) == (5, 3, False, False, True, False)


def test_the_evolution_pause_does_not_show_whether_a_trait_is_affordable():
    rich, poor = evolving(["rash"], dna=2), evolving(["coma"], dna=2)
    assert GAME.view(rich.state, 1) == GAME.view(poor.state, 1)
    assert evolving(["rash"], dna=1).at == evolving([]).at == (0, "infection")


def test_a_new_hand_is_discarded_first_and_reshuffled_when_the_deck_runs_out():
    others = [trait for trait in BOX.trait_cards if trait not in ("coma", "rash", "fever")]
    game = table(HOME, traits={0: ["coma"], 1: others}, trait_discards=("rash",))
    assert game.do("discard libya").hand().traits == ("coma", "fever", "rash")


def test_an_affordable_mutation_must_be_evolved_at_three_off():
    game = evolving([], dna=10, virus=True, trait_top=["coma"]).do("mutate")
    assert game.refusal("next") == "phase"
    assert (game.do("evolve coma").dna(), game.at) == (0, (0, "infection"))


def test_a_mutation_never_costs_less_than_nothing():
    assert evolving([], 0, virus=True, trait_top=["rash"]).do("mutate; evolve rash").dna() == 0


def test_an_unaffordable_mutation_joins_the_hand_in_plain_sight():
    game = evolving([], dna=9, virus=True, trait_top=["coma"]).do("mutate")
    assert (game.hand().traits, game.dna()) == (("coma",), 9)
    assert GAME.imagine(GAME.view(game.state, 1), "x").hands[0].traits == ("coma",)


def test_genetic_switch_costs_the_rise_and_returns_the_old_trait_to_the_hand():
    game = evolving(["coma"], slots=["rash"], virus=True).do("switch rash coma")
    assert (game.dna(), game.hand().traits, game.world.disease.slots[0]) == (9, ("rash",), "coma")


def test_genetic_switch_refunds_nothing_and_excludes_mutation():
    game = evolving(["rash"], slots=["coma"], virus=True).do("switch coma rash")
    assert game.dna() == 20
    assert game.refusal("mutate") == "phase"


def test_a_bacteria_has_neither_mutation_nor_genetic_switch():
    game = evolving(["rash"], slots=["coma"])
    assert game.refusal("mutate") == game.refusal("switch coma rash") == "ability-absent"
