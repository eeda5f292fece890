import pytest

from rules import computer_move
from rules.computer import LEVELS
from rules.pandemonium.computer.advice import A_WIN, Adviser
from rules.pandemonium.state import Tally
from rules.values import Action
from tests.playouts import playout
from tests.rules.pandemonium.positions import SIX_MONKS, europe, scene

every_level = pytest.mark.parametrize("level", LEVELS)


def suggestion(game, level="normal", seed="seed"):
    return str(computer_move(game.game, game.view(game.seat), seed, level))


@every_level
@pytest.mark.parametrize("players", [2, 4])
def test_a_move_is_legal_and_repeatable(level, players):
    game = europe().game
    moments = [*playout(game, players, "computer")]
    by_stage = {moment.state.table.turn.stage: moment for moment in moments}
    for state, seat, _, _ in [*by_stage.values(), *moments[::40]]:
        view = game.view(state, seat)
        action = computer_move(game, view, "seed", level)
        assert action in game.actions(state, seat)
        assert computer_move(game, view, "seed", level) == action


@every_level
def test_a_win_is_taken_at_once(level):
    game = scene("A y 0 o o B", ["monk monk yellow", SIX_MONKS])
    assert {suggestion(game, level, seed) for seed in "abcd"} == {"eradicate aragon yellow"}


@every_level
def test_the_game_is_not_ended_with_a_richer_epidemic_left_and_a_loss(level):
    game = scene("A y 0 o o b b b B", ["monk monk yellow", SIX_MONKS])
    assert not any(suggestion(game, level, seed).startswith("eradicate") for seed in "abcd")


def test_a_tie_that_the_country_cards_would_lose_is_no_win():
    game = scene("A y y 0 o o B", ["monk monk yellow", SIX_MONKS])
    game.change(tallies=(Tally((), (0, 0, 0, 0), 2), Tally(("rome",) * 3)))
    adviser = Adviser(game.view(0))
    assert adviser.merit(Action.of("eradicate aragon yellow")) < A_WIN


@every_level
def test_a_full_hand_is_never_given_up(level):
    assert {suggestion(europe(), level, seed).split()[0] for seed in "abc"} <= {"use", "take"}


def test_easy_varies_its_play():
    assert len({suggestion(europe(), "easy", seed) for seed in "abcdefgh"}) > 1


def test_hard_takes_control_from_a_rival_who_is_about_to_eradicate():
    game = scene("C o o o o D o o o 1 o y y y A", ["monk", "yellow"], order="CDA")
    assert suggestion(game.play("use monk"), "hard") == "place k1"


def test_normal_shuts_a_rival_out_of_a_wall_when_it_has_the_cure():
    game = scene("C o o o o D o o o 1 o y y y A", ["monk yellow", SIX_MONKS], order="CDA")
    assert suggestion(game.play("use monk")) == "place k1"


def test_normal_pays_dearly_for_the_last_colour_that_it_lacks():
    hands = ["monk monk monk monk monk blue", SIX_MONKS]
    listed = "blue blue soldier alchemist yellow"
    game = scene("C o o o o D o o 0 b b y y y A", hands, order="CDA", listed=listed)
    assert suggestion(game).startswith("take 5 monk")


def test_normal_sends_the_alchemist_after_a_colour_that_it_lacks():
    game = scene(
        "C o o o o D o o 0 k b y y y A", ["yellow alchemist", SIX_MONKS], order="CDA", listed=""
    )
    assert suggestion(game) == "alchemist aragon black blue"


def test_normal_enriches_its_own_epidemic_with_the_alchemist():
    diagram = "C o o o o D o o 0 k k k y A"
    game = scene(
        diagram, ["alchemist", SIX_MONKS], order="CDA", listed="soldier", bag=(9, 30, 0, 0)
    )
    assert suggestion(game) == "alchemist aragon black black"


def test_normal_sends_the_inquisitor_to_the_rival_who_holds_a_cure():
    game = scene(hands=["monk inquisitor", SIX_MONKS, "monk virgin"], listed="soldier")
    assert suggestion(game) == "inquisitor 2"


def test_normal_keeps_its_virgin_rather_than_spend_her_on_idle_chips():
    game = scene(hands=["yellow virgin", SIX_MONKS], listed="")
    assert suggestion(game) == "use yellow virgin keep"


def test_normal_pairs_its_characters_so_that_no_cure_is_left_to_be_discarded():
    def merits(**rules):
        game = scene("A o o o B o o o o o o o y C", ["monk yellow", SIX_MONKS], **rules)
        adviser = Adviser(game.view(0))
        return [adviser.merit(Action.of(text)) for text in ("use monk", "take 2 monk yellow")]

    (stranding, pairing), (harmless, same) = merits(), merits(lenient=True)
    assert (stranding < harmless, pairing) == (True, same)


@every_level
def test_later_chips_follow_the_first(level):
    game = scene("0 A k y 0 o o B o o o o C o o o D").play("use monk monk; chip 1")
    assert suggestion(game, level) in game.legal()


def test_normal_eradicates_when_it_can_and_keeps_its_virgin():
    game = scene("A y 0 B o C", ["monk yellow virgin", SIX_MONKS])
    assert suggestion(game) == "eradicate aragon yellow"


def test_normal_takes_the_colour_that_it_needs():
    assert suggestion(scene("B o o C o o 0 b b A", order="BCA")).startswith("take 2")


def test_normal_builds_outside_the_next_spread():
    assert suggestion(scene("A o o o B").play("use monk")) == "place c1"


def test_normal_pushes_down_an_epidemic_that_would_kill_its_monks():
    game = scene("0 A k y 0 o o B o o o o C o o o D")
    assert suggestion(game.play("use monk")) == "chip aragon"


def test_normal_keeps_two_epidemics_from_spreading_into_each_other():
    game = scene("A o o B o o o o C o o o o D")
    assert suggestion(game.play("use monk")) in ("chip aragon", "chip bulgaria")
