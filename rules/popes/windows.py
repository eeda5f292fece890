"""The windows for Buy Indulgence and Tactical Advantage."""

from collections.abc import Sequence, Sized
from dataclasses import replace

from rules.popes import dice, versions, war
from rules.popes.draft import Draft
from rules.popes.state import WINDOWS, Board, Task
from rules.sealed import Answers
from rules.values import PASS, Action, Seat


def card_for(task: Task) -> str:
    return "indulgence" if task.kind == "indulgence" else "advantage"


def audience(task: Task | None, hands: Sequence[Sized], board: Board | Draft) -> tuple[Seat, ...]:
    """Whoever has cards could answer, unless every copy lies in the discard pile."""
    if task is None or task.kind not in WINDOWS:
        return ()
    card = card_for(task)
    if board.discards.count(card) == board.box.faces[card].count:
        return ()
    return tuple(seat for seat, hand in enumerate(hands) if len(hand))


def answer(draft: Draft, task: Task, seat: Seat, action: Action) -> None:
    asked = audience(task, draft.hands, draft)
    answers = draft.seal(asked, seat, action)
    if answers is None:
        draft.do_next(task)
        return
    draft.revealed |= len(asked) > 1
    close(draft, task, tuple((giver, given) for giver, given in answers if given != PASS))


def close(draft: Draft, task: Task, played: Answers) -> None:
    if task.kind == "indulgence":
        _close_indulgence(draft, played)
    elif task.kind == "declare":
        _close_declarations(draft, task, played)
    else:
        _close_advantage(draft, task, played)


def _close_indulgence(draft: Draft, played: Answers) -> None:
    conflict = draft.conflict
    assert conflict
    if not played:
        war.break_out(draft, conflict)
        return
    # One is enough, so any others stay in their hands.
    seat, _ = played[0]
    draft.discard(seat, "indulgence")
    draft.conflict = None
    draft.tell("indulgence", seat=seat, card=conflict.card)


def _close_declarations(draft: Draft, task: Task, played: Answers) -> None:
    conflict = draft.conflict
    assert conflict
    # A second card forces the die to be rolled, so a third would change nothing.
    for seat, action in played[: 2 - len(conflict.declared)]:
        draft.discard(seat, "advantage")
        conflict = draft.conflict = replace(conflict, declared=(*conflict.declared, *action.words))
        if versions.wars_are_told_in_full(draft.rules):
            draft.tell("declare", seat=seat, result=action.words[0], target=conflict.sides[0])
        else:
            draft.tell("declare", seat=seat, result=action.words[0])
    if played and len(conflict.declared) == 1:
        draft.do_next(task)
    else:
        war.resolve_alone(draft, conflict)


def _close_advantage(draft: Draft, task: Task, played: Answers) -> None:
    roll = draft.roll
    assert roll
    for seat, action in played:
        direction, *side = action.words
        target = int(side[0]) if side else roll.seats[0]
        roll = draft.roll = roll.shifted(target, draft.box.shifts[direction])
        draft.discard(seat, "advantage")
        draft.tell("advantage", seat=seat, target=target, direction=direction)
    if played:
        # The window opens again, so that a card can be answered or added to.
        draft.do_next(task)
    elif draft.conflict:
        war.resolve(draft, draft.conflict, roll)
    else:
        dice.resolve(draft, roll)
