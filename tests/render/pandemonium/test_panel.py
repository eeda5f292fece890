import io
import re
from importlib import resources

import pytest
from PIL import Image

from render import PRESENTERS
from render.menu import MENU_SIZE
from render.pandemonium import atlas
from render.pandemonium.chart import Chart
from render.pandemonium.sites import REGIONS, sites
from render.voice import Voice
from rules.errors import IllegalAction
from rules.match import Move, Reactions
from rules.pandemonium.board import EUROPE
from rules.pandemonium.cards import Piles, ordered
from rules.pandemonium.grid import SPACE, each, named, union
from rules.pandemonium.state import Epidemic, State, Tally
from rules.values import Action, private, public
from tests.rules.pandemonium.tables import europe

PRESENTER = PRESENTERS["pandemonium"]
VOICE = Voice(names=["Agnes", "Wat"])
LISTED = ("scotland", "portugal", "ankara", "poland", "sicily", "france")


def table(hand="monk monk monk monk monk monk", **fields):
    game = europe()
    game.state = State(game.table, (Piles(ordered(hand.split())), game.state.piles[1]), "test", 0)
    epidemics = tuple(Epidemic((name,), EUROPE.foci[name]) for name in LISTED)
    unseen = tuple(name for name in EUROPE.foci if name not in LISTED)
    return game.change(**{"epidemics": epidemics, "unseen_countries": unseen} | fields)


def view(game, seat=0):
    return game.game.view(game.state, seat)


def menu(game, *focus):
    return PRESENTER.menu(view(game), game.game.actions(game.state, 0), VOICE, focus)


def choice(game, text, *focus):
    return next(choice for choice in menu(game, *focus) if choice.label.text.startswith(text))


def story(game):
    return PRESENTER.story(game.events, VOICE, view(game))


def test_the_first_menu_offers_every_gap_nearest_to_done_first():
    game = table().play("use monk monk")
    places = [c for c in menu(game) if c.action and c.action.verb == "place"]
    assert named(*(c.action.words[0] for c in places)) == union(s.gaps for s in sites(game.table))
    assert places[0].label.detail.startswith("Closes the wall around Scotland")
    assert choice(game, "Ankara").label.text == "Ankara: 3 monks needed…"
    assert choice(game.play("place q9"), "Ankara").label.text == "Ankara: 2 monks needed…"


def test_an_epidemic_about_to_spread_also_offers_a_wall_that_will_last():
    game = table().play("use monk")
    offered = [(c.label.emoji, c.label.text) for c in menu(game, "wall", "scotland") if c.action]
    assert offered == [("⚠️", "F3"), ("🧱", "I2"), ("🧱", "F4")]
    assert "outlasts the spread" in PRESENTER.prompt(view(game), VOICE, ("wall", "scotland"))


def test_a_rivals_wall_offers_the_spaces_that_gain_ground():
    game = table(monks=(0, named("k14", "i17"))).play("use monk")
    assert choice(game, "Sicily").label.text == "Sicily: contest…"
    assert [c.action for c in menu(game, "wall", "sicily") if c.action] == [Action.of("place j16")]


def test_any_other_space_is_two_more_choices_away_and_needs_no_paging():
    game = table().play("use monk")
    regions = menu(game, *choice(game, "Any other space").focus)
    reached = [c.action for region in regions for c in menu(game, *region.focus)]
    assert sorted(map(str, reached)) == sorted(game.legal("place"))
    assert max(spaces.bit_count() for spaces in REGIONS.values()) <= MENU_SIZE


def test_buttons_are_short_enough_for_a_phone():
    for game in (table(), table().play("use monk monk; place f3")):
        assert max(len(c.label.text) for c in menu(game) if c.label.button) <= 38


def test_a_list_chip_shows_the_order_that_would_result():
    label = choice(table().play("use monk"), "Chip on Scotland", "lists", "countries").label
    assert label.text == "Chip on Scotland: number 1 → 6"
    assert label.detail == "Then: Portugal › Ankara › Poland › Sicily › France › Scotland"


def test_a_character_with_one_way_to_pay_says_what_is_discarded():
    assert menu(table("virgin"), "take")[0].label.text.endswith("for 1 card: discard Virgin")


def test_giving_up_a_full_hand_is_never_one_tap():
    assert choice(table(), "Done").label.button is None
    assert choice(table("monk"), "Done").label.button


def test_before_the_end_of_a_turn_the_player_sees_control_and_can_undo():
    game = table()
    move = Move(game.game, game.state, Reactions()).type(0, ["use monk", "place f3"])
    prompt = PRESENTER.prompt(game.game.view(move.state, 0), VOICE)
    assert "Agnes controls it, 1–0" in prompt
    assert "Your monk on F3 is in the way" in prompt
    assert (move.barrier, len(move.checkpoints)) == (None, 2)


@pytest.mark.parametrize("focus", [("take",), ("wall", "france"), ("map",), ("nonsense",)])
def test_a_focus_from_another_stage_shows_the_first_menu(focus):
    game = table().play("use monk; place g8")
    assert menu(game, *focus) == menu(game)
    assert PRESENTER.prompt(view(game), VOICE, focus) == PRESENTER.prompt(view(game), VOICE)


def test_the_end_of_a_round_is_told_as_a_story():
    listed = ("castile", "scotland", "portugal", "poland", "sicily", "france")
    epidemics = tuple(Epidemic((name,), EUROPE.foci[name]) for name in listed)
    grown = epidemics[2]._replace(area=named("a14", "b14"))
    game = table(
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
    game = table(tallies=tallies, ending="empty-bag")
    lines = PRESENTER.ending(view(game), game.game.outcome(game.state), VOICE)
    assert lines[2] == "Agnes: 18 for countries + 10 for chips − 2 for dead monks − 18 = **8**"
    assert lines[3].endswith("**−18**")


def source(package):
    files = resources.files(package).iterdir()
    return "".join(file.read_text("utf-8") for file in files if file.name.endswith(".py"))


def test_every_refusal_has_a_sentence_and_every_sentence_a_rule():
    text = (resources.files("render") / "locales/en/pandemonium.ftl").read_text("utf-8")
    worded = set(re.findall(r"^pandemonium-refusal-(\S+)", text, re.MULTILINE))
    raised = re.findall(
        r'Action\(("[a-z-]+"(?: if .* else "[a-z-]+")?)', source("rules.pandemonium")
    )
    rules = {rule for found in raised for rule in re.findall(r'(?:^|else )"([a-z-]+)"', found)}
    assert rules - worded <= {"verb", *europe().game.verbs}
    assert worded <= rules
    facts = dict.fromkeys(("country", "absorbed"), "rome") | {"seat": 0, "seats": (0, 1)}
    facts |= {"cards": ("blue",), "old": ("blue",), "rivals": ("1",), "card": "monk"}
    facts |= {"space": "g9", "text": "x", "verb": "end", "count": 1, "position": 2}
    for rule in worded:
        sentence = PRESENTER.refusal(IllegalAction(rule, used=1, most=6, **facts), VOICE)
        assert sentence.endswith(".")


def test_the_private_board_zooms_on_the_area_being_chosen():
    game = table().play("use monk")
    foci = [("wall", "ankara"), *(("map", region) for region in REGIONS)]
    for chart in (Chart(view(game), focus) for focus in foci):
        assert chart.zoom > 1
        assert chart.offered
        for x, y in map(chart.at, each(chart.offered)):
            assert 0 < x < chart.window.w
            assert 0 < y < chart.window.h
    assert Chart(view(game, None), ("wall", "ankara")).window == atlas.SHEET


@pytest.mark.parametrize("focus", [("wall", "poland"), ("map",), ("map", "iberia"), ("remove",)])
def test_each_focus_has_its_own_picture_of_the_same_size(focus):
    seen = view(table().play("use monk monk; place g8"))
    plain, focused = PRESENTER.board(seen, VOICE), PRESENTER.board(seen, VOICE, focus)
    assert focused.png != plain.png
    assert len(focused.png) <= 300 * 1024
    assert Image.open(io.BytesIO(focused.png)).size == (1080, 1200)


def test_the_hand_shows_the_cards_in_hand_and_the_used_pile():
    seen = view(table("monk monk monk monk blue virgin").play("rest blue"))
    alt = "Your cards. In hand: 4 Monks and Virgin. Used this round: Blue."
    assert PRESENTER.hand(seen, VOICE).alt == alt
    assert PRESENTER.hand_lines(seen, VOICE)[1] == "**Used, and back next round:** Blue"
