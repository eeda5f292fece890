import re
from importlib import resources

import pytest

from render.pandemonium.sites import is_last_round
from rules.errors import IllegalAction
from rules.pandemonium.grid import SPACE, named
from rules.pandemonium.state import Epidemic, Tally
from rules.values import Action, private, public
from tests.render.pandemonium.showing import PRESENTER, VOICE, choice, prompt, story
from tests.rules.pandemonium.positions import (
    EUROPE,
    box_with,
    europe,
    europe_with,
    scene,
)


def test_the_end_of_a_round_is_told_as_a_story():
    listed = ("castile", "scotland", "portugal", "poland", "sicily", "france")
    epidemics = tuple(Epidemic((name,), EUROPE.foci[name]) for name in listed)
    grown = epidemics[2]._replace(area=named("a14", "b14"))
    game = europe_with(
        epidemics=(*epidemics[:2], grown, *epidemics[3:]),
        chips=(SPACE["b14"], 0, 0, 0),
        bag=(30, 0, 0, 0),
        unseen_countries=(),
    )
    lines = story(game.play("use monk monk; place d12; place e13").finish_round())
    assert lines[1] == "Agnes placed monks on D12 and E13."
    assert lines[4:] == [
        "🔔 **Round 1 ends, and the plague moves.**",
        "🐀 **Castile** spreads to 6 more spaces: 6 black.",
        "🪦 Agnes loses 2 monks, on D12 and E13.",
        "🕸️ **Castile** swallows Portugal: they are now one epidemic.",
        "🐀 **Scotland** spreads to 1 more space: 1 black.",
        "**Round 2 begins.** Everyone picks up their used cards, and Wat goes first.",
    ]


@pytest.mark.parametrize(
    ("event", "words"),
    [
        (private((0, 1), "stolen", card="virgin"), "**Virgin**"),
        (public("character-unchipped", seat=0, card="blue", position=2), "now costs 2"),
        (public("robbed", seat=0, victim=1), "from Wat"),
        (public("inquisitor-failed", seat=0, victim=1), "Wat had no character"),
        (public("replaced", seat=0, victim=1, space="g9"), "G9 from Wat"),
        (public("sent-home", seat=1, space="g9"), "G9 flees home to Wat"),
        (public("controlled", country="rome", seats=(0, 1)), "Agnes and Wat share"),
        (
            public("transmuted", seat=0, country="rome", old=("black",) * 2, new=("black", "blue")),
            "2 black into 1 black and 1 blue",
        ),
    ],
)
def test_rare_events_have_words(event, words):
    assert words in PRESENTER.tell(event, VOICE)


def test_the_ending_shows_how_each_score_adds_up():
    tallies = (Tally(("rome",) * 6, (0, 2, 0, 0), 1), Tally())
    game = europe_with(tallies=tallies, ending="empty-bag")
    lines = PRESENTER.ending(game.view(0), game.game.outcome(game.state), VOICE)
    assert lines[2] == "Agnes: 18 for countries + 10 for chips − 2 for dead monks − 18 = **8**"
    assert lines[3].endswith("**−18**")


def source(package):
    files = resources.files(package).iterdir()
    return "".join(file.read_text("utf-8") for file in files if file.name.endswith(".py"))


def test_every_refusal_has_a_sentence_and_every_sentence_a_rule():
    text = (resources.files("render") / "locales/en/pandemonium-refusals.ftl").read_text("utf-8")
    worded = set(re.findall(r"^pandemonium-refusal-(\S+)", text, re.MULTILINE))
    raised = re.findall(
        r'Action\(("[a-z-]+"(?: if .* else "[a-z-]+")?)', source("rules.pandemonium")
    )
    rules = {rule for found in raised for rule in re.findall(r'(?:^|else )"([a-z-]+)"', found)}
    assert rules - worded <= {"verb", "ambiguous", *europe().game.verbs}
    assert worded <= rules
    facts = dict.fromkeys(("country", "absorbed"), "rome") | {"seat": 0, "seats": (0, 1)}
    facts |= {"cards": ("blue",), "old": ("blue",), "rivals": ("1",), "card": "monk"}
    facts |= {
        "space": "g9",
        "text": "x",
        "verb": "end",
        "count": 1,
        "destination": "map",
        "position": 2,
    }
    for rule in worded:
        sentence = PRESENTER.refusal(IllegalAction(rule, used=1, most=6, **facts), VOICE)
        assert sentence.endswith(".")


def test_no_word_of_an_ending_names_a_winner():
    game = europe_with(ending="empty-bag")
    lines = PRESENTER.ending(game.view(None), game.outcome, VOICE)
    assert lines[-1] == "Every score is below zero."
    assert "win" not in " ".join([*lines, *PRESENTER.board_lines(game.view(None), VOICE)])


@pytest.mark.parametrize(("chips", "is_last"), [(3, True), (4, False)])
def test_a_round_whose_spreads_would_empty_the_bag_says_that_it_ends_the_game(chips, is_last):
    game = europe_with(bag=(chips, 0, 0, 0))
    situation = PRESENTER.situation(game.view(None), VOICE)
    for text in (situation, prompt(game), PRESENTER.board_lines(game.view(0), VOICE)[0]):
        assert ("this round ends the game" in text) == is_last
    assert ("Scotland and Portugal will spread" in situation) != is_last
    assert bool(game.finish_round().table.ending) == is_last


@pytest.mark.parametrize(
    "diagram", ["A o B", "A o o B", "A o o o B", "A o B o C", "A o C o o o B", "A o C o B o o D"]
)
@pytest.mark.parametrize("chips", [2, 3, 50])
def test_the_last_round_is_foretold_through_merges_too(diagram, chips):
    game = scene(diagram, bag=(chips, 0, 0, 0))
    assert is_last_round(game.view(None)) == bool(game.finish_round().table.ending)


def test_an_epidemic_with_no_colour_says_that_a_spread_brings_some():
    game = europe_with("yellow", monks=(named("f3"), 0))
    refused = PRESENTER.refusal(game.error("eradicate scotland yellow"), VOICE)
    alt = PRESENTER.board(game.view(None), VOICE).alt
    for text in (refused, alt, PRESENTER.board_lines(game.view(0), VOICE)[3]):
        assert "until a spread brings colours" in text


def test_a_box_names_its_countries_in_stories_refusals_and_labels():
    game = europe(box=box_with(countries=renamed()), length="full").play("use monk")
    first, absent = game.order[0], game.table.unseen_countries[0]
    assert PRESENTER.refusal(game.error(f"chip {absent}"), VOICE).endswith(f"in Old {absent}.")
    assert choice(game, f"Chip on Old {first}", "lists").action == Action.of(f"chip {first}")
    assert PRESENTER.vocabulary(game.view(0), VOICE)[f"Old {absent}"] == absent
    assert f"on Old {first}" in story(game.play(f"chip {first}"))[-1]


def renamed():
    countries = box_with().data()["countries"]
    return {key: country | {"name": f"Old {key}"} for key, country in countries.items()}


def test_the_hand_tells_the_cards_in_hand_and_the_used_pile():
    seen = europe_with("monk monk monk monk blue virgin").play("use monk").view(0)
    alt = "Your cards. In hand: 3 Monks, Blue, and Virgin. Used this round: 1 Monk."
    assert PRESENTER.hand(seen, VOICE).alt == alt
    assert PRESENTER.hand_lines(seen, VOICE)[1] == "**Used, and back next round:** 1 Monk"
