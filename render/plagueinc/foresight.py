"""What a choice would lead to, worked out from the chooser's own view."""

from functools import lru_cache

from rules.plagueinc import board, death, legal, start
from rules.plagueinc.orders import shifted
from rules.plagueinc.printed import DIE_FACES
from rules.plagueinc.state import Land, World
from rules.plagueinc.view import View, imagine
from rules.values import Action


@lru_cache(maxsize=64)
def legal_actions(view: View) -> tuple[Action, ...]:
    return () if view.seat is None else tuple(legal.actions(imagine(view, "foresight"), view.seat))


def offered(world: World) -> tuple[str, ...]:
    """The countries that may be taken, other than blind."""
    drawn = world.progress.drawn
    return (drawn,) if drawn and world.phase == "drawn" else world.face_up


def reach(world: World, country: str) -> str:
    """Whether the active player could infect the country now, or else what stops them."""
    land = [world.empty_land(country)]
    if board.alert_on(world, country):
        return "alert"
    if not board.connected(world, world.active, land):
        return "unconnected"
    if not board.tolerated(world, world.active, land):
        return world.box.countries[country].climate
    return "open"


def prospect(world: World, country: str) -> str:
    """The same, for a country that is yet to be placed."""
    if not board.fits(world, country):
        return "full"
    return "open" if world.phase == "restart" else reach(world, country)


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


def tokens_to_place(world: World) -> int:
    return min(world.progress.to_place, board.supply(world, world.active))


def kill_percent(world: World) -> int:
    return round(100 * min(death.lethality(world), DIE_FACES) / DIE_FACES)


def budget(view: View) -> int:
    """The DNA that the viewer can expect to have when they next may evolve."""
    world, seat = view.world, view.seat
    assert seat is not None
    collected = seat == world.active and world.phase in ("country", "drawn", "evolution")
    income = 0 if collected or world.ending else start.income(world, seat)
    return world.diseases[seat].dna + income
