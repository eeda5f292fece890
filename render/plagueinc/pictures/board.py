"""The picture of the table: the map, the countries on offer and in play, and the diseases."""

import math
from types import MappingProxyType

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import CANDLE, GOLD, LAPIS, OXBLOOD, PHONE_SMALL, PHONE_STRONG, WHITE
from render.menu import Focus
from render.picture import Picture
from render.plagueinc import foresight, prompts, text_board
from render.plagueinc.pictures import atlas, diseases, results, stack, targets, tiles
from render.plagueinc.pictures.look import CONTINENT_COLOURS, SYMBOLS, mood_of
from render.plagueinc.pictures.stack import Row
from render.plagueinc.words import Wording, features_of, wording
from render.voice import Voice
from rules.plagueinc import board, ending
from rules.plagueinc.box import Country
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.state import World
from rules.plagueinc.view import View
from rules.values import Outcome

_TALLEST = 1200
_MAP = Box(0, 0, 560, 296)
_MOST_WITH_MAP = 16
"""More countries need the map's room for their tiles."""

CALLOUTS = MappingProxyType(
    {
        "map": (70, 330),
        "offer": (1010, 146),
        "slot": (540, 398),
        "country": (230, 506),
        "dna": (266, 906),
        "slide": (710, 962),
    }
)
"""Beside the parts that they name, on the two-player board of the labelled picture."""


def picture(view: View, voice: Voice, focus: Focus = ()) -> Picture:
    world, words = view.world, wording(view.box, voice)
    if result := ending.outcome(world):
        return last_board(view, voice, result)
    has_map = len(world.board) <= _MOST_WITH_MAP
    above = [
        _overview(world, words) if has_map else _overview_without_map(world, words),
        Row(52, lambda canvas, box: _free_slots(canvas, box, world, voice)),
    ]
    below = [diseases.plates(world, words)]
    room = _TALLEST - stack.height_of([*above, *below]) - stack.GAP
    mood = mood_of(world)
    offered = _offered(view, focus)
    lands = (
        targets.rows(world, set(offered), words, room) if offered else _lands(world, words, room)
    )
    canvas = stack.page([*above, *lands, *below], mood)
    icon = "skull" if world.sudden_death else "biohazard"
    turn = None if world.setup else world.active
    kit.phone_header(canvas, voice, _stage(world, voice), icon, mood, turn=turn)
    return canvas.picture(text_board.board_alt(view, words))


def key(view: View, focus: Focus) -> object:
    return view.world, _offered(view, focus)


def _offered(view: View, focus: Focus) -> frozenset[str]:
    return (
        prompts.outbreak_countries(foresight.legal_actions(view), focus) if focus else frozenset()
    )


def last_board(view: View, voice: Voice, outcome: Outcome) -> Picture:
    world = view.world
    rows = results.rows(world, outcome, voice)
    world_map = Row(550, lambda canvas, box: atlas.draw(canvas, box, world))
    canvas = stack.page([world_map, *rows], CANDLE)
    title = voice("plagueinc-picture.title")
    kit.phone_header(canvas, voice, title, "biohazard", CANDLE, winners=outcome.winners)
    totals = (
        voice("plagueinc-alt.score", name=voice.name(seat), total=total)
        for seat, total in enumerate(outcome.scores)
    )
    alt = voice("plagueinc-alt.board", situation=voice("plagueinc-situation.over"))
    return canvas.picture(voice.sentences((alt, *totals)))


def _stage(world: World, voice: Voice) -> str:
    if world.phase in ("setup", "strain"):
        return voice("plagueinc-picture.setup")
    if world.sudden_death:
        return voice("plagueinc-picture.sudden-death")
    return voice("plagueinc-picture.round", round=world.round)


def _lands(world: World, voice: Wording, room: float) -> list[Row]:
    """The fewer the countries, the larger their tiles."""
    lands = tiles.by_continent(world)
    if not lands:
        return []
    columns = 3 if len(lands) <= 9 else 4 if len(lands) <= 24 else 5
    rows = math.ceil(len(lands) / columns)
    height = min(room, rows * ((146 if columns == 3 else 124) + tiles.GAP) - tiles.GAP)

    def draw(canvas: Canvas, box: Box) -> None:
        for land, cell in zip(lands, box.grid(columns, rows, tiles.GAP), strict=False):
            tiles.draw(canvas, tiles.face(world, land, voice), cell)

    return [Row(height, draw)]


def _overview(world: World, voice: Wording) -> Row:
    def draw(canvas: Canvas, box: Box) -> None:
        left, side = box.cut_left(_MAP.w, stack.GAP)
        atlas.draw(canvas, left, world)
        _offer(canvas, side, 1, world, voice)

    return Row(_MAP.h, draw)


def _overview_without_map(world: World, voice: Wording) -> Row:
    return Row(126, lambda canvas, box: _offer(canvas, box, 2, world, voice))


def _offer(canvas: Canvas, box: Box, columns: int, world: World, voice: Wording) -> None:
    if world.sudden_death:
        kit.plate(canvas, box, OXBLOOD)
        rule = voice("plagueinc-picture-sudden", edition=world.edition)
        canvas.text(rule, box.inset(18, 10), PHONE_SMALL.inked(WHITE), "centre", lines=6)
        return
    head, *cells = box.grid(columns, 4 // columns, 6)
    kit.card_back(canvas, (head.x + 26, head.centre[1]), 60, LAPIS)
    deck = voice("plagueinc-picture.deck", count=world.deck)
    canvas.text(deck, head.cut_left(64)[1], PHONE_STRONG.sized(44, 40).inked(GOLD))
    for country, cell in zip(foresight.offered(world), cells, strict=False):
        card = world.box.countries[country]
        tag = voice(f"plagueinc-place-{card.continent}.tag")
        sprite = _on_offer(card, voice.on_tile(country), tag, round(cell.w), round(cell.h))
        canvas.place(sprite, (cell.x, cell.y))


@kit.cached
def _on_offer(card: Country, name: str, tag: str, w: int, h: int) -> Canvas:
    canvas = Canvas(w, h)
    box = canvas.box
    kit.plate(canvas, box)
    tab, rest = box.cut_left(64, 8)
    canvas.panel(tab, CONTINENT_COLOURS[card.continent], radius=14)
    canvas.text(tag, tab.inset(3, 0), PHONE_SMALL.sized(38, 26).inked(WHITE), "centre")
    count, rest = rest.cut_right(62)
    canvas.polygon(kit.regular(count.centre, 28, 6, 30), tiles.GROUNDS["neutral"])
    canvas.label(str(card.cities), count.centre, PHONE_SMALL.inked(tiles.INKS["airport"]))
    for feature in reversed(features_of(card)):
        cell, rest = rest.cut_right(40)
        canvas.icon(SYMBOLS[feature][0], cell.centre, 34, SYMBOLS[feature][1])
    canvas.text(name, rest, PHONE_SMALL.sized(40, 32))
    return canvas


def _free_slots(canvas: Canvas, box: Box, world: World, voice: Voice) -> None:
    """Each continent's countries, out of those that it holds."""
    alerted = {mark.target for mark in world.marks}
    for (continent, slots), cell in zip(CONTINENTS.items(), box.grid(6, gap=8), strict=True):
        canvas.panel(cell, CONTINENT_COLOURS[continent], radius=12)
        if continent in alerted:
            canvas.panel(cell, OXBLOOD, WHITE, 3, radius=12)
        tag, taken = (
            voice(f"plagueinc-place-{continent}.tag"),
            len(board.lands_in(world, continent)),
        )
        words = voice("plagueinc-picture.slots", tag=tag, taken=taken, slots=slots)
        canvas.text(words, cell.inset(4, 0), PHONE_SMALL.sized(40, 34).inked(WHITE), "centre")
