"""Names the rule that an illegal action breaks."""

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.popes.cards import CARDS, IMPROVEMENTS
from rules.popes.choices import blocker, templar_on_trial
from rules.popes.responses import card_for
from rules.popes.state import WINDOWS, Board, Task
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
    if verb not in _VERBS[task.kind]:
        raise IllegalAction("other-step", step=task.kind)
    if task.kind in WINDOWS and verb != "pass" and card_for(task) not in hand:
        raise IllegalAction("not-in-hand", card=card_for(task))
    if verb in ("play", "discard") and words:
        _check_card(board, hand, verb, words)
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


def _check_card(board: Board, hand: tuple[str, ...], verb: str, words: tuple[str, ...]) -> None:
    targets = [word for word in words[1:] if word[-1:].isdigit()]
    typed = "-".join(word for word in words if word not in targets)
    named = [name for name in CARDS if name == typed] or [n for n in CARDS if n.startswith(typed)]
    name = next((name for name in named if name in hand), named[0] if named else None)
    if name is None and words[0] in CARDS:
        raise UnknownAction("no-such-seat", text=words[1], last=len(board.towns) - 1)
    if name is None:
        raise UnknownAction("no-such-card", text=typed, cards=tuple(dict.fromkeys(hand)))
    if name not in hand:
        raise IllegalAction("not-in-hand", card=name)
    if verb == "play" and CARDS[name].kind == "response":
        raise IllegalAction("response-card", card=name)
    if targets and verb == "play" and CARDS[name].kind == "knights":
        raise IllegalAction("knights-at-home", card=name)
    if targets and (verb == "discard" or not CARDS[name].has_target):
        raise IllegalAction("no-target", card=name)
    for target in [_living_seat(board, word) for word in targets] or board.living:
        if improvement := blocker(board, name, target):
            raise IllegalAction("blocked", seat=target, card=name, improvement=improvement)


def _check_building(board: Board, seat: Seat, words: tuple[str, ...]) -> None:
    if board.plague and board.options.prosperity_building:
        raise IllegalAction("no-building-in-plague")
    if not words:
        raise IllegalAction("nothing-to-build")
    name = next((name for name in IMPROVEMENTS if name.startswith(words[0])), None)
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
    if verb == "inquisition" and (templar := templar_on_trial(board)) is not None:
        raise IllegalAction("templar-trial", seat=templar)
    if verb == "inquisition" and seats == [task.seat]:
        raise IllegalAction("already-accused")


def _living_seat(board: Board, word: str) -> Seat:
    if word not in map(str, range(len(board.towns))):
        raise UnknownAction("no-such-seat", text=word, last=len(board.towns) - 1)
    if not board.towns[int(word)].alive:
        raise IllegalAction("eliminated", seat=int(word))
    return int(word)
