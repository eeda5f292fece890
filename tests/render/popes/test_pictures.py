"""The board and the hand of Of Popes & Plagues show what the view holds."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from render import kit
from render.kit import canvas as canvases
from render.picture import LONGEST_ALT
from render.popes.board import draw_board
from render.popes.cards import draw_hand, face
from render.popes.scenes import look_of, town_scene
from render.voice import LOCALES, Voice
from rules.popes import Popes
from rules.popes.cards import CARDS, IMPROVEMENTS, KNIGHTS
from rules.popes.state import Conflict, Played, Roll, Task, Town
from tests.playouts import playout

GAME = Popes()
VOICE = Voice(names=["Isabella", "Thomas", "Margery", "Geoffrey", "Agnes", "Wat"])
EVERYTHING = (*IMPROVEMENTS, *KNIGHTS)
ROLL = Roll("prosperity", (0,), (3, 4), (0,))
WAR = Conflict("major-war", (1, 2))


def table(players=3, first=None, **changes):
    view = GAME.view(GAME.start(players, "pictures", {}), 0)
    if first:
        changes["towns"] = (first, *view.board.towns[1:])
    return replace(view, board=replace(view.board, **changes))


def opened(picture):
    return Image.open(io.BytesIO(picture.png))


def on_a_grey_phone(picture):
    image = opened(picture).convert("L")
    return image.resize((400, image.height * 400 // image.width), Image.Resampling.BOX)


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn from now on, as it was fitted."""
    texts = {}

    def fit(text, *room):
        texts[text] = kit.fit(text, *room)
        return texts[text]

    monkeypatch.setattr(canvases, "fit", fit)
    monkeypatch.setattr("render.kit.cache._STORE", kit.cache.Store(2**26))
    return texts


CHANGES = {
    "population": ({}, {"first": Town(49)}),
    "pestilence": ({"first": Town(pestilence=1)}, {"first": Town(pestilence=2)}),
    "elimination": ({"first": Town(1)}, {"first": Town(0)}),
    "inquisition": ({"inquisition": 0}, {"inquisition": 1}),
    "phase": ({}, {"plague": True}),
    "turn": ({}, {"active": 1, "agenda": (Task("roll", 1),)}),
    "dice": ({"roll": ROLL}, {"roll": replace(ROLL, dice=(3, 5))}),
    "advantage": ({"roll": ROLL}, {"roll": replace(ROLL, shifts=(2,))}),
    "card": ({"played": Played("fire", 0, 1)}, {"played": Played("flood", 0, 1)}),
    "target": ({"played": Played("fire", 0, 1)}, {"played": Played("fire", 0, 2)}),
    "discard": ({"played": Played("mongols", 0)}, {"played": Played("mongols", 0, None, True)}),
    "supply": ({"supply": ("walls",)}, {"supply": ("walls", "walls")}),
    "enemy": ({"conflict": replace(WAR, sides=(1,))}, {"conflict": WAR}),
    "war dice": ({"conflict": WAR}, {"conflict": WAR, "roll": Roll("war", (1, 2), (3, 4), (0, 0))}),
    "winner": ({"first": Town(60)}, {"first": Town(60), "agenda": ()}),
    **{name: ({}, {"first": Town(improvements=(name,))}) for name in EVERYTHING},
}


@pytest.mark.parametrize("fact", [*CHANGES, "hand size", "pile"])
def test_each_public_fact_shows_in_grey_at_phone_size_and_in_the_alt_text(fact):
    views = {
        "hand size": (table(6), replace(table(6), hand_sizes=(4, 5, 5, 5, 5, 5))),
        "pile": (table(6), replace(table(6), pile_size=0)),
    }.get(fact) or [table(6, **changes) for changes in CHANGES[fact]]
    before, after = (draw_board(view, VOICE) for view in views)
    difference = ImageChops.difference(on_a_grey_phone(before), on_a_grey_phone(after))
    assert sum(difference.histogram()[80:]) >= 5
    assert before.alt != after.alt


def test_a_players_board_is_the_spectators():
    state = GAME.start(4, "pictures", {})
    assert draw_board(GAME.view(state, 2), VOICE) == draw_board(GAME.view(state, None), VOICE)


def test_a_window_singles_out_nobody_but_the_active_player():
    boards = {draw_board(table(agenda=(Task("advantage", seat),)), VOICE) for seat in range(3)}
    assert boards == {draw_board(table(), VOICE)}


def test_the_player_who_must_choose_is_named_though_it_is_not_their_turn(written):
    picture = draw_board(table(agenda=(Task("enemy", 2),)), VOICE)
    assert "To choose" in written
    assert "Margery must choose." in picture.alt


def test_a_town_grows_gains_each_building_and_falls_to_ruin():
    towns = [Town(population) for population in (0, 5, 25, 50, 75, 100, 120)]
    towns += [Town(100, (name,)) for name in EVERYTHING]
    looks = [look_of(0, town, plague=False, accused=False, won=False) for town in towns]
    assert [(look.houses, look.ruins) for look in looks[:4]] == [(0, 10), (1, 9), (5, 5), (10, 0)]
    assert len({town_scene(look, 508, 256).image.tobytes() for look in looks}) == len(towns)


def test_the_alt_text_tells_the_table():
    towns = (Town(61, ("walls",), 2), Town(0), Town(9))
    view = table(towns=towns, inquisition=2, roll=ROLL, played=Played("fire", 0, 2), supply=())
    assert draw_board(view, VOICE).alt == (
        "Of Popes & Plagues, in Prosperity. It is Isabella's turn."
        " Isabella has 61 Population, 5 cards, City Walls, and 2 Pestilence."
        " Thomas is eliminated. Margery has 9 Population, 5 cards, and the Inquisition."
        " Isabella rolled 3 and 4 for Prosperity. Isabella played Fire on Margery."
        " The deck has 45 cards. Nothing is left to build."
    )


@pytest.mark.parametrize("players", GAME.players)
def test_the_most_crowded_table_stays_small_and_describes_every_town(players):
    towns = tuple(Town(1000 + seat, EVERYTHING[seat:], 5) for seat in range(players))
    view = table(players, towns=towns, inquisition=0, roll=ROLL, played=Played("fire", 0, 1))
    picture = draw_board(view, Voice(names=[letter * 32 for letter in "W町MЖξ🔥"]))
    assert len(picture.png) <= 300 * 1024
    assert len(picture.alt) <= LONGEST_ALT
    assert picture.alt.endswith(".")
    assert picture.alt.count("Population") == players


def test_a_name_that_cannot_be_drawn_is_the_seats_label_but_is_kept_for_screen_readers(written):
    picture = draw_board(table(2), Voice(names=["محمد", "𝐁𝐨𝐥𝐝"]))
    assert {"Red", "Bold"} <= written.keys()
    assert "محمد has 50 Population" in picture.alt


@pytest.mark.parametrize("players", GAME.players)
def test_nothing_on_a_board_is_cut_short_or_tiny_in_a_whole_game(players, written):
    moments = list(playout(GAME, players, "pictures"))
    states = {moment.action.verb: moment.state for moment in moments}
    for state in [*states.values(), moments[-1].step.state]:
        draw_board(GAME.view(state, None), VOICE)
    assert "Game over" in written
    assert [text for text, fitted in written.items() if not fitted.whole] == []
    assert [text for text, fitted in written.items() if fitted.cut.size < 28] == []


@pytest.mark.parametrize("locale", LOCALES)
def test_the_board_names_every_badge_in_full(locale, written):
    voice = Voice(locale, VOICE.names)
    draw_board(table(), voice)
    names = [voice(f"popes-picture-key.{name}") for name in ("pestilence", "inquisition", *KNIGHTS)]
    assert all(written[name].whole and written[name].cut.size >= 28 for name in names)


def test_every_card_has_its_own_emblem():
    assert len({face(name, VOICE).emblem for name in CARDS}) == len(CARDS)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_cards_effect_is_whole_and_legible_in_a_full_hand(locale, written):
    names, voice = [*CARDS, *CARDS], Voice(locale, VOICE.names)
    for start in range(0, len(CARDS), 6):
        hand = tuple(names[start : start + 6])
        picture = draw_hand(replace(table(), hand=hand), voice)
        for name in hand:
            card, effect = face(name, voice), voice(f"popes-card-{name}.effect")
            assert voice("popes-alt-card", card=card.title, effect=effect) in picture.alt
            assert written[card.title].whole
            assert written[card.text].whole
            assert written[card.text].cut.size >= 28, name


@pytest.mark.parametrize("count", range(7))
def test_a_hand_of_any_size_fits_a_phone(count):
    picture = draw_hand(replace(table(), hand=tuple(CARDS)[:count]), VOICE)
    assert opened(picture).width == 1080
    assert opened(picture).height <= 1200
    assert picture.alt.startswith(f"You hold {count or 'no'} card")
