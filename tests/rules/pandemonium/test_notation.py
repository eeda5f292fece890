import pytest

from tests.rules.pandemonium.positions import SIX_MONKS, changed_box, europe, scene


def read(game, typed):
    return str(game.game.parse(game.state, 0, typed))


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("use Virgin, y", "use yellow virgin"),
        ("erad ara", None),
        ("erad ara v", "eradicate aragon virgin"),
        ("take 3 vir y m", "take 3 virgin monk yellow"),
        ("alch ara y bla", "alchemist aragon black yellow"),
    ],
)
def test_names_may_be_shortened_and_cards_come_in_any_order(typed, meant):
    game = scene("A k y 0 B", ["monk yellow virgin alchemist", SIX_MONKS])
    if meant:
        assert str(game.game.parse(game.state, 0, typed)) == meant
    else:
        assert game.refusal(typed) == "ambiguous"


def test_a_shortened_name_is_refused_by_its_rule():
    assert scene("A y o B", ["yellow", SIX_MONKS]).refusal("erad ara") == "not-isolated"


def test_a_merged_country_points_to_its_epidemics_name():
    game = scene("A o C o o o o o B").finish_round().play("use monk")
    assert game.error("chip castile").facts == {"absorbed": "castile", "country": "aragon"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("take green", "take 2 monk monk"),
        ("Take the Green card", "take 2 monk monk"),
        ("take gr monk monk", "take 2 monk monk"),
        ("take blue monk", "take 1 monk"),
        ("take blue: discard a monk, use 2 monks", "take 3 monk monk monk"),
        ("take 2 monks", "take 2 monk monk"),
        ("use 2 monks", "use monk monk"),
        ("use two Monk cards", "use monk monk"),
        ("use a monk", "use monk"),
        ("use 1 monk", "use monk"),
    ],
)
def test_characters_may_be_named_and_cards_counted(typed, meant):
    assert read(scene(listed="blue green blue"), typed) == meant


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("chip green", "chip 2"),
        ("chip on blue 3", "chip 3"),
        ("chip b", "chip bulgaria"),
        ("C1", "place c1"),
        ("put a monk on c1", "place c1"),
        ("withdraw b1", "remove b1"),
    ],
)
def test_a_chip_may_be_spent_in_plain_words(typed, meant):
    game = scene("A 0 o B", listed="blue green blue").play("use monk")
    assert read(game, typed) == meant


def test_a_character_listed_twice_gets_a_question():
    game = scene(listed="blue green blue")
    assert game.error("take blue").facts["could"] == ("take 1 monk", "take 3 monk monk monk")
    assert game.play("use monk").error("chip blue").facts["could"] == ("chip 1", "chip 3")


def test_a_named_character_is_refused_for_its_true_reason():
    game = scene(hands=["monk monk", SIX_MONKS], listed="blue yellow green")
    assert (game.refusal("take virgin"), game.refusal("take green")) == ("not-listed", "too-dear")
    assert (game.refusal("chip green"), game.refusal("use 3 monks")) == (
        "cards-first",
        "not-in-hand",
    )
    assert game.play("use monk monk").refusal("chip virgin") == "not-listed"
    assert game.refusal("unchip green") == "no-chip-on-card"
    assert game.play("place b1").refusal("chip green") == "one-destination"


def test_eradicating_a_colourless_epidemic_means_the_bishop():
    game = scene("A 0 B o C", ["monk bishop", SIX_MONKS])
    assert read(game, "eradicate aragon") == read(game, "erad ara with bishop") == "bishop aragon"


def test_a_country_of_several_words_is_typed_with_spaces():
    game = europe(box=changed_box(), length="full").play("use monk")
    name = next(name for name in game.order if "-" in name)
    assert read(game, f"Chip on {name.replace('-', ' ').title()}") == f"chip {name}"
