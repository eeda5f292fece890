import io
from itertools import combinations

from PIL import Image, ImageChops

from render import PRESENTERS
from render.plagueinc.atlas import SLOTS
from render.voice import Voice
from rules.plagueinc.cards import CONTINENTS, COUNTRIES, EVENTS, TRAITS
from rules.plagueinc.state import Hand, Land, Mark, View
from tests.rules.plagueinc.positions import GAME, Table

PRESENTER = PRESENTERS["plagueinc"]
VOICE = Voice(names=["Ann", "Bob", "Cy", "Di"])
WORLD = Table({"usa": "01", "japan": "23"}, players=4).world


def image(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def test_each_continent_has_its_slots_and_none_overlap():
    assert {name: len(boxes) for name, boxes in SLOTS.items()} == {
        name: continent.slots for name, continent in CONTINENTS.items()
    }
    for a, b in combinations([box for boxes in SLOTS.values() for box in boxes], 2):
        assert a.right < b.x or b.right < a.x or a.bottom < b.y or b.bottom < a.y


def test_a_board_with_every_slot_full_and_every_other_country_dead_fits_discord():
    lands = [
        Land.holding(card.id, tuple(int(n % 5 in (seat, 3 - seat)) for seat in range(4)))
        for name, continent in CONTINENTS.items()
        for n, card in enumerate(c for c in COUNTRIES.values() if c.continent == name)
        if n < continent.slots
    ]
    dead = tuple(sorted(COUNTRIES.keys() - {land.country for land in lands}))
    diseases = (WORLD.disease._replace(kills=dead, dna=120), *WORLD.diseases[1:])
    picture = PRESENTER.board(
        View(WORLD._replace(board=tuple(lands), diseases=diseases), None), VOICE
    )
    assert (len(lands), image(picture).size) == (25, (1080, 1200))
    assert len(picture.png) <= 300 * 1024
    assert "Ann: 120 DNA" in picture.alt


def test_each_kind_of_mark_shows_on_its_country():
    slot = SLOTS["north-america"][0]
    marks = [("cdc-alert", "usa"), ("nuclear-strike", "usa"), ("pandemic-alert", "north-america")]
    plain = image(PRESENTER.board(View(WORLD, None), VOICE))
    for card, target in marks:
        marked = PRESENTER.board(View(WORLD._replace(marks=(Mark(card, 1, target),)), None), VOICE)
        change = ImageChops.difference(plain, image(marked))
        assert change.crop((slot.x, slot.y + 8, slot.right, slot.bottom)).getbbox()


def test_the_board_shows_nothing_of_a_rivals_hand():
    games = [Table({"usa": "01"}, events={0: [card]}) for card in ("absorb", "rioting")]
    assert len({PRESENTER.board(GAME.view(game.state, 1), VOICE) for game in games}) == 1


def test_every_card_can_be_drawn_in_a_hand_of_any_size():
    events, traits = tuple(EVENTS), tuple(TRAITS)
    for start in range(0, len(events), 3):
        hand = Hand(traits[: start * 2], events[start : start + 3])
        picture = PRESENTER.hand(View(WORLD, 0, hand), VOICE)
        assert image(picture).height <= 1200
        assert start > 9 or VOICE(f"plagueinc-card-{events[start]}") in picture.alt
    assert PRESENTER.hand(View(WORLD, 0), VOICE).alt == "Your hand is empty."
