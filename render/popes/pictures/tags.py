"""What a decision's picture pins on each town: its forecast, its strength, or that it is safe."""

from render.kit.theme import EMBER, FOREST, OXBLOOD, PLUM
from render.menu import Focus
from render.popes import forecasts, words
from render.popes.pictures.towns import Tag
from render.voice import Voice
from rules.popes.legal import blocker
from rules.popes.view import View
from rules.values import Seat


def for_decision(view: View, voice: Voice, focus: Focus) -> dict[Seat, Tag]:
    board, task = view.board, view.board.agenda[0]
    if card := forecasts.chosen_card(view, focus):
        return _for_card(view, card, voice)
    if task.kind == "ship":
        return _for_card(view, "ship", voice)
    if (source := forecasts.chosen_source(view, focus)) is not None:
        origin = Tag(voice("popes-picture-source"), EMBER, is_open=False)
        return _for_card(view, "pestilence", voice) | {source: origin}
    if task.kind == "enemy":
        barred = {board.active: Tag(voice("popes-picture-instigator"), EMBER, is_open=False)}
        strengths = {seat: _strength(view, seat) for seat in board.living}
        return strengths if task.seat == board.active else strengths | barred
    if conflict := board.conflict:
        face = view.box.faces[conflict.card]
        if face.kind == "crusade":
            (side,) = conflict.sides
            gain = face.gain if side == board.active else 0
            return {side: _forecast(view, side, board.towns[side].population + gain - face.loss)}
        if len(conflict.sides) > 1:
            return {side: _strength(view, side) for side in conflict.sides}
        return {conflict.sides[0]: _either(view, conflict.card, conflict.sides[0])}
    return {}


def _for_card(view: View, card: str, voice: Voice) -> dict[Seat, Tag]:
    board, kind = view.board, view.box.faces[card].kind
    if kind in ("raid", "migration"):
        swept = forecasts.when_swept(view, card)
        return {seat: _forecast(view, seat, after) for seat, after in swept.items()}
    tags = {}
    for seat in board.living:
        if by := blocker(board, card, seat):
            tags[seat] = Tag(words.short_name(by, voice), EMBER, "shield-halved", is_open=False)
        elif (after := forecasts.when_aimed(view, card, seat)) is not None:
            tags[seat] = _forecast(view, seat, after)
        elif kind == "war":
            tags[seat] = _either(view, card, seat)
    return tags


def _forecast(view: View, seat: Seat, after: int) -> Tag:
    gains = after > view.board.towns[seat].population
    icon = "arrow-right" if after > 0 else "skull"
    return Tag(str(max(0, after)), FOREST if gains else OXBLOOD, icon)


def _either(view: View, card: str, seat: Seat) -> Tag:
    """What a victory would leave, and what a defeat."""
    face, population = view.box.faces[card], view.board.towns[seat].population
    left = (max(0, population - loss) for loss in (face.winner_loss, face.loss))
    return Tag("/".join(map(str, left)), OXBLOOD, "arrow-right")


def _strength(view: View, seat: Seat) -> Tag:
    return Tag(words.signed(view.board.towns[seat].strength(view.box)), PLUM, "dice-five")
