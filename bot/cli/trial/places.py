"""Where each player can go, and what they have not read there."""

from collections.abc import Iterator
from typing import TypedDict

from simcord import MemberActor
from simcord.backend.access import channel_accessible
from simcord.backend.models import Channel
from simcord.enums import ChannelType

from bot.cli.trial.simulation import Simulation

_KINDS: dict[int, str] = {
    ChannelType.DM: "dm",
    ChannelType.TEXT: "channel",
    ChannelType.NEWS: "channel",
    ChannelType.FORUM: "forum",
    ChannelType.PUBLIC_THREAD: "thread",
    ChannelType.PRIVATE_THREAD: "thread",
}


class Place(TypedDict):
    id: str
    kind: str
    name: str | None
    unread: int
    calls: int
    """The unread messages that are meant for this player: DMs and pings."""


class Places:
    def __init__(self, simulation: Simulation) -> None:
        self._backend = simulation.backend
        self._read_to: dict[tuple[int, int], int] = {}
        for player in simulation.players:
            for channel in self._channels(player):
                self.mark_read(player, channel.id)

    def of(self, player: MemberActor) -> list[Place]:
        """The player's DMs, and then each channel followed by its threads."""
        return [self._place(player, channel) for channel in self._channels(player)]

    def openable(self, player: MemberActor, channel_id: int) -> Channel | None:
        """A forum holds posts, and has no messages of its own."""
        channels = (each for each in self._channels(player) if each.type != ChannelType.FORUM)
        return next((each for each in channels if each.id == channel_id), None)

    def mark_read(self, player: MemberActor, channel_id: int) -> None:
        newest = max(self._backend.messages.get(channel_id, ()), default=0)
        self._read_to[player.id, channel_id] = newest

    def _channels(self, player: MemberActor) -> Iterator[Channel]:
        yield self._backend.get_dm_channel(player.id)
        channels = sorted(
            self._backend.channels.values(),
            key=lambda channel: (channel.permission_channel_id(), channel.id),
        )
        for channel in channels:
            is_listed = channel.guild_id is not None and channel.type in _KINDS
            if is_listed and channel_accessible(self._backend, channel.id, player.id, history=True):
                yield channel

    def _place(self, player: MemberActor, channel: Channel) -> Place:
        read_to = self._read_to.get((player.id, channel.id), 0)
        unread = [
            message
            for message in self._backend.messages.get(channel.id, {}).values()
            if message.id > read_to and message.visible_to(player.id)
        ]
        kind = _KINDS[channel.type]
        calls = sum(kind == "dm" or player.id in message.ping_user_ids for message in unread)
        return Place(
            id=str(channel.id), kind=kind, name=channel.name, unread=len(unread), calls=calls
        )
