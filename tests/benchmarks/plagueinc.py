"""The simulated figures in docs/plagueinc.md: `python -m tests.benchmarks.plagueinc WHAT GAMES`.

Every seat plays as `normal` does, through the table's own move path.
"""

import argparse
from collections import Counter
from statistics import mean, median

from rules import GAMES
from rules.chance import Chance
from rules.match import Reactions
from rules.plagueinc import board, death
from rules.plagueinc.state import Progress
from rules.playout import at_random, by_rule_of_thumb, moves

GAME = GAMES["plagueinc"]
TRIAL_GAMES = 100


def played(players, seed, rules, orders=None, policy=by_rule_of_thumb):
    state = GAME.start(players, seed, {}, rules=rules)
    return list(moves(GAME, state, policy(GAME), Chance(seed), Reactions(orders or {})))


def share(game, seat):
    """A shared win is split."""
    winners = GAME.outcome(game[-1].state).winners
    return (seat in winners) / len(winners)


def won_by_defaults(rivals_orders, games, seed, rules):
    """Each deal is played from both seats."""
    return mean(
        share(played(2, f"{seed}-{deal}", rules, {1 - seat: rivals_orders}), seat)
        for deal in range(games // 2)
        for seat in (0, 1)
    )


def orders(games, rules):
    """Default orders against good ones: for each card, the condition that did best in a trial."""
    good = {}
    for card, (default, *others) in GAME.orders.items():
        # A card that is never played is no rival to one that is.
        tried = [condition for condition in others if condition != "hold"]
        trial = {way: won_by_defaults({card: way}, TRIAL_GAMES, "trial", rules) for way in tried}
        print(card, {way: f"{won:.1%}" for way, won in trial.items()})
        good[card] = min([default, *tried], key=lambda way: trial.get(way, 0.5))
    won = won_by_defaults(good, games, "orders", rules)
    print(f"default orders win {won:.1%} of {games} games against {good}")


def seats(games, rules):
    """Wins by seat, what a turn costs, and how games end."""
    for players in GAME.players:
        wins, taps, turns, endings, hand_offs = Counter(), [], 0, Counter(), 0
        for number in range(games):
            game = played(players, f"seats-{number}", rules)
            wins.update({seat: share(game, seat) for seat in range(players)})
            choices = Counter(GAME.turn(move.state).number for move in game[:-1])
            taps += choices.values()
            turns += GAME.turn(game[-1].state).number
            hand_offs += len({(GAME.turn(move.state), move.awaited) for move in game[:-1]})
            endings[ending(game)] += 1
        shares = " ".join(f"{wins[seat] / games:.1%}" for seat in range(players))
        print(f"{players} players: wins {shares}; {hand_offs / turns:.3f} hand-offs a turn;")
        print(f"  choices a turn: median {median(taps)}, mean {mean(taps):.2f}; {dict(endings)}")


def stalls(games, rules):
    """Random players, since they stall far more often than sensible ones."""
    tables = (played(2 + n % 3, f"stalls-{n}", rules, policy=at_random) for n in range(games))
    print(dict(Counter(map(ending, tables))))


def ending(game):
    world = game[-1].state.world
    turns = [world._replace(active=seat, progress=Progress()) for seat in world.seats]
    could_act = any(board.infectable(turn, turn.active) or death.rolls(turn) for turn in turns)
    return "stalled too soon" if world.ending == "stalled" and could_act else world.ending


if __name__ == "__main__":
    runs = {run.__name__: run for run in (orders, seats, stalls)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("what", choices=runs)
    parser.add_argument("games", type=int)
    parser.add_argument("--rules", type=int, default=GAME.rules_version)
    given = parser.parse_args()
    runs[given.what](given.games, given.rules)
