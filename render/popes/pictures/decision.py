"""The picture for one choice: the cards, the towns that one may hit, or the dice."""

import math
from collections.abc import Sequence

from render import kit
from render.kit import Box, theme
from render.kit.frame import MARGIN, draw_border
from render.menu import Focus
from render.picture import Picture
from render.popes import forecasts, text_board, words
from render.popes.pictures import cards, dice, tags, towns
from render.voice import Voice
from rules.popes.view import View

_CARD_HEIGHT = 292
_TOWNS_HEIGHTS = (500, 740, 860)
"""By the number of rows of towns."""


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture | None:
    task = view.board.task
    if task is None or view.seat is None:
        return None
    card = forecasts.chosen_card(view, focus)
    if task.kind == "act" and not card:
        return _cards(view, view.hand, voice)
    if task.kind == "destroy" and task.victim is not None:
        return _cards(view, view.board.towns[task.victim].improvements, voice)
    if task.kind == "advantage":
        return dice.draw_dice(view, voice).picture(text_board.board_alt(view, voice))
    return _towns(view, voice, focus)


def key(view: View, focus: Focus) -> object:
    """To discard a card is to look at the same ones again."""
    return view, () if focus == ("discard",) else focus


def _cards(view: View, names: Sequence[str], voice: Voice) -> Picture:
    """The standings take the place of a header."""
    mood, band = cards.mood_of(view.board), towns.standings_height(len(view.board.towns)) + 32
    columns = 2 if len(names) in (2, 4) else 3
    rows = max(1, math.ceil(len(names) / columns))
    canvas = kit.Canvas(theme.WIDTH, band + rows * (_CARD_HEIGHT + towns.GAP) + MARGIN, mood.ground)
    top, rest = canvas.box.cut_top(band, towns.GAP)
    canvas.panel(top, mood.band, radius=0)
    draw_border(canvas, mood)
    towns.draw_standings(canvas, top.inset(MARGIN, 16), view, voice)
    area = rest.inset(MARGIN, 0).cut_bottom(MARGIN)[1]
    for name, place in zip(names, kit.spread(len(names), area, columns, towns.GAP), strict=True):
        cards.small_card(canvas, view.box, name, place, voice)
    faces = [text_board.card_alt(view, name, voice) for name in dict.fromkeys(names)]
    return canvas.picture(voice.sentences([*faces, text_board.board_alt(view, voice)]))


def _towns(view: View, voice: Voice, focus: Focus) -> Picture:
    board, mood = view.board, cards.mood_of(view.board)
    rows = (len(board.towns) + 1) // 2
    canvas = kit.phone_page(_TOWNS_HEIGHTS[rows - 1], mood)
    if card := _card_at_hand(view, focus):
        title, note = words.name(card, voice), words.figure(view.box, card)
    else:
        title = cards.phase_name(board, voice)
        note = voice("popes-picture-rolls", phase="plague" if board.plague else "prosperity")
    area = kit.phone_header(canvas, voice, title, cards.phase_icon(board), mood, note=note)
    if card:
        cards.emblem(canvas, view.box, card, Box(16, 10, 80, 80))
    marks = tags.for_decision(view, voice, focus)
    towns.draw_towns(canvas, area.grid(2, rows, towns.GAP), view, voice, (view.seat,), marks)
    return canvas.picture(text_board.decision_alt(view, voice, focus))


def _card_at_hand(view: View, focus: Focus) -> str | None:
    board = view.board
    match board.agenda[0].kind:
        case "pestilence" | "one-pestilence":
            return "pestilence"
        case "inquisition" | "escape":
            return "inquisition"
        case "ship":
            return "ship"
    return board.conflict.card if board.conflict else forecasts.chosen_card(view, focus)
