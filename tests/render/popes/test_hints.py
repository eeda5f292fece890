import pytest

from render import PRESENTERS
from render.voice import LOCALES, Voice
from tests.playouts import playout
from tests.render.showing import NAMES, shown_setups
from tests.rules.popes.positions import POPES, PopesDriver


def hint(state, seat=0, locale="en"):
    view = POPES.view(state, seat)
    action, reason = POPES.advise(view, POPES.actions(state, seat), "hint")
    return str(action), PRESENTERS["popes"].reason(view, reason, Voice(locale, NAMES))


@pytest.mark.parametrize("setup", shown_setups("popes"), ids=str)
def test_every_decision_has_a_legal_hint_with_a_reason_in_each_language(setup):
    for seed in "ab":
        for played in playout(POPES, setup.players, seed, setup.options, **setup.made_with):
            actions = POPES.actions(played.state, played.seat)
            if len(actions) == 1:
                continue
            view = POPES.view(played.state, played.seat)
            action, reason = POPES.advise(view, actions, seed)
            assert action in actions
            texts = {PRESENTERS["popes"].reason(view, reason, Voice(each)) for each in LOCALES}
            assert len(texts) == len(LOCALES)
            assert all(text.endswith((".", "。")) for text in texts)


@pytest.mark.parametrize(
    ("position", "action", "words"),
    [
        ({"hands": {0: ["famine"]}, "population": {1: 10}}, "play famine 1", "It wins the game."),
        (
            {"hands": {0: ["famine"]}, "population": {0: 20, 1: 15}, "plague": True},
            "play famine 1",
            "It leaves Thomas with 5 Population, and their next roll is 86% likely to be fatal.",
        ),
        ({"hands": {0: ["famine"]}, "supply": ()}, "play famine 1", "10 Population from Thomas."),
        ({"hands": {0: ["trade"]}, "supply": ()}, "play trade 0", "adds 10 Population to your"),
        (
            {"hands": {0: ["advantage"]}, "supply": ("sewer",)},
            "build sewer",
            "It makes every turn's roll 1 better for you, and keeps Flood away.",
        ),
        ({"step": "inquisition", "inquisition": 0}, "inquisition 1", "Thomas will have to face"),
        ({"step": "roll", "plague": True}, "roll", "in the Plague you lose"),
    ],
)
def test_a_hint_names_what_decided_it(position, action, words):
    advised, reason = hint(PopesDriver(2, **position).state)
    assert advised == action
    assert words in reason


def test_an_improvement_is_destroyed_for_the_card_that_it_keeps_away():
    hand, owned = ["fire", "drought", "drought"], {1: ["sewer", "aqueduct"]}
    game = PopesDriver(2, hands={0: hand}, improvements=owned).do("play fire 1")
    assert hint(game.state) == (
        "destroy aqueduct",
        "It leaves Thomas open to the Drought in your hand.",
    )


@pytest.mark.parametrize(
    ("left", "action", "words"),
    [
        (50, "pass", "Your Buy Indulgence should be worth more later than it is here."),
        (5, "indulgence", "It saves your town from being eliminated."),
    ],
)
def test_an_answer_is_explained_whether_it_is_played_or_kept(left, action, words):
    game = PopesDriver(2, hands={0: ["minor-war"], 1: ["indulgence"]}, population={1: left})
    assert hint(game.do("play minor-war 1").state, seat=1) == (action, words)


def test_a_hint_says_when_it_counts_on_several_copies():
    hands = {0: ["advantage"] * 2}
    game = PopesDriver(2, step="roll", hands=hands, population={0: 8}, plague=True)
    state = game.do("roll", dice=[5, 6]).state
    assert hint(state)[1] == (
        "It saves your town from being eliminated. That takes 2 of these cards, one after another."
    )
    assert hint(state, seat=1) == ("pass", "You hold no card that can answer this.")


def test_a_hint_is_the_same_whatever_the_rival_holds():
    games = [
        PopesDriver(2, hands={0: ["crusade", "major-war"], 1: [card]}, population={1: 10})
        for card in ("indulgence", "advantage", "harvest")
    ]
    assert len({hint(game.state) for game in games}) == 1
