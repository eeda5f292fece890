"""The text board, the glossary and the reasons behind prompts."""

import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.popes.cards import CARDS, IMPROVEMENTS
from tests.rules.popes.positions import Table
from tests.rules.popes.test_war import fight, war

PRESENTER = PRESENTERS["popes"]
VOICE = Voice(names=["Ann", "Bo", "Cy"])


def test_the_text_board_tells_every_town_and_the_war_on_the_table():
    held = {"improvements": {1: ["walls", "templar"]}, "pestilence": {2: 2}, "inquisition": 2}
    game = war(hands={1: ["advantage", "fire"]}, **held).answer(dice=[1, 4])
    assert PRESENTER.board_lines(game.answer({1: "advantage up 1"}).view(1), VOICE) == [
        "Of Popes & Plagues, in Prosperity. It is Ann's turn.",
        "Ann has 50 Population and 0 cards.",
        "Bo has 50 Population, 1 card, City Walls, and Knights Templar.",
        "Cy has 50 Population, 1 card, 2 Pestilence, and the Inquisition.",
        "A Minor War threatens Bo and Cy.",
        "Bo rolled 1 in the War, for a total of 5.",
        "Cy rolled 4 in the War, for a total of 4.",
        "Tactical Advantage gave Bo +2.",
        "The deck has 52 cards.",
        "Left to build: City Walls ×3, Aqueduct ×3, Sewer ×3, and Monastery ×3.",
    ]


def test_a_finished_war_has_no_totals_since_its_walls_may_be_gone():
    game = fight(war("major-war", improvements={1: ["walls"]}), 1, 4)
    assert "Bo rolled 1 in the War." in PRESENTER.board_lines(game.view(None), VOICE)


def test_the_story_names_an_eliminated_hand():
    game = Table(hands={0: ["famine"], 1: ["fire", "flood"]}, population={1: 10})
    game.do(0, "play famine 1")
    story = PRESENTER.story(game.events, VOICE, game.view(None))
    assert story[-1] == "💀 Bo is eliminated, and discards Fire and Flood."


@pytest.mark.parametrize("locale", LOCALES)
def test_the_glossary_has_every_card_with_its_effect(locale):
    voice = Voice(locale)
    glossary = PRESENTER.glossary(voice)
    for name in (*CARDS, *IMPROVEMENTS):
        assert voice(f"popes-card-{name}.effect") in glossary[name].text


def test_a_cards_entry_has_its_count_and_its_rulings():
    assert PRESENTER.glossary(VOICE)["crusade"].text == (
        "One town loses 10. Knights block it.\nCopies in the game: 2.\nBuy Indulgence cancels it."
    )


@pytest.mark.parametrize(("players", "topic"), [(2, "lone-war"), (3, "war")])
def test_why_explains_the_kind_of_war_that_would_be_fought(players, topic):
    view = Table(players, hands={0: ["minor-war"]}).view(0)
    assert PRESENTER.why(view, ("play", "minor-war")) == ("minor-war", topic)
