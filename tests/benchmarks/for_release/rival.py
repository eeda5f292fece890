"""A computer player of the first release.

Each line in is a question in JSON, with the actions since the last. Each line out is an action.
"""

import json
import sys

from rules import GAMES, computer_move
from rules.chance import Chance
from rules.values import Action


def serve(game, level):
    state = None
    for line in sys.stdin:
        asked = json.loads(line)
        if asked["deal"]:
            state = game.start(2, asked["deal"], {})
        for seat, action in asked["actions"]:
            state = game.apply(state, seat, Action.of(action)).state
        seat = asked["seat"]
        view = game.view(state, seat)
        if game.window(state):
            action = game.suggest(view, game.actions(state, seat), Chance(str(game.turn(state))))
        else:
            action = computer_move(game, view, asked["seed"], level)
        print(action, flush=True)


if __name__ == "__main__":
    serve(GAMES[sys.argv[1]], sys.argv[2])
