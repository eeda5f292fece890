"""One interaction, from its acknowledgement to its private reply."""

import logging
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from dataclasses import replace

import aiohttp
import discord
from pydantic import AliasPath, BaseModel, Field

from bot.controls.services import Services
from bot.messages.control import Control
from bot.messages.message import Button, Message, clipped
from bot.messages.words import explained, variables
from bot.output.layout import Layout
from bot.pools import drawing
from bot.tables.refused import Refused
from bot.tables.transaction import Caller
from db.errors import Unavailable
from db.rows import Person, UserId
from render.voice import Voice

log = logging.getLogger(__name__)

MOST_AT_ONCE = 8
"""How many of one user's clicks and commands may be unanswered at a time."""


class _User(BaseModel):
    bot: bool = False


class _Picked(BaseModel):
    users: dict[str, _User] = Field({}, validation_alias=AliasPath("resolved", "users"))


class Request:
    def __init__(self, interaction: discord.Interaction, services: Services) -> None:
        self.interaction = interaction
        self.services = services
        self.tables, self.store = services.tables, services.tables.store
        user = interaction.user
        manages = interaction.guild_id if interaction.permissions.manage_guild else None
        self.caller = Caller(UserId(user.id), user.display_name, manages)
        self.person = Person(self.caller.id, client_locale=interaction.locale.value)
        self.table_id: int | None = None
        pressed = interaction.message
        self.is_pressed_privately = bool(pressed and pressed.flags.ephemeral)
        self.in_place = self.is_pressed_privately
        """Whether the reply redraws what was pressed. A post or a DM is the outbox's to edit."""
        self._has_shown = False

    @property
    def voice(self) -> Voice:
        return Voice(self.person.locale)

    async def serve(self, work: Callable[[], Awaitable[None]], *, defer: bool = True) -> None:
        """Every command and control comes through here, so every fault gets its answer."""
        drawing.asker.set(self.caller.id)
        busy = self.services.busy
        # Decided on arrival. Later, a burst's first request would count all those behind it.
        is_admitted = busy[self.caller.id] < MOST_AT_ONCE
        busy[self.caller.id] += is_admitted
        try:
            if not is_admitted:
                refusal = explained(Refused("too-fast"), self.person.locale)
                await self.aside(Message(self.voice, [refusal]))
                return
            if defer:
                # If this comes too late, the player is told that it failed, so nothing happens.
                await self.interaction.response.defer(ephemeral=True, thinking=not self.in_place)
            await self._attempt(work)
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            # A move that was made is saved, and reaches the channel through the outbox.
            log.warning("Game %s: a reply did not get through: %r", self.table_id, error)
        finally:
            busy[self.caller.id] -= is_admitted
            if not busy[self.caller.id]:
                del busy[self.caller.id]

    async def introduce(self) -> None:
        """Load the user's settings. Nothing is stored about someone who has not played."""
        known = await self.store.people.get(self.caller.id)
        if known and known.client_locale != self.person.client_locale:
            known.client_locale = self.person.client_locale
            await self.remember()
        self.person = known or self.person
        member = self.interaction.user
        if isinstance(member, discord.Member) and len(member.roles) > 1 and not self.caller.manages:
            server = await self.store.servers.get(member.guild.id)
            if member.get_role(server.moderators_id or 0):
                self.caller = replace(self.caller, has_role_in=server.id)

    def picked_people(self, ids: Sequence[str]) -> list[int]:
        """Those whom a `Picker` of users has given."""
        users = _Picked.model_validate(self.interaction.data).users
        if not ids or not set(ids) <= users.keys():
            raise Refused("unknown-control")
        if any(users[each].bot for each in ids):
            raise Refused("invite-bot")
        return [int(each) for each in ids]

    async def remember(self, **settings: object) -> None:
        await self.store.people.set(
            self.caller.id, client_locale=self.person.client_locale, **settings
        )

    async def show(self, message: Message) -> None:
        """Every private reply is laid out in Components V2, from which no edit can go back."""
        tells_of_dms = self.person.dms == "closed"
        layout = self._layout(message.noting(self.voice("dms-closed")) if tells_of_dms else message)
        if self.interaction.response.is_done():
            await self.services.redrawer.edit(self.interaction, layout)
        else:
            await self.interaction.response.send_message(
                files=layout.files, view=layout.view, ephemeral=True
            )
        self._has_shown = True
        if tells_of_dms:
            self.person.dms = "told"
            await self.remember(dms="told")

    async def say(self, key: str, /, *buttons: Button, **facts: object) -> None:
        text = self.voice(key, **variables(facts, self.voice))
        await self.show(Message(self.voice, [text], rows=[buttons] if buttons else []))

    async def aside(self, message: Message) -> None:
        """Reply without replacing the message that was pressed."""
        if not (self.in_place and self.interaction.response.is_done()):
            await self.show(message)
            return
        layout = self._layout(message)
        await self.interaction.followup.send(files=layout.files, view=layout.view, ephemeral=True)

    async def reset_list(self) -> None:
        """A list keeps its pick, which cannot be picked again, until its message is edited."""
        pressed = self.interaction.message
        if pressed is None or (self.in_place and self._has_shown):
            return
        try:
            if self.in_place:
                await self.interaction.edit_original_response()
            else:
                await pressed.edit(allowed_mentions=discord.AllowedMentions.none())
        except (discord.HTTPException, aiohttp.ClientError, OSError) as error:
            log.info("Game %s: a list was not reset: %r", self.table_id, error)

    async def ask(self, control: Control, label: str, hint: str, value: str, most: int) -> None:
        """Open a form with one text, which comes back added to the control's argument."""
        form = discord.ui.Modal(title=clipped(label, 45), custom_id=str(control))
        text_input: discord.ui.TextInput[discord.ui.Modal] = discord.ui.TextInput(
            custom_id="text",
            style=discord.TextStyle.paragraph if most > 100 else discord.TextStyle.short,
            default=value or None,
            required=False,
            max_length=most,
        )
        form.add_item(
            discord.ui.Label(text=form.title, description=hint or None, component=text_input)
        )
        form.stop()
        await self.interaction.response.send_modal(form)

    def _layout(self, message: Message) -> Layout:
        return Layout.of(self.services.links.applied(message))

    async def _follow_name(self) -> None:
        """A nickname belongs to a server, so a DM says nothing about it."""
        guild_id, caller = self.interaction.guild_id, self.caller
        # On a full disk, boards can still be read.
        with suppress(Unavailable):
            if guild_id and await self.store.tables.rename(guild_id, caller.id, caller.name):
                self.services.ledgers.rename(guild_id, caller.id, caller.name)

    async def _attempt(self, work: Callable[[], Awaitable[None]]) -> None:
        try:
            await self.introduce()
            await self._follow_name()
            await work()
        except Refused as refusal:
            await self.aside(Message(self.voice, [explained(refusal, self.person.locale)]))
        except Unavailable as error:
            log.error("Game %s: the database cannot be used: %s", self.table_id, error)
            await self.aside(Message(self.voice, [self.voice("database-error")]))
        except Exception as error:
            if _is_lost_reply(error):
                raise
            log.exception("Game %s: an interaction failed", self.table_id)
            await self.aside(Message(self.voice, [self.voice("unexpected-error")]))


def _is_lost_reply(error: Exception) -> bool:
    """A 400 is our own fault. After the others, no second reply would pass."""
    if isinstance(error, discord.HTTPException):
        return error.status != 400
    return isinstance(error, aiohttp.ClientError | ConnectionError | TimeoutError)
