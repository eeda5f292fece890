"""Deleting a person: for `/privacy`, for `pesthouse forget`, and again after a restore."""

import asyncio
import logging
import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeVar

import discord

from bot.controls.services import Services
from bot.messages.commands import CommandLinks
from bot.settings import Settings
from bot.tables import downtime, seats
from bot.tables.clock import Clock
from bot.tables.service import Tables
from bot.tables.transaction import Caller
from db import tombstones
from db.database import Session
from db.deletions import Progress, note_deletion
from db.people import forget_person
from db.rows import UserId
from db.store import Store
from db.tombstones import Tombstone

log = logging.getLogger(__name__)

T = TypeVar("T")

_TIDYING_PATIENCE = 20
_FOLDER_PATIENCE = 10
"""Seconds. The second folder of backups may be a network share that has gone away."""


async def forget(services: Services, user_id: UserId) -> None:
    tombstone = tombstones.new(user_id)
    await _erase(services, user_id, tombstone)
    await _spread(services.settings, {tombstone})
    await _finish(services, user_id, tombstone)


async def catch_up(services: Services, *, is_online: bool = True) -> bool:
    """Carry out each deletion that the database has not had in full. False if one failed."""
    async with services.deleting:
        return await _catch_up(services, is_online)


async def _catch_up(services: Services, is_online: bool) -> bool:
    store = services.tables.store
    progress = await store.deletions.progress()
    found = await _in_each_folder(services.settings, tombstones.read)
    known = set(progress).union(*found)
    await _spread(services.settings, known)
    pending = [each for each in known if progress.get(each) in (None, Progress.ERASED)]
    user_ids = await store.deletions.user_ids() if pending else set()
    has_failed = False
    for tombstone in pending:
        user_id = next((each for each in user_ids if tombstones.is_of(tombstone, each)), None)
        try:
            await _carry_out(services, user_id, tombstone, tombstone in progress, is_online)
        except Exception:
            # One that cannot be done must hold up neither the others nor the start.
            log.exception("A deletion failed, and is tried again")
            has_failed = True
    return not has_failed


async def catch_up_while_stopped(store: Store, settings: Settings) -> bool:
    """The messages that it owes wait in the outbox. For the games, it happens as the bot stops."""
    now = discord.utils.utcnow().timestamp()
    stopped_at = await downtime.last_alive(store) or now
    clock = Clock(lambda: stopped_at, await downtime.total(store))
    unconnected = discord.Client(intents=discord.Intents(guilds=True))
    services = Services.of(Tables(store, clock), unconnected, CommandLinks(), settings)
    for workers in (services.computers.workers, *(lane.workers for lane in services.courier.lanes)):
        await workers.close()
    return await catch_up(services, is_online=False)


async def _carry_out(
    services: Services,
    user_id: UserId | None,
    tombstone: Tombstone,
    is_erased: bool,
    is_online: bool,
) -> None:
    store = services.tables.store
    if user_id is None:
        await store.database.erase_log()
        await store.deletions.note(tombstone, Progress.DONE if is_erased else Progress.UNKNOWN)
        return
    if not is_erased:
        await _erase(services, user_id, tombstone)
    if is_online or not await store.deletions.owes_dms(user_id):
        await _finish(services, user_id, tombstone)
    else:
        await store.database.erase_log()


async def _erase(services: Services, user_id: UserId, tombstone: Tombstone) -> None:
    """One transaction, which also notes that this database has had the deletion."""
    caller, pseudonym = Caller(user_id, ""), UserId(-1 - secrets.randbits(62))
    async with services.leagues.forgetting(user_id) as forget_in_leagues:

        async def forget_the_rest(session: Session) -> None:
            await forget_in_leagues(session)
            await forget_person(session, user_id)
            await note_deletion(session, tombstone, Progress.ERASED)

        tables = await services.tables.store.tables.of_user(user_id, finished_too=True)
        await services.tables.change_all(
            (table.id for table in tables),
            lambda transaction: seats.forget(transaction, caller, pseudonym),
            along=forget_the_rest,
        )
    services.drafts.forget(user_id)


async def _finish(services: Services, user_id: UserId, tombstone: Tombstone) -> None:
    store = services.tables.store
    # Their DMs are deleted while the ids are still known.
    await services.courier.finish(user_id, _TIDYING_PATIENCE)
    await store.people.forget(user_id)
    await store.deletions.note(tombstone, Progress.DONE)


async def _spread(settings: Settings, known: set[Tombstone]) -> None:
    """A folder that misses one gets it at the next start, or with its next backup."""
    if known:
        await _in_each_folder(settings, lambda folder: tombstones.write(folder, known))


async def _in_each_folder(settings: Settings, work: Callable[[Path], T]) -> list[T]:
    results = []
    for folder in settings.tombstone_folders:
        try:
            with suppress(FileNotFoundError):
                async with asyncio.timeout(_FOLDER_PATIENCE):
                    results.append(await asyncio.to_thread(work, folder))
        except OSError as error:
            log.warning("The list of deletions in %s cannot be used: %r", folder, error)
    return results
