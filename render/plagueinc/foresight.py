"""What a choice would lead to, worked out from the chooser's own view."""

from functools import lru_cache
from typing import Literal, TypeAlias

from rules.plagueinc import PlagueInc, board, death, infection, start
from rules.plagueinc.cards import COUNTRIES, DIE_FACES
from rules.plagueinc.orders import shifted
from rules.plagueinc.state import Land, State, View, World
from rules.values import PASS, Action

End: TypeAlias = Literal["sure", "maybe"]

_GAME = PlagueInc()


@lru_cache(maxsize=16)
def _imagined(view: View) -> State:
    return _GAME.imagine(view, "foresight")


def legal_actions(view: View) -> list[Action]:
    return [] if view.seat is None else [*_GAME.actions(_imagined(view), view.seat)]


@lru_cache(maxsize=256)
def turn_end(view: View, action: Action) -> End | None:
    """Whether the action is the last choice of the viewer's turn, supposing that nobody reacts."""
    world = view.world
    if view.seat != world.active:
        return None
    # What follows a die or a blind draw depends on it, so those are judged by their worst case.
    if action.verb == "roll":
        last = set(death.doomed(world)) <= set(action.words)
        return "maybe" if last and not world.disease.events_ready else None
    if action.verb == "mutate":
        return None if infection.may_outbreak(world) or world.disease.events_ready else "maybe"
    if action.verb == "draw":
        discard = Action("discard", world.face_up[:1])
        return "maybe" if world.phase != "restart" and turn_end(view, discard) else None
    state = _GAME.perform(_imagined(view), world.active, action).state
    while state.world.window and state.world.number == world.number:
        state = _GAME.perform(state, _GAME.waiting(state)[0], PASS).state
    return "sure" if state.world.ending or state.world.number != world.number else None


def reach(world: World, country: str) -> str:
    """Whether the active player could infect the country now, or else what stops them."""
    land = [Land.holding(country, (0,) * len(world.diseases))]
    if board.alert_on(world, country):
        return "alert"
    if not board.connected(world, world.active, land):
        return "unconnected"
    return "open" if board.tolerated(world, world.active, land) else COUNTRIES[country].climate


def arrival(world: World, land: Land) -> str:
    """The most notable result of one more token of the active player's."""
    seat = world.active
    after = shifted(land, {seat: 1})
    if not after.room:
        rolls = board.controls(after, seat) or death.anyone_present_rolls(world)
        return "roll" if rolls and world.phase != "end" else "fill"
    if board.controllers(after) == (seat,) != board.controllers(land):
        return "control"
    return "share" if board.controls(after, seat) > board.controls(land, seat) else "none"


def kill_percent(world: World) -> int:
    return round(100 * min(death.lethality(world), DIE_FACES) / DIE_FACES)


def budget(view: View) -> int:
    """The DNA that the viewer can expect to have when they next may evolve."""
    world, seat = view.world, view.seat
    assert seat is not None
    collected = seat == world.active and world.phase in ("country", "drawn", "evolution")
    return world.diseases[seat].dna + (
        0 if collected or world.ending else start.income(world, seat)
    )
