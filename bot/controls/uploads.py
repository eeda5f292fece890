"""`/new record:`, up to the screen on which the turn is picked."""

import asyncio
import json
import secrets

import discord

from bot.controls import playing_on
from bot.controls.boxes import download
from bot.controls.opening import check_player_limit
from bot.controls.request import Request
from bot.controls.sources import require_installed
from bot.messages.playing_on import Pick
from bot.pools import lanes
from bot.pools.box_trial import try_out
from bot.reading import records
from bot.tables.clock import DAY
from bot.tables.playing_on import require_no_copy, require_no_secret_seed
from bot.tables.refused import Refused
from db.preludes import UploadedRecord
from render import PRESENTERS, box_file, box_words
from render.presenter import shared_refusal
from rules import GAMES, RuleError
from rules.box import BadBox, Box
from rules.game import AnyGame
from rules.record import LARGEST_RECORD, BadRecordedAction, Record


async def take_record(request: Request, file: discord.Attachment) -> None:
    if file.size > LARGEST_RECORD:
        raise Refused("record-large", most=LARGEST_RECORD // 1024**2)
    await check_player_limit(request)
    caller, now = request.caller, request.tables.clock.now()
    with request.services.long_jobs.one_for(caller.id):
        record = await _read(request, await download(file))
        await require_no_secret_seed(request.store, record)
        await require_no_copy(request.store, record, caller.id)
        await _try_its_box(request, record)
        points = await _points(request, record)
        text = await asyncio.to_thread(record.write)
    upload = UploadedRecord(caller.id, secrets.token_hex(4), text, now, points)
    await request.remember()
    await request.store.preludes.keep(upload, dropping_before=now - DAY)
    await playing_on.offer(request, Pick(0, len(points), upload=upload.token).control())


async def _read(request: Request, data: bytes) -> Record:
    try:
        record = await lanes.HEAVY.run(request.caller.id, Record.read, data)
    except RuleError as error:
        raise Refused("record-bad", cause=shared_refusal(error, request.voice)) from None
    require_installed(record)
    return record


async def _try_its_box(request: Request, record: Record) -> None:
    game, trying = GAMES[record.game], request.services.box_trial
    try:
        if box := await asyncio.to_thread(_untried_box, game, record):
            if trying.locked():
                raise Refused("box-busy")
            async with trying:
                await lanes.HEAVY.run(request.caller.id, try_out, game, box)
    except BadBox as error:
        raise Refused("record-box", cause=box_words.fault(error, request.voice)) from None


def _untried_box(game: AnyGame, record: Record) -> Box | None:
    """Checked as a box file is. One that we ship needs no trial."""
    if record.box is None or game.box_type is None:
        return None
    text = json.dumps(record.box, ensure_ascii=False, separators=(",", ":"))
    if len(text.encode(errors="replace")) > box_file.LARGEST_FILE:
        raise Refused("record-box-large", most=box_file.LARGEST_FILE // 1024)
    box = box_file.checked(game, record.box)
    return None if box in map(game.house_box, range(1, game.rules_version + 1)) else box


async def _points(request: Request, record: Record) -> list[tuple[int, int]]:
    presenter, voice = PRESENTERS[record.game], request.voice
    try:
        return await lanes.HEAVY.run(request.caller.id, records.points, record)
    except BadRecordedAction as bad:
        cause = presenter.refusal(bad.cause, voice)
        raise Refused(
            "record-illegal", number=str(bad.number), text=bad.text, cause=cause
        ) from None
    except RuleError as error:
        raise Refused("record-bad", cause=presenter.refusal(error, voice)) from None
