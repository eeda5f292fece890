"""How often Popes' default standing orders throw a game away, under each version of the rules.

Usage: python -m tests.benchmarks.popes_orders [GAMES]
"""

import sys
from collections import Counter

from rules import GAMES
from rules.chance import Chance
from rules.match import Reactions
from rules.playout import by_rule_of_thumb, moves
from rules.values import PASS

POPES = GAMES["popes"]


def wins_after(state, seat, answer, copies):
    """Whether the game is won when the seat answers so many times, and the others pass."""
    while True:
        giver = POPES.waiting(state)[0]
        plays = giver == seat and copies > 0
        copies -= plays
        step = POPES.perform(state, giver, answer if plays else PASS)
        state, kinds = step.state, {event.kind for event in step.events}
        if "population" in kinds or not POPES.window(state):
            outcome = POPES.outcome(state)
            needed_more_dice = kinds & {"roll", "war-roll"}
            return bool(outcome) and outcome.winners == (seat,) and not needed_more_dice


def passes_a_win(state, seat):
    """Judged by playing the answers out, and not by the orders' own arithmetic."""
    board, held = state.board, state.hands[seat].count("advantage")
    if not held or len(board.living) > 3 or board.task.kind == "indulgence":
        return False
    if board.task.kind == "declare" and board.conflict.declared:
        return False
    if any(answer != PASS for _, answer in state.answers):
        return False  # That card opens the window again, and the seat is judged then.
    most = 1 if board.task.kind == "declare" else held
    answers = [action for action in POPES.actions(state, seat) if action != PASS]
    wins = [any(wins_after(state, seat, a, n) for n in range(1, most + 1)) for a in answers]
    # Before a lone die, the game is as good as won only if both calls would win it.
    wins_anyway = all(wins) if board.task.kind == "declare" else wins_after(state, seat, PASS, 0)
    return any(wins) and not wins_anyway


def faults(rules, players, seed):
    """The kinds of fault in one game of people who never touch their orders."""
    state, found, exposed = POPES.start(players, seed, {}, rules=rules), set(), set()
    for move in moves(POPES, state, by_rule_of_thumb(POPES), Chance(seed), Reactions()):
        for seat, action, cause, events in move.steps:
            board = state.board
            if cause == "pass" and passes_a_win(state, seat):
                found.add("a winning Tactical Advantage is passed")
            is_hit = board.task.kind == "indulgence" and seat in board.conflict.sides
            if is_hit and action == PASS and "indulgence" in state.hands[seat]:
                exposed.add(seat)
            if exposed & {event.fact("seat") for event in events if event.kind == "eliminated"}:
                found.add("a town dies in a War that it could have bought off")
            state = POPES.perform(state, seat, action).state
            if state.board.conflict is None:
                exposed.clear()
    return found


def main(games=200):
    for rules in range(1, POPES.rules_version + 1):
        found = (faults(rules, 2 + number % 5, f"orders:{number}") for number in range(games))
        print(
            f"Rules {rules}, of {games} games:", dict(Counter(f for kinds in found for f in kinds))
        )


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
