"""Wars and Crusades, from the moment that nobody has bought them off."""

from dataclasses import replace

from rules.popes import versions
from rules.popes.draft import Draft
from rules.popes.state import Board, Conflict, Roll, Task
from rules.values import Seat


def name_enemy(draft: Draft, conflict: Conflict, enemy: Seat) -> None:
    (target,) = conflict.sides
    draft.conflict = replace(conflict, sides=(target, enemy))
    draft.tell("enemy", seat=target, target=enemy)
    draft.do_next(Task("indulgence", target))


def break_out(draft: Draft, conflict: Conflict) -> None:
    if draft.box.faces[conflict.card].kind == "crusade":
        _crusade(draft, conflict)
    elif len(conflict.sides) == 1:
        draft.do_next(Task("declare", conflict.sides[0]))
    else:
        _roll(draft, conflict, shifts=(0, 0))


def _crusade(draft: Draft, conflict: Conflict) -> None:
    face, (target,) = draft.box.faces[conflict.card], conflict.sides
    draft.conflict = None
    changes = {target: -face.loss}
    if face.gain:
        changes[draft.active] = changes.get(draft.active, 0) + face.gain
    draft.change(changes, "card")


def _roll(draft: Draft, conflict: Conflict, shifts: tuple[int, ...]) -> None:
    roll = draft.roll = Roll("war", conflict.sides, (draft.die(), draft.die()), shifts)
    sides = zip(roll.seats, roll.dice, shifts, totals(draft, roll), strict=True)
    for seat, die, shift, total in sides:
        if versions.wars_are_told_in_full(draft.rules):
            owned = draft.towns[seat].improvements
            arms = tuple(name for name in owned if draft.box.faces[name].war)
            draft.tell("war-roll", seat=seat, die=die, total=total, improvements=arms, shift=shift)
        else:
            draft.tell("war-roll", seat=seat, die=die, total=total)
    draft.do_next(Task("advantage", conflict.sides[0]))


def totals(board: Board | Draft, roll: Roll) -> list[int]:
    sides = zip(roll.seats, roll.dice, roll.shifts, strict=True)
    return [die + shift + board.towns[seat].strength(board.box) for seat, die, shift in sides]


def resolve(draft: Draft, conflict: Conflict, roll: Roll) -> None:
    face = draft.box.faces[conflict.card]
    first, second = totals(draft, roll)
    if first == second:
        draft.tell("war-tie")
        draft.change(dict.fromkeys(conflict.sides, -face.winner_loss), "card")
        if all(draft.towns[side].alive for side in conflict.sides):
            _roll(draft, conflict, roll.shifts)
        else:
            draft.conflict = None
        return
    winner, loser = conflict.sides if first > second else conflict.sides[::-1]
    draft.conflict = None
    draft.tell("war-won", seat=winner)
    if face.destroys:
        survives = draft.towns[winner].population > face.winner_loss
        draft.do_next(Task("destroy", winner if survives else draft.active, loser))
    draft.change({winner: -face.winner_loss, loser: -face.loss}, "card")


def resolve_alone(draft: Draft, conflict: Conflict) -> None:
    """With two players the target rolls alone, unless one card declares the result."""
    face, (target,) = draft.box.faces[conflict.card], conflict.sides
    draft.conflict = None
    if len(conflict.declared) == 1:
        won = conflict.declared[0] == "even"
    else:
        die = draft.die()
        draft.roll = Roll("lone-war", (target,), (die,), (0,))
        draft.tell("lone-war-roll", seat=target, die=die)
        won = die % 2 == 0
    draft.tell("war-won" if won else "war-lost", seat=target)
    if face.destroys and not won:
        draft.do_next(Task("destroy", draft.active, target))
    draft.change({target: -face.winner_loss if won else -face.loss}, "card")
