"""Steps 1 and 2 of a turn: the Prosperity or Plague roll, and the Inquisition's roll."""

from typing import Literal

from rules.popes import versions
from rules.popes.draft import Draft
from rules.popes.options import DOUBLE_ONES_LOSS, INQUISITION_ESCAPE, LOWEST_GUILTY
from rules.popes.state import Board, Roll, Task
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


def total(roll: Roll) -> int:
    return sum(roll.dice) + roll.shifts[0]


def clears(roll: Roll) -> bool:
    """Whether the roller may send the Inquisition on."""
    return roll.kind == "inquisition" and total(roll) >= INQUISITION_ESCAPE


def population_change(board: Board | Draft, roll: Roll) -> int:
    """What the roll does to its roller."""
    if roll.double_ones:
        return -DOUBLE_ONES_LOSS
    if roll.kind == "inquisition":
        is_free = clears(roll) or _is_spared(board.rules, roll)
        return 0 if is_free else -board.box.cards.inquisition.loss
    health = board.towns[roll.seats[0]].health(board.box)
    return health + (total(roll) if roll.kind == "prosperity" else -total(roll))


def _is_spared(rules: int, roll: Roll) -> bool:
    return versions.inquisition_spares_low_totals(rules) and total(roll) < LOWEST_GUILTY


def resolve(draft: Draft, roll: Roll) -> None:
    """The result comes first, and then moving Pestilence. Double ones turn that round."""
    (seat,) = roll.seats
    town = draft.towns[seat]
    if roll.double_ones and versions.pestilence_moves_before_double_ones(draft.rules):
        draft.do_next(Task("double-ones", seat))
        _offer_pestilence(draft, seat)
        return
    if roll.doubles:
        _offer_pestilence(draft, seat)
    if roll.double_ones:
        suffer_double_ones(draft, seat)
    elif roll.kind != "inquisition":
        change = population_change(draft, roll)
        built, pestilence = town.bonus(draft.box), town.penalty(draft.box)
        draft.change({seat: change}, roll.kind, built=built, pestilence=pestilence)
    elif clears(roll):
        draft.tell("acquitted", seat=seat)
        draft.do_next(Task("escape", seat))
    elif _is_spared(draft.rules, roll):
        draft.tell("spared", seat=seat)
    else:
        draft.change({seat: population_change(draft, roll)}, "inquisition")


def suffer_double_ones(draft: Draft, seat: Seat) -> None:
    if draft.towns[seat].alive:
        draft.change({seat: -DOUBLE_ONES_LOSS}, "double-ones")
    draft.fetch_ship(seat, "double-ones")


def _offer_pestilence(draft: Draft, seat: Seat) -> None:
    draft.unmoved = tuple(town.pestilence for town in draft.towns)
    draft.do_next(Task("pestilence", seat))
