"""The five reaction cards, their windows and their standing orders."""

import pytest

from rules.plagueinc.state import Mark
from tests.rules.plagueinc.positions import GAME, table

BOARD = {"usa": "01", "cuba": "", "panama": "", "japan": "1", "italy": "0001"}


def facing(phase, rival, own=(), board=BOARD, **fields):
    return table(board, phase, events={0: own, 1: rival}, **fields)


def played(game):
    return [event["card"] for event in game.told("played")]


def test_absorb_replaces_a_token_of_a_rival_whose_roll_failed():
    game = facing("death", ["absorb"], board=BOARD | {"spain": "0001"}).do("roll spain", dice=[6])
    assert game.answer({1: "play absorb"}).tokens("spain") == "0011"


def test_absorb_needs_a_token_in_the_country():
    game = facing("death", ["absorb"], board=BOARD | {"italy": "0000"}).do("roll italy", dice=[6])
    assert (GAME.window(game.state), game.world.active) == ((), 1)


def test_absorb_and_bird_migration_place_a_token_and_so_an_alert_bars_them():
    marks = (Mark("pandemic-alert", 1, "europe"),)
    assert not facing("death", ["absorb"], marks=marks).do("roll italy", dice=[6]).world.window
    game = facing("country", ["bird-migration"], marks=marks, offer=["uk", "peru"])
    assert not game.do("place uk").world.window


def test_bird_migration_puts_a_token_in_a_country_that_a_rival_places():
    game = facing("country", ["bird-migration"]).do("draw; place kenya")
    assert game.answer({1: "play bird-migration"}).tokens("kenya") == "1"


def test_cdc_alert_takes_back_placements_from_the_first_one_there_and_the_player_goes_on():
    game = facing("infection", ["cdc-alert"], slots={0: ["rash"]})
    assert not game.do("infect panama; infect usa").world.window
    assert game.do("infect cuba").legal("play", 1) == {
        f"cdc-alert {country}" for country in ("panama", "usa", "cuba")
    }
    game.answer({1: "play cdc-alert usa"})
    assert [game.tokens(country) for country in ("panama", "usa", "cuba")] == ["0", "01", ""]
    assert (game.refusal("infect usa"), game.refusal("outbreak usa japan")) == (
        "alert",
        "outbreak-late",
    )
    assert game.do("infect cuba; infect cuba").at == (0, "death")
    assert game.do("roll italy", dice=[6]).world.marks == ()


def test_an_event_that_a_cdc_alert_leaves_nothing_to_do_is_over():
    game = facing("start", ["cdc-alert"], ["soap-shortage"]).do("play soap").answer()
    game.do("infect usa").answer({1: "play cdc-alert usa"})
    assert (game.tokens("usa"), game.at) == ("01", (0, "country"))
    assert game.world.event_discards == ("soap-shortage", "cdc-alert")


def test_cdc_alert_answers_neither_a_reaction_nor_a_restart():
    game = facing("country", ["bird-migration"], ["cdc-alert"]).do("place libya")
    assert not game.answer({1: "play bird-migration"}).answer().world.window
    game = facing("restart", ["cdc-alert"], board={"usa": "1"}).do("place libya").answer()
    assert not game.do("infect usa").world.window


def test_emergency_care_saves_the_country_and_removes_a_token_of_the_roller():
    game = facing("death", ["emergency-care"]).do("roll italy", dice=[1])
    assert game.answer({1: "play emergency-care"}).tokens("italy") == "001"
    assert not game.told("killed")


def test_neither_lethal_relapse_nor_absorb_follows_emergency_care():
    game = facing("death", ["emergency-care", "absorb"], ["lethal-relapse"]).do(
        "roll italy", dice=[1]
    )
    game.answer({1: "play emergency-care"}).answer()
    assert (game.world.window, game.at, game.legal("play")) == (None, (0, "end"), set())


def test_lethal_relapse_comes_before_absorb_and_nothing_is_devolved_meanwhile():
    game = facing("death", ["absorb"], ["lethal-relapse"], slots={0: ["rash"]})
    assert game.do("roll italy", dice=[6]).refusal("devolve rash") == "mid-roll"
    game.do("play lethal-relapse").answer().do("roll italy", dice=[6])
    assert game.world.window.card == "absorb"


def test_neutralise_cancels_an_event_before_its_targets_are_chosen():
    game = facing("start", ["neutralise"], ["olympics"]).do("play olympics")
    assert not game.legal("choose")
    assert game.answer({1: "play neutralise"}).at == (0, "country")
    assert game.world.event_discards == ("olympics", "neutralise")


def test_neutralise_cancels_a_reaction():
    game = facing("death", ["emergency-care"], ["neutralise"]).do("roll italy", dice=[1])
    game.answer({1: "play emergency-care"}).answer({0: "play neutralise"})
    assert game.world.disease.kills == ("italy",)


def test_neutralise_may_cancel_its_holders_own_event():
    game = facing("start", [], ["dna-flow", "neutralise"]).do("play dna-flow")
    assert not game.answer({0: "play neutralise"}).told("gained")
    assert game.world.event_discards == ("dna-flow", "neutralise")


@pytest.mark.parametrize(("third", "asked"), [([], False), (["rioting"], True)])
def test_a_player_is_asked_to_cancel_their_own_event_only_to_make_room(third, asked):
    game = facing("death", [], ["lethal-boost", "neutralise", *third], BOARD | {"cuba": "000"})
    game.move("play lethal-boost", orders={0: {"neutralise": "always"}})
    assert (bool(game.world.window), game.told("neutralised")) == (asked, [])


def test_nobody_is_called_to_cancel_their_own_reaction():
    game = facing("death", ["absorb", "neutralise"])
    game.move("roll italy", orders={1: {"neutralise": "always"}}, dice=[6], asked=[1])
    assert (game.tokens("italy"), game.world.active) == ("0011", 1)


def test_neutralise_does_not_answer_an_ability():
    assert not facing("infection", ["neutralise"]).do("outbreak usa japan").world.window


def test_reactions_never_compete_since_a_window_suits_one_card():
    game = facing("death", ["absorb", "neutralise", "emergency-care"]).do("roll italy", dice=[1])
    assert game.legal("play", 1) == {"emergency-care"}
    assert game.refusal("play absorb", 1) == "window"


def test_a_window_opens_for_whoever_holds_any_event_unless_its_card_is_discarded():
    assert GAME.window(facing("country", ["rioting"]).do("place libya").state) == (1,)
    assert GAME.window(facing("country", []).do("place libya").state) == ()
    game = facing("country", ["rioting"], event_discards=("bird-migration",))
    assert GAME.window(game.do("place libya").state) == ()


TURN = ["place libya", "infect cuba", "infect cuba", "roll italy"]


@pytest.mark.parametrize("die", [1, 6])
def test_an_unplayed_reaction_changes_nothing_for_the_others_and_no_rival_is_awaited(die):
    hold = {1: dict.fromkeys(GAME.orders, "hold")}
    seen = set()
    for card in [*GAME.orders, "rioting"]:
        game = facing("start", [card], ["nuclear-strike"])
        moves = [game.move(text, orders=hold, dice=[die]) for text in TURN]
        assert {move.awaited for move in moves} == {(0,)}
        events = tuple(event for event in game.events if event.visible_to(0))
        seen.add((events, tuple((GAME.view(m.state, 0), m.barrier) for m in moves)))
    assert len(seen) == 1


def test_when_the_table_asks_it_asks_whoever_holds_any_event():
    assert facing("country", ["rioting"]).move("place libya", asked=[1]).awaited == (1,)


def test_only_the_last_token_is_a_barrier_to_undo():
    game = facing("infection", ["rioting"])
    assert [game.move("infect cuba").barrier for _ in range(2)] == [None, "window"]


@pytest.mark.parametrize(
    ("card", "condition", "changes", "texts", "fires"),
    [
        ("absorb", None, {}, ["roll italy"], True),
        ("absorb", "hold", {}, ["roll italy"], False),
        ("absorb", "control", {}, ["roll italy"], True),
        ("absorb", "control", {"france": "00001"}, ["roll france"], False),
        ("emergency-care", None, {}, ["roll italy"], True),
        ("emergency-care", "control", {}, ["roll italy"], False),
        ("emergency-care", "control", {"italy": "0011"}, ["roll italy"], True),
        ("emergency-care", "present", {}, ["roll italy"], True),
        ("emergency-care", "present", {"italy": "0000"}, ["roll italy"], False),
        ("emergency-care", "large", {}, ["roll italy"], False),
        ("emergency-care", "large", {"russia": "000000"}, ["roll russia"], True),
        ("emergency-care", "always", {"italy": "0000"}, ["roll italy"], True),
        ("bird-migration", None, {}, ["place libya"], True),
        ("bird-migration", "hold", {}, ["place libya"], False),
        ("bird-migration", "new-continent", {}, ["place libya"], True),
        ("bird-migration", "new-continent", {}, ["place mongolia"], False),
        ("bird-migration", "large", {}, ["place libya"], False),
        ("bird-migration", "always", {}, ["place mongolia"], True),
        ("cdc-alert", None, {}, ["infect usa"] * 2, True),
        ("cdc-alert", "hold", {}, ["infect usa"] * 2, False),
        ("cdc-alert", "control", {}, ["infect cuba", "infect usa"], True),
        ("cdc-alert", "control", {"usa": "0111"}, ["infect usa"] * 2, False),
        ("cdc-alert", "present", {"usa": "0111"}, ["infect usa"] * 2, True),
        ("cdc-alert", "present", {}, ["infect cuba"] * 2, False),
        ("cdc-alert", "full", {}, ["infect cuba"] * 2, False),
        ("cdc-alert", "full", {}, ["infect panama"] * 2, True),
    ],
)
def test_a_standing_order_fires_on_its_condition(card, condition, changes, texts, fires):
    phase = {"roll": "death", "place": "country", "infect": "infection"}[texts[0].split()[0]]
    game = facing(phase, [card], board=BOARD | changes)
    for text in texts:
        game.move(text, orders={1: {card: condition}}, dice=[6 if card == "absorb" else 1])
    assert played(game) == [card] * fires


@pytest.mark.parametrize(
    ("condition", "cancelled"),
    [
        (None, ["dna-flow", "olympics"]),
        ("hold", []),
        ("my-turn", []),
        ("attack", ["olympics"]),
        ("always", ["dna-flow", "olympics"]),
    ],
)
def test_neutralise_cancels_what_its_order_names(condition, cancelled):
    results = []
    for card in ("dna-flow", "olympics"):
        game = facing("start", ["neutralise"], [card])
        game.move(f"play {card}", orders={1: {"neutralise": condition}})
        results += [event["card"] for event in game.told("neutralised")]
    assert results == cancelled


def test_the_acting_player_is_asked_about_neutralise_unless_their_order_answers():
    game = facing("death", ["absorb"], ["neutralise"], event_discards=("lethal-relapse",))
    before = game.state
    assert game.move("roll italy", orders={0: {"neutralise": "hold"}}, dice=[6]).awaited == (0,)
    assert game.legal("play") == {"neutralise"}
    game.state = before
    game.move("roll italy", orders={0: {"neutralise": "my-turn"}}, dice=[6])
    assert game.told("neutralised")


@pytest.mark.parametrize(("italy", "asked"), [("0001", False), ("0011", True)])
def test_a_player_is_asked_to_stop_their_own_kill_only_if_it_could_help(italy, asked):
    game = facing("death", [], ["emergency-care"], board=BOARD | {"italy": italy})
    game.move("roll italy", orders={0: {"emergency-care": "always"}}, dice=[1])
    assert (bool(game.world.window), played(game)) == (asked, [])
