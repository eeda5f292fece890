"""The engine's tables and bit sets, against the rules written out slowly and plainly."""

from collections import Counter
from itertools import combinations_with_replacement, permutations, product

from rules.pathogen.grid import NAMES
from tests.rules.pathogen.crowded import crowded
from tests.rules.pathogen.positions import GAME, at, play

STEPS = {"u": (0, -1), "d": (0, 1), "l": (-1, 0), "r": (1, 0)}


def quadrant(name):
    return name[0] < "d", name[1] < "4"


def panel_choices(state, seat):
    for (x, column), (y, row) in product(enumerate("vwxyz", -2), enumerate("12345", -2)):
        spot, rival = column + row, state.panel[1 - seat]
        outer = 2 in (abs(x), abs(y))
        if spot in state.panel or abs(x * y) == 4 or (outer and (seat or rival == "x3")):
            continue
        dx, dy = x - "vwxyz".index(rival[0]) + 2, y - int(rival[1]) + 3
        for turn in ("", " 90", " 180", " 270") if seat and spot == "x3" else ("",):
            yield spot + turn, "r" * dx + "l" * -dx + "d" * dy + "u" * -dy
            dx, dy = -dy, dx


def follow(state, seat, start, route):
    path, (y, x) = [NAMES[start]], divmod(start, 6)
    for step in route:
        while True:
            x, y = x + STEPS[step][0], y + STEPS[step][1]
            if not (0 <= x < 6 and 0 <= y < 6):
                return None
            if state.map[6 * y + x] == state.map[start]:
                break
        path.append(NAMES[6 * y + x])
        if at(state, path[-1]) == ("d*", "p*")[seat]:
            return None
    return None if 6 * y + x in state.characters else path


def spends(state, seat, path):
    own = [name for name in NAMES if at(state, name) == ("p*", "d*")[seat]]
    others = [NAMES[square] for square in state.characters if NAMES[square] != path[0]]
    heights = {
        n: state.height(seat, NAMES.index(n)) for n in sorted({*path[:-1]} - {*own, *others})
    }

    def fits(units):
        after = {name: height + units[name] for name, height in heights.items()}
        settled = [quadrant(name) for name in (*own, *(n for n in after if after[n] == 6))]
        return max(after.values(), default=0) <= 6 and len(set(settled)) == len(settled)

    def removed(units):
        return sum(min(units[name], max(0, -height)) for name, height in heights.items())

    def is_even(units):
        return not any(
            units[more] > units[fewer] + 1 and fits(units - Counter([more]) + Counter([fewer]))
            for more, fewer in permutations(heights, 2)
        )

    for count in range(4 + seat, -1, -1):
        if ways := [*filter(fits, map(Counter, combinations_with_replacement(heights, count)))]:
            most = max(map(removed, ways))
            kept = [way for way in ways if (removed(way) == most if seat else is_even(way))]
            return [" ".join(way.elements()) for way in kept]
    raise AssertionError("spending nothing always fits")


def plain_turns(state, seat):
    return {
        f"panel {choice}; move {path[0]} {''.join(route)}" + (spend and f"; spend {spend}")
        for choice, steps in panel_choices(state, seat)
        for start in state.characters[2 * seat : 2 * seat + 2]
        for route in set(permutations(steps))
        if (path := follow(state, seat, start, route))
        for spend in spends(state, seat, path)
    }


def engine_turns(state):
    for action in GAME.actions(state, state.seat):
        after = GAME.perform(state, state.seat, action).state
        if after.phase == "end":
            yield str(action)
        else:
            yield from (f"{action}; {rest}" for rest in engine_turns(after))


def is_skipped_after_the_same_turns(seed):
    ending = crowded(seed)
    state, rival = play(ending, "end"), 1 - ending.seat
    expected = plain_turns(ending, rival) or plain_turns(ending, ending.seat)
    assert sorted(engine_turns(state)) == sorted(expected), seed
    assert (state.ending == "stalemate") == (not expected), seed
    assert (state.played == ending.played + 1) == bool(plain_turns(ending, rival)), seed
    return state.seat != rival


def test_crowded_positions_have_the_same_turns_and_skips():
    assert sum(map(is_skipped_after_the_same_turns, range(300))) > 0
