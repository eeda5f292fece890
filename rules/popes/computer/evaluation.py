"""A rule of thumb: grow, build early, and hit whichever rival it hurts most."""

from rules.popes.box import Face
from rules.popes.plays import toll
from rules.popes.state import Board
from rules.values import Action, Seat

SURE_WIN = 1000
_ELIMINATION = 30
_KNIGHTS = 4
_UNANSWERED = 0.7
"""Roughly how often nobody buys off a War or a Crusade."""
_TYPICAL_ROLL = 6
_TYPICAL_WAR_LOSS = 10
_MOST_TURNS_AHEAD = 12


def worth(board: Board, me: Seat, action: Action) -> float:
    """Roughly how much Population the action gains on the rivals."""
    match action:
        case ("play", (name, target)):
            return _aimed_worth(board, me, board.box.faces[name], int(target))
        case ("play", (name,)):
            return _sweeping_worth(board, me, board.box.faces[name])
        case ("build", (name,)):
            return _turns_left(board, me) * board.box.faces[name].roll + _shelter(board, name)
        case ("discard", (name,)):
            return -1 if board.box.faces[name].kind == "response" else 0
        case ("destroy", (name,)) if board.task:
            value = _shelter(board, name) + 3 * board.box.faces[name].roll
            return -value if board.task.victim == me else value
        case ("move", (source, target)):
            relief = _turns_left(board, me) * _stake(board, me, int(source))
            return _aimed_worth(board, me, board.box.faces["pestilence"], int(target)) - relief
        case ("enemy", (target,)):
            strength = board.towns[int(target)].strength(board.box)
            return _harm(board, me, int(target), _TYPICAL_WAR_LOSS) - 3 * strength
        case ("inquisition" | "ship", (target,)):
            return _harm(board, me, int(target), board.box.faces[action.verb].loss)
    return 0


def _aimed_worth(board: Board, me: Seat, face: Face, target: Seat) -> float:
    if face.kind == "knights":
        return -_KNIGHTS
    if face.kind == "gift":
        return -face.gain * _stake(board, me, target)
    if face.kind == "war":
        harm = sum(_harm(board, me, target, loss) for loss in (face.loss, face.winner_loss))
        return _UNANSWERED * harm / (1 if len(board.living) > 2 else 2)
    if face.kind == "crusade":
        taken = face.gain if target != me else 0
        return _UNANSWERED * (_harm(board, me, target, face.loss) + taken)
    lasting = face.kind == "pestilence" or (face.destroys and board.towns[target].improvements)
    later = _turns_left(board, target) * _stake(board, me, target) if lasting else 0
    return _harm(board, me, target, face.loss) + later


def _sweeping_worth(board: Board, me: Seat, face: Face) -> float:
    rivals = [seat for seat in board.living if seat != me]
    if face.kind == "knights":
        builds = face.builds in board.supply and face.builds not in board.towns[me].improvements
        return _KNIGHTS + _turns_left(board, me) * builds
    harm = sum(_harm(board, me, rival, toll(face, board.towns[rival])) for rival in rivals)
    if face.kind == "migration":
        cure = 2 * _turns_left(board, me) + face.loss if board.towns[me].pestilence else 0
        return harm + face.loss * len(rivals) + cure
    builders = [rival for rival in rivals if board.towns[rival].improvements]
    return harm + sum(_turns_left(board, rival) * _stake(board, me, rival) for rival in builders)


def _harm(board: Board, me: Seat, target: Seat, loss: int) -> float:
    fatal = board.towns[target].population <= loss
    if fatal and target == me:
        return -SURE_WIN
    prize = SURE_WIN if len(board.living) == 2 else _ELIMINATION
    return loss * _stake(board, me, target) + prize * fatal


def _stake(board: Board, me: Seat, target: Seat) -> float:
    """What one Population lost by the target is worth: the leading rival's counts most."""
    if target == me:
        return -1
    total = sum(board.towns[rival].population for rival in board.living if rival != me)
    return board.towns[target].population / total


def _turns_left(board: Board, seat: Seat) -> float:
    if not board.plague:
        return _MOST_TURNS_AHEAD
    return min(_MOST_TURNS_AHEAD, board.towns[seat].population / (2 * _TYPICAL_ROLL))


def _shelter(board: Board, improvement: str) -> float:
    """A little for each card that the Improvement keeps away."""
    faces = board.box.faces.values()
    return sum(face.count for face in faces if improvement in face.blocked_by) / 2
