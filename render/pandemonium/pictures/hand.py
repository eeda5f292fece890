"""The picture of a player's six cards, with what each kind does."""

from render import kit
from render.kit.theme import GOLD, PHONE_SMALL, PHONE_STRONG
from render.pandemonium import words
from render.pandemonium.pictures import tiles
from render.pandemonium.text_board import hand_alt
from render.picture import Picture
from render.voice import Voice
from rules.pandemonium.cards import ordered
from rules.pandemonium.view import View

_CARDS = 220
_ROW = 128
_FRAME = 136


def picture(view: View, voice: Voice) -> Picture | None:
    if view.seat is None:
        return None
    kinds = dict.fromkeys(ordered(view.hand + view.used))
    canvas = kit.phone_page(_FRAME + _CARDS + len(kinds) * (_ROW + tiles.GAP))
    note = voice("pandemonium-picture-held", count=len(view.hand))
    body = kit.phone_header(canvas, voice, voice("pandemonium-picture-hand"), "cross", note=note)
    cards, rest = body.cut_top(_CARDS, tiles.GAP)
    tiles.own_cards(canvas, cards, view, voice)
    for card in kinds:
        row, rest = rest.cut_top(_ROW, tiles.GAP)
        kit.plate(canvas, row)
        art, text = row.inset(8).cut_left(_ROW - 16, 14)
        tiles.emblem(canvas, card, art)
        name, power = text.cut_left(230, 12)
        canvas.text(words.card(card, voice), name, PHONE_STRONG.inked(GOLD))
        canvas.text(words.power(view, card, voice), power, PHONE_SMALL, lines=2)
    return canvas.picture(hand_alt(view, voice))


def key(view: View) -> object:
    return view.seat, view.hand, view.used, view.table.lenient
