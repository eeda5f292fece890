import re

import pytest

from render.voice import Voice
from rules.pandemonium.cards import CARDS, COLOURS
from rules.pandemonium.grid import named
from rules.pandemonium.state import Character, Epidemic
from tests.render.pandemonium.showing import PRESENTER, VOICE
from tests.rules.pandemonium.positions import (
    changed_box,
    europe,
    europe_with,
)


def text(game, *focus, seat=0):
    return PRESENTER.board_lines(game.view(seat), VOICE, focus)


def test_the_text_board_gives_every_piece_and_count():
    game = europe_with(characters=(Character("blue"), Character("bishop", 2)), lenient=True)
    lines = text(game.play("use monk monk; place f3; place q9; chip ankara"))
    assert lines[1] == "Agnes: score 0, cards in hand 4, countries won 0, dead monks 0."
    assert lines[3] == (
        "Epidemic 1, **Scotland**, is worth 3 points and needs a Bishop, until a spread brings "
        "colours. It lies on E2. "
        "It spreads next, to F3. Its wall is F3. Agnes controls it with 1."
    )
    assert lines[8].startswith("Epidemic 6, **Ankara**")
    assert "Its card has 1 monk chip. To wall it in, fill" in lines[8]
    assert lines[9:12] == [
        "Monks of Agnes: F3, Q9.",
        "Characters, cheapest first: Blue and Bishop with 2 chips.",
        "Chips in the bag: 70, of which 42 black, 14 yellow, and 14 blue.",
    ]
    assert lines[12].startswith("Outbreaks still to come: 6, among Castile on D13")


def test_the_text_board_names_an_epidemics_chips():
    grown = Epidemic(("portugal",), named("a14", "b13", "b14"))
    game = europe_with(chips=(named("b13"), named("b14"), 0, 0))
    game.change(epidemics=(grown, *game.table.epidemics[2:]))
    assert (
        "needs Yellow. It lies on B13, A14, B14. Its chips are 1 black and 1 yellow."
        in text(game)[3]
    )


def test_where_the_picture_zooms_the_text_gives_each_spaces_neighbours():
    game = europe_with().play("use monk")
    assert text(game, "wall", "scotland")[-3:] == [
        "I2 touches I1, J1, J2, F3.",
        "F3 is in the way of the next spread, and touches E2, I2, F4.",
        "F4 touches F3, D4, F5.",
    ]
    assert text(game, "wall", "scotland", seat=None) == text(game, seat=None)


def test_every_card_can_be_looked_up():
    assert set(CARDS) - set(COLOURS) <= set(PRESENTER.glossary(VOICE))


@pytest.mark.parametrize(
    ("focus", "topic"),
    [
        ((), "monk-chips"),
        (("wall", "poland"), "isolation"),
        (("wall", "sicily"), "innermost-wall"),
        (("lists",), "country-list"),
    ],
)
def test_why_follows_the_menu(focus, topic):
    game = europe_with(monks=(0, named("k14", "i17"))).play("use monk")
    assert PRESENTER.why(game.view(0), focus)[0] == topic


def test_the_rules_follow_the_games_options_and_box():
    def topic(name, **made_with):
        return PRESENTER.glossary_for(europe(**made_with).view(0), VOICE)[name].text

    assert PRESENTER.glossary(VOICE)["resting"].text == topic("resting")
    assert "Nobody passes" in topic("resting")
    assert "you may rest one card" in topic("resting", rules=1)
    assert "Mix these" in topic("monk-chips", lenient=True)
    assert "removes 2 of the 9 countries" in topic("reconstruction", box=changed_box())


def test_the_japanese_rules_have_no_english_word():
    for topic in PRESENTER.glossary(Voice("ja")).values():
        assert not re.search("[A-Za-z]{2}", topic.title + topic.text)
