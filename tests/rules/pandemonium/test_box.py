from dataclasses import replace

import pytest
from pydantic import ValidationError

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.box import BadBox
from rules.chance import Chance
from rules.pandemonium import Pandemonium
from rules.pandemonium.box import MOST_COUNTRIES, Bags, Components, Deck, house_box
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.grid import COLUMNS, ROWS
from rules.playout import by_rule_of_thumb, playout
from tests.playouts import playout as random_game
from tests.render.showing import menus
from tests.rules.pandemonium.positions import GAME, box_with, changed_box, europe

PRESENTER = PRESENTERS["pandemonium"]
TWO = {"rome": {"focus": "a1"}, "tunis": {"focus": "c1"}}
SMALLEST = {"countries_removed": 0, "map": ["o o o"], "crossings": [], "countries": TWO}
BAGS = house_box().data()["bags"]


def test_the_released_box_never_changes():
    assert GAME.house_box(1).digest == "a591a222e4d38700ef26fbec5df39925"


def test_a_box_sets_the_deck_the_bag_and_the_map():
    game = europe(box=changed_box())
    cards = [*game.table.deck, *(card for card, _ in game.table.characters)]
    assert (cards.count("soldier"), cards.count("green"), cards.count("blue")) == (4, 6, 0)
    assert game.table.bag == (22, 6, 0, 7)
    assert set(game.order) < set(changed_box().countries)
    assert game.play("use monk").refusal("place e1") == "sea"


def test_case_and_spacing_make_no_difference():
    messy = {
        "Countries removed": 0,
        "MAP": ["  @oO. "],
        "crossings": ["A1 - b1"],
        "countries": {" Rome": {"Focus": " A1"}, "New  York": {"focus": "Ｃ１"}},
        "deck": {"Virgin": 6},
        "bags": {key.replace("_", "-"): bag for key, bag in BAGS.items()},
        "Lenient Bags": BAGS,
    }
    clean = SMALLEST | {"map": ["o o o ."], "crossings": ["a1 b1"], "deck": {"virgin": 6}}
    clean["countries"] = {"rome": {"focus": "a1"}, "new-york": {"focus": "c1"}}
    assert Components.model_validate(messy) == box_with(**clean)


@pytest.mark.parametrize(
    ("change", "rule", "key"),
    [
        ({"map": ["o x o"]}, "mark", "map"),
        ({"map": ["o" * 21]}, "wide", "map"),
        ({"map": ["o . o"]}, "cut-off", "map"),
        ({"crossings": ["a1 d1"]}, "crossing", "crossings"),
        ({"crossings": ["a1 a1"]}, "crossing", "crossings"),
        ({"countries": TWO | {"blue": {"focus": "b1"}}}, "id", "countries"),
        ({"countries": TWO | {"b1": {"focus": "b1"}}}, "id", "countries"),
        ({"countries": TWO | {"ROME": {"focus": "b1"}}}, "twins", "countries.rome"),
        ({"countries": TWO | {"x": {"focus": "b1", "name": "Rome"}}}, "twins", "countries.x"),
        ({"countries": TWO | {"x": {"focus": "z9"}}}, "focus", "countries.x.focus"),
        ({"countries": TWO | {"x": {"focus": "b1"}}}, "foci-touch", "countries.x.focus"),
        ({"countries_removed": 1}, "few-countries", "countries"),
        ({"lenient_bags": BAGS | {"full_3": {}}}, "empty-bag", "lenient_bags.full_3"),
        ({"deck": {"green": 9}}, "small-deck", "deck"),
    ],
)
def test_a_box_that_makes_no_game_is_refused_with_its_key_and_cause(change, rule, key):
    box_with(**SMALLEST)
    with pytest.raises(ValidationError) as caught:
        box_with(**SMALLEST | change)
    error = caught.value.errors()[0]["ctx"]["error"]
    assert (type(error), error.rule, error.facts["key"]) == (BadBox, f"box-{rule}", key)
    assert all(f"`{key}`" in PRESENTER.refusal(error, Voice(locale)) for locale in LOCALES)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_field_is_explained(locale):
    assert all(Voice(locale).has(f"pandemonium-box.{field}") for field in Components.model_fields)


def test_a_state_is_audited_against_its_own_box():
    with pytest.raises(ValueError, match="astray"):
        GAME.audit(replace(europe().state, box=box_with(deck={"virgin": 9})))


def test_a_board_given_to_the_game_takes_the_place_of_europe():
    board = changed_box().board
    game = Pandemonium(board)
    state = game.start(2, "seed", {"length": "full"})
    assert game.board.land == state.box.board.land == board.land
    assert game.load(game.dump(state)) == state


def extreme_box(chance):
    """From a strip of three hexes to the whole grid, with every number at one of its limits."""
    columns, rows = chance.pick([(3, 1), (COLUMNS, 1), (1, ROWS), (7, 7), (COLUMNS, ROWS)])
    foci = [f"{chr(97 + x)}{y + 1}" for x in range(0, columns, 2) for y in range(0, rows, 2)]
    foci = chance.shuffled(foci)[: chance.pick([2, MOST_COUNTRIES, MOST_COUNTRIES])]
    letter = chance.pick("W疫")
    countries = {
        f"{'w' * 21}-{chr(97 + n // 26)}{chr(97 + n % 26)}": {
            "focus": focus,
            "name": f"{n:{letter}>32}",
        }
        for n, focus in enumerate(foci)
    }
    bag = {kind: chance.pick([0, 1, 150]) for kind in CHIPS} | {chance.pick(CHIPS): 2}
    deck = {card: chance.pick([0, 0, 40]) for card in Deck.model_fields}
    deck |= {chance.pick(["virgin", "bishop", "inquisitor", "alchemist", "soldier"]): 6}
    bags = dict.fromkeys(Bags.model_fields, bag)
    return box_with(
        countries_removed=chance.pick([0, len(foci) - 2]),
        map=["o" * columns] * rows,
        crossings=[],
        countries=countries,
        deck=deck,
        bags=bags,
        lenient_bags=bags,
    )


@pytest.mark.parametrize("seed", range(12))
def test_any_box_that_passes_is_played_labelled_and_drawn(seed):
    chance = Chance(f"box:{seed}")
    box, players, options = extreme_box(chance), 2 + seed % 3, {"lenient": seed % 4 == 3}
    voice = Voice(LOCALES[seed % len(LOCALES)], ["W" * 31 + name for name in "ABCD"])
    moments = [*random_game(GAME, players, str(seed), options, box=box)]
    for played in playout(GAME, moments[0].state, by_rule_of_thumb(GAME), chance, until_turn=9):
        GAME.audit(played.step.state)
    for state, seat, _, step in {moment.action.verb: moment for moment in moments}.values():
        view, actions = GAME.view(state, seat), GAME.actions(state, seat)
        found = dict(menus(PRESENTER, view, actions, voice))
        choices = [choice for menu in found.values() for choice in menu]
        assert {choice.action for choice in choices} - {None} == set(actions)
        assert all(len(c.label.text) <= (80 if c.label.button else 100) for c in choices)
        assert all(len(choice.label.detail) <= 100 for choice in choices)
        assert all(PRESENTER.prompt(view, voice, focus) for focus in found)
        assert all(PRESENTER.story(step.events, voice, view) + PRESENTER.board_lines(view, voice))
        assert PRESENTER.decision(view, voice, chance.pick([*found])).png
    last = moments[-1].step.state
    assert GAME.load(GAME.dump(last)) == last
    assert PRESENTER.last_board(GAME.view(last, None), voice, GAME.outcome(last)).png
