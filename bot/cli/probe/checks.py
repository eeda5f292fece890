"""What the bot assumes of Discord. Each assumption is an attribute of the message `probe-holds`."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

import discord

from bot.cli.output import VOICE
from bot.cli.probe.samples import Samples
from bot.cli.probe.visit import Visit, new_nonce, text_of
from bot.cli.report import Report
from bot.controls.redraw import picture_ids
from bot.delivery import faults
from bot.messages.message import ALL_COMPONENTS, DropDown, Message, Picker

_BAD_BODY = 50035


class Checks:
    def __init__(self, report: Report, visit: Visit) -> None:
        self._report = report
        self._visit = visit
        self._samples = Samples(visit.heading, visit.bot_id)

    async def run(self) -> None:
        """A message that Discord finds fault with ends its own checks, and no others."""
        for subject, check in (
            ("post", self._post),
            ("files", self._files),
            ("longest-post", self._longest_post),
            ("panel", self._panel),
            ("longest-panel", self._longest_panel),
        ):
            with self._refusals_of(subject):
                await check()

    async def _post(self) -> None:
        visit, sample, nonce = self._visit, self._samples.post, new_nonce()
        post = await visit.post(sample, nonce)
        self._expect("post", _reads_as(post, sample))
        self._expect("listed", _has_files_of(post, sample))
        self._expect("silent", post.flags.suppress_notifications and not post.mentions)
        self._expect("nonce", (await visit.post(sample, nonce)).id == post.id)
        self._expect("found", post.id in (each.id for each in await visit.own_messages()))
        revised = replace(sample, foot=[VOICE("probe-label")])
        edited = await visit.edit(post.id, revised, keeps_files=True)
        self._expect("kept", _reads_as(edited, revised) and _file_ids(edited) == _file_ids(post))
        self._expect("silent-edit", not edited.mentions)
        edited = await visit.edit(post.id, sample, keeps_files=False)
        is_new = _file_ids(edited).isdisjoint(_file_ids(post))
        self._expect("replaced", is_new and _has_files_of(edited, sample))
        shrunk = await visit.edit(post.id, self._samples.words, keeps_files=False)
        self._expect("shrunk", not shrunk.attachments and not shrunk.components)
        await visit.delete(post.id)
        self._expect("deleted", await self._is_gone(post.id))

    async def _files(self) -> None:
        sample = self._samples.files
        self._expect("files", _has_files_of(await self._visit.post(sample), sample))

    async def _longest_post(self) -> None:
        sample = self._samples.longest_post
        post = await self._visit.post(sample)
        has_embeds = [e.description for e in post.embeds] == [e.text for e in sample.embeds]
        is_whole = _reads_as(post, sample) and _has_files_of(post, sample)
        self._expect("longest-post", is_whole and has_embeds)
        with self._refusals_of("converted"):
            converted = await self._visit.redraw(post.id, self._samples.panel, {})
            is_bare = not converted.content and not converted.embeds
            self._expect("converted", converted.flags.components_v2 and is_bare)

    async def _panel(self) -> None:
        sample = self._samples.panel
        panel = await self._visit.post_layout(sample)
        has_file = any(isinstance(each, discord.FileComponent) for each in panel.components)
        is_whole = _controls(panel) == _controls_of(sample) and has_file
        self._expect("panel", panel.flags.components_v2 and is_whole and not panel.mentions)
        # The bot works either way, but its stand-ins for Discord hide them.
        if panel.attachments:
            self._report.note("probe-listed")
        else:
            self._expect("hidden", True)
        numbers = picture_ids(panel)
        kept = {upload.name: n for upload, n in zip(sample.uploads, numbers, strict=False) if n}
        self._expect("picture-id", bool(kept))
        if kept:
            with self._refusals_of("picture-kept"):
                redrawn = await self._visit.redraw(panel.id, sample, kept)
                self._expect("picture-kept", picture_ids(redrawn) == numbers)

    async def _longest_panel(self) -> None:
        sample = self._samples.longest_panel
        panel = await self._visit.post_layout(sample)
        inside = sum(len(row.children) for row in _rows(panel))
        has_all = len(panel.components) + inside == ALL_COMPONENTS
        has_its_text = text_of(panel) == "".join([*sample.head, *sample.foot])
        self._expect("longest-panel", has_all and has_its_text)

    async def _is_gone(self, number: int) -> bool:
        try:
            await self._visit.fetch(number)
        except discord.NotFound as error:
            return error.code == faults.UNKNOWN_MESSAGE
        return False

    def _expect(self, assumption: str, holds: bool) -> None:
        if holds:
            self._report.ok(f"probe-holds.{assumption}")
        else:
            self._report.problem(VOICE("probe-fails", text=VOICE(f"probe-holds.{assumption}")))

    @contextmanager
    def _refusals_of(self, assumption: str) -> Iterator[None]:
        try:
            yield
        except discord.HTTPException as error:
            is_deleted = error.code == faults.UNKNOWN_MESSAGE
            if faults.may_pass(error) or (faults.trouble_of(error) and not is_deleted):
                raise
            # Discord's own words may quote anything, so only the fields that it names are given.
            fields = (
                re.findall(r"^In ([\w.]+):", error.text, re.M) if error.code == _BAD_BODY else []
            )
            cause = " ".join([str(error.status), str(error.code), *fields[:3]])
            text = VOICE(f"probe-holds.{assumption}")
            self._report.problem(
                VOICE("probe-refused", text=text, cause=re.sub(r"\d{10,}", "N", cause))
            )


def _reads_as(message: discord.Message, sample: Message) -> bool:
    return message.content == sample.content and _controls(message) == _controls_of(sample)


def _has_files_of(message: discord.Message, sample: Message) -> bool:
    listed = [(each.filename, each.description) for each in message.attachments]
    return listed == [(each.name, each.alt) for each in sample.uploads]


def _file_ids(message: discord.Message) -> set[int]:
    return {each.id for each in message.attachments}


def _rows(message: discord.Message) -> list[discord.ActionRow]:
    return [each for each in message.components if isinstance(each, discord.ActionRow)]


def _controls(message: discord.Message) -> list[str | None]:
    found: list[str | None] = []
    for item in (item for row in _rows(message) for item in row.children):
        options = item.options if isinstance(item, discord.SelectMenu) else []
        found += [option.value for option in options] or [item.custom_id]
    return found


def _controls_of(sample: Message) -> list[str | None]:
    found: list[str | None] = []
    for row in sample.rows:
        if isinstance(row, Picker):
            found.append(str(row.control))
        elif not isinstance(row, str):
            found += [str(e.control) for e in (row.entries if isinstance(row, DropDown) else row)]
    return found
