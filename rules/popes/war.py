"""Wars and Crusades, from the moment that nobody has bought them off."""

from dataclasses import replace

from rules.popes.cards import CARDS
from rules.popes.draft import Draft
from rules.popes.state import Conflict, Roll, Task, Town
from rules.values import Seat


def name_enemy(draft: Draft, conflict: Conflict, enemy: Seat) -> None:
    (target,) = conflict.sides
    draft.conflict = replace(conflict, sides=(target, enemy))
    draft.tell("enemy", seat=target, target=enemy)
    draft.do_next(Task("indulgence", target))


def break_out(draft: Draft, conflict: Conflict) -> None:
    if CARDS[conflict.card].kind == "crusade":
        _crusade(draft, conflict)
    elif len(conflict.sides) == 1:
        draft.do_next(Task("declare", conflict.sides[0]))
    else:
        _roll(draft, conflict, shifts=(0, 0))


def _crusade(draft: Draft, conflict: Conflict) -> None:
    card, (target,) = CARDS[conflict.card], conflict.sides
    draft.conflict = None
    changes = {target: -card.amount}
    if card.takes:
        changes[draft.active] = changes.get(draft.active, 0) + card.amount
    draft.change(changes, "card")


def _roll(draft: Draft, conflict: Conflict, shifts: tuple[int, ...]) -> None:
    roll = draft.roll = Roll("war", conflict.sides, (draft.die(), draft.die()), shifts)
    for seat, die, total in zip(roll.seats, roll.dice, totals(roll, draft.towns), strict=True):
        draft.tell("war-roll", seat=seat, die=die, total=total)
    draft.do_next(Task("advantage", conflict.sides[0]))


def totals(roll: Roll, towns: tuple[Town, ...]) -> list[int]:
    sides = zip(roll.seats, roll.dice, roll.shifts, strict=True)
    return [die + shift + towns[seat].strength for seat, die, shift in sides]


def resolve(draft: Draft, conflict: Conflict, roll: Roll) -> None:
    card = CARDS[conflict.card]
    first, second = totals(roll, draft.towns)
    if first == second:
        draft.tell("war-tie")
        draft.change(dict.fromkeys(conflict.sides, -card.winner_amount), "card")
        if all(draft.towns[side].alive for side in conflict.sides):
            _roll(draft, conflict, roll.shifts)
        else:
            draft.conflict = None
        return
    winner, loser = conflict.sides if first > second else conflict.sides[::-1]
    draft.conflict = None
    draft.tell("war-won", seat=winner)
    if card.destroys:
        survives = draft.towns[winner].population > card.winner_amount
        draft.do_next(Task("destroy", winner if survives else draft.active, loser))
    draft.change({winner: -card.winner_amount, loser: -card.amount}, "card")


def resolve_alone(draft: Draft, conflict: Conflict) -> None:
    """With two players the target rolls alone, unless one card declares the result."""
    card, (target,) = CARDS[conflict.card], conflict.sides
    draft.conflict = None
    if len(conflict.declared) == 1:
        won = conflict.declared[0] == "even"
    else:
        die = draft.die()
        draft.roll = Roll("lone-war", (target,), (die,), (0,))
        draft.tell("lone-war-roll", seat=target, die=die)
        won = die % 2 == 0
    draft.tell("war-won" if won else "war-lost", seat=target)
    if card.destroys and not won:
        draft.do_next(Task("destroy", draft.active, target))
    draft.change({target: -card.winner_amount if won else -card.amount}, "card")
