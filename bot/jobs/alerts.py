"""Tells the application's owner of trouble on the host's machine, once for each spell of it.

The database may be what is in trouble, so nothing here goes through the outbox. That a spell has
been told is kept as an empty file, which a full disk still has room for.
"""

import hashlib
import logging
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

import discord

from bot.delivery import faults
from bot.delivery.sender import Sender
from bot.messages.message import Message, clipped
from bot.messages.words import escaped
from db.errors import StoreError
from db.files import beside, create_private
from db.rows import Person, UserId
from db.store import Store
from render.voice import Voice

log = logging.getLogger(__name__)

_LONGEST_FACT = 120


@dataclass(frozen=True)
class Concern:
    message: str
    path: Path
    detail: str = ""


class Alerts:
    def __init__(self, sender: Sender, store: Store, database: Path) -> None:
        self._sender = sender
        self._store = store
        self._database = database
        self._told: set[str] = set()

    async def report(self, found: Mapping[str, Concern | None], now: datetime) -> None:
        """`None` ends a subject's spell. Concerns that begin together share one DM."""
        news = {}
        for subject, concern in found.items():
            if concern is None:
                self._end_spell(subject)
            elif not self._is_told(subject):
                news[subject] = concern
        if news and await self._tell(news, now):
            self._told.update(news)
        for subject in self._told:
            with suppress(OSError):
                create_private(self._mark(subject))

    def _mark(self, subject: str) -> Path:
        return beside(self._database, f".told-{subject}")

    def _is_told(self, subject: str) -> bool:
        with suppress(OSError):
            return subject in self._told or self._mark(subject).exists()
        return False

    def _end_spell(self, subject: str) -> None:
        self._told.discard(subject)
        with suppress(OSError):
            self._mark(subject).unlink()

    async def _tell(self, news: Mapping[str, Concern], now: datetime) -> bool:
        owner = await self._owner()
        voice = Voice(owner.locale)
        lines = [
            voice(each.message, path=_as_text(str(each.path)), detail=_as_text(each.detail))
            for each in news.values()
        ]
        message = Message(voice, lines, foot=[voice("alert-why")], loud=True)
        nonce = hashlib.sha256(f"{list(news)} {now:%F %H}".encode()).hexdigest()[:24]
        try:
            await self._sender.send(await self._sender.dm_channel_of(owner), message, nonce)
        except (discord.HTTPException, *faults.NETWORK_ERRORS) as error:
            log.warning("The bot's owner could not be told, and is tried in an hour: %r", error)
            return False
        return True

    async def _owner(self) -> Person:
        application = self._sender.client.application
        assert application is not None
        team_owner = application.team and application.team.owner_id
        user_id = UserId(team_owner or application.owner.id)
        with suppress(StoreError):
            return await self._store.people.get(user_id) or Person(user_id)
        return Person(user_id)


def _as_text(text: str) -> str:
    return escaped(clipped(text, _LONGEST_FACT))
