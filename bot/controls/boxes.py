"""What a server's admins do with boxes."""

import asyncio

import discord
from pydantic import TypeAdapter, ValidationError

from bot.controls.request import Request
from bot.decoding import decoded
from bot.messages import boxes as messages
from bot.messages.control import Control
from bot.messages.message import Message
from bot.messages.words import game_name
from bot.pools import lanes
from bot.pools.box_trial import try_out
from bot.reading.matching import Names
from bot.tables.boxes import STANDARD, same_name
from bot.tables.refused import Refused
from db.rows import BoxRow, Shelved
from render import box_file, box_words
from render.voice import LOCALES, Voice
from rules import GAMES
from rules.box import LONGEST_NAME, BadBox, Box, Name
from rules.game import AnyGame

MOST_OF_A_GAME = 20


async def export(request: Request, key: str, name: str) -> None:
    """The named box, or else the one that a new lobby would have."""
    game, voice = GAMES[key], request.voice
    shelf = await request.store.shelves.of_guild(_managed_guild(request), key)
    ours = game.house_box(game.rules_version)
    if ours is None:
        raise Refused("no-box", game=key)
    shelved = next((box for box in shelf if box.is_default), None)
    if name.strip():
        shelved = None if _is_standard(name) else _find(shelf, name, voice)
    file = messages.shelved_file(shelved, voice) if shelved else messages.as_file(game, ours, voice)
    await request.show(Message(voice, [voice("box-exported")], uploads=[file]))


async def add(request: Request, typed_name: str, file: discord.Attachment, key: str | None) -> None:
    guild_id, name, voice = _managed_guild(request), _new_name(typed_name), request.voice
    if file.size > box_file.LARGEST_FILE:
        raise Refused("box-large", most=box_file.LARGEST_FILE // 1024)
    trying = request.services.box_trial
    if trying.locked():
        raise Refused("box-busy")
    async with trying:
        try:
            game, box = await asyncio.to_thread(_read, await download(file), key)
            replaced = await _make_room(request, guild_id, game, name)
            tried = await lanes.HEAVY.run(request.caller.id, try_out, game, box)
        except BadBox as error:
            lines = [voice("warning", text=box_words.fault(error, voice)), voice("box-not-added")]
            await request.show(Message(voice, lines))
            return
        name = replaced.name if replaced else name
        await request.store.shelves.put(guild_id, game.key, name, BoxRow(box.digest, box.text))
    await request.show(messages.added(game, name, box, tried, replaced, voice))


async def show_shelf(request: Request) -> None:
    shelf = await request.store.shelves.of_guild(_managed_guild(request))
    await request.show(messages.shelf(shelf, request.voice))


async def remove(request: Request, name: str) -> None:
    """The reply carries its file, so that a slip loses nothing."""
    guild_id, voice = _managed_guild(request), request.voice
    box = _find(await request.store.shelves.of_guild(guild_id), name, voice)
    files = [messages.shelved_file(box, voice)] if box.game in GAMES else []
    await request.store.shelves.remove(guild_id, box.game, box.name)
    await request.show(Message(voice, [voice("box-removed", name=box.name)], uploads=files))


async def make_default(request: Request, control: Control) -> None:
    guild_id, (key, _, name) = _managed_guild(request), control.arg.partition(" ")
    shelf = await request.store.shelves.of_guild(guild_id, key)
    if name != STANDARD and name not in [box.name for box in shelf]:
        raise Refused("no-such-box", text=name)
    await request.store.shelves.make_default(guild_id, key, name)
    await show_shelf(request)


def full_name(box: Shelved, voice: Voice) -> str:
    return voice("rules-entry", title=box.name, game=game_name(box.game, voice))


def names_of(shelf: list[Shelved]) -> Names[Shelved]:
    return Names(
        (name, box)
        for box in shelf
        for name in (box.name, *(full_name(box, Voice(locale)) for locale in LOCALES))
    )


def _find(shelf: list[Shelved], typed: str, voice: Voice) -> Shelved:
    named = names_of(shelf).match(typed)
    if named.found:
        return named.found
    if named.could:
        names = voice.one_of(full_name(box, voice) for box in named.could)
        raise Refused("box-unclear", text=typed, names=names)
    raise Refused("no-such-box", text=typed)


def _managed_guild(request: Request) -> int:
    if request.interaction.guild_id is None:
        raise Refused("server-only")
    if request.caller.manages is None:
        raise Refused("box-admins-only")
    return request.caller.manages


def _new_name(typed: str) -> str:
    try:
        name: str = TypeAdapter(Name).validate_python(typed.strip())
    except ValidationError:
        raise Refused("box-name", most=LONGEST_NAME) from None
    if _is_standard(name):
        raise Refused("box-name-standard", text=name)
    return name


def _is_standard(name: str) -> bool:
    ours = (STANDARD, *(Voice(locale)("box-standard") for locale in LOCALES))
    return any(same_name(name, each) for each in ours)


async def download(file: discord.Attachment) -> bytes:
    try:
        return await file.read()
    except discord.HTTPException:
        raise Refused("box-download") from None


def _read(data: bytes, key: str | None) -> tuple[AnyGame, Box]:
    return box_file.read(decoded(data), key)


async def _make_room(request: Request, guild_id: int, game: AnyGame, name: str) -> Shelved | None:
    """The box that the new one replaces, if any."""
    shelf = await request.store.shelves.of_guild(guild_id, game.key)
    replaced = next((box for box in shelf if same_name(box.name, name)), None)
    if replaced is None and len(shelf) >= MOST_OF_A_GAME:
        raise Refused("box-limit", most=MOST_OF_A_GAME, game=game.key)
    return replaced
