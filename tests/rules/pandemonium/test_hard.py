import pytest

from rules import computer_move
from rules.pandemonium.computer.evaluation import Judge, fitted_weights
from rules.pandemonium.computer.hard.position import position_of
from rules.pandemonium.computer.hard.turns import Planner
from rules.pandemonium.isolation import controllers
from rules.pandemonium.walls import round_ends_game
from tests.playouts import playout
from tests.rules.pandemonium.positions import GAME, SIX_MONKS, changed_box, scene

BAG = (40, 14, 14, 0)


def far_off(aragon, hands, **more):
    """Aragon is at the end of a row, and two other epidemics are due to spread."""
    diagram = f"C o o o o D o o {aragon}"
    return scene(diagram, hands, **{"order": "CDA", "listed": "bishop", "bag": BAG} | more)


def choices(game):
    return {str(computer_move(GAME, game.view(game.seat), seed, "hard")) for seed in "abc"}


def turn_starts(players, options, box):
    moments = playout(GAME, players, "hard", options, box=box)
    return [moment.state for moment in moments if moment.state.table.turn.stage == "cards"][::4]


@pytest.mark.parametrize(
    ("players", "options", "box"),
    [(2, {}, None), (2, {"lenient": True}, None), (4, {}, None), (3, {}, changed_box())],
)
def test_each_turn_considered_is_legal_and_ends_as_the_model_says(players, options, box):
    for state in turn_starts(players, options, box):
        seat = state.table.turn.seat
        if len(GAME.actions(state, seat)) == 1:
            continue
        judge = Judge(state.box.board, state.table, fitted_weights())
        for turn in Planner(judge, position_of(state, 0.5)).turns():
            real = state
            for action in turn.actions:
                real = GAME.apply(real, seat, action).state
            if not turn.is_gamble:
                assert turn.after.piles == real.piles
            # An eradication draws a country, which the model leaves off the map.
            if turn.actions[0].verb not in ("eradicate", "bishop"):
                assert turn.after.monks == real.table.monks
                assert turn.after.epidemics == real.table.epidemics


def test_the_model_agrees_with_the_rules_on_control_and_on_the_last_round():
    controlled = 0
    for seed in "abc":
        state, step = GAME.start(2, seed, {}), 0
        while waiting := GAME.waiting(state):
            board, table, position = state.box.board, state.table, position_of(state, 0)
            if (step := step + 1) % 5 == 0:
                survey = Judge(board, table, {}).survey
                for index, epidemic in enumerate(table.epidemics):
                    needs = survey.present(position, index).needs
                    holders = tuple(seat for seat, need in enumerate(needs) if not need)
                    assert holders == controllers(board, table, epidemic)
                    controlled += bool(holders)
                clusters, *_, bag = survey.forecast(table.epidemics)
                is_last = not bag or len(clusters) + position.to_come <= 1
                assert is_last == round_ends_game(board, table, position.to_come)
            action = computer_move(GAME, GAME.view(state, waiting[0]), seed)
            state = GAME.perform(state, waiting[0], action).state
    assert controlled


def test_hard_sends_the_alchemist_after_a_colour_that_it_lacks():
    game = far_off("0 b b y y y y y A", ["yellow alchemist", "monk"])
    assert choices(game) == {"alchemist aragon blue blue"}


def test_hard_enriches_an_epidemic_before_it_eradicates_it():
    game = far_off("0 k k y y b b A", ["yellow blue alchemist", ""])
    assert choices(game) == {"alchemist aragon black black"}


def test_hard_does_not_wait_for_the_alchemist_when_a_rival_would_get_in_first():
    game = far_off("o 0 o k k y y b b A", ["yellow blue alchemist", "monk yellow blue"])
    assert choices(game) == {"eradicate aragon yellow blue"}


def test_hard_spoils_an_epidemic_that_a_rival_is_sure_to_eradicate():
    game = far_off("1 y y y y b b b A", ["alchemist", "yellow blue"])
    assert choices(game) <= {"alchemist aragon yellow yellow", "alchemist aragon blue blue"}


def test_hard_robs_a_rival_who_is_about_to_eradicate():
    game = far_off("1 y y y y y A", ["monk inquisitor", "yellow"], listed="yellow")
    assert choices(game) == {"inquisitor 1"}


def test_hard_robs_the_rival_who_holds_the_cure():
    game = far_off("2 y y y y y A", ["monk inquisitor", "monk bishop", "monk yellow"])
    assert choices(game) == {"inquisitor 2"}


def test_hard_does_not_send_the_inquisitor_to_a_hand_of_monks():
    game = far_off("o y y A", ["monk monk inquisitor", SIX_MONKS], listed="yellow blue")
    assert "inquisitor 1" not in choices(game)


def test_hard_takes_a_wall_over_with_the_soldier():
    assert choices(far_off("1 y y y y A", ["yellow soldier", "monk"])) == {"soldier i1"}


def test_hard_builds_where_a_rival_cannot_build_inside_it():
    game = far_off("o o y y y y y A", ["monk", "monk yellow"]).play("use monk")
    assert choices(game) == {"place j1"}
