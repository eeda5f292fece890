"""The glossary, the reasons behind prompts, and the board as text."""

import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.plagueinc.printed import ABILITIES, CONTINENTS
from rules.plagueinc.state import Land, Mark
from rules.plagueinc.view import View
from tests.rules.plagueinc.positions import BOX, GAME, changed_box, started, sudden, table

PRESENTER = PRESENTERS["plagueinc"]
VOICE = Voice(names=["Ann", "Bob"])
BOARD = {"usa": "001", "cuba": "", "spain": "0011"}


def seen(game):
    return GAME.view(game.state, 0)


def test_every_card_and_term_has_its_own_entry():
    glossary = PRESENTER.glossary(VOICE)
    assert sorted(glossary) == sorted(
        [*PRESENTER.topics, *ABILITIES, *BOX.events, *BOX.traits, *BOX.countries]
    )
    assert "13 DNA: +2 lethality" in glossary["coma"].text
    assert "South America, 7 cities, hot, airport, seaport" in glossary["brazil"].text
    assert "House rule" in glossary["cdc-alert"].text


def test_why_names_the_rule_of_the_decision_on_offer():
    poor = table(BOARD, "evolution", traits={0: ["coma"]}, dna={0: 5})
    assert PRESENTER.why(seen(poor))[0] == "infection"
    assert PRESENTER.why(seen(poor), ("outbreak", "usa"))[0] == "outbreak"
    playing = table(BOARD, "start", events={0: ["olympics"]}).do("play olympics")
    assert PRESENTER.why(seen(playing))[0] == "olympics"


def test_help_follows_the_games_box():
    glossary = PRESENTER.glossary_for(started(box=changed_box()).view(0), VOICE)
    assert "Oceania, 10 cities" in glossary["atlantis"].text
    assert "5 DNA: +2 lethality" in glossary["coma"].text
    assert "Copies in the deck: 3" in glossary["absorb"].text
    assert not {"brazil", "genetic-surge", "rash"} & set(glossary)


@pytest.mark.parametrize("locale", LOCALES)
def test_help_follows_the_games_rules(locale):
    old, new = (PRESENTER.glossary_for(started(rules=n).view(0), Voice(locale)) for n in (1, 2))
    assert {topic for topic in new if old[topic] != new[topic]} == {"devolving", "deadlock"}


def test_the_text_board_agrees_with_a_prompt_that_has_no_trait_to_evolve():
    view = seen(table(BOARD, "evolution", traits={0: ["coma"]}, dna={0: 5}))
    assert PRESENTER.prompt(view, VOICE).startswith("No trait to evolve. **Infect a country")
    assert "evolve" not in PRESENTER.board_lines(view, VOICE)[0]


def test_the_text_board_says_why_a_country_cannot_be_infected():
    game = table({"peru": "0", "brazil": "", "japan": "1"}, "infection")
    lines = PRESENTER.board_lines(seen(game), VOICE)
    assert "Brazil, hot, airport, seaport: 7 empty, too hot for you now." in lines


def test_anyone_can_read_any_slide_with_names_and_costs():
    view = table(BOARD, slots={1: ["coma", None, None, "rash"]}).view(None)
    assert PRESENTER.closeups(view, VOICE) == {"slide-0": "Slide of Ann", "slide-1": "Slide of Bob"}
    assert PRESENTER.closeup_lines(view, VOICE, "slide-1")[1:6] == [
        "- **Coma** (13 DNA): +2 lethality.",
        "- Free slot.",
        "- Free slot.",
        "- **Rash** (2 DNA): +1 infectivity. It covers Bonus DNA.",
        "- Free slot, with **Outbreak**: move a token anywhere instead of infecting.",
    ]
    assert "Coma (13 DNA)" in PRESENTER.closeup(view, VOICE, "slide-1").alt
    assert PRESENTER.closeup(view, VOICE, "slide-2") is None


def test_the_text_board_tells_all_that_the_picture_shows():
    marks = (Mark("cdc-alert", 1, "cuba"), Mark("nuclear-strike", 1, "usa"))
    game = table(BOARD, slots={0: ["pustules"]}, kills={0: ["peru"]}, dna={0: 4}, marks=marks)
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
    assert lines[-1].startswith(
        "On offer: Libya (Africa, 2 cities, out of your reach now), Mongolia"
    )
    assert PRESENTER.board_lines(seen(game.do("draw")), VOICE)[-1].startswith("Just drawn: Kenya")
    assert PRESENTER.board_lines(seen(sudden(BOARD, "death")), VOICE)[-1].startswith("Sudden Death")


@pytest.mark.parametrize("locale", LOCALES)
def test_a_crowded_text_board_fits_a_message(locale):
    countries = [
        country
        for name, slots in CONTINENTS.items()
        for country in [c for c in BOX.countries if BOX.countries[c].continent == name][:slots]
    ]
    lands = [
        Land.holding(BOX, c, (1, 1, 0, 0) if n % 2 else (0, 0, 1, 1))
        for n, c in enumerate(countries)
    ]
    dead = [country for country in BOX.countries if country not in countries]
    world = table(BOARD, players=4).world
    slots = ("pustules", "buboes", None, None, None)
    diseases = [world.disease._replace(slots=slots, kills=tuple(dead[s:12:4])) for s in range(4)]
    view = View(world._replace(board=tuple(lands), diseases=tuple(diseases), phase="infection"), 0)
    lines = PRESENTER.board_lines(view, Voice(locale, [f"🔺 **{'W' * 32}**"] * 4))
    assert len("\n".join(lines)) <= 3800
