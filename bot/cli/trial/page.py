"""simcord's page, taught to go from place to place, to skip time and to follow the bot.

This leans on simcord's private parts, which is why its version is pinned exactly.
"""

import math
from collections.abc import Mapping
from typing import Any

from simcord import ChannelHandle, MemberActor, SetupError
from simcord.preview import Preview
from simcord.preview._actions import _Action
from simcord.preview._pages import _Page

from bot.cli.trial.files import FileServer
from bot.cli.trial.places import Places
from bot.cli.trial.simulation import Simulation
from bot.tables.clock import DAY, HOUR
from render.voice import Voice

SKIPS = {"hour": HOUR, "day": DAY, "week": 7 * DAY}

_PICTURES = ("image/png", "image/webp", "image/gif")
_ANSWERED_AT_THE_END = ("run_command", "send_message", "click", "select", "modal_submit")


class TrialPage(Preview):
    """Each of simcord's `_Page`s is one browser tab, with its own player and place."""

    _PAGE_LEASE_SECONDS = math.inf

    def __init__(self, simulation: Simulation, voice: Voice, port: int | None) -> None:
        super().__init__(
            simulation,
            simulation.home,
            tuple(simulation.players),
            layout="channel",
            display="responsive",
            width=960,
            height=720,
            locale=simulation.locale,
            timezone="UTC",
            presentation_time=None,
            assets=None,
            port=port or 0,
        )
        self.simulation = simulation
        self._server = FileServer(self, port or 0, voice)
        self._places = Places(simulation)
        self._last_visit = simulation.players[0], simulation.home.id
        self._changes_shown = simulation.changes

    def catch_up(self) -> None:
        """Show every tab what a timer, or another tab, has changed."""
        if self._changes_shown != self.simulation.changes:
            self._changes_shown = self.simulation.changes
            for tab in self._tabs():
                if tab.snapshot["trial"]["changes"] != self._changes_shown:
                    self._publish(tab, reason="refresh")

    def _tabs(self) -> list[_Page]:
        return [tab for tab in self._pages.values() if tab is not self._python]

    def _player(self, tab: _Page) -> MemberActor:
        player: MemberActor = self._viewer(tab.viewer.id)
        return player

    def _go(self, tab: _Page, player: MemberActor, channel_id: int) -> None:
        """A place that is gone, or closed to this player, gives way to the first channel."""
        if not self._places.openable(player, channel_id):
            channel_id = self.simulation.home.id
        tab.viewer = player.user if channel_id == player.user.dm_channel.id else player
        tab.channel_id = channel_id
        tab.target_id = tab.window_end_id = None
        self._last_visit = player, channel_id

    def _open_page(self, viewer_id: Any = None, target_id: Any = None) -> _Page:
        """A tab is never dropped for being idle, so the stalest makes room for one too many."""
        if len(tabs := self._tabs()) >= self._MAX_PAGES:
            self._close_page(min(tabs, key=lambda tab: tab.last_activity).id)
        return super()._open_page()

    async def _action(self, context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
        async with self.simulation.lock:
            channel = self.simulation.backend.channels.get(self._get_page(context_id).channel_id)
            if channel is not None:
                guild = self.simulation.guild if channel.guild_id else None
                self.channel = ChannelHandle(self.simulation, guild, channel)
            try:
                return await super()._action(context_id, body)
            finally:
                self.channel = self.simulation.home

    def _prepare_action(self, page: _Page, kind: str, body: Mapping[str, Any]) -> Any:
        if kind == "viewer":
            return self._visit(page, self._viewer(body.get("viewer_id")), body.get("place_id"))
        if kind == "refresh" and "skip" in body:
            return self._skip(page, str(body["skip"]))
        if kind in _ANSWERED_AT_THE_END:
            page.window_end_id = None
        return super()._prepare_action(page, kind, body)

    def _visit(self, tab: _Page, player: MemberActor, place_id: object) -> Any:
        is_in_dms = tab.channel_id == self._player(tab).user.dm_channel.id
        same_place = player.user.dm_channel.id if is_in_dms else tab.channel_id
        channel_id = same_place if place_id is None else int(str(place_id))

        async def visit(action: _Action, cursor: int) -> dict[str, Any]:
            self._clear_page_assets(tab)
            self._reset_queries(tab)
            self._go(tab, player, channel_id)
            tab.generation += 1
            tab.modal = tab.modal_handle = None
            receipt = self._finish_action(tab, action, "settled", cursor)
            self._publish(tab, reason="navigation")
            return receipt

        return visit

    def _skip(self, tab: _Page, span: str) -> Any:
        if span not in SKIPS:
            raise SetupError(f"time is skipped by one of {', '.join(SKIPS)}")

        async def skip(action: _Action, cursor: int) -> dict[str, Any]:
            await self.simulation.advance_time(SKIPS[span])
            tab.window_end_id = None
            receipt = self._finish_action(tab, action, "settled", cursor)
            self._publish(tab, reason="refresh")
            return receipt

        return skip

    def _publish(self, page: _Page, *, reason: Any = "action") -> None:
        # simcord keeps a page of its own for screenshots, which nobody looks at here.
        if page is self._python:
            return
        if reason == "initial":
            # A reload comes back to where the reader was.
            self._go(page, *self._last_visit)
        elif not self._places.openable(self._player(page), page.channel_id):
            self._go(page, self._player(page), page.channel_id)
        self._advance_presentation_time()
        super()._publish(page, reason=reason)
        player = self._player(page)
        self._places.mark_read(player, page.channel_id)
        page.snapshot["trial"] = {
            "changes": self.simulation.changes,
            "places": self._places.of(player),
            "players": [self._badge(each) for each in self.simulation.players],
        }

    def _badge(self, player: MemberActor) -> dict[str, object]:
        calls = sum(place["calls"] for place in self._places.of(player))
        return {"id": str(player.id), "name": player.user.name, "calls": calls}

    async def _prepare_asset(
        self, context_id: str | None, asset_id: str, **how: Any
    ) -> tuple[str, bytes, str]:
        """simcord would start a process to check each picture, which takes about a second."""
        _, record, body = self._authorized_asset(context_id, asset_id)
        if record.contentType in _PICTURES:
            return record.contentType, body, record.filename
        return await super()._prepare_asset(context_id, asset_id, **how)

    def _filter_dependencies(self, page: _Page, payload: dict[str, Any]) -> bool:
        """simcord weeds out what is gone at every poll. `catch_up` does so once for each change."""
        return False

    def _page_payload(self, page: _Page) -> dict[str, Any]:
        payload = super()._page_payload(page)
        # To the minute, since the page is drawn again whenever anything in it differs.
        payload["trial"]["now"] = self.simulation.now().isoformat(timespec="minutes")
        return payload
