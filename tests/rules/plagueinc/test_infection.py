from tests.rules.plagueinc.positions import table

WORLD = {"usa": "0", "cuba": "", "mexico": "", "italy": "1", "poland": ""}
WORLD |= {"morocco": "", "ethiopia": ""}
NO_OUTBREAK = [None, None, None, None, "fever"]


def infecting(*slots, board=WORLD, **fields):
    return table(board, "infection", slots={0: slots}, **fields)


def test_a_disease_reaches_neutral_countries_on_its_continents():
    game = infecting()
    assert game.legal("infect") == {"usa", "cuba"}
    assert game.refusal("infect italy") == "unconnected"


def test_hot_and_cold_countries_need_their_resistance():
    assert infecting("heat-resistance").legal("infect") == {"usa", "cuba", "mexico"}
    north = {"usa": "0", "mexico": "", "canada": "1"}
    assert infecting("cold-resistance", board=north).legal("infect") == {"usa", "canada"}


def test_resistance_is_needed_even_where_the_disease_already_is():
    game = infecting(board={"mexico": "0", "canada": "0", "italy": "1"})
    assert (game.refusal("infect mexico"), game.refusal("infect canada")) == ("hot", "cold")


def test_airborne_joins_airports_and_waterborne_joins_seaports():
    assert infecting("air-transmission").legal("infect") == {"usa", "cuba", "italy"}
    assert infecting("water-transmission").legal("infect") == {"usa", "cuba", "morocco"}


def test_a_port_connects_only_from_an_infected_country_with_the_same_kind():
    board = {"poland": "0", "usa": "1", "japan": ""}
    game = infecting("air-transmission", "water-transmission", board=board)
    assert game.legal("infect") == {"poland"}


def test_connections_are_checked_again_after_each_token():
    assert "poland" in infecting("air-transmission").do("infect italy").legal("infect")


def test_every_point_of_infectivity_must_be_placed():
    game = infecting("rash").do("infect usa; infect cuba")
    assert game.refusal("next") == "must-place"
    assert game.do("infect usa").world.active == 1


def test_infectivity_is_fixed_when_the_phase_starts_but_climate_is_current():
    game = infecting("diarrhoea").do("infect mexico; devolve diarrhoea")
    assert game.world.progress.to_place == 2
    assert game.refusal("infect mexico") == "hot"


def test_tokens_with_only_one_country_to_go_to_place_themselves():
    game = infecting(*NO_OUTBREAK, board={"usa": "0", "italy": "1"})
    assert (game.tokens("usa"), game.world.active) == ("000", 1)


def test_placing_stops_when_no_city_is_left():
    game = infecting(*NO_OUTBREAK, board={"panama": "0", "italy": "1"})
    assert game.told("unplaced") == [{"seat": 0, "count": 1, "supplied": True}]


def test_a_disease_has_sixteen_tokens():
    board = {"usa": "000000", "china": "0000000", "japan": "00", "italy": "1"}
    game = infecting(board=board).do("infect japan")
    assert game.told("unplaced") == [{"seat": 0, "count": 1, "supplied": False}]


def test_outbreak_moves_one_token_anywhere_instead_of_infecting():
    game = infecting(board={"usa": "00", "india": "", "italy": "1"}).do("outbreak usa india")
    assert (game.tokens("usa"), game.tokens("india"), game.world.active) == ("0", "0", 1)


def test_outbreak_may_go_to_another_city_of_the_same_country():
    assert infecting().do("outbreak usa usa").tokens("usa") == "0"


def test_outbreak_needs_an_empty_city_and_an_untouched_phase():
    game = infecting(board=WORLD | {"iceland": "11"})
    assert game.refusal("outbreak usa iceland") == "country-full"
    assert game.do("infect usa").refusal("outbreak usa italy") == "outbreak-late"


def test_outbreak_is_optional_when_nothing_can_be_placed():
    game = infecting(board={"mexico": "0", "italy": "1"}).do("next")
    assert (game.tokens("mexico"), game.world.active) == ("0", 1)
