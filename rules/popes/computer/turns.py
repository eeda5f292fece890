"""Forecasts of the decisions that are made outside a window."""

from rules.popes.box import Face
from rules.popes.computer import cards
from rules.popes.computer.conflicts import Fight
from rules.popes.computer.forecast import Forecast, surely, wrecked
from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects
from rules.popes.view import View
from rules.values import Action, Seat


def forecast(view: View, prospects: Prospects, now: Position, action: Action) -> Forecast:
    board, me = view.board, prospects.me
    match action:
        case ("play", (name, target)):
            return _aimed(view, prospects, now.spending(name), name, int(target))
        case ("play", (name,)):
            return surely(_unaimed(view, prospects, now.spending(name), name))
        case ("build", (name,)):
            return surely(now.gaining(me, name))
        case ("discard", (name,)):
            return surely(now.spending(name))
        case ("destroy", (name,)) if board.task and board.task.victim is not None:
            return surely(now.losing(board.task.victim, name))
        case ("move", (source, target)):
            return surely(_moved(view, now, int(source), int(target)))
        case ("enemy", (enemy,)) if board.conflict:
            face = view.box.faces[board.conflict.card]
            return Fight(view, prospects, face, (me, int(enemy))).announced(now)
        case ("inquisition", (target,)):
            return surely(now._replace(inquisition=int(target)))
        case ("ship", (target,)):
            landed = now.changed(int(target), -view.box.cards.ship.loss)
            return surely(landed._replace(mover=int(target), has_rolled=False))
    return surely(now)


def _aimed(view: View, prospects: Prospects, now: Position, name: str, target: Seat) -> Forecast:
    face = view.box.faces[name]
    match face.kind:
        case "gift":
            return surely(now.changed(target, face.gain))
        case "knights":
            return surely(_hosting(view, now, target, name))
        case "pestilence":
            return surely(now.infected(target, 1).changed(target, -face.loss))
        case "disaster":
            return surely(_struck(prospects, now, face, target))
    sides: tuple[Seat, ...] = (target,)
    others = [seat for seat in now.living if seat not in (target, prospects.me)]
    if face.kind == "war" and len(now.living) > 2:
        # The target is expected to pick on the leader.
        sides += (max(others, key=now.people.__getitem__),)
    return Fight(view, prospects, face, sides).not_bought_off_by_us(now)


def _unaimed(view: View, prospects: Prospects, now: Position, name: str) -> Position:
    face, me = view.box.faces[name], prospects.me
    if face.kind == "knights":
        return _hosting(view, now, me, name)
    rivals = [seat for seat in now.living if seat != me]
    if face.kind == "raid":
        for rival in rivals:
            now = _struck(prospects, now, face, rival)
        return now
    for rival in rivals:
        taken = min(face.loss, now.people[rival])
        now = now.changed(rival, -taken).changed(me, taken)
    moves = [
        _moved(view, now, source, target)
        for source in now.living
        for target in now.living
        if now.pestilence[source] and target not in (source, me)
    ]
    return max([now, *moves], key=prospects.chance)


def _struck(prospects: Prospects, now: Position, face: Face, victim: Seat) -> Position:
    struck = now.changed(victim, -cards.loss_to(face, now.improvements[victim]))
    return wrecked(prospects, struck, victim) if face.destroys else struck


def _hosting(view: View, now: Position, host: Seat, knights: str) -> Position:
    gift, hosted = view.box.faces[knights].builds, now.gaining(host, knights)
    if gift and gift in view.board.supply and gift not in now.improvements[host]:
        return hosted.gaining(host, gift)
    return hosted


def _moved(view: View, now: Position, source: Seat, target: Seat) -> Position:
    moved = now.infected(source, -1).infected(target, 1)
    return moved.changed(target, -view.box.cards.pestilence.loss)
