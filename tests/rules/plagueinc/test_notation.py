import pytest

from rules.plagueinc.state import Mark
from tests.rules.plagueinc.positions import BOX, GAME, table

BOARD = {"poland": "0", "uk": "1111", "ukraine": "", "south-africa": "1", "italy": "0000"}
HANDS = {"traits": {0: ["rash", "coma"]}, "slots": {0: ["cold-resistance"]}, "dna": {0: 5}}
VIRUS = HANDS | {"virus": True}
EVENT = {"events": {0: ["olympics", "absorb", "immune-reaction"]}}

SLIDE = {"slots": {0: ["fever", "cysts", "coughing", "headache", "seizures"]}}
TWINS = VIRUS | {"traits": {0: ["cold-resistance"]}}
RETAIL = EVENT | {"edition": "retail"}
ALERT = {"marks": (Mark("cdc-alert", 1, "poland"),)}

REFUSALS = [
    (
        "country",
        {"offer": ["spain", "norway"], "deck": ["turkey"]},
        ["place spain", "outbreak italy spain"],
        "place norway",
        "continent-full",
    ),
    ("restart", {}, [], "discard libya", "restart-places"),
    ("evolution", HANDS | SLIDE, [], "evolve rash", "slide-full"),
    ("evolution", TWINS, [], "switch cold cold", "same-trait"),
    (
        "evolution",
        {"virus": True, "dna": {0: 2}, "traits": {0: BOX.trait_cards}},
        [],
        "mutate",
        "no-traits",
    ),
    ("infection", ALERT, [], "infect poland", "alert"),
    ("start", RETAIL, ["cash absorb"], "cash olympics", "cashed"),
    ("start", {"events": {0: ["summer-vacation"]}}, [], "play summer", "no-effect"),
    (
        "death",
        {"edition": "retail", "events": {0: ["absorb"]}, "event_discards": ("emergency-care",)},
        ["roll italy"],
        "play dna-flow",
        "event-fresh",
    ),
    ("country", {}, [], "place", "ambiguous"),
    ("country", {}, [], "place atlantis", "unknown"),
    ("country", {}, [], "place new zealand", "not-face-up"),
    ("country", {}, [], "place libya now", "extra-words"),
    ("country", {}, [], "roll italy", "phase"),
    ("country", {}, [], "pass", "no-window"),
    ("country", {}, [], "redraw 1", "no-redraw"),
    ("country", {}, [], "choose poland", "no-event-in-play"),
    ("country", {}, [], "devolve", "missing"),
    ("country", {}, [], "devolve rash", "not-evolved"),
    ("country", HANDS, [], "devolve cold outbreak", "not-covering"),
    ("country", {"with_events": False}, [], "play olympics", "no-events"),
    ("evolution", HANDS, [], "evolve fever", "trait-not-held"),
    ("evolution", HANDS, [], "evolve rash mutation", "ability-absent"),
    ("evolution", VIRUS, [], "switch cold coma", "cost"),
    ("evolution", VIRUS | {"trait_top": ["fever"]}, ["mutate"], "evolve rash", "must-mutate"),
    ("infection", HANDS, [], "infect uk", "country-full"),
    ("infection", HANDS, [], "infect peru", "off-board"),
    ("infection", HANDS, [], "infect south af", "unconnected"),
    ("infection", HANDS, [], "outbreak uk poland", "absent"),
    ("start", EVENT, [], "play rioting", "event-not-held"),
    ("start", EVENT, [], "play absorb", "timing"),
    ("start", EVENT, [], "play olympics poland", "announce-first"),
    ("start", EVENT, ["play olympics", "pass"], "next", "unfinished"),
    ("start", EVENT, ["play olympics", "pass"], "choose uk", "target"),
    ("start", EVENT, ["play immune", "pass"], "choose poland blue", "no-such-token"),
    ("start", EVENT, ["play immune", "pass"], "choose poland 9", "which-token"),
]


def after(phase, fields, before):
    game = table(BOARD, phase, **fields)
    return game.do("; ".join(before), dice=[1]) if before else game


@pytest.mark.parametrize(("phase", "fields", "before", "text", "rule"), REFUSALS)
def test_a_refusal_names_its_rule(phase, fields, before, text, rule):
    assert after(phase, fields, before).refusal(text) == rule


def test_with_every_token_on_the_board_a_refusal_says_so():
    board = {"china": "0" * 8, "usa": "0" * 7, "japan": "01"}
    assert table(board, "infection").refusal("infect japan") == "no-tokens"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("inf ukr", "infect ukraine"),
        ("Outbreak Poland South Africa", "outbreak poland south-africa"),
    ],
)
def test_names_may_be_shortened_and_spaced(text, meant):
    assert str(GAME.parse(table(BOARD, "infection", **HANDS).state, 0, text)) == meant


@pytest.mark.parametrize(
    ("text", "meant"), [("Mutation", "mutate"), ("Genetic Switch cold for rash", "switch")]
)
def test_an_abilitys_name_stands_for_its_verb(text, meant):
    assert GAME.parse(table(BOARD, "evolution", **VIRUS).state, 0, text).verb == meant
