"""How many fewer times players are waited for when each plans what `normal` would do.

Usage: python -m tests.benchmarks.plans
"""

from concurrent.futures import ProcessPoolExecutor

from bot.tables import moves, planning
from bot.tables.seat_view import SeatView
from bot.tables.transaction import Caller
from render.voice import Voice
from rules import GAMES, computer_move
from tests.benchmarks import games

GAMES_EACH = 45
AIMS = {"pandemonium": 1 / 3}
COLUMNS = ("Game", "Players plan", "Waits a turn", "With plans", "Fewer")
HABITS = {
    "always": "whenever they wait",
    "once": "only after moving by hand",
    "boldly": "whenever they wait, with every stop off",
}


def lay_plan(transaction, seat, choose):
    """From the seat's own view, agreeing to any harm."""
    table, game, state = transaction.table, transaction.game, transaction.state
    seat_view = SeatView(table, seat, game.view(state, seat.seat), game.view(state, None), ())
    if opening := planning.next_turn(seat_view):
        rehearsal = opening
        while rehearsal.actions:
            rehearsal = rehearsal.after(choose(rehearsal))
        planning.Planner(seat_view, seat, opening, table.log_length).lay(rehearsal)


def count(key, players, seed, habit):
    """A game's waits and its turns. A wait is one player's run of decisions in one turn."""
    transaction = games.begin(key, players, seed)
    table, game = transaction.table, transaction.game
    for seat in table.seats if habit == "boldly" else ():
        seat.planning.ignored = game.stops
    waits, last = 0, None
    while table.status == "playing":
        seat = next(seat for seat in table.seats if seat.awaited)
        if (seat.seat, table.turn) != last:
            waits += 1
            idle = [other for other in table.seats if other.planning.plan is None]
            for other in idle:
                has_just_moved = last and other.seat == last[0]
                if habit in ("always", "boldly") or (habit == "once" and has_just_moved):
                    lay_plan(transaction, other, lambda r: computer_move(game, r.view, seed))
        last = seat.seat, table.turn
        view = game.view(transaction.state, seat.seat)
        action = computer_move(game, view, f"{seed}:{table.log_length}")
        moves.play(transaction, Caller(seat.user_id, seat.name), str(action))
    return waits, table.turn


def waits_per_turn(key, habit):
    counts = GAMES[key].players
    played = [count(key, counts[n % len(counts)], f"bench:{n}", habit) for n in range(GAMES_EACH)]
    return sum(waits for waits, _ in played) / sum(turns for _, turns in played)


def rows():
    """Each row's cells, and whether it meets its aim if it has one."""
    keys = [key for key, game in GAMES.items() if game.stops]
    cases = [(key, habit) for key in keys for habit in ("never", *HABITS)]
    # These are counts and not times, so every core may be used.
    with ProcessPoolExecutor() as pool:
        waits = dict(zip(cases, pool.map(waits_per_turn, *zip(*cases, strict=True)), strict=True))
    for key in keys:
        for habit, when in HABITS.items():
            without, planned = waits[key, "never"], waits[key, habit]
            saved, aim = 1 - planned / without, AIMS.get(key) if habit == "always" else None
            figures = f"{without:.2f}", f"{planned:.2f}", f"{saved:.0%}"
            yield (Voice()(f"{key}-name"), when, *figures), aim and saved >= aim


if __name__ == "__main__":
    print(f"| {' | '.join(COLUMNS)} |\n|{'---|' * len(COLUMNS)}")
    for cells, _ in rows():
        print(f"| {' | '.join(cells)} |", flush=True)
