import io

from PIL import Image

from render import PRESENTERS
from render.kit.theme import GOLD
from render.voice import Voice
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.state import Hand, Land, Mark
from rules.plagueinc.view import View
from rules.values import Outcome
from tests.rules.plagueinc.positions import BOX, GAME, started, sudden, table

PRESENTER = PRESENTERS["plagueinc"]
VOICE = Voice(names=["Ann", "Bob", "Cy", "Di"])
WORLD = table({"usa": "01", "japan": "23"}, players=4).world


def image(picture):
    return Image.open(io.BytesIO(picture.png)).convert("RGB")


def test_a_board_with_every_slot_full_and_every_other_country_dead_fits_discord():
    lands = [
        Land.holding(BOX, country, tuple(int(n % 5 in (seat, 3 - seat)) for seat in range(4)))
        for continent, slots in CONTINENTS.items()
        for n, country in enumerate(
            c for c in BOX.countries if BOX.countries[c].continent == continent
        )
        if n < slots
    ]
    dead = tuple(sorted(BOX.countries.keys() - {land.country for land in lands}))
    diseases = (WORLD.disease._replace(kills=dead, dna=120), *WORLD.diseases[1:])
    picture = PRESENTER.board(
        View(WORLD._replace(board=tuple(lands), diseases=diseases), None), VOICE
    )
    assert (len(lands), image(picture).size) == (25, (1080, 1200))
    assert len(picture.png) <= 300 * 1024
    assert "Ann: 120 DNA" in picture.alt


def test_each_kind_of_mark_shows():
    marks = [("cdc-alert", "usa"), ("nuclear-strike", "usa"), ("pandemic-alert", "asia")]
    worlds = [WORLD, *(WORLD._replace(marks=(Mark(card, 1, target),)) for card, target in marks)]
    assert len({PRESENTER.board(View(world, None), VOICE).png for world in worlds}) == 4


def test_the_board_shows_nothing_of_a_rivals_hand():
    games = [table({"usa": "01"}, events={0: [card]}) for card in ("absorb", "rioting")]
    assert len({PRESENTER.board(GAME.view(game.state, 1), VOICE) for game in games}) == 1


def test_every_card_can_be_drawn_in_a_hand_of_any_size():
    events, traits = tuple(BOX.events), tuple(BOX.traits)
    for start in range(0, len(events), 3):
        hand = Hand(traits[: start * 2], events[start : start + 3])
        picture = PRESENTER.hand(View(WORLD, 0, hand), VOICE)
        assert image(picture).height <= 1080
        assert start > 9 or VOICE(f"plagueinc-card-{events[start]}") in picture.alt
    assert PRESENTER.hand(View(WORLD, 0), VOICE).alt == "Your hand is empty."


def has_gold_ribbon(picture):
    return image(picture).getpixel((1020, 22)) == GOLD


def test_the_last_board_shows_the_tables_result_and_not_the_highest_score():
    game = sudden({"usa": "0"}, "end", players=3, dna={0: 50, 1: 9})
    assert game.outcome.winners == (0,)
    overruled = Outcome((1,), (3, 1, 2), game.outcome.scores, game.outcome.reason)
    results = (game.outcome, overruled, Outcome((), (1, 1, 1), (), "abandoned"))
    boards = [PRESENTER.last_board(game.view(None), VOICE, result) for result in results]
    ribbons = {image(board).crop((620, 0, 1080, 100)).tobytes() for board in boards}
    assert (len(ribbons), [*map(has_gold_ribbon, boards)]) == (3, [True, True, False])
    assert PRESENTER.board(game.view(None), VOICE) == boards[0]


def test_after_a_resignation_the_last_board_has_nobody_to_move():
    result = Outcome((1,), (2, 1, 2, 2), (), "resigned")
    boards = {
        PRESENTER.last_board(View(WORLD._replace(active=seat), None), VOICE, result)
        for seat in (0, 2)
    }
    assert [board.alt for board in boards] == ["World map. The game is over."]


def test_no_picture_shows_a_sealed_choice():
    seen = set()
    for choice in ("strain virus", "redraw 1 2 bacteria"):
        view = started(virus=True, redraw=True).do(choice, 1).view(0)
        slide = PRESENTER.closeup(view, VOICE, "slide-1")
        seen.add((PRESENTER.board(view, VOICE), PRESENTER.decision(view, VOICE), slide))
    assert len(seen) == 1


def test_the_picture_for_infecting_holds_the_countries_on_offer():
    view = table({"usa": "0", "cuba": "", "japan": "1"}, "infection").view(0)
    assert PRESENTER.decision(view, VOICE).alt.endswith("USA 1/7 (Ann), Cuba 0/3.")
    assert "Japan" in PRESENTER.decision(view, VOICE, ("outbreak",)).alt
