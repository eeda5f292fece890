"""Seeded positions with tall stacks and many Settlements, where the rare rules apply."""

from rules.chance import Chance
from rules.pathogen.box import house_box
from rules.pathogen.grid import QUADRANTS, has_line, members_of, set_of
from rules.pathogen.maps import random_map
from rules.pathogen.panel import INNER, PLACES
from rules.pathogen.state import State


def crowded(seed):
    """A position in which a side that has not won is about to end its turn."""
    chance = Chance(f"crowded:{seed}")
    while True:
        colours = random_map(house_box(), chance).replace("/", "")
        stacks = [
            chance.pick((0, 0, 1, 2, 3, 4, 4, 5, 5, 5)) * chance.pick((1, -1)) for _ in colours
        ]
        sites = [chance.shuffled(members_of(quadrant)) for quadrant in QUADRANTS]
        built = [
            [site[seat] for site in chance.shuffled(sites)[: chance.below(4)]] for seat in (0, 1)
        ]
        for square in (*built[0], *built[1]):
            stacks[square] = 0
        characters = []
        for seat, world in ((0, "W"), (0, "B"), (1, "W"), (1, "B")):
            taken = (*characters, *built[1 - seat])
            free = [s for s, colour in enumerate(colours) if colour == world and s not in taken]
            characters.append(chance.pick(free))
        doctor = chance.pick(INNER)
        state = State(
            colours,
            handicap=4,
            phase="end",
            seat=chance.below(2),
            played=20,
            stacks=tuple(stacks),
            settlements=(set_of(built[0]), set_of(built[1])),
            characters=tuple(characters),
            panel=(chance.pick([spot for spot in PLACES if spot != doctor]), doctor),
        )
        if not any(has_line(state.held(seat)) for seat in (0, 1)):
            return state
