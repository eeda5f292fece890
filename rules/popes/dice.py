"""Steps 1 and 2 of a turn: the Prosperity or Plague roll, and the Inquisition's roll."""

from typing import Literal

from rules.popes.cards import CARDS
from rules.popes.draft import Draft
from rules.popes.state import DOUBLE_ONES_LOSS, INQUISITION_ESCAPE, Roll, Task, Town
from rules.values import Seat


def roll_for_turn(draft: Draft, seat: Seat) -> None:
    draft.do_next(Task("trial", seat), Task("refill", seat), Task("act", seat))
    _roll(draft, seat, "plague" if draft.plague else "prosperity")


def stand_trial(draft: Draft, seat: Seat) -> None:
    if draft.inquisition == seat:
        _roll(draft, seat, "inquisition")


def _roll(draft: Draft, seat: Seat, kind: Literal["prosperity", "plague", "inquisition"]) -> None:
    roll = draft.roll = Roll(kind, (seat,), (draft.die(), draft.die()), (0,))
    draft.tell("roll", seat=seat, purpose=kind, first=roll.dice[0], second=roll.dice[1])
    if roll.double_ones:
        # Nothing modifies double ones, so there is nothing to answer.
        resolve(draft, roll)
    else:
        draft.do_next(Task("advantage", seat))


def population_change(roll: Roll, town: Town, shift: int = 0) -> int:
    """What the roll does to its roller, with `shift` more from Tactical Advantage."""
    total = sum(roll.dice) + roll.shifts[0] + shift
    if roll.double_ones:
        return -DOUBLE_ONES_LOSS
    if roll.kind == "inquisition":
        return 0 if total >= INQUISITION_ESCAPE else -CARDS["inquisition"].amount
    return town.health + (total if roll.kind == "prosperity" else -total)


def resolve(draft: Draft, roll: Roll) -> None:
    """The result comes first, then moving Pestilence, and then the Death Ship."""
    (seat,) = roll.seats
    town = draft.towns[seat]
    change = population_change(roll, town)
    if roll.doubles:
        draft.unmoved = tuple(other.pestilence for other in draft.towns)
        draft.do_next(Task("pestilence", seat))
    if roll.double_ones:
        draft.change({seat: change}, "double-ones")
        draft.fetch_ship(seat, "double-ones")
    elif roll.kind != "inquisition":
        built = town.health + town.pestilence
        draft.change({seat: change}, roll.kind, built=built, pestilence=town.pestilence)
    elif change:
        draft.change({seat: change}, "inquisition")
    else:
        draft.tell("acquitted", seat=seat)
        draft.do_next(Task("escape", seat))
