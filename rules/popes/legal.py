"""The legal actions for each task, from the board and the deciding seat's hand."""

from rules.popes import versions
from rules.popes.box import BUILDINGS, KNIGHTS
from rules.popes.state import Board, Task
from rules.popes.windows import card_for
from rules.values import PASS, Action, Seat

ROLL = Action("roll")
KEEP = Action("keep")


def actions(board: Board, task: Task, hand: tuple[str, ...]) -> list[Action]:
    match task.kind:
        case "roll":
            return [ROLL]
        case "act":
            return _turn_actions(board, task.seat, hand)
        case "enemy":
            return _aimed("enemy", [s for s in board.living if s not in (task.seat, board.active)])
        case "destroy":
            assert task.victim is not None
            return [Action("destroy", (name,)) for name in board.towns[task.victim].improvements]
        case "pestilence" | "one-pestilence":
            return [*_pestilence_moves(board, task.seat), KEEP]
        case "inquisition":
            return _aimed("inquisition", _accusable(board))
        case "escape":
            return [*_aimed("inquisition", [s for s in _accusable(board) if s != task.seat]), KEEP]
        case "ship":
            return _aimed("ship", list(board.living))
        case _:
            return [*_responses(board, task), PASS] if card_for(task) in hand else [PASS]


def blocker(board: Board, card: str, target: Seat) -> str | None:
    """The Improvement that keeps the card away. No town has the same Knights twice."""
    owned = board.towns[target].improvements
    if card in KNIGHTS:
        return card if card in owned else None
    return next((name for name in board.box.faces[card].blocked_by if name in owned), None)


def templars_on_trial(board: Board) -> list[Seat]:
    """The seats that the optional rule makes the Inquisition's only targets."""
    if not board.options.templar_trial:
        return []
    return [seat for seat, town in enumerate(board.towns) if "templar" in town.improvements]


def _aimed(verb: str, seats: list[Seat]) -> list[Action]:
    return [Action(verb, (str(seat),)) for seat in seats]


def _turn_actions(board: Board, seat: Seat, hand: tuple[str, ...]) -> list[Action]:
    cards = dict.fromkeys(hand)
    living = board.living
    found = []
    for name in cards:
        face = board.box.faces[name]
        if face.needs_target:
            targets = [target for target in living if not blocker(board, name, target)]
            found += [Action("play", (name, str(target))) for target in targets]
        elif face.kind == "knights":
            found += _knights_plays(board, seat, name)
        elif face.kind != "response":
            found.append(Action("play", (name,)))
    if not (board.plague and board.options.prosperity_building):
        owned = board.towns[seat].improvements
        lacking = [name for name in BUILDINGS if name in board.supply and name not in owned]
        found += [Action("build", (name,)) for name in lacking]
    return found + [Action("discard", (name,)) for name in cards]


def _knights_plays(board: Board, seat: Seat, name: str) -> list[Action]:
    """With no town named, they join their player's."""
    may_be_given = versions.knights_may_be_given(board.rules)
    rivals = [other for other in board.living if other != seat and may_be_given]
    return [
        Action("play", (name,) if host == seat else (name, str(host)))
        for host in (seat, *rivals)
        if not blocker(board, name, host)
    ]


def _pestilence_moves(board: Board, seat: Seat) -> list[Action]:
    living = board.living
    return [
        Action("move", (str(source), str(target)))
        for source in living
        if board.unmoved[source] and seat in living
        for target in living
        if target != source
    ]


def _accusable(board: Board) -> list[Seat]:
    return templars_on_trial(board) or list(board.living)


def _responses(board: Board, task: Task) -> list[Action]:
    if task.kind == "indulgence":
        return [Action("indulgence")]
    if task.kind == "declare":
        return [Action("advantage", (result,)) for result in ("even", "odd")]
    if board.conflict:
        sides = board.conflict.sides
        return [Action("advantage", (way, str(side))) for side in sides for way in board.box.shifts]
    return [Action("advantage", (way,)) for way in board.box.shifts]
