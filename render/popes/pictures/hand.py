"""The picture of a hand, with every card's whole effect."""

from render import kit
from render.kit.frame import MARGIN
from render.kit.phone import PHONE_HEADER
from render.picture import Picture
from render.popes.pictures.cards import large_card, mood_of, phase_icon
from render.popes.text_board import hand_alt
from render.voice import Voice
from rules.popes.view import View

_CARD_HEIGHT = 340
_GAP = 16


def picture(view: View, voice: Voice) -> Picture | None:
    if not view.hand or view.seat is None:
        return None
    board, mood = view.board, mood_of(view.board)
    rows = (len(view.hand) + 1) // 2
    canvas = kit.phone_page(PHONE_HEADER + rows * (_CARD_HEIGHT + _GAP) - _GAP + MARGIN, mood)
    population = voice("popes-picture-population", population=board.towns[view.seat].population)
    title = voice("popes-picture-hand")
    area = kit.phone_header(canvas, voice, title, phase_icon(board), mood, note=population)
    for card, place in zip(view.hand, kit.spread(len(view.hand), area, 2, _GAP), strict=True):
        large_card(canvas, view.box, card, place, voice)
    return canvas.picture(hand_alt(view, voice))


def key(view: View) -> object:
    town = None if view.seat is None else view.board.towns[view.seat]
    return view.box, view.hand, view.board.plague, town and town.population
