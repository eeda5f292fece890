"""Whole games."""

from rules.chance import Chance
from tests.playouts import playout
from tests.rules.plagueinc.positions import BOX, GAME


def test_random_games_end_and_every_event_gets_played():
    played = set()
    for number in range(40):
        for moment in playout(GAME, 2 + number % 3, f"events-{number}", {"virus": number % 2}):
            played |= {moment.action.words[0]} if moment.action.verb == "play" else set()
        assert GAME.outcome(moment.step.state)
    assert played == set(BOX.events)


def test_the_rules_of_thumb_beat_a_player_who_picks_at_random_but_never_devolves():
    wins = 0
    for number in range(20):
        state, chance, thinker = GAME.start(2, str(number), {}), Chance("player"), number % 2
        while waiting := GAME.waiting(state):
            seat = waiting[0]
            actions = GAME.actions(state, seat)
            if seat == thinker:
                action = GAME.suggest(GAME.view(state, seat), actions, chance)
            else:
                verb = chance.pick(sorted({action.verb for action in actions} - {"devolve"}))
                action = chance.pick([action for action in actions if action.verb == verb])
            state = GAME.apply(state, seat, action).state
        wins += GAME.outcome(state).winners == (thinker,)
    assert wins >= 17
