"""Each disease's plate and slide, and the standings."""

import math

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import (
    ASH,
    BRASS,
    EMBER,
    FOREST,
    GOLD,
    INK,
    PARCHMENT,
    PHONE_SMALL,
    PHONE_STRONG,
    Colour,
    mix,
)
from render.plagueinc.pictures import cards
from render.plagueinc.pictures.look import ABILITY_ICONS, SYMBOLS
from render.plagueinc.pictures.stack import GAP, Row
from render.plagueinc.words import Wording
from rules.plagueinc.box import Trait
from rules.plagueinc.ending import scores
from rules.plagueinc.printed import SLIDES
from rules.plagueinc.slide import powers
from rules.plagueinc.state import World
from rules.values import Seat

_PLATE = 118


def plates(world: World, voice: Wording) -> Row:
    rows = math.ceil(len(world.diseases) / 2)
    awaited = world.setup.undecided if world.setup else (world.active,)

    def draw(canvas: Canvas, box: Box) -> None:
        cells = kit.spread(len(world.diseases), box, 2, GAP)
        for seat, (score, cell) in enumerate(zip(scores(world), cells, strict=True)):
            kit.plate(canvas, cell)
            if seat in awaited:
                canvas.panel(cell, None, GOLD, 4)
            top, foot = cell.inset(12, 6).cut_top(54, 2)
            total, top = top.cut_right(118)
            figure(canvas, total, "score", score.total)
            dna, top = top.cut_right(104 if world.diseases[seat].dna < 100 else 124, 2)
            figure(canvas, dna, "dna", world.diseases[seat].dna, GOLD)
            kit.player(canvas, voice, seat, top, PHONE_STRONG.sized(42, 40))
            _slide(canvas, foot, world, seat)

    return Row(rows * (_PLATE + GAP) - GAP, draw)


def slide(world: World, seat: Seat) -> Row:
    """One disease's five slots, its infectivity and its lethality."""

    def draw(canvas: Canvas, box: Box) -> None:
        kit.plate(canvas, box)
        mark, rest = box.inset(12, 10).cut_left(64, 8)
        kit.token(canvas, seat, mark.centre, 52)
        _slide(canvas, rest, world, seat)

    return Row(92, draw)


def standings(world: World, voice: Wording) -> Row:
    """What each would score if the game ended now."""

    def draw(canvas: Canvas, box: Box) -> None:
        kit.plate(canvas, box, INK)
        mark, rest = box.inset(10, 4).cut_left(48, 6)
        canvas.icon("trophy", mark.centre, 40, GOLD)
        cells = rest.grid(len(world.diseases), gap=14)
        for seat, (score, cell) in enumerate(zip(scores(world), cells, strict=True)):
            total = str(score.total)
            room = cell.cut_right(kit.measure(total, PHONE_STRONG), 10)[1]
            name = kit.player(canvas, voice, seat, room, PHONE_SMALL)
            canvas.label(total, (name.right + 10, cell.centre[1]), PHONE_STRONG.inked(GOLD), "left")

    return Row(72, draw)


def figure(canvas: Canvas, box: Box, symbol: str, number: int, ink: Colour = PARCHMENT) -> None:
    icon, colour = SYMBOLS[symbol]
    canvas.icon(icon, (box.x + 20, box.centre[1]), 36, colour)
    canvas.text(str(number), box.cut_left(43)[1], PHONE_STRONG.sized(46, 34).inked(ink))


def _slide(canvas: Canvas, box: Box, world: World, seat: Seat) -> None:
    disease, power = world.diseases[seat], powers(world, seat)
    numbers, row = box.cut_right(176, 8)
    infectivity, lethality = numbers.grid(2)
    figure(canvas, infectivity, "infectivity", power.infectivity)
    figure(canvas, lethality, "lethality", power.lethality)
    slots = [*zip(disease.slots, SLIDES[disease.strain], strict=True)]
    if seat == world.active and world.progress.temporary:
        slots.append((world.progress.temporary, None))
    for index, cell in enumerate(row.grid(len(slots), gap=4)):
        trait, ability = slots[index]
        card, is_borrowed = world.box.traits[trait] if trait else None, index == len(disease.slots)
        sprite = _slot(card, ability, round(cell.w), round(cell.h), is_borrowed)
        canvas.place(sprite, (cell.x, cell.y))


@kit.cached
def _slot(trait: Trait | None, ability: str | None, w: int, h: int, is_borrowed: bool) -> Canvas:
    sprite = Canvas(w, h)
    if trait:
        sprite.panel(sprite.box, mix(FOREST, INK, 0.35), GOLD if is_borrowed else ASH, 2, radius=8)
        cards.symbols(sprite, sprite.box.inset(3, h / 10), trait)
        return sprite
    sprite.panel(sprite.box, INK, EMBER, 2, radius=8)
    if ability:
        sprite.icon(ABILITY_ICONS[ability], sprite.box.centre, h * 0.6, BRASS)
    return sprite
