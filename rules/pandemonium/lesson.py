"""One round in which Ankara is walled in and held back, and then its eradication."""

from dataclasses import replace
from functools import cache

from rules.pandemonium.box import house_box
from rules.pandemonium.flow import perform
from rules.pandemonium.grid import each, union
from rules.pandemonium.options import Options
from rules.pandemonium.setup import set_up
from rules.pandemonium.state import Character, Epidemic, Progress, State
from rules.pandemonium.versions import LATEST
from rules.stages import Stage
from rules.tuples import without
from rules.values import Action

_COUNTRIES = ("ankara", "scotland", "portugal", "poland", "tunis", "france")
_CHARACTERS = ("blue", "yellow", "bishop", "blue", "soldier", "alchemist")
_YELLOW_CHIPS = 3
_GAPS = ("place q9", "place p13", "place q15")


@cache
def lesson() -> tuple[Stage, ...]:
    return (
        Stage("goal", position=_opening()),
        Stage("cards", ("use monk monk",)),
        Stage("wall", _GAPS),
        Stage("second-gap", _GAPS),
        Stage("last-gap", _GAPS, is_puzzle=True),
        Stage("control", ("end",), replies=_rival_places("d14", "c15")),
        Stage("colour", ("take 2 monk monk",)),
        Stage("next-round", ("end",), replies=_rival_places("j16")),
        Stage("danger", ("use monk monk",)),
        Stage("list", ("chip ankara",)),
        Stage("round", ("end",)),
        Stage("eradicate", ("eradicate ankara yellow",), is_puzzle=True),
        Stage("won"),
    )


def _rival_places(*spaces: str) -> tuple[str, ...]:
    return ("use monk monk", *(f"place {space}" for space in spaces), "end")


def _opening() -> State:
    """Ankara has spread once, and the rival has opened the second round."""
    box = house_box()
    state = set_up(2, "lesson", Options(), LATEST, box)
    table, board = state.table, box.board
    ankara, *others = (Epidemic((name,), board.foci[name]) for name in _COUNTRIES)
    ring = list(each(board.around(ankara.area)))
    black, yellow = ring[_YELLOW_CHIPS:], ring[:_YELLOW_CHIPS]
    counts = (len(black), len(yellow), 0, 0)
    deck = box.deck.beside(table.bag)
    for card in _CHARACTERS:
        deck = without(deck, card)
    table = table._replace(
        round=2,
        turn=Progress(number=7, seat=1),
        chips=(union(black), union(yellow), 0, 0),
        epidemics=(ankara._replace(area=ankara.area | union(ring)), *others),
        characters=tuple(map(Character, _CHARACTERS)),
        bag=tuple(held - drawn for held, drawn in zip(table.bag, counts, strict=True)),
        deck=deck,
        unseen_countries=tuple(sorted(set(board.foci) - set(_COUNTRIES))),
    )
    state = replace(state, table=table)
    for line in _rival_places("e10", "e11", "f11"):
        state = perform(state, Action.of(line)).state
    return state
