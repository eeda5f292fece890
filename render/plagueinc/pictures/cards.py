"""Traits, events and countries as cards."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import (
    ASH,
    BRASS,
    EMBER,
    FOREST,
    GOLD,
    INK,
    NIGHT,
    OXBLOOD,
    PARCHMENT,
    PHONE_SMALL,
    PHONE_STRONG,
    SEPIA,
    WHITE,
    mix,
)
from render.plagueinc.pictures import atlas, tiles
from render.plagueinc.pictures.look import CONTINENT_COLOURS, EVENT_ICONS, SYMBOLS, TIMING_COLOURS
from render.plagueinc.pictures.stack import GAP, Row
from render.plagueinc.words import Wording, features_of
from rules.plagueinc.box import Trait
from rules.plagueinc.printed import TIMINGS

_TRAIT = 116
_SLIM_TRAIT = 64
_EVENT = 164
_COUNTRY = 400


class TraitFace(NamedTuple):
    name: str
    trait: Trait
    powers: str
    lit: bool


def trait_face(trait: str, voice: Wording, *, lit: bool = True, name: str = "") -> TraitFace:
    card = voice.box.traits[trait]
    powers = (voice(f"plagueinc-brief.{power}", count=n) for power, n in card.powers.items())
    return TraitFace(name or voice.called(trait), card, voice.listed(powers), lit)


def traits(faces: Sequence[TraitFace], room: float, voice: Wording) -> Row:
    """Two across. In too little `room` they lose their words, and then the last are left out."""
    rows = math.ceil(len(faces) / 2)
    each = _TRAIT if rows * (_TRAIT + GAP) <= room else _SLIM_TRAIT
    rows = min(rows, int(room // (each + GAP)))
    shown = faces if len(faces) <= 2 * rows else faces[: 2 * rows - 1]

    def draw(canvas: Canvas, box: Box) -> None:
        cells = box.grid(2, rows, GAP)
        for face, cell in zip(shown, cells, strict=False):
            trait(canvas, face, cell)
        if more := len(faces) - len(shown):
            words = voice("plagueinc-picture.more", count=more)
            canvas.text(words, cells[-1], PHONE_SMALL.inked(ASH), "centre")

    return Row(rows * (each + GAP) - GAP, draw)


def trait(canvas: Canvas, face: TraitFace, box: Box) -> None:
    canvas.place(_trait(face, round(box.w), round(box.h)), (box.x, box.y))


@kit.cached
def _trait(face: TraitFace, w: int, h: int) -> Canvas:
    canvas, lit = Canvas(w, h, PARCHMENT if face.lit else NIGHT), face.lit
    art, words = canvas.box.cut_left(96, 12)
    canvas.panel(art, mix(FOREST, INK, 0.45 if lit else 0.75), radius=0)
    symbols(canvas, art.inset(6), face.trait)
    title, foot = words.inset(0, 4).cut_top(56)
    price, rest = (foot if h >= _TRAIT - 10 else title).cut_right(112, 2)
    canvas.icon("dna", (price.x + 16, price.centre[1]), 34, SEPIA if lit else ASH)
    canvas.text(
        str(face.trait.cost), price.cut_left(38)[1], PHONE_STRONG.inked(INK if lit else ASH)
    )
    if h >= _TRAIT - 10:
        canvas.text(face.powers, rest, PHONE_SMALL.sized(40, 32).inked(INK if lit else ASH))
    else:
        title = rest
    style = PHONE_STRONG.sized(46, 36).inked(OXBLOOD if lit else PARCHMENT)
    canvas.text(face.name, title.cut_right(8)[1], style)
    canvas.panel(canvas.box, None, GOLD if lit else EMBER, 4 if lit else 2, radius=14)
    canvas.round_off(14)
    return canvas


def symbols(canvas: Canvas, box: Box, card: Trait) -> None:
    """An icon for each point of a trait's powers, or for each power if there are many."""
    shown = [power for power, count in card.powers.items() for _ in range(count)]
    shown = shown if len(shown) <= 4 else [*card.powers]

    def size_in(rows: int) -> float:
        return min(62, box.w / math.ceil(len(shown) / rows), box.h / rows)

    rows = max((1, 2), key=size_in)
    size, across = size_in(rows), math.ceil(len(shown) / rows)
    cells = kit.spread(len(shown), Box.around(box.centre, size * across, size * rows), across, 0)
    for power, cell in zip(shown, cells, strict=True):
        icon, colour = SYMBOLS[power]
        canvas.icon(icon, cell.centre, size * 0.9, colour)


def event(card: str, voice: Wording, note: str = "", *, lit: bool = True) -> Row:
    def draw(canvas: Canvas, box: Box) -> None:
        sprite = _event(card, voice.card(card), voice.effect(card), note, lit, round(box.w))
        canvas.place(sprite, (box.x, box.y))

    return Row(_EVENT, draw)


@kit.cached
def _event(card: str, name: str, effect: str, note: str, lit: bool, w: int) -> Canvas:
    canvas, colour = Canvas(w, _EVENT, PARCHMENT if lit else NIGHT), TIMING_COLOURS[TIMINGS[card]]
    art, words = canvas.box.cut_left(110, 14)
    canvas.panel(art, colour if lit else mix(colour, INK, 0.5), radius=0)
    canvas.icon(EVENT_ICONS[card], art.centre, 68, PARCHMENT if lit else ASH)
    title, text = words.inset(0, 5).cut_right(14)[1].cut_top(54)
    if note:
        corner, title = title.cut_right(min(420, kit.measure(note, PHONE_SMALL) + 2), 16)
        canvas.text(note, corner, PHONE_SMALL.sized(40, 34).inked(SEPIA if lit else ASH), "right")
    canvas.text(name, title, PHONE_STRONG.inked(mix(colour, INK, 0.2) if lit else PARCHMENT))
    canvas.text(effect, text, PHONE_SMALL.sized(40, 36).inked(INK if lit else ASH), lines=2)
    canvas.panel(canvas.box, None, GOLD if lit else EMBER, 4 if lit else 2, radius=14)
    canvas.round_off(14)
    return canvas


def countries(prospects: dict[str, str], voice: Wording) -> Row:
    """Up to three side by side, each with whether the chooser could infect it."""

    def draw(canvas: Canvas, box: Box) -> None:
        cells = kit.spread(len(prospects), box, 3, GAP)
        for (country, prospect), cell in zip(prospects.items(), cells, strict=True):
            _country(canvas, cell, country, prospect, voice)

    return Row(_COUNTRY, draw)


def _country(canvas: Canvas, box: Box, country: str, prospect: str, voice: Wording) -> None:
    card = voice.box.countries[country]
    colour = CONTINENT_COLOURS[card.continent]
    face = Canvas(box.w, box.h, tiles.GROUNDS[card.climate])
    head, body = face.box.cut_top(112)
    face.panel(head, mix(colour, INK, 0.35), radius=0)
    name, continent = head.inset(10, 4).cut_top(58)
    face.text(voice.on_tile(country), name, PHONE_STRONG.sized(54, 40).inked(WHITE), "centre")
    face.text(voice.called(card.continent), continent, PHONE_SMALL, "centre")
    verdict, body = body.cut_bottom(60)
    cities, art = body.inset(12, 6).cut_bottom(84, 4)
    features = features_of(card)
    side, art = art.cut_right(56 * math.ceil(len(features) / 2))
    atlas.outline(face, art.inset(10, 4), country, colour)
    for index, feature in enumerate(features):
        at = (side.right - 28 - 56 * (index // 2), side.y + 32 + 60 * (index % 2))
        face.icon(SYMBOLS[feature][0], at, 48, tiles.INKS[feature])
    tiles.cities(face, (tiles.City(None),) * card.cities, cities)
    face.panel(verdict, {"open": FOREST, "full": OXBLOOD}.get(prospect, EMBER), radius=0)
    words = voice(f"plagueinc-prospect.{prospect}")
    face.text(words, verdict.inset(8, 0), PHONE_SMALL.inked(WHITE), "centre")
    face.panel(face.box, None, GOLD if prospect == "open" else BRASS, 4, radius=16)
    face.round_off(16)
    canvas.place(face, (box.x, box.y))
