"""The DNA and Country phases, and restarting."""

from rules.plagueinc.state import Mark
from tests.rules.plagueinc.positions import sudden, table

HOME = {"usa": "0", "japan": "1"}
CROWDED = HOME | {"cuba": "", "panama": ""}
COVERED = [None, None, None, "rash"]


def test_dna_is_one_for_each_controlled_country_ties_included():
    board = {"usa": "001", "japan": "01", "china": "011", "italy": ""}
    assert table(board, "start", slots={0: COVERED}).do("draw").dna() == 2


def test_bonus_dna_adds_one_while_it_is_uncovered():
    assert table(HOME, "start").dna() == 2
    assert table(HOME, "start", virus=True).dna() == 1


def test_dna_has_no_ceiling():
    assert table(HOME, "start", dna={0: 500}).dna() == 502


def test_a_face_up_country_is_placed_and_replaced():
    game = table(HOME).do("place mongolia")
    assert game.tokens("mongolia") == ""
    assert (game.world.face_up, game.world.deck) == (("libya", "bolivia", "kenya"), 2)


def test_discarding_a_country_swaps_the_hand_for_five_new_traits():
    game = table(HOME, traits={0: ["coma"]}).do("discard libya")
    assert "libya" in game.world.country_discards
    assert game.world.trait_discards == ("coma",)
    assert len(game.hand().traits) == 5


def test_everyone_sees_a_country_drawn_blind_while_its_player_chooses():
    game = table(HOME).do("draw")
    assert game.step.revealed
    assert [(e.fact("country"), e.audience) for e in game.step.events] == [("kenya", None)]
    assert game.legal("place") == game.legal("discard") == {"kenya"}
    assert game.refusal("place libya") == "drawn"


def test_a_country_whose_continent_is_full_can_only_be_discarded():
    game = table(CROWDED, offer=["canada", "libya", "peru"])
    assert game.refusal("place canada") == "continent-full"
    assert "canada" in game.legal("discard")


def test_a_blind_draw_that_cannot_fit_forces_a_new_hand():
    game = table(CROWDED, deck=["canada"]).do("draw")
    assert "canada" in game.world.country_discards
    assert len(game.hand().traits) == 5


def test_the_row_shrinks_once_the_deck_is_empty():
    game = table(HOME, deck=())
    assert game.refusal("draw") == "deck-empty"
    assert game.do("place libya").world.face_up == ("mongolia", "bolivia")
    assert not game.world.sudden_death


def test_sudden_death_starts_with_the_last_country():
    game = table(HOME, deck=(), offer=["libya"]).do("place libya")
    assert game.world.sudden_death
    assert len(game.told("sudden-death")) == 1


def test_sudden_death_has_no_country_phase():
    assert sudden(HOME, "start", traits={0: ["rash"]}).at == (0, "evolution")


def wiped_out(board=None, **fields):
    """Seat 1's turn has just begun, with no token on the board."""
    return table({"usa": "0", "india": ""} if board is None else board, "end", **fields)


def test_a_restart_places_a_country_then_a_token_anywhere_and_costs_seven():
    game = wiped_out(dna={1: 10}).do("place libya")
    assert game.legal("infect") == {"usa", "india", "libya"}
    game.do("infect india")
    assert (game.tokens("india"), game.dna(1)) == ("1", 10 - 7 + 2)
    assert game.at == (1, "country")


def test_the_restart_penalty_stops_at_zero():
    game = wiped_out(dna={1: 3}).do("draw; infect kenya")
    assert game.told("penalty") == [{"seat": 1, "dna": 3}]


def test_a_restart_card_that_fits_must_be_placed():
    assert wiped_out().refusal("discard libya") == "restart-places"


def test_a_restart_card_that_cannot_fit_is_discarded_with_no_new_hand():
    board = {"usa": "0", "cuba": "", "panama": ""}
    game = wiped_out(board, deck=["canada"], traits={1: ["coma"]}).do("draw")
    assert "canada" in game.world.country_discards
    assert game.hand(1).traits == ("coma",)


def test_the_restart_token_ignores_alerts():
    game = wiped_out(marks=(Mark("cdc-alert", 0, "india"),)).do("place libya; infect india")
    assert game.tokens("india") == "1"


def test_with_no_empty_city_a_restart_costs_nothing_and_waits_a_turn():
    board = {"greenland": "00", "cuba": "000", "panama": "00"}
    game = wiped_out(board, deck=["canada"], dna={1: 9}).do("draw")
    assert (game.told("no-city"), game.told("penalty")) == ([{"seat": 1}], [])
    assert (game.at, game.dna(1)) == ((1, "country"), 10)


def test_a_turn_starts_with_alerts_then_the_strike_then_the_restart():
    marks = (Mark("nuclear-strike", 1, "japan"), Mark("cdc-alert", 1, "usa"))
    game = table(HOME, "end", marks=marks, events={1: ["dna-flow"]})
    assert [event.kind for event in game.events] == ["alert-lifted", "struck", "restarting"]
    assert game.do("place libya; infect usa").at == (1, "start")
    assert not game.told("income")


def test_with_no_country_left_a_restart_ends_the_game_at_once():
    game = sudden(HOME, "end", marks=(Mark("nuclear-strike", 1, "japan"),))
    assert game.world.ending == "died-out"
    assert not game.told("income")
