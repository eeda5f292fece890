"""The glossary, and the reasons behind prompts."""

import pytest

from render import PRESENTERS
from render.popes import words
from render.voice import LOCALES, Voice
from rules.popes.box import house_box
from tests.rules.popes.positions import PopesDriver
from tests.rules.popes.test_box import CHANGED

PRESENTER = PRESENTERS["popes"]
VOICE = Voice()


@pytest.mark.parametrize("locale", LOCALES)
def test_the_glossary_has_every_card_with_its_effect(locale):
    voice = Voice(locale)
    glossary = PRESENTER.glossary(voice)
    for name in house_box().faces:
        assert words.effect(house_box(), name, voice) in glossary[name].text


def test_a_cards_entry_has_its_count_and_its_rulings():
    assert PRESENTER.glossary(VOICE)["crusade"].text == (
        "One town loses 10. Blocked by Knights.\nCopies in the game: 2.\nBuy Indulgence cancels it."
    )


@pytest.mark.parametrize(("players", "topic"), [(2, "lone-war"), (3, "war")])
def test_why_explains_the_kind_of_war_that_would_be_fought(players, topic):
    view = PopesDriver(players, hands={0: ["minor-war"]}).view(0)
    assert PRESENTER.why(view, ("play", "minor-war")) == ("minor-war", topic)


def test_the_glossary_of_a_game_follows_its_box():
    glossary = PRESENTER.glossary_for(PopesDriver(box=CHANGED).view(None), VOICE)
    assert glossary["sewer"].text == "Rolls 3 better.\nCopies in the game: 1."
    assert glossary["walls"].text.startswith("+3 in War, blocks Crusade, Mongols cost 0.")
    assert "a box from its server" in glossary["house-values"].text


@pytest.mark.parametrize("locale", LOCALES)
def test_the_glossary_of_a_game_follows_its_rules(locale):
    first, second = (
        PRESENTER.glossary_for(PopesDriver(rules=rules).view(None), Voice(locale))
        for rules in (1, 2)
    )
    differing = {topic for topic in first if first[topic] != second[topic]}
    assert differing == {
        "double-ones",
        "targets",
        "orders",
        "templar",
        "hospitaller",
        "inquisition",
    }
    assert second == PRESENTER.glossary(Voice(locale))
