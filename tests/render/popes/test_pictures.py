"""The pictures of Of Popes & Plagues show what the view holds."""

import io
from dataclasses import replace

import pytest
from PIL import Image, ImageChops

from render import PRESENTERS, kit
from render.kit import canvas as canvases
from render.picture import LONGEST_ALT
from render.popes import words
from render.popes.pictures.board import picture as draw_board
from render.popes.pictures.hand import picture as draw_hand
from render.popes.pictures.scenes import look_of, town_scene
from render.voice import LOCALES, Voice
from rules.popes import Popes
from rules.popes.box import BUILDINGS, KNIGHTS, house_box
from rules.popes.state import Conflict, Played, Roll, Task, Town
from rules.values import Outcome
from tests.playouts import playout
from tests.rules.popes.positions import PopesDriver
from tests.rules.popes.test_box import CHANGED

PRESENTER = PRESENTERS["popes"]
CARDS = tuple(dict.fromkeys(house_box().deck))
GAME = Popes()
VOICE = Voice(names=["Isabella", "Thomas", "Margery", "Geoffrey", "Agnes", "Wat"])
EVERYTHING = (*BUILDINGS, *KNIGHTS)
ROLL = Roll("prosperity", (0,), (3, 4), (0,))
WAR = Conflict("major-war", (1, 2))


def table(players=3, first=None, **changes):
    view = GAME.view(GAME.start(players, "pictures", {}), 0)
    if first:
        changes["towns"] = (first, *view.board.towns[1:])
    return replace(view, board=replace(view.board, **changes))


def opened(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def on_a_grey_phone(picture):
    image = opened(picture).convert("L")
    return image.resize((300, image.height * 300 // image.width), Image.Resampling.BOX)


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


def test_the_player_who_must_choose_is_named_though_it_is_not_their_turn():
    picture = draw_board(table(agenda=(Task("enemy", 2),)), VOICE)
    assert picture.png != draw_board(table(), VOICE).png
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


def illegible(written):
    return [text for text, fitted in written.items() if not fitted.whole or fitted.cut.size < 40]


@pytest.mark.parametrize(("players", "locale"), [(2, "en"), (3, "ja"), (5, "en"), (6, "ja")])
def test_nothing_is_cut_short_or_too_small_for_a_phone_in_a_whole_game(players, locale, written):
    moments, voice = list(playout(GAME, players, "pictures")), Voice(locale, VOICE.names)
    for state, seat, action, _ in {m.state.board.task.kind: m for m in moments}.values():
        draw_board(GAME.view(state, None), voice)
        for focus in {(), (action.verb, *action.words[:1])}:
            assert opened(PRESENTER.decision(GAME.view(state, seat), voice, focus)).height <= 860
    draw_board(GAME.view(moments[-1].step.state, None), voice)
    assert voice("popes-picture-phase", phase="over") in written
    assert illegible(written) == []


@pytest.mark.parametrize("locale", LOCALES)
def test_the_board_names_every_badge(locale, written):
    voice = Voice(locale, VOICE.names)
    draw_board(table(), voice)
    for name in ("pestilence", "inquisition", *EVERYTHING):
        assert any(words.short_name(name, voice) in text for text in written)


@pytest.mark.parametrize("locale", LOCALES)
def test_every_card_is_whole_and_legible_in_a_hand_and_when_one_is_chosen(locale, written):
    names, voice = [*CARDS, *CARDS], Voice(locale, VOICE.names)
    for start in range(0, len(CARDS), 6):
        view = replace(table(agenda=(Task("act", 0),)), hand=tuple(names[start : start + 6]))
        alts = draw_hand(view, voice).alt, PRESENTER.decision(view, voice).alt
        for name in view.hand:
            effect = words.effect(view.box, name, voice)
            assert {effect, words.gist(view.box, name, voice)} <= written.keys()
            assert all(effect in alt for alt in alts)
    assert illegible(written) == []


@pytest.mark.parametrize("count", range(1, 7))
def test_a_hand_of_any_size_fits_a_phone(count):
    picture = draw_hand(replace(table(), hand=CARDS[:count]), VOICE)
    assert opened(picture).width == 1080
    assert opened(picture).height <= 1200
    assert picture.alt.startswith(f"You hold {count} card")


def test_a_card_is_chosen_beside_the_standings(written):
    game = PopesDriver(hands={0: ["flood"]}, population={1: 61, 2: 9})
    PRESENTER.decision(game.view(0), VOICE)
    assert {"Flood", "−10", "Thomas", "61", "Margery", "9"} <= written.keys()


def test_a_target_is_chosen_among_the_towns_with_what_would_be_left_of_each(written):
    game = PopesDriver(hands={0: ["flood"]}, population={1: 61}, improvements={2: ["sewer"]})
    picture = PRESENTER.decision(game.view(0), VOICE, ("play", "flood"))
    assert {"40", "51", "Sewer"} <= written.keys()
    assert picture.alt.startswith("Margery cannot be chosen, because of the Sewer.")


def test_a_roll_is_answered_beside_its_three_results(written):
    game = PopesDriver(step="roll", plague=True, hands={1: ["advantage"]}).do("roll", dice=[3, 4])
    PRESENTER.decision(game.view(1), VOICE)
    assert {"Plague roll", "41", "43", "45"} <= written.keys()


def test_pictures_quote_the_box_and_are_not_shared_between_boxes(written):
    ours, changed = (PopesDriver(hands={0: ["fire"]}, box=box).view(0) for box in (None, CHANGED))
    PRESENTER.decision(changed, VOICE)
    draw_hand(changed, VOICE)
    assert {"−6", "One town loses 6. Blocked by Aqueduct"} <= written.keys()
    assert PRESENTER.hand_key(ours) != PRESENTER.hand_key(changed)
    assert PRESENTER.decision_key(ours, ()) != PRESENTER.decision_key(changed, ())


def test_the_last_board_shows_the_given_result_and_nobody_to_move():
    def last(winners, **changes):
        return PRESENTER.last_board(table(**changes), VOICE, Outcome(winners, (1, 1, 1), (), "x"))

    assert len({last(winners).png for winners in [(), (0,), (1,), (0, 1)]}) == 4
    assert last((1,)) == last((1,), active=2, agenda=(Task("enemy", 2),), conflict=WAR)
    assert last((1,)) == last((1,), agenda=())
    assert last(()).alt.startswith("Of Popes & Plagues is over. Isabella has 50")
