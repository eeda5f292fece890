"""The drawing kit that every game's pictures share. docs/pictures.md describes it."""

from render.kit import theme
from render.kit.cache import cached
from render.kit.canvas import Canvas
from render.kit.cards import Card, card, card_back, emblem, hand_page, spread
from render.kit.frame import body, edge, flourish, header, page, plate
from render.kit.geometry import Box, Point, placed, polar, regular, smoothed, star
from render.kit.phone import phone_header, phone_page, result_ribbon
from render.kit.pieces import CENTRE, chip, die, medallion, player, seat_shape, token
from render.kit.text import drawable, drawable_name, fit, measure

__all__ = [
    "CENTRE",
    "Box",
    "Canvas",
    "Card",
    "Point",
    "body",
    "cached",
    "card",
    "card_back",
    "chip",
    "die",
    "drawable",
    "drawable_name",
    "edge",
    "emblem",
    "fit",
    "flourish",
    "hand_page",
    "header",
    "measure",
    "medallion",
    "page",
    "phone_header",
    "phone_page",
    "placed",
    "plate",
    "player",
    "polar",
    "regular",
    "result_ribbon",
    "seat_shape",
    "smoothed",
    "spread",
    "star",
    "theme",
    "token",
]
