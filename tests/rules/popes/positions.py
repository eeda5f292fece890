"""Positions of Of Popes & Plagues, set up by hand and played with chosen dice."""

from collections import Counter
from dataclasses import replace

from rules import GAMES
from rules.popes.box import BUILDINGS, SPECIALS, Components, house_box
from rules.popes.state import Task, Town
from rules.popes.view import face_up
from tests.rules.driver import Driver

POPES = GAMES["popes"]


def position(
    players=3,
    *,
    step="act",
    hands=None,
    population=None,
    improvements=None,
    pestilence=None,
    top=(),
    options=None,
    rules=None,
    box=None,
    **board_fields,
):
    """Seat 0 is at `step`. A seat with no given hand holds one gift, and `top` is drawn first."""
    start = POPES.start(players, "position", options or {}, rules=rules, box=box)
    towns = tuple(
        Town(
            (population or {}).get(seat, 50),
            tuple((improvements or {}).get(seat, ())),
            (pestilence or {}).get(seat, 0),
            fell_among=players * ((population or {}).get(seat) == 0),
        )
        for seat in range(players)
    )
    held = tuple(
        tuple(sorted((hands or {}).get(seat, ["trade"] * town.alive)))
        for seat, town in enumerate(towns)
    )
    built = Counter(name for town in towns for name in town.improvements if name in BUILDINGS)
    supply = tuple((Counter(start.board.supply) - built).elements())
    fields = {"towns": towns, "supply": supply, "agenda": (Task(step, 0),)} | board_fields
    board = replace(start.board, **fields)
    rest = Counter(board.box.deck) - Counter(
        [*face_up(board), *top, *(c for hand in held for c in hand)]
    )
    pile = (*top, *sorted(rest.elements(), key=lambda card: card in SPECIALS))
    state = replace(start, board=board, hands=held, pile=pile)
    POPES.audit(state)
    return state


def box_with(**changes):
    """Our own box, with some keys of some cards or buildings changed."""
    data = house_box().data()
    for name, keys in changes.items():
        data["improvements" if name in BUILDINGS else "cards"][name] |= keys
    return Components.model_validate(data)


class PopesDriver(Driver):
    def __init__(self, *args, **kwargs):
        super().__init__(POPES, position(*args, **kwargs))

    def roll(self, *dice):
        return self.play("roll", dice=dice)

    @property
    def board(self):
        return self.state.board

    @property
    def populations(self):
        return [town.population for town in self.board.towns]

    @property
    def pestilence(self):
        return [town.pestilence for town in self.board.towns]

    @property
    def awaited(self):
        return self.board.task.kind, self.board.task.seat

    def improvements(self, seat):
        return list(self.board.towns[seat].improvements)
