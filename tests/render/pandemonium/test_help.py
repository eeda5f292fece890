import re

import pytest

from render.kit import Box, Canvas
from render.pandemonium import tray
from render.voice import LOCALES, Voice
from rules.pandemonium.board import EUROPE
from rules.pandemonium.cards import CARDS, COLOURS
from rules.pandemonium.grid import named
from rules.pandemonium.state import Character, Epidemic
from tests.render.pandemonium.test_panel import PRESENTER, VOICE, table, view


def text(game, *focus, seat=0):
    return PRESENTER.board_lines(view(game, seat), VOICE, focus)


def test_the_text_board_gives_every_piece_and_count():
    game = table(characters=(Character("blue"), Character("bishop", 2)))
    lines = text(game.play("use monk monk; place f3; place q9; chip ankara"))
    assert lines[1] == "Agnes: score 0, cards in hand 4, countries won 0, dead monks 0."
    assert lines[3] == (
        "Epidemic 1, **Scotland**, is worth 3 points and needs Bishop. It lies on E2. "
        "It spreads next, to F3. Its wall is F3. Agnes controls it, 1–0."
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
    game = table(chips=(named("b13"), named("b14"), 0, 0))
    game.change(epidemics=(grown, *game.table.epidemics[2:]))
    assert (
        "needs Yellow. It lies on B13, A14, B14. Its chips are 1 black and 1 yellow."
        in text(game)[3]
    )


def test_where_the_picture_zooms_the_text_gives_each_spaces_neighbours():
    game = table().play("use monk")
    assert text(game, "wall", "scotland")[-3:] == [
        "I2 touches I1, J1, J2, F3.",
        "F3 is in the way of the next spread, and touches E2, I2, F4.",
        "F4 touches F3, D4, F5.",
    ]
    assert text(game, "wall", "scotland", seat=None) == text(game)


def test_every_card_can_be_looked_up():
    assert set(CARDS) - set(COLOURS) <= set(PRESENTER.glossary(VOICE))


@pytest.mark.parametrize(
    ("focus", "topic"),
    [
        ((), "monk-chips"),
        (("wall", "poland"), "isolation"),
        (("wall", "sicily"), "innermost-wall"),
        (("lists", "countries"), "country-list"),
    ],
)
def test_why_follows_the_menu(focus, topic):
    game = table(monks=(0, named("k14", "i17"))).play("use monk")
    assert PRESENTER.why(view(game), focus)[0] == topic


@pytest.mark.parametrize("locale", LOCALES)
def test_no_name_in_the_lists_is_cut_short(locale, monkeypatch):
    drawn = []

    def record(canvas, text, box, style, *args, **kwargs):
        drawn.append(tray.fit(text, style, box.w, box.h))
        return box

    for start in (0, 6, 12):
        countries = [*EUROPE.foci][start : start + 6]
        game = table(
            epidemics=tuple(Epidemic((name,), EUROPE.foci[name]) for name in countries),
            characters=tuple(map(Character, CARDS[start // 4 :][:6])),
        )
        with monkeypatch.context() as patch:
            patch.setattr(Canvas, "text", record)
            tray.draw(Canvas(1080, 320), Box(16, 0, 1048, 308), view(game), Voice(locale, "AB"))
    assert len(drawn) > 36
    assert [fitted.lines for fitted in drawn if not fitted.whole] == []


def test_the_japanese_rules_have_no_english_word():
    for topic in PRESENTER.glossary(Voice("ja")).values():
        assert not re.search("[A-Za-z]{2}", topic.title + topic.text)
