"""Each disease's plate, and the table of final scores."""

from collections import Counter

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import (
    ASH,
    BRASS,
    CAPTION,
    EMBER,
    FOREST,
    GOLD,
    HEADING,
    INK,
    NIGHT,
    NUMBER,
    PARCHMENT,
    PLUM,
    SMALL,
    STRONG,
    WHITE,
    Style,
    mix,
)
from render.plagueinc import names
from render.plagueinc.look import ABILITY_ICONS, CONTINENT_COLOURS, SYMBOLS
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.cards import CONTINENTS, COUNTRIES, SLIDES
from rules.plagueinc.ending import CONTINENT_KILLER, LUCKY_ESCAPE, ULTIMATE_WIPEOUT, Score, scores
from rules.plagueinc.slide import powers
from rules.plagueinc.state import Disease, World
from rules.values import Seat

_COLUMNS = ("dna", "refund", "continents", "wipeout", "lucky-escape", "total")


def plate(canvas: Canvas, box: Box, world: World, seat: Seat, total: int, voice: Voice) -> None:
    disease, power = world.diseases[seat], powers(world, seat)
    kit.plate(canvas, box)
    if seat == world.active:
        canvas.panel(box, None, GOLD, 4)
    top, rest = box.inset(12, 5).cut_top(46)
    middle, foot = rest.cut_top(38, 3)

    score, top = top.cut_right(84, 4)
    _figure(canvas, score, "score", total, STRONG.sized(32))
    dna, top = top.cut_right(98 if disease.dna < 100 else 122, 4)
    _figure(canvas, dna, "dna", disease.dna, NUMBER.sized(46).inked(GOLD))
    kit.player(canvas, voice, seat, top, HEADING.sized(34, 26))

    numbers, slide = middle.cut_right(140, 6)
    infectivity, lethality = numbers.grid(2)
    _figure(canvas, infectivity, "infectivity", power.infectivity, STRONG.sized(32))
    _figure(canvas, lethality, "lethality", power.lethality, STRONG.sized(32))
    slots = [*zip(disease.slots, SLIDES[disease.strain], strict=True)]
    if seat == world.active and world.progress.temporary:
        slots.append((world.progress.temporary, None))
    for index, cell in enumerate(slide.grid(len(slots), gap=4)):
        sprite = _slot(*slots[index], round(cell.w), round(cell.h), index == len(disease.slots))
        canvas.place(sprite, (cell.x, cell.y))

    holdings, tally = foot.cut_right(178, 4)
    supply, traits, events = holdings.moved(0, 1).cut_left(72)[0], *holdings.cut_left(72)[1].grid(2)
    kit.token(canvas, seat, (supply.x + 14, supply.centre[1]), 22)
    kit.card_back(canvas, (traits.x + 12, supply.centre[1]), 28, FOREST)
    counts = {supply: board.supply(world, seat), traits: disease.traits_held}
    if world.with_events:
        centre = (events.x + 14, supply.centre[1])
        canvas.panel(Box.around(centre, 21, 28), PLUM, ASH, 1, radius=3)
        canvas.icon("bolt", centre, 18, PARCHMENT)
        counts[events] = disease.events_held
    for cell, count in counts.items():
        canvas.label(str(count), (cell.x + 28, supply.centre[1]), SMALL.sized(25), "left")
    _kills(canvas, tally, disease, voice)


def _figure(canvas: Canvas, box: Box, symbol: str, number: int, style: Style) -> None:
    icon, colour = SYMBOLS[symbol]
    canvas.icon(icon, (box.x + 17, box.centre[1]), 28, colour)
    canvas.text(str(number), box.cut_left(36)[1], style)


@kit.cached
def _slot(trait: str | None, ability: str | None, w: int, h: int, temporary: bool) -> Canvas:
    sprite = Canvas(w, h)
    if not trait:
        sprite.panel(sprite.box, INK, EMBER, 2, radius=8)
        if ability:
            sprite.icon(ABILITY_ICONS[ability], sprite.box.centre, 24, BRASS)
        return sprite
    sprite.panel(sprite.box, mix(FOREST, INK, 0.35), GOLD if temporary else ASH, 2, radius=8)
    symbols = [power for power, count in names.powers_of(trait).items() for _ in range(count)]
    size = min(26, (w - 8) / len(symbols))
    for index, symbol in enumerate(symbols):
        icon, colour = SYMBOLS[symbol]
        x = w / 2 + (size + 1) * (index - (len(symbols) - 1) / 2)
        sprite.icon(icon, (x, h / 2), size - 1, colour)
    return sprite


def _kills(canvas: Canvas, box: Box, disease: Disease, voice: Voice) -> None:
    if not disease.kills:
        canvas.text(voice("plagueinc-picture.no-kills"), box, SMALL.sized(22).inked(ASH))
        return
    counts = Counter(COUNTRIES[country].continent for country in disease.kills)
    icon, row = box.cut_left(26)
    canvas.icon("skull-crossbones", (icon.x + 11, icon.centre[1]), 22, ASH)
    cells = row.inset(0, 2).grid(max(4, len(counts)), gap=3)
    for continent, cell in zip((c for c in CONTINENTS if c in counts), cells, strict=False):
        canvas.panel(cell, mix(CONTINENT_COLOURS[continent], INK, 0.15), radius=8)
        tag = voice(f"plagueinc-place-{continent}.tag")
        words = voice("plagueinc-picture.tally", tag=tag, count=counts[continent])
        canvas.text(words, cell.inset(2, 0), SMALL.sized(23, 15).inked(WHITE), "centre")


def bonuses(canvas: Canvas, box: Box, voice: Voice) -> None:
    """The end-game bonuses, for the place that a third player leaves spare."""
    kit.plate(canvas, box, INK)
    amounts = {
        "continents": CONTINENT_KILLER,
        "wipeout": ULTIMATE_WIPEOUT,
        "lucky-escape": LUCKY_ESCAPE,
    }
    for (name, dna), row in zip(amounts.items(), box.inset(16, 8).grid(1, 3), strict=True):
        number, words = row.cut_left(56)
        canvas.text(voice("plagueinc-picture.plus", dna=dna), number, STRONG.sized(30).inked(GOLD))
        canvas.text(voice(f"plagueinc-bonus.{name}"), words, SMALL.sized(26).inked(ASH))


def final_scores(canvas: Canvas, box: Box, world: World, voice: Voice) -> None:
    ranked = sorted(enumerate(scores(world)), key=lambda entry: -entry[1].total)
    head, table = box.cut_top(64, 4)
    for name, cell in zip(_COLUMNS, _cells(head), strict=True):
        words = voice(f"plagueinc-column.{name}")
        canvas.text(words, cell, CAPTION.sized(21, 18), "centre", lines=2, valign="bottom")
    for (seat, score), row in zip(ranked, table.grid(1, len(ranked), 6), strict=True):
        won = score.total == ranked[0][1].total
        kit.plate(canvas, row, EMBER if won else NIGHT)
        if won:
            canvas.panel(row, None, GOLD, 4)
        kit.player(canvas, voice, seat, row.inset(14, 6).cut_left(262)[0], HEADING.sized(34, 26))
        *cells, last = _cells(row)
        for index, (amount, cell) in enumerate(zip(_amounts(score), cells, strict=True)):
            words = voice("plagueinc-picture.plus", dna=amount) if index else str(amount)
            style = STRONG.sized(38).inked(PARCHMENT if amount else mix(ASH, NIGHT, 0.4))
            canvas.text(words, cell, style, "centre")
        canvas.text(
            str(score.total), last, NUMBER.sized(52).inked(GOLD if won else WHITE), "centre"
        )


def _cells(row: Box) -> list[Box]:
    return row.cut_left(262)[1].grid(len(_COLUMNS))


def _amounts(score: Score) -> tuple[int, ...]:
    return score.dna, score.refund, score.continent_killer, score.wipeout, score.lucky_escape
