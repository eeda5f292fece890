"""A server's boxes, and what a lobby and the rules say of a table's box."""

from collections.abc import Sequence

from bot.messages.control import Control
from bot.messages.message import Button, DropDown, Entry, Message, Row, Upload
from bot.messages.op import Op
from bot.messages.words import game_name
from bot.tables import boxes
from db.kinds import Status
from db.rows import Shelved, Table
from render import box_file, box_words
from render.voice import Voice
from rules import GAMES
from rules.box import Box
from rules.game import AnyGame

_FEW_CHANGES = 3
_MOST_LISTS = 8


def shelf(shelved: Sequence[Shelved], voice: Voice) -> Message:
    lines: list[str] = []
    rows: list[Row] = []
    for key in dict.fromkeys(box.game for box in shelved):
        own, game = [box for box in shelved if box.game == key], game_name(key, voice)
        default = next((box.name for box in own if box.is_default), voice("box-standard"))
        lines.append(voice("box-shelf-line", game=game, names=voice.listed(b.name for b in own)))
        lines.append(voice("small", text=voice("box-shelf-default", name=default)))
        entries = [Entry(voice("box-standard"), _making_default(key, boxes.STANDARD))]
        entries += [Entry(box.name, _making_default(key, box.name)) for box in own]
        rows.append(DropDown(voice("box-list-default", game=game), entries))
    heading = voice("box-shelf" if shelved else "box-shelf-empty")
    return Message(voice, [heading], lines, rows=rows[:_MOST_LISTS])


def added(
    game: AnyGame, name: str, box: Box, tried: int, replaced: Shelved | None, voice: Voice
) -> Message:
    head = [voice("box-added", name=name, game=game_name(game.key, voice), tried=tried)]
    default = Button(voice("box-button-default"), _making_default(game.key, name), "main")
    return Message(
        voice,
        head,
        story=_changes(game, box, voice, _FEW_CHANGES * 3),
        foot=[voice("box-replaced")] if replaced else [],
        uploads=[shelved_file(replaced, voice)] if replaced else [],
        rows=[] if replaced and replaced.is_default else [[default]],
    )


def as_file(game: AnyGame, box: Box, voice: Voice) -> Upload:
    return Upload(f"{game.key}.toml", box_file.write(game, box, voice).encode())


def shelved_file(shelved: Shelved, voice: Voice) -> Upload:
    game = GAMES[shelved.game]
    assert game.box_type
    return as_file(game, game.box_type.from_text(shelved.text), voice)


def in_lobby(table: Table, voice: Voice) -> list[str]:
    lines = in_rules(table, voice, _FEW_CHANGES)
    if table.status == Status.LOBBY and not boxes.is_servers_default(table):
        lines = [*(lines or [_box_line(voice("box-standard"), voice)]), voice("box-unrated")]
    return lines


def in_rules(table: Table, voice: Voice, most: int | None = None) -> list[str]:
    box = boxes.chosen(table)
    if box is None or table.box_name is None:
        return []
    return [_box_line(table.box_name, voice), *_changes(GAMES[table.game], box, voice, most)]


def picker(table: Table, voice: Voice) -> list[Row]:
    """Only where the server has a box of its own for this game."""
    names = {boxes.STANDARD: voice("box-standard")} | {box.name: box.name for box in table.shelf}
    entries = [
        Entry(label, Control(Op.SET, table.id, f"{boxes.OPTION} {name}"), emoji="📦")
        for name, label in names.items()
    ]
    current = table.box_name or voice("box-standard")
    return [DropDown(voice("box-list-pick", name=current), entries)] if table.shelf else []


def _box_line(name: str, voice: Voice) -> str:
    return voice("option-line", name=voice("box-option"), value=name)


def _changes(game: AnyGame, box: Box, voice: Voice, most: int | None) -> list[str]:
    lines = box_words.differences(game, box, voice) or [voice("box-same")]
    if most is not None and len(lines) > most + 1:
        lines[most:] = [voice("box-more-changes", count=len(lines) - most)]
    return [voice("small", text=line) for line in lines]


def _making_default(game: str, name: str) -> Control:
    return Control(Op.BOX_DEFAULT, arg=f"{game} {name}")
