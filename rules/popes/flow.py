"""Carries out an action, and then the agenda, until somebody has something to decide."""

from rules.popes import dice, plays, specials, war, windows
from rules.popes.draft import Draft
from rules.popes.legal import KEEP, actions
from rules.popes.options import LAST_PLAGUE_ROUND
from rules.popes.state import WINDOWS, State, Task
from rules.values import Action, Seat, Step


def perform(state: State, seat: Seat, action: Action) -> Step[State]:
    draft = Draft(state)
    task = _take_task(draft)
    if task.kind in WINDOWS:
        windows.answer(draft, task, seat, action)
    else:
        _decide(draft, task, action)
    while len(draft.living) > 1 and draft.plague_rounds < LAST_PLAGUE_ROUND:
        if not draft.agenda:
            _pass_turn(draft)
        elif _is_awaited(draft, draft.agenda[0]):
            return draft.step()
        else:
            _run(draft, _take_task(draft))
    draft.agenda = ()
    return draft.step()


def _take_task(draft: Draft) -> Task:
    task, draft.agenda = draft.agenda[0], draft.agenda[1:]
    return task


def _decide(draft: Draft, task: Task, action: Action) -> None:
    seat = task.seat
    match action:
        case ("roll", _):
            dice.roll_for_turn(draft, seat)
        case ("play", (card, *target)):
            plays.play(draft, seat, card, int(target[0]) if target else None)
        case ("discard", (card,)):
            plays.discard(draft, seat, card)
        case ("build", (name,)):
            plays.build(draft, seat, name)
        case ("enemy", (enemy,)) if draft.conflict:
            war.name_enemy(draft, draft.conflict, int(enemy))
        case ("destroy", (name,)) if task.victim is not None:
            draft.lose_improvement(task.victim, name)
        case ("move", (source, target)):
            specials.move_pestilence(draft, task, int(source), int(target))
        case ("inquisition", (target,)):
            specials.send_inquisition(draft, seat, int(target))
        case ("ship", (target,)):
            specials.land_ship(draft, seat, int(target))
        case ("keep", _) if task.kind == "escape":
            draft.tell("inquisition-kept", seat=seat)


def _is_awaited(draft: Draft, task: Task) -> bool:
    match task.kind:
        case "trial" | "refill" | "begin" | "double-ones":
            return False
        case "indulgence" | "advantage" | "declare":
            return bool(windows.audience(task, draft.hands, draft))
        case "destroy" if task.victim is not None:
            return len(draft.towns[task.victim].improvements) > 1
        case "pestilence" | "one-pestilence" | "escape":
            return actions(draft.board(), task, ()) != [KEEP]
    return True


def _run(draft: Draft, task: Task) -> None:
    match task.kind:
        case "trial":
            dice.stand_trial(draft, task.seat)
        case "refill":
            specials.refill(draft, task.seat)
        case "double-ones":
            dice.suffer_double_ones(draft, task.seat)
        case "begin":
            _begin_turn(draft, task.seat)
        case "indulgence" | "advantage" | "declare":
            windows.close(draft, task, ())
        case "destroy" if task.victim is not None:
            for only in draft.towns[task.victim].improvements:
                draft.lose_improvement(task.victim, only)


def _pass_turn(draft: Draft) -> None:
    if draft.first_plagued is not None and _comes_round_to(draft, draft.first_plagued):
        draft.plague_rounds += 1
    if draft.plague_rounds < LAST_PLAGUE_ROUND:
        _begin_turn(draft, draft.active + 1)


def _comes_round_to(draft: Draft, seat: Seat) -> bool:
    """Whether the turn reaches or skips this seat on its way to the next living town."""
    after, places = draft.active + 1, len(draft.towns)
    return (seat - after) % places <= (_next_living(draft, after) - after) % places


def _begin_turn(draft: Draft, seat: Seat) -> None:
    draft.active = _next_living(draft, seat)
    draft.turn += 1
    draft.unmoved = ()
    draft.agenda = (Task("roll", draft.active),)


def _next_living(draft: Draft, seat: Seat) -> Seat:
    """This seat, or else the first living one after it."""
    return min(draft.living, key=lambda other: (other - seat) % len(draft.towns))
