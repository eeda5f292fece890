"""A server's own countries, traits and event counts."""

import pytest
from pydantic import ValidationError

from rules.box import BadBox
from rules.errors import BadState
from rules.plagueinc.box import Components
from tests.playouts import playout
from tests.rules.plagueinc.positions import BOX, GAME, box_with, changed_box, started, table

COUNTRY = {"continent": "asia", "cities": 3}
BOARD = {"usa": "012", "japan": "12", "italy": "0012"}

BAD_BOXES = [
    ("box-id", "countries.Côte", {"countries": {"Côte": COUNTRY}}),
    ("box-id", f"countries.{'a' * 24}", {"countries": {"a" * 24: COUNTRY}}),
    ("box-id-taken", "countries.New Zealand", {"countries": {"New Zealand": COUNTRY}}),
    ("box-id-taken", "countries.asia", {"countries": {"asia": COUNTRY}}),
    ("box-id-taken", "traits.peru", {"traits": {"peru": {"cost": 1, "heat": True}}}),
    ("box-event", "events.meteor", {"events": {"meteor": 1}}),
    ("box-powerless", "traits.rash", {"traits": {"rash": {"cost": 1}}}),
    ("box-starting", "countries", {"countries": dict.fromkeys(BOX.countries, COUNTRY)}),
    (
        "box-starting",
        "countries",
        {
            "countries": dict.fromkeys(
                BOX.countries, COUNTRY | {"continent": "oceania", "starting": True}
            )
        },
    ),
    ("box-traits", "traits", {"traits": {name: {"cost": 1, "copies": 0} for name in BOX.traits}}),
]


def refusal_of(sections):
    with pytest.raises(ValidationError) as caught:
        box_with(**sections)
    return caught.value.errors()[0]["ctx"]["error"]


def test_the_released_components_never_change():
    assert GAME.house_box(1).digest == "c2635ccca59ec8bf4caf49d782d4348d"


@pytest.mark.parametrize(("rule", "key", "sections"), BAD_BOXES)
def test_a_box_that_cannot_make_a_game_is_refused_with_its_key(rule, key, sections):
    error = refusal_of(sections)
    assert isinstance(error, BadBox)
    assert (error.rule, error.facts["key"]) == (rule, key)


def test_a_box_needs_countries_for_four_homes_a_row_and_a_deck():
    countries = {f"land{n}": COUNTRY | {"starting": True} for n in range(7)}
    with pytest.raises(ValidationError, match="box-countries"):
        Components.model_validate(BOX.data() | {"countries": countries})


def test_ids_and_words_may_be_typed_with_capitals_and_spaces():
    typed = {"Costa  Rica": {"continent": "North America", "cities": 2, "climate": " HOT"}}
    card = box_with(countries=typed).countries["costa-rica"]
    assert (card.continent, card.climate) == ("north-america", "hot")


def test_the_rules_follow_the_boxs_figures():
    box = box_with(countries={"cuba": COUNTRY}, traits={"rash": {"cost": 7, "infectivity": 3}})
    board = {"japan": "0", "cuba": "", "usa": "1"}
    game = table(board, "evolution", box=box, traits={0: ["rash"]}, dna={0: 9}).do("evolve rash")
    assert (game.dna(), game.world.progress.to_place) == (2, 5)
    assert game.legal("infect") == {"japan", "cuba"}


def test_a_state_is_audited_against_its_own_box():
    text = GAME.dump_without_box(started(box=changed_box()).state)
    assert GAME.load(text, box=changed_box()).box == changed_box()
    with pytest.raises(BadState):
        GAME.load(text, box=BOX)


def test_a_country_of_the_box_is_never_short_for_another():
    box = box_with(countries={"niger": COUNTRY | {"continent": "africa"}})
    game = table({"ethiopia": "0", "nigeria": "1"}, "infection", box=box, slots={0: ["pustules"]})
    assert game.refusal("infect niger") == "off-board"


@pytest.mark.parametrize(
    ("card", "phase", "text", "dice", "country", "tokens"),
    [
        ("bird-migration", "country", "place libya", [], "libya", "12"),
        ("absorb", "death", "roll italy", [6], "italy", "1122"),
        ("emergency-care", "death", "roll italy", [1], "italy", "012"),
    ],
)
def test_copies_of_a_reaction_resolve_in_seat_order_while_they_have_something_to_do(
    card, phase, text, dice, country, tokens
):
    box = box_with(events={card: 2})
    game = table(BOARD, phase, players=3, box=box, events={1: [card], 2: [card]})
    game.move(text, dice=dice)
    assert game.tokens(country) == tokens
    assert [told["seat"] for told in game.told("played")] == [1, 2][: 1 + (dice != [1])]


def test_a_second_copy_follows_one_that_was_neutralised():
    events = {0: ["neutralise"], 1: ["emergency-care"], 2: ["emergency-care"]}
    game = table(
        BOARD, "death", players=3, box=box_with(events={"emergency-care": 2}), events=events
    )
    game.move("roll italy", dice=[1])
    assert (len(game.told("neutralised")), game.told("saved")) == (1, [{"country": "italy"}])


def test_a_card_that_the_box_leaves_out_opens_no_window_and_has_no_order():
    box = box_with(events={"bird-migration": 0})
    game = table({"usa": "01"}, box=box, events={1: ["rioting"]}).do("place libya")
    assert not game.world.window
    assert "bird-migration" not in GAME.orders_of(game.view(1))


def test_a_kill_draws_nothing_from_a_box_with_no_events():
    box = box_with(events=dict.fromkeys(BOX.events, 0))
    game = table(BOARD, "death", players=3, box=box).do("roll italy", dice=[1])
    assert (len(game.told("killed")), game.told("drew-event")) == (1, [])


@pytest.mark.parametrize("players", [2, 3, 4])
def test_games_with_a_changed_box_keep_every_component_and_end(players):
    for seed in range(6):
        options = {"virus": seed % 2, "redraw": seed % 3 == 0}
        for played in playout(GAME, players, str(seed), options, box=changed_box()):
            GAME.audit(played.step.state)
        assert GAME.outcome(played.step.state)
