"""The legal actions for each task, from the board and the deciding seat's hand."""

from rules.popes.cards import CARDS, IMPROVEMENTS
from rules.popes.responses import SHIFTS, card_for
from rules.popes.state import Board, Task
from rules.values import PASS, Action, Seat

ROLL = Action("roll")
KEEP = Action("keep")


def choices(board: Board, task: Task, hand: tuple[str, ...]) -> list[Action]:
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
    owned = board.towns[target].improvements
    return next((name for name in CARDS[card].blocked_by if name in owned), None)


def templar_on_trial(board: Board) -> Seat | None:
    """The seat that the optional rule makes the Inquisition's only target."""
    owners = (seat for seat, town in enumerate(board.towns) if "templar" in town.improvements)
    return next(owners, None) if board.options.templar_trial else None


def _aimed(verb: str, seats: list[Seat]) -> list[Action]:
    return [Action(verb, (str(seat),)) for seat in seats]


def _turn_actions(board: Board, seat: Seat, hand: tuple[str, ...]) -> list[Action]:
    cards = dict.fromkeys(hand)
    living = board.living
    actions = []
    for name in cards:
        if CARDS[name].has_target:
            targets = [target for target in living if not blocker(board, name, target)]
            actions += [Action("play", (name, str(target))) for target in targets]
        elif CARDS[name].kind != "response":
            actions.append(Action("play", (name,)))
    if not (board.plague and board.options.prosperity_building):
        owned = board.towns[seat].improvements
        lacking = [name for name in IMPROVEMENTS if name in board.supply and name not in owned]
        actions += [Action("build", (name,)) for name in lacking]
    return actions + [Action("discard", (name,)) for name in cards]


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
    templar = templar_on_trial(board)
    return list(board.living) if templar is None else [templar]


def _responses(board: Board, task: Task) -> list[Action]:
    if task.kind == "indulgence":
        return [Action("indulgence")]
    if task.kind == "declare":
        return [Action("advantage", (result,)) for result in ("even", "odd")]
    if board.conflict:
        sides = board.conflict.sides
        return [Action("advantage", (way, str(side))) for side in sides for way in SHIFTS]
    return [Action("advantage", (way,)) for way in SHIFTS]
