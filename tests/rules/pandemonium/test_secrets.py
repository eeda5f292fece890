import pytest

from tests.rules.pandemonium.positions import europe, scene

MIXED = "monk monk yellow blue blue virgin"


def imagined(game, viewer, seat):
    """Every hand and used pile that the viewer imagines for the seat."""
    view = game.view(viewer)
    piles = {game.game.imagine(view, str(n)).piles[seat] for n in range(80)}
    return {(" ".join(hand), " ".join(used)) for hand, used in piles}


def seen(game, seat):
    return game.view(seat), [e for e in game.events if e.visible_to(seat)]


@pytest.mark.parametrize("lenient", [False, True])
def test_rivals_cannot_tell_which_cards_were_used(lenient):
    for one, other in [
        ("use monk monk; place b1", "use blue blue; place b1"),
        ("rest monk", "rest virgin") if lenient else ("use y b; chip 1", "use y v keep; chip 1"),
        ("take 2 monk yellow", "take 2 monk monk"),
    ]:
        games = [
            scene(hands=[MIXED, "monk"], lenient=lenient).play(f"{line}; end")
            for line in (one, other)
        ]
        assert seen(games[0], 0) != seen(games[1], 0)
        assert all(seen(games[0], seat) == seen(games[1], seat) for seat in (1, None))


def test_an_imagined_used_pile_makes_the_combination_that_was_declared():
    pairs = imagined(scene(hands=[MIXED, "monk"], lenient=True).play("use monk monk"), 1, 0)
    assert {used for _, used in pairs} == {"monk monk", "blue blue", "yellow virgin", "blue virgin"}
    mixed = imagined(scene(hands=[MIXED, "monk"], lenient=True).play("use yellow blue"), 1, 0)
    assert mixed == {("monk monk blue virgin", "yellow blue")}


def test_where_a_wild_virgin_is_discarded_she_hides_only_among_different_characters():
    def used_after(line):
        return {used for _, used in imagined(scene(hands=[MIXED, "monk"]).play(line), 1, 0)}

    assert used_after("use monk monk") == {"monk monk", "blue blue"}
    assert used_after("use yellow blue") == {"yellow blue", "yellow virgin", "blue virgin"}
    assert used_after("use blue virgin") == {"monk yellow", "monk blue"}


def test_a_later_discard_proves_what_was_not_used_earlier():
    game = scene(hands=["monk yellow blue", "monk"], lenient=True).play(
        "rest monk; end; done; take 1 yellow"
    )
    assert imagined(game, 1, 0) == {("blue", "monk yellow"), ("monk", "yellow blue")}


def test_a_failed_inquisitor_proves_a_hand_of_monks():
    game = scene(hands=["monk inquisitor", "monk blue"], lenient=True).play(
        "rest monk; end; rest blue; end"
    )
    assert len(imagined(game, None, 1)) == 2
    assert imagined(game.play("inquisitor 1"), None, 1) == {("monk", "blue")}


def robbery(seed="test"):
    return scene(hands=["inquisitor", "yellow blue", "monk"], seed=seed, lenient=True).play(
        "inquisitor 1; end"
    )


def test_only_the_thief_and_the_victim_learn_which_card_was_taken():
    games = {game.used(0): game for game in map(robbery, "abcdefgh")}
    assert all(seen(games["yellow"], seat) == seen(games["blue"], seat) for seat in (2, None))
    assert all(seen(games["yellow"], seat)[1] != seen(games["blue"], seat)[1] for seat in (0, 1))
    assert imagined(games["blue"], 0, 1) == {("monk yellow", "")}
    assert imagined(games["blue"], 1, 0) == {("", "blue")}


def test_a_stolen_card_stays_a_secret_in_later_rounds_until_it_is_shown():
    game = robbery().finish_round().finish_round()
    view = game.view(2)
    deals = {tuple(p.hand for p in game.game.imagine(view, str(n)).piles[:2]) for n in range(30)}
    assert deals == {(("yellow",), ("monk", "blue")), (("blue",), ("monk", "yellow"))}
    game.play(f"done; take 1 {game.hand(0)}")
    assert imagined(game, 2, 1) == {(game.hand(1), "")}


def test_the_hand_changes_whenever_the_hand_or_the_used_pile_does():
    def hand(game):
        return game.game.hand(game.view(0))

    game = europe(lenient=True)
    assert hand(game) != hand(game.play("rest monk"))
    assert hand(europe().play("use monk")) != hand(europe().play("take 1 monk"))
    assert game.game.hand(game.view(None)) == ()
