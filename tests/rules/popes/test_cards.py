import pytest

from tests.rules.popes.positions import POPES, PopesDriver


@pytest.mark.parametrize(
    ("card", "left"),
    [
        *[("harvest", 55), ("trade", 60), ("crusade", 40), ("drought", 40), ("famine", 40)],
        *[("flood", 40), ("fire", 45), ("earthquake", 45), ("vikings", 40)],
    ],
)
def test_a_card_changes_its_targets_population_and_is_discarded(card, left):
    game = PopesDriver(hands={0: [card]}).play(f"play {card} 2", seat=0)
    assert (game.populations, game.board.discards) == ([50, 50, left], (card,))
    assert game.awaited == ("roll", 1)


def test_a_card_can_target_every_living_town_even_its_players_own():
    game = PopesDriver(4, hands={0: ["famine"]}, population={2: 0})
    assert game.legal(seat=0)[:3] == ["play famine 0", "play famine 1", "play famine 3"]
    assert game.refusal("play famine 2", seat=0) == "eliminated"


@pytest.mark.parametrize(
    ("card", "improvement"),
    [
        *[("drought", "aqueduct"), ("flood", "sewer"), ("vikings", "walls")],
        *[("crusade", "templar"), ("crusade", "hospitaller")],
        *[("childrens-crusade", "templar"), ("childrens-crusade", "hospitaller")],
    ],
)
def test_an_improvement_makes_its_town_an_illegal_target(card, improvement):
    game = PopesDriver(hands={0: [card]}, improvements={1: [improvement]})
    assert game.refusal(f"play {card} 1", seat=0) == "blocked"
    assert f"play {card} 2" in game.legal(seat=0)


def test_discarding_is_always_legal_and_has_no_effect():
    game = PopesDriver(hands={0: ["famine"]}).play("discard famine", seat=0)
    assert (game.populations, game.board.discards, game.awaited) == (
        *([50, 50, 50], ("famine",), ("roll", 1)),
    )


@pytest.mark.parametrize("card", ["advantage", "indulgence"])
def test_as_a_turns_action_a_response_can_only_be_discarded(card):
    game = PopesDriver(hands={0: [card]})
    assert game.refusal(f"play {card}", seat=0) == "response-card"
    assert f"discard {card}" in game.legal(seat=0)


def test_a_response_is_replaced_only_at_its_players_own_refill():
    game = PopesDriver(hands={0: ["crusade"], 2: ["indulgence", "fire"]}).do(
        "play crusade 2", seat=0
    )
    assert game.answer({2: "indulgence"}).state.hands[2] == ("fire",)


def test_pestilence_costs_5_and_stays():
    game = PopesDriver(hands={0: ["pestilence"]}, pestilence={1: 1}).play(
        "play pestilence 1", seat=0
    )
    assert (game.populations, game.pestilence, game.board.discards) == ([50, 45, 50], [0, 2, 0], ())


def test_mass_migration_brings_no_more_people_than_a_town_had():
    game = PopesDriver(hands={0: ["migration"]}, population={1: 3}).play("play migration", seat=0)
    assert game.populations == [58, 0, 45]


def test_mass_migration_may_move_one_pestilence():
    game = PopesDriver(hands={0: ["migration"]}, pestilence={0: 2}).play("play migration", seat=0)
    assert "keep" in game.legal(seat=0)
    game.play("move 0 2", seat=0)
    assert (game.pestilence, game.populations, game.awaited) == (
        [1, 0, 1],
        [60, 45, 40],
        ("roll", 1),
    )


def test_a_childrens_crusade_always_gains_15():
    game = PopesDriver(hands={0: ["childrens-crusade"]}, population={1: 4})
    assert game.play("play childrens-crusade 1", seat=0).populations == [65, 0, 50]


def test_a_childrens_crusade_on_oneself_changes_nothing():
    game = PopesDriver(hands={0: ["childrens-crusade"]}, population={0: 4})
    assert game.play("play childrens-crusade 0", seat=0).populations == [4, 50, 50]


@pytest.mark.parametrize("card", ["fire", "earthquake"])
def test_the_active_player_picks_the_improvement_that_a_card_destroys(card):
    game = PopesDriver(hands={0: [card]}, improvements={1: ["templar", "aqueduct", "walls"]})
    game.play(f"play {card} 1", seat=0)
    assert game.legal(seat=0) == ["destroy templar", "destroy aqueduct", "destroy walls"]
    assert game.refusal("destroy sewer", seat=0) == "not-owned"
    assert game.play("destroy walls", seat=0).improvements(1) == ["templar", "aqueduct"]


def test_a_lone_improvement_is_destroyed_unasked_and_leaves_the_game():
    game = PopesDriver(hands={0: ["fire"]}, improvements={1: ["sewer"]}).play("play fire 1", seat=0)
    assert (game.improvements(1), game.board.supply.count("sewer")) == ([], 2)
    assert game.awaited == ("roll", 1)


def test_a_mongol_raid_hits_every_rival_and_walls_halve_it():
    owned = {0: ["sewer"], 1: ["walls"], 2: ["sewer", "aqueduct"]}
    game = PopesDriver(4, hands={0: ["mongols"]}, improvements=owned).play("play mongols", seat=0)
    game.play("destroy sewer", seat=0)
    assert game.populations == [50, 45, 40, 40]
    assert [game.improvements(seat) for seat in range(4)] == [["sewer"], [], ["aqueduct"], []]


def test_building_takes_the_place_of_a_card():
    game = PopesDriver().play("build sewer", seat=0)
    assert (game.improvements(0), game.state.hands[0]) == (["sewer"], ("trade",))
    assert (game.board.supply.count("sewer"), game.awaited) == (2, ("roll", 1))


def test_a_town_has_one_of_each_improvement_while_the_supply_lasts():
    game = PopesDriver(4, improvements={0: ["walls"], 1: ["sewer"], 2: ["sewer"], 3: ["sewer"]})
    assert game.refusal("build walls", seat=0) == "already-owned"
    assert game.refusal("build sewer", seat=0) == "none-left"


@pytest.mark.parametrize(("knights", "gift"), [("templar", "walls"), ("hospitaller", "monastery")])
def test_knights_stay_and_build_their_improvement(knights, gift):
    game = PopesDriver(hands={0: [knights]}).play(f"play {knights}", seat=0)
    assert (game.improvements(0), game.board.discards) == ([knights, gift], ())


def test_knights_build_nothing_that_is_owned_or_gone():
    game = PopesDriver(hands={0: ["templar"]}, improvements={0: ["walls"]}).play(
        "play templar", seat=0
    )
    assert game.improvements(0) == ["walls", "templar"]
    game = PopesDriver(hands={0: ["templar"]}, supply=("sewer",)).play("play templar", seat=0)
    assert game.improvements(0) == ["templar"]


def test_lost_knights_are_discarded_and_their_improvement_outlives_them():
    game = PopesDriver(hands={0: ["fire"]}, improvements={1: ["templar", "walls"]})
    game.play("play fire 1", seat=0).play("destroy templar", seat=0)
    assert (game.improvements(1), game.board.discards) == (["walls"], ("fire", "templar"))


def test_with_prosperity_building_only_knights_build_in_the_plague():
    option = {"prosperity_building": True}
    assert "build walls" in PopesDriver(options=option).legal(seat=0)
    assert "build walls" in PopesDriver(plague=True).legal(seat=0)
    game = PopesDriver(hands={0: ["templar"]}, plague=True, options=option)
    assert game.refusal("build sewer", seat=0) == "no-building-in-plague"
    assert game.play("play templar", seat=0).improvements(0) == ["templar", "walls"]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("PLAY  Minor War, 1", "play minor-war 1"),
        ("pl min 2", "play minor-war 2"),
        ("play Children's Crusade 1", "play childrens-crusade 1"),
        ("play bumper harvest ０", "play harvest 0"),
        ("b city walls", "build walls"),
        ("disc ha", "discard harvest"),
    ],
)
def test_notation_forgives_case_spacing_prefixes_and_printed_names(text, meant):
    state = PopesDriver(hands={0: ["minor-war", "major-war", "childrens-crusade", "harvest"]}).state
    assert str(POPES.parse(state, 0, text)) == meant


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("dance", "verb"),
        ("roll", "other-step"),
        ("play m 1", "ambiguous"),
        ("play crusade", "ambiguous"),
        ("play famine 1", "not-in-hand"),
        ("play dragon 1", "no-such-card"),
        ("play crusade 7", "no-such-seat"),
        ("play crusade bob", "no-such-seat"),
        ("play migration 1", "no-target"),
        ("build castle", "no-such-improvement"),
    ],
)
def test_a_refusal_names_its_rule(text, rule):
    hand = ["minor-war", "major-war", "crusade", "migration"]
    assert (
        PopesDriver(2, hands={0: hand}, improvements={1: ["templar"]}).refusal(text, seat=0) == rule
    )


def test_discards_are_face_up_and_told_to_everyone():
    game = PopesDriver(hands={0: ["fire", "flood"]}).do("discard flood", seat=0)
    assert game.view(None).board.discards == ("flood",)
    assert [(event.fact("card"), event.audience) for event in game.events] == [("flood", None)]
