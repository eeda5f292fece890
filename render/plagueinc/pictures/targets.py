"""The countries among which a player chooses, large, under their part of the map."""

import math
from collections.abc import Collection

from render import kit
from render.kit import Box, Canvas
from render.kit.theme import INK, PHONE_SMALL, PHONE_STRONG, VERMILION, WHITE, faded
from render.plagueinc import foresight
from render.plagueinc.pictures import atlas, tiles
from render.plagueinc.pictures.stack import GAP, Row
from render.plagueinc.words import Wording
from rules.plagueinc import death
from rules.plagueinc.printed import DIE_FACES
from rules.plagueinc.state import World

_MAP = 300
_TILE = 150
_MOST_WITH_MAP = 9


def rows(
    world: World, targets: Collection[str], voice: Wording, room: float, *, explains: bool = False
) -> list[Row]:
    """With `explains`, connected countries that are closed to the player fill spare places."""
    lands = tiles.by_continent(world)
    shown = [(land, "") for land in lands if land.country in targets]
    if explains:
        others = [land for land in lands if land.room and land.country not in targets]
        reaches = [(land, foresight.reach(world, land.country)) for land in others]
        closed = [entry for entry in reaches if entry[1] not in ("open", "unconnected")]
        shown += closed[: -len(shown) % 3]
    columns = 3 if len(shown) <= 12 else 4
    count = math.ceil(len(shown) / columns)
    height = min(room, count * (_TILE + tiles.GAP) - tiles.GAP)

    def draw(canvas: Canvas, box: Box) -> None:
        cells = kit.spread(len(shown), box, columns, tiles.GAP)
        for (land, reason), cell in zip(shown, cells, strict=True):
            tiles.draw(canvas, tiles.face(world, land, voice), cell, dimmed=bool(reason))
            if reason:
                foot = cell.cut_bottom(cell.h - 58)[0]
                canvas.panel(foot, faded(INK, 0.75), radius=12)
                words = voice(f"plagueinc-prospect.{reason}")
                canvas.text(words, foot.inset(6, 0), PHONE_SMALL.inked(WHITE), "centre")

    world_map = Row(_MAP, lambda canvas, box: atlas.draw(canvas, box, world, targets))
    has_map = len(shown) <= _MOST_WITH_MAP and height + GAP + _MAP <= room
    return [*([world_map] if has_map else []), *([Row(height, draw)] if shown else [])]


def dice(world: World, voice: Wording) -> Row:
    """The faces that kill are lit."""
    killing = death.lethality(world)

    def draw(canvas: Canvas, box: Box) -> None:
        kit.plate(canvas, box)
        odds, faces = box.inset(14, 8).cut_right(330)
        for face, cell in enumerate(faces.grid(DIE_FACES), start=1):
            kit.die(canvas, face, cell.centre, 92)
            rim = Box.around(cell.centre, 102)
            if face <= killing:
                canvas.panel(rim, None, VERMILION, 8, radius=24)
            else:
                canvas.panel(rim.inset(4), faded(INK, 0.7), radius=20)
        words = voice("plagueinc-picture.odds", percent=foresight.kill_percent(world))
        canvas.text(words, odds, PHONE_STRONG.sized(56, 40).inked(VERMILION), "centre")

    return Row(126, draw)
