"""The commands that are about a person and not about one game."""

import asyncio
from datetime import datetime
from zoneinfo import ZoneInfo

import discord
from discord import app_commands

from bot.commands.dispatch import Choices, Command, request_of, serve, text
from bot.controls import stats
from bot.controls.finished import show_history
from bot.controls.personal import change_settings, show_games, show_privacy
from bot.controls.request import Request
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE
from bot.messages.op import Op
from bot.messages.stats import Page
from bot.messages.words import timestamp
from bot.reading.matching import MOST_NEAR
from bot.reading.zones import read_zone, suggested_zones, zone_name
from bot.tables import absences
from bot.tables.refused import Refused
from render.presenter import quoted
from render.voice import LOCALES

LONGEST_ABSENCE = 30


def games_command() -> Command:
    @app_commands.command(description=text("command-games"))
    async def games(interaction: discord.Interaction) -> None:
        await serve(interaction, lambda request: show_games(request, Control(Op.GAMES)))

    return games


def history_command() -> Command:
    @app_commands.command(description=text("command-history"))
    async def history(interaction: discord.Interaction) -> None:
        await serve(interaction, lambda request: show_history(request, Control(Op.HISTORY)))

    return history


def away_command() -> Command:
    @app_commands.command(description=text("command-away"))
    @app_commands.describe(days=text("command-away.days"))
    async def away(
        interaction: discord.Interaction, days: app_commands.Range[int, 0, LONGEST_ABSENCE]
    ) -> None:
        async def work(request: Request) -> None:
            person = absences.away_for(request.person, days, request.tables.clock.now())
            await change_settings(
                request,
                away_until=person.away_until,
                away_used=person.away_used,
                away_renews_at=person.away_renews_at,
            )
            await request.say(
                "away-set" if days else "away-ended",
                at=person.away_until,
                allowance=_allowance(request),
            )

        await serve(interaction, work)

    return away


def _allowance(request: Request) -> str:
    now, renews_at = request.tables.clock.now(), request.person.away_renews_at
    return request.voice(
        "away-allowance",
        left=absences.days_left(request.person, now),
        renews="yes" if renews_at > now else "no",
        date=timestamp(renews_at, "D"),
    )


def _choices(key: str, values: tuple[str, ...]) -> Choices:
    return [app_commands.Choice(name=text(f"{key}.{value}"), value=value) for value in values]


_SETTINGS = (
    "notify",
    "reminders",
    "quiet_from",
    "quiet_until",
    "time_zone",
    "language",
    "text_only",
)


def settings_command() -> Command:
    @app_commands.command(description=text("command-settings"))
    @app_commands.describe(**{name: text(f"command-settings.{name}") for name in _SETTINGS})
    @app_commands.choices(
        notify=_choices("setting-notify", ("ping", "dm")),
        language=_choices("table-option-language", ("auto", *LOCALES)),
    )
    async def settings(
        interaction: discord.Interaction,
        notify: str | None = None,
        reminders: app_commands.Range[int, 0, 168] | None = None,
        quiet_from: app_commands.Range[int, 0, 23] | None = None,
        quiet_until: app_commands.Range[int, 0, 23] | None = None,
        time_zone: app_commands.Range[str, 0, 100] | None = None,
        language: str | None = None,
        text_only: bool | None = None,
    ) -> None:
        async def work(request: Request) -> None:
            given = {
                "notify": notify,
                "remind_hours": reminders,
                "quiet_from": quiet_from,
                "quiet_until": quiet_until,
                "text_only": text_only,
                "time_zone": time_zone and await _zone(request, time_zone),
            }
            changes: dict[str, object] = {
                name: new for name, new in given.items() if new is not None
            }
            if language:
                changes["language"] = None if language == "auto" else language
            if changes:
                # Somebody who changes a setting may also have opened their DMs.
                await change_settings(request, **changes, **({"dms": "open"} if notify else {}))
            person, voice = request.person, request.voice
            local_time = datetime.fromtimestamp(
                request.tables.clock.now(), ZoneInfo(person.time_zone)
            )
            await request.say(
                "settings",
                notify=voice(f"setting-notify.{person.notify}"),
                boards=voice(
                    "setting-boards.text" if person.text_only else "setting-boards.pictures"
                ),
                hours=person.remind_hours,
                allowance=_allowance(request),
                quiet="no" if person.quiet_from == person.quiet_until else "yes",
                start=person.quiet_from,
                end=person.quiet_until,
                zone=zone_name(person.time_zone),
                time=f"{local_time:%H:%M}",
                language=voice(f"table-option-language.{person.language or 'auto'}"),
            )

        await serve(interaction, work)

    @settings.autocomplete("time_zone")
    async def complete_zones(interaction: discord.Interaction, current: str) -> Choices:
        now = request_of(interaction).tables.clock.now()
        found = await asyncio.to_thread(suggested_zones, current[:100], now)
        return [app_commands.Choice(name=zone_name(zone), value=zone) for zone in found[:LIST_SIZE]]

    return settings


async def _zone(request: Request, typed: str) -> str:
    zone = await asyncio.to_thread(read_zone, typed, request.tables.clock.now())
    if zone.found:
        return zone.found
    if zone.could:
        zones = request.voice.one_of(quoted(zone_name(each)) for each in zone.could[:MOST_NEAR])
        raise Refused("time-zone-unclear", text=typed, zones=zones)
    raise Refused("time-zone", text=typed)


def stats_command() -> Command:
    @app_commands.command(name="stats", description=text("command-stats"))
    @app_commands.describe(player=text("command-stats.player"))
    async def show_stats(
        interaction: discord.Interaction, player: discord.User | None = None
    ) -> None:
        control = Page(user=player.id if player else 0).control()
        await serve(interaction, lambda request: stats.show(request, control))

    return show_stats


def privacy_command() -> Command:
    @app_commands.command(description=text("command-privacy"))
    async def privacy(interaction: discord.Interaction) -> None:
        await serve(interaction, show_privacy)

    return privacy
