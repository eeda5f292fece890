"""The glossary, the reasons behind prompts, and the board as text."""

import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.plagueinc.cards import ABILITIES, CONTINENTS, COUNTRIES, EVENTS, TRAITS
from rules.plagueinc.state import Land, Mark, View
from tests.rules.plagueinc.positions import GAME, Table, sudden

PRESENTER = PRESENTERS["plagueinc"]
VOICE = Voice(names=["Ann", "Bob"])
BOARD = {"usa": "001", "cuba": "", "spain": "0011"}


def seen(game):
    return GAME.view(game.state, 0)


def test_every_card_and_term_has_its_own_entry():
    glossary = PRESENTER.glossary(VOICE)
    assert sorted(glossary) == sorted([*PRESENTER.topics, *ABILITIES, *EVENTS, *TRAITS, *COUNTRIES])
    assert "13 DNA: +2 lethality" in glossary["coma"].text
    assert "South America, 7 cities, hot, airport, seaport" in glossary["brazil"].text
    assert "House rule" in glossary["cdc-alert"].text


def test_why_names_the_rule_of_the_decision_on_offer():
    poor = Table(BOARD, "evolution", traits={0: ["coma"]}, dna={0: 5})
    assert PRESENTER.why(seen(poor))[0] == "infection"
    assert PRESENTER.why(seen(poor), ("outbreak", "usa"))[0] == "outbreak"
    playing = Table(BOARD, "start", events={0: ["olympics"]}).do("play olympics")
    assert PRESENTER.why(seen(playing))[0] == "olympics"


def test_a_prompt_says_which_pauses_it_passes_over():
    game = sudden(BOARD, "start", events={0: ["absorb"]}, traits={0: ["coma"]})
    first, second, third = PRESENTER.prompt(seen(game), VOICE).splitlines()[:3]
    assert "You collect 3 DNA" in first
    assert "No trait to evolve with your 3 DNA" in second
    assert "You have 2 tokens to place" in third


def test_the_text_board_tells_all_that_the_picture_shows():
    marks = (Mark("cdc-alert", 1, "cuba"), Mark("nuclear-strike", 1, "usa"))
    game = Table(BOARD, slots={0: ["pustules"]}, kills={0: ["peru"]}, dna={0: 4}, marks=marks)
    lines = PRESENTER.board_lines(seen(game), VOICE)
    assert lines[1] == (
        "Red is Ann: 4 DNA, score 33. Infectivity 2, lethality 1, free slots 4."
        " Powers: resists heat, spreads by airport, Bonus DNA, Outbreak."
        " Spare tokens 12, trait cards 0, events 0. Kills: Peru."
    )
    assert lines[3:6] == [
        "**North America**, 1 free slot.",
        "USA, airport, seaport: Red 2, Blue 1, 4 empty. Control: Red.",
        "Cuba, airport: 3 empty.",
    ]
    assert "Spain, hot: Red 2, Blue 2, full. Control: Red, Blue." in lines
    assert "no token may be placed in Cuba" in lines[-3]
    assert "USA will be destroyed" in lines[-2]
    assert lines[-1].startswith("On offer: Libya (Africa, 2 cities), Mongolia")
    assert PRESENTER.board_lines(seen(game.do("draw")), VOICE)[-1].startswith("Just drawn: Kenya")
    assert PRESENTER.board_lines(seen(sudden(BOARD, "death")), VOICE)[-1].startswith("Sudden Death")


@pytest.mark.parametrize("locale", LOCALES)
def test_a_crowded_text_board_fits_a_message(locale):
    countries = [
        country
        for name, continent in CONTINENTS.items()
        for country in [c for c in COUNTRIES if COUNTRIES[c].continent == name][: continent.slots]
    ]
    lands = [
        Land.holding(c, (1, 1, 0, 0) if n % 2 else (0, 0, 1, 1)) for n, c in enumerate(countries)
    ]
    dead = [country for country in COUNTRIES if country not in countries]
    world = Table(BOARD, players=4).world
    slots = ("pustules", "buboes", None, None, None)
    diseases = [world.disease._replace(slots=slots, kills=tuple(dead[s:12:4])) for s in range(4)]
    view = View(world._replace(board=tuple(lands), diseases=tuple(diseases)), None)
    lines = PRESENTER.board_lines(view, Voice(locale, [f"🔺 **{'W' * 32}**"] * 4))
    assert len("\n".join(lines)) <= 3800
