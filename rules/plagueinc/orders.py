"""Standing orders: the conditions under which each reaction card is played for its holder."""

from collections.abc import Callable, Mapping
from functools import lru_cache
from typing import TypeAlias

from rules.plagueinc import versions
from rules.plagueinc.board import controls, lands_in, on_board
from rules.plagueinc.box import Components
from rules.plagueinc.death import doomed
from rules.plagueinc.printed import MOST_EVENTS
from rules.plagueinc.state import Land, World
from rules.values import Action, Seat

LARGE = 6
"""The cities of a country that is worth a card by its size alone."""

ATTACKS = frozenset(
    {
        "divine-intervention",
        "immune-reaction",
        "new-trade-route",
        "olympics",
        "pilgrimage",
        "bomb-infected-cities",
        "execute-infected",
        "infected-refugees",
        "nuclear-strike",
    }
)
"""The events whose player may remove or move a rival's tokens."""

Condition: TypeAlias = Callable[[World, Seat, Action], bool]


def land_of(world: World, answer: Action) -> Land:
    """The country that an answer other than Neutralise is about."""
    assert world.window
    return world.land(world.window.country_of(answer))


def shifted(land: Land, changes: dict[Seat, int]) -> Land:
    tokens = tuple(count + changes.get(seat, 0) for seat, count in enumerate(land.tokens))
    return Land(land.country, tokens, land.room - sum(changes.values()))


def _hold(world: World, seat: Seat, answer: Action) -> bool:
    return False


def _always(world: World, seat: Seat, answer: Action) -> bool:
    return True


def _present(world: World, seat: Seat, answer: Action) -> bool:
    return land_of(world, answer).tokens[seat] > 0


def _in_control(world: World, seat: Seat, answer: Action) -> bool:
    return controls(land_of(world, answer), seat)


def _large(world: World, seat: Seat, answer: Action) -> bool:
    return world.box.countries[land_of(world, answer).country].cities >= LARGE


def _full(world: World, seat: Seat, answer: Action) -> bool:
    return not land_of(world, answer).room


def _gains_control(world: World, seat: Seat, answer: Action) -> bool:
    return controls(shifted(land_of(world, answer), {seat: 1, world.active: -1}), seat)


def _lost_control(world: World, seat: Seat, answer: Action) -> bool:
    assert world.window
    land = land_of(world, answer)
    before = shifted(land, {world.active: -world.window.countries.count(land.country)})
    return controls(before, seat) and not controls(land, seat)


def _new_continent(world: World, seat: Seat, answer: Action) -> bool:
    continent = world.box.countries[land_of(world, answer).country].continent
    return not any(land.tokens[seat] for land in lands_in(world, continent))


def _my_turn(world: World, seat: Seat, answer: Action) -> bool:
    return seat == world.active


def _attack(world: World, seat: Seat, answer: Action) -> bool:
    assert world.window
    assert world.window.played
    return seat == world.active or world.window.played.card in ATTACKS


CONDITIONS: dict[str, dict[str, Condition]] = {
    "absorb": {"always": _always, "control": _gains_control, "hold": _hold},
    "bird-migration": {
        "hold": _hold,
        "new-continent": _new_continent,
        "large": _large,
        "always": _always,
    },
    "cdc-alert": {"hold": _hold, "control": _lost_control, "present": _present, "full": _full},
    "emergency-care": {
        "control": _in_control,
        "present": _present,
        "large": _large,
        "always": _always,
        "hold": _hold,
    },
    "neutralise": {"hold": _hold, "my-turn": _my_turn, "attack": _attack, "always": _always},
}


def with_defaults(rules: int) -> dict[str, tuple[str, ...]]:
    """Each card's conditions, with its default under those rules first."""
    return {
        card: (default, *(name for name in CONDITIONS[card] if name != default))
        for card, default in versions.DEFAULT_ORDERS[rules].items()
    }


@lru_cache(maxsize=64)
def on_offer(rules: int, box: Components) -> Mapping[str, tuple[str, ...]]:
    return {card: names for card, names in with_defaults(rules).items() if box.events.get(card)}


def is_own_move(world: World, seat: Seat) -> bool:
    """Whether the open window is about the seat's own tokens, roll or event."""
    assert world.window
    return seat == (world.window.played.seat if world.window.played else world.active)


def calls_for(world: World, seat: Seat, answer: Action, condition: str) -> bool:
    """An order never answers its holder's own move."""
    holds = CONDITIONS[answer.words[0]][condition]
    return not is_own_move(world, seat) and holds(world, seat, answer)


def could_help(world: World, seat: Seat, answer: Action) -> bool:
    if not is_own_move(world, seat):
        return True
    if answer.words[0] == "neutralise":
        # Cancelling one's own event only makes room for the cards that two kills would bring.
        crowded = world.diseases[seat].events_held == MOST_EVENTS - 1
        return crowded and seat == world.active and len(doomed(world)) > 1
    land = land_of(world, answer)
    own = land.tokens[seat]
    best_rival = max(count for other, count in enumerate(land.tokens) if other != seat)
    if answer.words[0] == "emergency-care":
        return best_rival >= own or own == on_board(world, seat) > 1
    # Closing a country keeps a rival from overtaking, and only if the lead survives the Alert.
    assert world.window
    return 0 < best_rival <= own - world.window.countries.count(land.country)
