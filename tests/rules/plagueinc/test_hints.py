"""A hint's reason, on set positions and over whole games."""

import pytest

from render.plagueinc.presenter import PlagueIncPresenter
from render.voice import Voice
from rules.computer import hint
from tests.playouts import playout
from tests.rules.plagueinc.positions import GAME, changed_box, started, sudden, table

PRESENTER = PlagueIncPresenter()
EARLY = {"deck": ("kenya", "sudan", "iraq", "iran", "peru", "chile", "spain", "uk", "india")}


def hinted(game, seat=0):
    view = GAME.view(game.state, seat)
    advice = hint(GAME, view, "seed")
    return str(advice.action), PRESENTER.reason(view, advice.reason, Voice())


def test_a_token_is_said_to_take_control():
    game = table({"usa": "0000000", "cuba": "", "iran": "1"}, "infection")
    assert hinted(game) == (
        "infect cuba",
        "It takes control of Cuba, which pays 1 DNA a turn.",
    )


def test_a_gain_that_takes_two_tokens_says_so():
    game = table({"usa": "0000000", "cuba": "1", "japan": "1"}, "infection")
    action, reason = hinted(game)
    assert action == "infect cuba"
    assert reason.startswith("With 2 tokens there you")


def test_a_trait_is_explained_by_its_power():
    game = table({"usa": "0", "japan": "1"}, "evolution", traits={0: ["rash"]}, dna={0: 3}, **EARLY)
    assert hinted(game)[0] == "evolve rash"
    assert hinted(game)[1] == "You can then place 3 tokens a turn."


def test_a_roll_gives_its_odds_and_its_pay():
    game = table({"cuba": "001", "usa": "0", "japan": "1"}, "death", slots={0: ["fever"]})
    assert hinted(game) == (
        "roll cuba",
        "You must roll for Cuba: a 2 in 6 chance to kill it and gain 2 DNA.",
    )


def test_a_winning_card_is_said_to_end_the_game():
    events = {0: ["bomb-infected-cities"]}
    game = sudden({"usa": "00", "japan": "1"}, "end", events=events, dna={0: 5}, killed=True)
    assert hinted(game) == (
        "play bomb-infected-cities",
        "It can end the game this turn, while you are ahead.",
    )


def test_a_redraw_names_the_dear_traits():
    game = started(redraw=True)
    dear = [trait for trait in game.hand().traits if game.world.box.traits[trait].cost > 5]
    advice = hint(GAME, GAME.view(game.state, 0), "seed")
    assert dear
    assert advice.reason.fact("traits") == tuple(dear)


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"redraw": True, "edition": "retail"}), (4, {"virus": True, "length": "short"})],
)
def test_every_kind_of_decision_has_a_reason_in_both_languages(players, options):
    kinds = {}
    for state, seat, _, _ in playout(GAME, players, "hints", options):
        world, verbs = state.world, frozenset(action.verb for action in GAME.actions(state, seat))
        card = world.resolving or world.window
        kinds[world.phase, card and card.card, verbs, world.sudden_death] = state, seat
    assert len(kinds) > 25
    for state, seat in kinds.values():
        assert_explained(state, seat)


def test_a_game_with_another_box_is_explained_as_it_is_played():
    state = started(3, box=changed_box(), virus=True).state
    while state.world.number < 12:
        seat = GAME.waiting(state)[0]
        state = GAME.apply(state, seat, assert_explained(state, seat)).state


def assert_explained(state, seat):
    view, actions = GAME.view(state, seat), GAME.actions(state, seat)
    action, reason = GAME.advise(view, actions, "seed")
    english, japanese = (PRESENTER.reason(view, reason, Voice(each)) for each in ("en", "ja"))
    assert action in actions
    assert english.endswith(".")
    assert japanese.endswith("。")
    return action
