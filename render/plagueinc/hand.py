"""A player's trait and event cards, as a picture and as text."""

import math
from collections import Counter

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.frame import HEADER, MARGIN
from render.kit.theme import ASH, BODY, BRASS, GOLD, HEADING, INK, NIGHT, PARCHMENT, SMALL, STRONG
from render.picture import Picture
from render.plagueinc import foresight, names
from render.plagueinc.look import SYMBOLS, mood_of
from render.voice import Voice
from rules.plagueinc.cards import EVENTS, TRAITS
from rules.plagueinc.state import View
from rules.plagueinc.windows import ready_events

_TALLEST = 1200
_TRAIT = 138
_EVENT = 510
_NOTE = 44
_GAP = 14

_TIMING_COLOURS = {
    "start": theme.LAPIS,
    "end": theme.FOREST,
    "kill": theme.OXBLOOD,
    "roll": theme.SEPIA,
    "failure": theme.SEPIA,
    "reaction": theme.PLUM,
}
EVENT_ICONS = {
    "dna-flow": "dna",
    "divine-intervention": "hands-praying",
    "immune-reaction": "shield-virus",
    "here-on-business": "briefcase",
    "new-trade-route": "ship",
    "olympics": "medal",
    "pilgrimage": "person-hiking",
    "soap-shortage": "soap",
    "summer-vacation": "umbrella-beach",
    "winter-vacation": "person-skiing",
    "temporary-mutation": "hourglass-half",
    "genetic-surge": "bolt",
    "opportunistic-breakdown": "recycle",
    "pandemic-alert": "earth-africa",
    "rioting": "hand-fist",
    "bomb-infected-cities": "bomb",
    "corpse-transmission": "bone",
    "execute-infected": "crosshairs",
    "government-collapse": "landmark",
    "infected-refugees": "person-walking-luggage",
    "nuclear-strike": "radiation",
    "lethal-boost": "skull-crossbones",
    "lethal-relapse": "rotate-right",
    "absorb": "bacterium",
    "bird-migration": "dove",
    "cdc-alert": "triangle-exclamation",
    "emergency-care": "truck-medical",
    "neutralise": "syringe",
}


def _traits(view: View) -> Counter[str]:
    return Counter(sorted(view.hand.traits, key=lambda trait: TRAITS[trait].cost))


def _timing(view: View, card: str, voice: Voice) -> str:
    assert view.seat is not None
    ready = card in ready_events(view.world, view.seat, view.hand)
    return names.timing(voice, card) if ready else voice("plagueinc-hand-fresh")


def lines(view: View, voice: Voice) -> list[str]:
    assert view.seat is not None
    dna, budget = view.world.diseases[view.seat].dna, foresight.budget(view)
    traits = [
        voice(
            "plagueinc-hand-trait",
            affordable="yes" if TRAITS[trait].cost <= budget else "no",
            trait=names.trait(voice, trait),
            count=count,
            cost=TRAITS[trait].cost,
            powers=names.powers(voice, trait),
        )
        for trait, count in _traits(view).items()
    ]
    events = [
        voice(
            "plagueinc-hand-event",
            card=names.card(voice, card),
            timing=_timing(view, card, voice),
            effect=names.effect(voice, card),
        )
        for card in view.hand.events
    ]
    heading = voice("plagueinc-hand-budget" + ".soon" * (budget > dna), dna=dna, budget=budget)
    return [*([heading, *traits] if traits else [voice("plagueinc-picture.no-traits")]), *events]


def picture(view: View, voice: Voice) -> Picture:
    assert view.seat is not None
    traits, events, budget = _traits(view), view.hand.events, foresight.budget(view)
    rows = math.ceil(len(traits) / 2)
    fixed = HEADER + _NOTE + (_GAP + _EVENT if events else 0) + MARGIN
    height = min(_TALLEST, fixed + rows * (_TRAIT + _GAP))
    mood = mood_of(view.world)
    canvas = kit.page(theme.WIDTH, height, mood)
    area = kit.header(
        canvas,
        voice,
        voice("plagueinc-picture.title"),
        voice("plagueinc-picture.hand"),
        "dna",
        mood,
        turn=view.seat,
        caption=voice("plagueinc-picture.dna", dna=view.world.diseases[view.seat].dna),
    )
    if events:
        row, area = area.cut_bottom(_EVENT, _GAP)
        for card, box in zip(events, kit.spread(len(events), row, 3), strict=True):
            kit.card(canvas, _event(view, card, voice), box)
    note, area = area.cut_bottom(_NOTE, _GAP)
    words = voice("plagueinc-picture." + ("budget" if traits else "no-traits"), dna=budget)
    canvas.text(words, note, SMALL.inked(ASH), "centre")
    boxes = kit.spread(len(traits), area, 2 if area.h > 100 * rows else 3, _GAP - 4)
    for (trait, count), box in zip(traits.items(), boxes, strict=True):
        _trait(canvas, box, trait, count, TRAITS[trait].cost <= budget, voice)
    return canvas.picture(_alt(view, voice))


def key(view: View) -> object:
    assert view.seat is not None
    world, seat = view.world, view.seat
    ready = frozenset(ready_events(world, seat, view.hand))
    return seat, view.hand, ready, foresight.budget(view), world.diseases[seat].dna, mood_of(world)


def _event(view: View, card: str, voice: Voice) -> kit.Card:
    return kit.Card(
        names.card(voice, card),
        names.effect(voice, card),
        EVENT_ICONS[card],
        _TIMING_COLOURS[EVENTS[card].timing],
        note=_timing(view, card, voice),
    )


def _trait(canvas: Canvas, box: Box, trait: str, count: int, lit: bool, voice: Voice) -> None:
    canvas.panel(box, PARCHMENT if lit else NIGHT, GOLD if lit else BRASS, 4 if lit else 2)
    art, words = box.inset(min(10, box.h / 12)).cut_left(min(118, box.h * 0.9), 12)
    symbols = [power for power, n in names.powers_of(trait).items() for _ in range(n)]
    canvas.panel(art, theme.mix(theme.FOREST, INK, 0.45 if lit else 0.75), radius=10)
    size = min(art.w, art.h)
    for index, symbol in enumerate(symbols):
        icon, colour = SYMBOLS[symbol]
        several = len(symbols) > 1
        bearing = 360 * index / len(symbols) - 45 * (len(symbols) == 2)
        at = kit.polar(art.centre, size * 0.25 * several, bearing)
        canvas.icon(icon, at, size * (0.38 if several else 0.62), colour)
    title, foot = words.cut_top(words.h * 0.42)
    style = STRONG.sized(round(min(34, foot.h * 0.68))).inked(GOLD if lit else ASH)
    price, at = str(TRAITS[trait].cost), (foot.right, foot.centre[1])
    cost = kit.chip(canvas, price, at, "dna", fill=INK, style=style, align="right")
    name = names.trait(voice, trait)
    if count > 1:
        name = voice("plagueinc-picture.copies", trait=name, count=count)
    canvas.text(name, title, HEADING.sized(32, 22).inked(theme.OXBLOOD if lit else PARCHMENT))
    if foot.h >= 52:  # In a very large hand, the icons must do.
        ink = BODY.sized(28, 22).inked(INK if lit else ASH)
        powers = "\n".join(names.each_power(voice, trait))
        canvas.text(powers, foot.cut_right(cost.w, 6)[1], ink, lines=2)


def _alt(view: View, voice: Voice) -> str:
    cards = [
        voice("plagueinc-alt.trait", trait=names.trait(voice, trait), cost=TRAITS[trait].cost)
        for trait in view.hand.traits
    ] + [names.card(voice, card) for card in view.hand.events]
    if not cards:
        return voice("plagueinc-alt.empty")
    return voice("plagueinc-alt.hand", cards=voice.all_of(cards))
