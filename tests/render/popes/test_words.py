"""The text board, the story and the prompts."""

import pytest

from render import PRESENTERS
from render.voice import Voice
from tests.playouts import playout
from tests.render.popes.test_menus import focuses
from tests.rules.popes.positions import POPES, PopesDriver
from tests.rules.popes.test_box import CHANGED
from tests.rules.popes.test_war import fight, war

PRESENTER = PRESENTERS["popes"]
VOICE = Voice(names=["Ann", "Bo", "Cy"])


def test_the_text_board_tells_every_town_and_the_war_on_the_table():
    held = {"improvements": {1: ["walls", "templar"]}, "pestilence": {2: 2}, "inquisition": 2}
    game = war(hands={1: ["advantage", "fire"]}, **held).answer(dice=[1, 4])
    assert PRESENTER.board_lines(game.answer({1: "advantage up 1"}).view(1), VOICE) == [
        "Of Popes & Plagues, in Prosperity. It is Ann's turn.",
        "Ann has 50 Population and 0 cards.",
        "Bo has 50 Population, 1 card, City Walls, and Knights Templar.",
        "Cy has 50 Population, 1 card, 2 Pestilence, and the Inquisition.",
        "A Minor War threatens Bo and Cy.",
        "Bo rolled 1 in the War, for a total of 5.",
        "Cy rolled 4 in the War, for a total of 4.",
        "Tactical Advantage gave Bo +2.",
        "The deck has 52 cards.",
        "Left to build: City Walls ×3, Aqueduct ×3, Sewer ×3, and Monastery ×3.",
    ]


def test_a_finished_war_has_no_totals_since_its_walls_may_be_gone():
    game = fight(war("major-war", improvements={1: ["walls"]}), 1, 4)
    assert "Bo rolled 1 in the War." in PRESENTER.board_lines(game.view(None), VOICE)


def test_the_story_names_an_eliminated_hand():
    game = PopesDriver(hands={0: ["famine"], 1: ["fire", "flood"]}, population={1: 10})
    game.do("play famine 1", seat=0)
    story = PRESENTER.story(game.events, VOICE, game.view(None))
    assert story[-1] == "💀 Bo is eliminated, and discards Fire and Flood."


def story_of(game):
    return PRESENTER.story(game.events, VOICE, game.view(None))


def test_a_war_roll_names_the_walls_the_knights_and_the_advantage_that_count():
    game = war(improvements={1: ["walls", "templar"]}, hands={2: ["advantage"]}).answer(dice=[3, 3])
    story = story_of(game.answer({2: "advantage up 2"}).answer(dice=[6, 1]))
    causes = "+1 for City Walls and +1 for Knights Templar"
    assert f"🎲 Bo rolls 3, which counts as 5 ({causes})." in story
    assert story[-1] == "🎲 Cy rolls 1, which counts as 3 (+2 for Tactical Advantage)."


def test_a_war_roll_of_version_1_still_gives_a_cause():
    story = story_of(war(improvements={1: ["walls", "templar"]}, rules=1).answer(dice=[3, 3]))
    assert "counts as 5 (+2 in all for any City Walls, Knights" in story[-2]


@pytest.mark.parametrize(("rules", "whose"), [(2, "Bo"), (1, "the town that was sent to war")])
def test_a_call_says_whose_victory_it_is(rules, whose):
    game = war(players=2, hands={0: ["minor-war", "advantage"]}, rules=rules).answer()
    assert story_of(game.answer({0: "advantage even"}))[-1].endswith(f"a victory for {whose}.")


def test_the_story_and_the_prompts_quote_the_box():
    game = PopesDriver(step="roll", hands={1: ["advantage"]}, box=CHANGED).do("roll", dice=[3, 4])
    assert "−3 on the roll of Ann" in story_of(game.answer({1: "advantage down"}))[-1]
    ship = PopesDriver(step="ship", plague=True, box=CHANGED)
    assert "That town loses 18" in PRESENTER.prompt(ship.view(0), VOICE)


def test_the_turns_prompt_offers_only_what_can_be_done():
    def prompt(card, **position):
        return PRESENTER.prompt(PopesDriver(hands={0: [card]}, **position).view(0), VOICE)

    assert "or build or discard" in prompt("fire")
    assert "build" not in prompt("fire", supply=())
    assert prompt("advantage").startswith("**Build an Improvement, or discard")
    assert prompt("advantage", supply=()).startswith("**Discard a card.**")


@pytest.mark.parametrize("players", [2, 3])
def test_every_prompt_fits_three_lines_and_nothing_says_who_wins(players):
    for state, seat, _, step in playout(POPES, players, "words"):
        view, after = POPES.view(state, seat), POPES.view(step.state, None)
        for focus in focuses(view, POPES.actions(state, seat)):
            assert len(PRESENTER.prompt(view, VOICE, focus).replace("**", "")) <= 110
        lines = PRESENTER.story(step.events, VOICE, after) + PRESENTER.board_lines(after, VOICE)
        assert [line for line in lines if " win" in line] == []
