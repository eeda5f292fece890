"""Names the rule that an illegal action breaks."""

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.popes import versions
from rules.popes.box import BUILDINGS
from rules.popes.legal import blocker, templars_on_trial
from rules.popes.state import WINDOWS, Board, Task
from rules.popes.windows import card_for
from rules.values import Action, Seat

_VERBS = {
    "roll": ("roll",),
    "act": ("play", "discard", "build"),
    "enemy": ("enemy",),
    "destroy": ("destroy",),
    "pestilence": ("move", "keep"),
    "one-pestilence": ("move", "keep"),
    "inquisition": ("inquisition",),
    "escape": ("inquisition", "keep"),
    "ship": ("ship",),
    "indulgence": ("indulgence", "pass"),
    "advantage": ("advantage", "pass"),
    "declare": ("advantage", "pass"),
}


def refusal(board: Board, task: Task, hand: tuple[str, ...], action: Action) -> RuleError:
    try:
        _check(board, task, hand, action)
    except RuleError as error:
        return error
    return IllegalAction("not-now", text=str(action))


def _check(board: Board, task: Task, hand: tuple[str, ...], action: Action) -> None:
    verb, words = action
    if task.kind == "act" and verb in ("advantage", "indulgence") and verb in hand:
        raise IllegalAction("response-card", card=verb)
    if verb not in _VERBS[task.kind]:
        raise IllegalAction("other-step", step=task.kind)
    if task.kind in WINDOWS and verb != "pass" and card_for(task) not in hand:
        raise IllegalAction("not-in-hand", card=card_for(task))
    if verb in ("play", "discard") and words:
        _check_card(board, task.seat, hand, action)
    elif verb == "build":
        _check_building(board, task.seat, words)
    elif verb == "destroy" and task.victim is not None:
        owned = board.towns[task.victim].improvements
        raise IllegalAction("not-owned", seat=task.victim, improvements=owned)
    elif verb == "advantage":
        kind = "lone-war" if task.kind == "declare" else "war" if board.conflict else "roll"
        raise IllegalAction("advantage-words", roll=kind)
    elif verb in ("enemy", "move", "inquisition", "ship") and words:
        _check_aim(board, task, verb, [_living_seat(board, word) for word in words])


def _check_card(board: Board, seat: Seat, hand: tuple[str, ...], action: Action) -> None:
    verb, words = action
    towns = [word for word in words[1:] if word[-1:].isdigit()]
    name = _card_named(board, hand, [word for word in words if word not in towns] or [words[0]])
    face = board.box.faces[name]
    if name not in hand:
        raise IllegalAction("not-in-hand", card=name)
    if verb == "play" and face.kind == "response":
        raise IllegalAction("response-card", card=name)
    is_knights = face.kind == "knights"
    if towns and (verb == "discard" or not (face.needs_target or is_knights)):
        raise IllegalAction("no-target", card=name)
    is_given = is_knights and towns not in ([], [str(seat)])
    if is_given and not versions.knights_may_be_given(board.rules):
        raise IllegalAction("knights-at-home", card=name)
    targets = [_living_seat(board, word) for word in towns]
    for target in targets or ([seat] if is_knights else board.living):
        if improvement := blocker(board, name, target):
            rule = "has-knights" if is_knights else "blocked"
            raise IllegalAction(rule, seat=target, card=name, improvement=improvement)


def _card_named(board: Board, hand: tuple[str, ...], words: list[str]) -> str:
    """The card that the words spell or begin, and a held one if they could mean several."""
    cards = [name for name in board.box.faces if name not in BUILDINGS]
    typed = "-".join(words)
    if named := [typed] if typed in cards else [name for name in cards if name.startswith(typed)]:
        return next((name for name in named if name in hand), named[0])
    for length in (2, 1):
        if "-".join(words[:length]) in cards:
            town = " ".join(words[length:])
            raise UnknownAction("no-such-seat", text=town, last=len(board.towns) - 1)
    raise UnknownAction("no-such-card", text=" ".join(words), cards=tuple(dict.fromkeys(hand)))


def _check_building(board: Board, seat: Seat, words: tuple[str, ...]) -> None:
    if board.plague and board.options.prosperity_building:
        raise IllegalAction("no-building-in-plague")
    if not words:
        raise IllegalAction("nothing-to-build")
    name = next((name for name in BUILDINGS if name.startswith(words[0])), None)
    if name is None:
        raise UnknownAction("no-such-improvement", text=words[0])
    if name in board.towns[seat].improvements:
        raise IllegalAction("already-owned", improvement=name)
    if name not in board.supply:
        raise IllegalAction("none-left", improvement=name)


def _check_aim(board: Board, task: Task, verb: str, seats: list[Seat]) -> None:
    if verb == "enemy" and seats[0] in (task.seat, board.active):
        raise IllegalAction("enemy")
    if verb == "move" and not board.unmoved[seats[0]]:
        rule = "moved-once" if board.towns[seats[0]].pestilence else "no-pestilence"
        raise IllegalAction(rule, seat=seats[0])
    if verb == "move" and seats[1:] == seats[:1]:
        raise IllegalAction("must-change-hands")
    on_trial = templars_on_trial(board)
    if verb == "inquisition" and on_trial and seats[0] not in on_trial:
        raise IllegalAction("templar-trial", seat=on_trial[0])
    if verb == "inquisition" and seats == [task.seat]:
        raise IllegalAction("already-accused")


def _living_seat(board: Board, word: str) -> Seat:
    if word not in map(str, range(len(board.towns))):
        raise UnknownAction("no-such-seat", text=word, last=len(board.towns) - 1)
    if not board.towns[int(word)].alive:
        raise IllegalAction("eliminated", seat=int(word))
    return int(word)
