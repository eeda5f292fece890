"""Three turns from Prosperity into the Plague, and then a War that wins the game."""

from collections import Counter
from dataclasses import replace
from functools import cache

from rules.popes.box import house_box
from rules.popes.options import Options
from rules.popes.setup import set_up
from rules.popes.state import Board, State, Task, Town
from rules.popes.versions import LATEST
from rules.popes.view import face_up
from rules.stages import Stage

Cards = tuple[str, ...]

_PLAYERS = 3
_SEED = "lesson 0"
"""Its first dice hold no double ones, which would bring rules that the lesson leaves out."""


@cache
def lesson() -> tuple[Stage, ...]:
    rivals_prepare = ("roll", "build aqueduct", "roll", "play crusade 0")
    return (
        Stage("goal", ("roll",), position=_opening(), players=_PLAYERS),
        Stage("build", ("build walls",), replies=rivals_prepare),
        Stage("orders", ("roll",)),
        Stage("attack", ("play drought 2",), replies=("roll", "build sewer", "roll", "ship 0")),
        Stage("plague", ("roll",)),
        Stage("gift", ("play trade 0",)),
        Stage("later"),
        Stage("war", ("play major-war 1", "play major-war 2"), position=_end(), is_puzzle=True),
        Stage("won"),
    )


def _opening() -> State:
    hands = (
        ("drought", "drought", "indulgence", "trade", "trade"),
        ("earthquake", "famine", "fire", "flood", "harvest"),
        ("crusade", "famine", "fire", "flood", "harvest"),
    )
    return _dealt(
        _start().board,
        hands,
        top=("trade", "vikings", "vikings", "trade", "ship", "famine", "drought"),
    )


def _end() -> State:
    board = _start().board
    towns = (Town(14, ("walls",)), Town(9, ("aqueduct",)), Town(7))
    built = Counter(name for town in towns for name in town.improvements)
    board = replace(
        board,
        towns=towns,
        supply=tuple((Counter(board.supply) - built).elements()),
        agenda=(Task("act", 0),),
        turn=25,
        plague=True,
        first_plagued=0,
        plague_rounds=6,
    )
    hands = (
        ("drought", "drought", "major-war", "trade", "trade", "trade"),
        ("earthquake", "fire", "flood", "harvest", "harvest"),
        ("earthquake", "fire", "flood", "harvest", "harvest"),
    )
    return _dealt(board, hands)


def _start() -> State:
    return set_up(_PLAYERS, _SEED, Options(), LATEST, house_box())


def _dealt(board: Board, hands: tuple[Cards, ...], top: Cards = ()) -> State:
    out = Counter([*face_up(board), *top, *(card for hand in hands for card in hand)])
    rest = Counter(board.box.deck) - out
    return replace(_start(), board=board, hands=hands, pile=(*top, *rest.elements()))
