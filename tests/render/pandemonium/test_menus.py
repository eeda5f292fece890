from functools import cache

import pytest

from render.menu import MENU_SIZE
from render.pandemonium import offers
from render.pandemonium.regions import regions
from render.voice import SEAT_MARKS, Voice
from rules.pandemonium.grid import SPACE, named
from rules.values import Action
from tests.playouts import playout
from tests.render.pandemonium.showing import PRESENTER, VOICE, choice, menu, prompt
from tests.render.showing import menus
from tests.rules.pandemonium.positions import (
    GAME,
    SIX_MONKS,
    changed_box,
    europe,
    europe_with,
    scene,
)


@cache
def sampled(lenient):
    """Views and their actions, from random games, with every verb among them."""
    moments = [*playout(GAME, 4, "menus", {"lenient": lenient})]
    by_verb = {moment.action.verb: moment for moment in moments}
    return [(m.state, m.seat) for m in (*moments[::12], *by_verb.values())]


def every_menu(lenient, voice):
    for state, seat in sampled(lenient):
        view = GAME.view(state, seat)
        for focus, choices in menus(PRESENTER, view, GAME.actions(state, seat), voice):
            yield state, view, focus, choices


FOUR = Voice(names=["Agnes", "Wat", "Cecily", "Hob"])


def test_special_characters_are_buttons_ahead_of_the_ways_to_buy_a_chip():
    game = europe_with("monk yellow blue inquisitor alchemist soldier", monks=(0, named("g8")))
    shown = [(c.label.text, c.label.heading) for c in menu(game)]
    assert shown[:4] == [
        (text, "") for text in ("Use 1 Monk", "Take a card…", "Inquisitor…", "Soldier…")
    ]
    assert {heading for _, heading in shown[4:]} == {"Use two characters for chips…"}


def test_an_eradication_comes_first():
    game = europe_with("monk monk bishop", monks=(named("f3"), 0))
    assert (menu(game)[0].label.text, menu(game)[0].label.button) == ("Eradicate Scotland", "main")


def test_three_monks_make_a_wall_in_six_taps_without_leaving_its_zoom():
    game, focus, taps = europe_with(), (), []
    for text in ("Use 2 Monks", "Ankara ×3", "", "", "", "End turn"):
        taps.append(tap := choice(game, text, *focus))
        focus = tap.focus
        if tap.action:
            game.play(str(tap.action))
    assert all(tap.label.button for tap in taps)
    assert [tap.focus for tap in taps[1:5]] == [("wall", "ankara")] * 4
    assert (game.blockade("ankara").counts, game.seat) == ((3, 0), 1)


def test_an_epidemic_about_to_spread_also_offers_a_wall_that_will_last():
    game = europe_with().play("use monk")
    offered = [(c.label.emoji, c.label.text) for c in menu(game, "wall", "scotland") if c.action]
    assert offered == [("🪦", "F3"), (None, "I2"), (None, "F4")]


def test_a_rivals_wall_offers_the_spaces_that_gain_ground():
    game = europe_with(monks=(0, named("k14", "i17"))).play("use monk")
    assert choice(game, "Sicily").label.detail == "Wat controls it with 2."
    assert [c.action for c in menu(game, "wall", "sicily") if c.action] == [Action.of("place j16")]


def test_advice_and_buttons_name_the_rival_whom_closing_a_wall_would_give_control():
    game = europe_with(monks=(0, named("q9", "p13"))).play("use monk")
    control = "Wat would control it with 2 (Agnes has 1)."
    opener, gap = choice(game, "Ankara ×1").label, menu(game, "wall", "ankara")[0].label
    assert (opener.emoji, opener.detail) == (SEAT_MARKS[1], control)
    assert (gap.text, gap.detail) == ("Q15: Wat in control", f"Walls Ankara in. {control}")
    assert prompt(game, "wall", "ankara") == f"**1 chip left.** Fill Q15 to close it. {control}"


@pytest.mark.parametrize("box", [None, changed_box()])
def test_any_other_space_is_two_more_choices_away_and_needs_no_paging(box):
    game = europe(box=box).play("use monk")
    parts = menu(game, *choice(game, "Elsewhere").focus)
    reached = [c.action.words[0] for part in parts for c in menu(game, *part.focus)]
    assert sorted(reached) == sorted(game.legal("place"))
    assert max(spaces.bit_count() for spaces in regions(game.board).values()) <= MENU_SIZE


def test_a_list_chip_shows_the_order_that_would_result():
    label = choice(europe_with().play("use monk"), "Chip on Scotland", "lists").label
    assert label.text == "Chip on Scotland: 1 → 6"
    assert label.detail == "Then: Portugal › Ankara › Poland › Sicily › France › Scotland"


def test_after_a_chip_on_a_list_only_that_list_is_offered():
    game = europe_with().play("use monk monk; chip 1")
    assert {c.label.heading for c in menu(game)} == {"Reorder the characters…", ""}
    assert "pushes a character down" in prompt(game)


def test_a_character_with_one_way_to_pay_says_what_is_discarded():
    assert menu(europe_with("virgin"), "take")[0].label.detail == "Discard Virgin"


def test_a_last_card_takes_the_top_character_in_one_tap():
    take = choice(europe_with("monk"), "Take")
    assert (take.action, take.label.button) == (Action.of("take 1 monk"), "plain")


def test_giving_up_a_full_hand_is_never_one_tap():
    assert choice(europe_with(lenient=True), "Done").label.button is None
    assert choice(europe_with("monk", lenient=True), "Done").label.button


def test_before_the_end_of_a_turn_the_player_sees_control_and_can_undo():
    game = europe_with()
    move = game.move("use monk; place f3")
    assert "Scotland: Agnes controls it with 1." in prompt(game)
    assert "would kill 1 of your monks" in prompt(game)
    assert (move.barrier, len(move.checkpoints)) == (None, 2)


def harm(game, text):
    return PRESENTER.label(game.view(0), Action.of(text), VOICE).harm


def test_a_monk_that_would_die_for_nothing_is_harm():
    game = scene("o A o o o B o o o C").play("use monk")
    assert [bool(harm(game, f"place {space}")) for space in ("a1", "c1", "d1")] == [
        True,
        False,
        False,
    ]


def test_ending_the_game_in_defeat_is_harm():
    hands = ["monk yellow", SIX_MONKS]
    assert harm(scene("A y 0 o o b b b B", hands), "eradicate aragon yellow")
    assert not harm(scene("A y 0 o o B", hands), "eradicate aragon yellow")


def test_robbing_a_rival_known_to_hold_no_character_is_harm_if_another_may():
    game = scene(hands=["monk inquisitor", SIX_MONKS, "monk blue"])
    assert [bool(harm(game, f"inquisitor {seat}")) for seat in (1, 2)] == [True, False]


@pytest.mark.parametrize("focus", [("take",), ("wall", "france"), ("place",), ("nonsense",)])
def test_a_focus_from_another_stage_shows_the_first_menu(focus):
    game = europe_with().play("use monk; place g8")
    assert menu(game, *focus) == menu(game)
    assert prompt(game, *focus) == prompt(game)


@pytest.mark.parametrize("lenient", [False, True])
def test_every_list_is_named_and_none_needs_paging(lenient):
    for _, _, _, choices in every_menu(lenient, FOUR):
        headings = [c.label.heading for c in choices if not c.label.button]
        assert all(headings)
        assert max(map(headings.count, headings), default=0) <= MENU_SIZE


@pytest.mark.parametrize("lenient", [False, True])
def test_what_a_button_or_a_list_says_can_be_typed(lenient):
    # The bot has turned a player's name into their seat by the time that the rules read it.
    for state, view, _, choices in every_menu(lenient, Voice(names="0123")):
        for offer in filter(lambda offer: offer.action, choices):
            assert GAME.parse(state, view.seat, offer.label.text) == offer.action, offer.label


def test_the_picture_names_just_the_spaces_that_the_menu_does():
    for _, view, focus, choices in every_menu(False, FOUR):
        spaces = [c.action.words[0] for c in choices if c.action and c.action.words]
        in_menu = named(*(word for word in spaces if word in SPACE))
        assert in_menu == offers.offered(view, offers.current(view, focus)), focus
