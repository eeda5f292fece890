import io
from itertools import combinations

import pytest
from PIL import Image

from render.kit import Box, Canvas, fit
from render.pandemonium.pictures import atlas, decision
from render.pandemonium.pictures.chart import LEGIBLE
from render.pandemonium.pictures.tags import Tags
from render.pandemonium.regions import regions
from render.voice import LOCALES, Voice
from rules.pandemonium.cards import CARDS
from rules.pandemonium.grid import each, union
from rules.pandemonium.state import Character, Epidemic, Tally
from rules.values import Outcome
from tests.playouts import playout
from tests.render.pandemonium.showing import PRESENTER, VOICE
from tests.render.showing import menus
from tests.rules.pandemonium.positions import (
    EUROPE,
    GAME,
    box_with,
    changed_box,
    europe,
    europe_with,
)


@pytest.fixture
def written(monkeypatch):
    """Each text that is drawn, as it was fitted."""
    found, draw = [], Canvas.text

    def record(canvas, text, box, style, *args, **kwargs):
        found.append(fit(text, style, box.w, box.h, kwargs.get("lines", 1)))
        return draw(canvas, text, box, style, *args, **kwargs)

    monkeypatch.setattr(Canvas, "text", record)
    return found


@pytest.mark.parametrize("locale", LOCALES)
def test_no_name_in_the_lists_is_cut_short(locale, written):
    for start in (0, 6, 12):
        game = europe_with(
            epidemics=tuple(Epidemic((n,), EUROPE.foci[n], 1) for n in [*EUROPE.foci][start:][:6]),
            characters=tuple(map(Character, CARDS[1 + start // 6 :][:6])),
        )
        for focus in [(), ("take",)]:
            PRESENTER.decision(game.view(0), Voice(locale, "AB"), focus)
    assert len(written) > 100
    assert [fitted.lines for fitted in written if not fitted.whole] == []


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("hand", [" ".join(CARDS[:5]), " ".join(CARDS[4:])])
def test_every_cards_power_is_written_in_full(locale, hand, written):
    PRESENTER.hand(europe_with(hand).view(0), Voice(locale))
    assert len(written) > 15
    assert [fitted.lines for fitted in written if not fitted.whole] == []


def test_an_epidemic_worth_over_a_hundred_shows_its_number(written):
    spaces = [*each(regions(EUROPE)["poland"] | regions(EUROPE)["hungary"])][:19]
    chips = (0, union(spaces[:7]), union(spaces[7:13]), union(spaces[13:]))
    game = europe_with(chips=chips)
    rich = Epidemic(("poland", "hungary", "empire"), union(spaces))
    PRESENTER.board(game.change(epidemics=(rich, *game.table.epidemics[:2])).view(None), VOICE)
    assert ("+104",) in [fitted.lines for fitted in written]


@pytest.mark.parametrize("name", ["Computer ", "コンピューター"])
def test_computers_names_that_are_cut_short_keep_their_numbers(name, written):
    voice = Voice(names=[f"{name}{number}" for number in range(71, 75)])
    PRESENTER.decision(europe(4).view(0), voice)
    ends = {line[-2:] for fitted in written for line in fitted.lines}
    assert {"71", "72", "73", "74"} <= ends


def crowded(box):
    """Late in a game, with a chip to spend."""
    moments = playout(GAME, 4, "crowded", box=box)
    state = [m.state for m in moments if m.state.table.turn.stage == "first-chip"][-1]
    seat = state.table.turn.seat
    view = GAME.view(state, seat)
    return view, [focus for focus, _ in menus(PRESENTER, view, GAME.actions(state, seat), VOICE)]


def all_land():
    return box_with(map=["o" * 20] * 17)


def overlap(a, b):
    return a.x < b.right and b.x < a.right and a.y < b.bottom and b.y < a.bottom


@pytest.mark.parametrize("box", [None, changed_box(), all_land()])
def test_every_named_space_is_legible_and_no_tag_hides_a_space(box, written):
    view, foci = crowded(box)
    for focus in [*foci[:10], *foci[10::4], ("soldier",)]:
        chart = decision.chart_for(view, focus)
        tags = Tags(chart)
        written.clear()
        tags.name_offers()
        assert len(written) == chart.offered.bit_count(), focus
        assert all(fitted.whole and fitted.cut.size >= 40 for fitted in written)
        for x, y in map(chart.pixel, each(chart.offered)):
            assert 20 < x < chart.overlay.box.w - 20
            assert 20 < y < chart.overlay.box.h - 20
        tags.name_regions(VOICE) if focus == ("place",) else tags.name_epidemics(VOICE)
        size = atlas.HEX * chart.zoom
        hexes = [Box.around(chart.pixel(space), size - 1) for space in each(view.board.land)]
        assert not any(overlap(tag, space) for tag in tags.placed for space in hexes)
        assert not any(overlap(*pair) for pair in combinations(tags.placed, 2))


@pytest.mark.parametrize("box", [None, changed_box(), all_land()])
def test_every_region_is_zoomed_on(box):
    view = europe(box=box).play("use monk").view(0)
    zooms = [decision.chart_for(view, ("place", region)).zoom for region in regions(view.board)]
    assert min(zooms) >= LEGIBLE


def test_each_step_has_its_own_picture_and_steps_that_look_alike_share_one():
    view = europe_with().play("use monk monk; place g8").view(0)
    foci = [(), ("wall", "poland"), ("place",), ("place", "iberia"), ("remove",)]
    pictures = {PRESENTER.decision(view, VOICE, focus).png for focus in foci}
    assert len(pictures) == len({PRESENTER.decision_key(view, focus) for focus in foci}) == 5
    assert all(Image.open(io.BytesIO(png)).height <= 860 for png in pictures)
    assert max(map(len, pictures)) <= 120 * 1024
    view = europe_with().view(0)
    assert PRESENTER.decision_key(view, ("take",)) == PRESENTER.decision_key(view, ("take", "2"))


def test_the_last_board_shows_the_given_result_and_nobody_to_move(written):
    view = europe_with(tallies=(Tally(("rome",) * 9), Tally())).view(None)
    picture = PRESENTER.last_board(view, VOICE, Outcome((1,), (2, 1), (), "resigned"))
    lines = [line for fitted in written for line in fitted.lines]
    assert (lines.count("Wat"), lines.count("Agnes")) == (2, 1)
    assert not {"27", "Round 1", "Spread"} & set(lines)
    assert "spreads next" not in picture.alt
