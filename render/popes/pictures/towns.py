"""The towns side by side, each in its landscape, with its standing and its belongings."""

from collections.abc import Collection, Mapping
from types import MappingProxyType
from typing import NamedTuple

from render import kit
from render.kit import Box, Canvas, theme
from render.kit.theme import ASH, BILE, GOLD, INK, PARCHMENT, PHONE_HEADING, PHONE_STRONG, Colour
from render.popes.pictures import symbols
from render.popes.pictures.cards import badge
from render.popes.pictures.scenes import TALL, look_of, sea_scene, town_scene
from render.voice import Voice
from rules.popes.state import Board
from rules.popes.view import View
from rules.values import Seat

GAP = 14
_STANDING = 62


class Tag(NamedTuple):
    """What the choice at hand means for a town."""

    text: str
    fill: Colour = theme.NIGHT
    icon: str | None = None
    is_open: bool = True
    """A town that cannot be chosen is dimmed."""


def draw_towns(
    canvas: Canvas,
    cells: list[Box],
    view: View,
    voice: Voice,
    lit: Collection[Seat | None],
    tags: Mapping[Seat, Tag] = MappingProxyType({}),
) -> None:
    """Once the game is over, the lit towns are its winners."""
    board = view.board
    for seat, cell in enumerate(cells[: len(board.towns)]):
        _town(canvas, cell, view, seat, voice, tags.get(seat), lit=seat in lit)
    if len(cells) > len(board.towns):
        _sea(canvas, cells[-1], board, voice)


def _town(
    canvas: Canvas, box: Box, view: View, seat: Seat, voice: Voice, tag: Tag | None, *, lit: bool
) -> None:
    board, town = view.board, view.board.towns[seat]
    won = lit and board.task is None
    look = look_of(seat, town, plague=board.plague, accused=board.inquisition == seat, won=won)
    canvas.place(town_scene(look, round(box.w), round(box.h)), (box.x, box.y))
    if tag and not tag.is_open:
        canvas.panel(box, theme.faded(INK, 0.6))
    kit.edge(canvas, box, lit=lit)
    large = box.h > TALL
    top = box.inset(16, 8).cut_top(76 if large else 62)[0]
    ink = PARCHMENT if town.alive else ASH
    number = theme.PHONE_NUMBER.sized(80 if large else 68).inked(GOLD if lit else ink)
    used = canvas.label(str(town.population), top.at(1, 0.54), number, "right")
    name = top._replace(w=used.x - 30 - top.x)
    if won:
        crown, name = name.cut_right(48, 6)
        canvas.icon("crown", crown.centre, 46, GOLD)
    kit.player(canvas, voice, seat, name, PHONE_HEADING.sized(46, 40).inked(ink))
    row = box.inset(12, 8).cut_bottom(64 if large else 56)[0]
    if board.task and board.conflict and seat in board.conflict.sides:
        _embattled(canvas, (box.x + 50, top.bottom + 40), board)
    if town.alive:
        _belongings(canvas, row, view, seat)
    else:
        canvas.text(voice("popes-picture-eliminated"), row, PHONE_HEADING.inked(ASH), "centre")
    if tag:
        style = theme.PHONE_NUMBER.sized(54 if tag.is_open else 44)
        at = (box.right - 12, top.bottom + 42)
        kit.chip(canvas, tag.text, at, tag.icon, fill=tag.fill, style=style, align="right")


def _embattled(canvas: Canvas, centre: kit.Point, board: Board) -> None:
    assert board.conflict
    canvas.circle(centre, 36, theme.OXBLOOD, theme.VERMILION, 3)
    is_crusade = board.box.faces[board.conflict.card].kind == "crusade"
    (symbols.banner if is_crusade else symbols.swords)(canvas, centre, 52)


def _belongings(canvas: Canvas, row: Box, view: View, seat: Seat) -> None:
    """From the right the hand and the afflictions, and from the left the Improvements."""
    town, size = view.board.towns[seat], row.h
    figure = PHONE_STRONG.sized(round(size * 0.76))
    hand, row = row.cut_right(size * 1.24, 6)
    kit.card_back(canvas, hand.at(0.26, 0.5), size * 0.88)
    canvas.label(str(view.hand_sizes[seat]), hand.at(0.79, 0.5), figure)
    if town.pestilence:
        pill, row = row.cut_right(size * (1.34 + 0.44 * len(str(town.pestilence))), 4)
        canvas.panel(pill.inset(0, 2), BILE, INK, radius=size / 2)
        symbols.black_rat(canvas, (pill.x + size * 0.63, pill.y + size * 0.44), size * 0.96)
        canvas.label(str(town.pestilence), pill.inset(10).at(1, 0.5), figure.inked(INK), "right")
    if view.board.inquisition == seat:
        mark, row = row.cut_right(size, 4)
        badge(canvas, "inquisition", mark.centre, size)
    # A town that has nearly everything gets smaller badges, which overlap a little.
    count = len(town.improvements)
    size = min(size, 1.15 * row.w / max(1, count))
    step = min(size + 4, (row.w - size) / max(1, count - 1))
    for i, name in enumerate(town.improvements):
        badge(canvas, name, (row.x + size / 2 + i * step, row.centre[1]), size)


def _sea(canvas: Canvas, box: Box, board: Board, voice: Voice) -> None:
    """With an odd number of towns, the spare place says what the phase means."""
    canvas.place(sea_scene(round(box.w), round(box.h), plague=board.plague), (box.x, box.y))
    kit.edge(canvas, box)
    if board.task:
        words = voice("popes-picture-ship-landed" if board.plague else "popes-picture-ship-coming")
        foot = box.inset(16, 10).cut_bottom(56)[0]
        canvas.text(words, foot, theme.PHONE_BODY, "centre")


def standings_height(players: int) -> int:
    return _STANDING if players <= 3 else 2 * _STANDING + 8


def draw_standings(canvas: Canvas, box: Box, view: View, voice: Voice) -> None:
    """Every town's Population, where there is no room for the towns. The viewer's is lit."""
    towns = view.board.towns
    columns = 2 if len(towns) in (2, 4) else 3
    cells = kit.spread(len(towns), box, columns, 8)
    for seat, (town, cell) in enumerate(zip(towns, cells, strict=True)):
        is_own = seat == view.seat
        canvas.panel(cell, theme.NIGHT, GOLD if is_own else theme.EMBER, 4 if is_own else 2)
        ink = ASH if not town.alive else GOLD if is_own else PARCHMENT
        inner, number = cell.inset(12, 4), theme.PHONE_NUMBER.sized(50).inked(ink)
        used = canvas.label(str(town.population), inner.at(1, 0.5), number, "right")
        # A rule keeps the number apart from a name that ends in one.
        canvas.line([(used.x - 10, inner.y + 4), (used.x - 10, inner.bottom - 4)], theme.BRASS, 3)
        name = inner._replace(w=used.x - 20 - inner.x)
        kit.player(canvas, voice, seat, name, theme.PHONE_SMALL.inked(ink))
