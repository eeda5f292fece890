"""`pesthouse doctor`, and `pesthouse setup`, which ends with it."""

import asyncio
import os
import sys
import tempfile
from pathlib import Path
from typing import Annotated

import discord
import typer
from fontTools.ttLib import TTLibError

from bot import envfile, plugins
from bot.cli import login, monitor, probe
from bot.cli.output import VOICE, Problem, console, problems_are_fatal, sentence_for
from bot.cli.report import Report, versions
from bot.output.permissions import invite_link
from bot.settings import Settings
from db import schema
from db.backups import Backups
from db.files import UnusableFile, connected, exclusive, faults_of, require_writable
from db.room import Room
from render.kit import fonts
from rules import GAMES

PATIENCE = 15
"""Seconds to wait for Discord."""


def set_up() -> None:
    with problems_are_fatal():
        Settings()
        console.print(VOICE("setup-steps"))
        is_typed = sys.stdin.isatty()
        typed = typer.prompt(VOICE("setup-prompt"), "", hide_input=is_typed, show_default=False)
        token = Settings(discord_token=typed).token
        if not token:
            raise Problem(VOICE("setup-empty"))
        login.require_token(token)
        envfile.save_token(token)
    console.print(VOICE("setup-saved", path=str(envfile.location())), end="\n\n")
    examine()


def examine(channel: Annotated[str | None, typer.Option(metavar="ID")] = None) -> None:
    if channel is not None:
        probe.examine(channel)
        return
    report, settings, application_id = Report(), None, None
    is_running = False
    console.print(versions())
    with report.checking():
        settings = _check_settings(report)
    if settings:
        with report.checking():
            is_running = _check_database(report, settings.database_path)
        with report.checking():
            _check_second_folder(report, settings)
    with report.checking():
        _check_fonts(report)
    _check_games(report)
    if settings:
        with report.checking():
            application_id = _check_token(report, settings.token)
    if application_id:
        console.print(f"\n{VOICE('doctor-invite', link=invite_link(application_id))}")
    verdict = "doctor-verdict-running" if is_running and not report.problems else "doctor-verdict"
    console.print(f"\n{VOICE(verdict, count=report.problems)}")
    if report.problems:
        raise typer.Exit(1)


def _check_settings(report: Report) -> Settings:
    settings, path = Settings(), envfile.location()
    if path.is_file():
        report.ok("doctor-settings", path=str(path))
        if os.name == "posix" and settings.token and path.stat().st_mode & 0o077:
            report.note("doctor-exposed", path=str(path))
    else:
        report.note("doctor-no-settings", path=str(path))
    for entry in envfile.entries(path):
        if entry.name not in Settings.model_fields:
            names = VOICE.all_of(name.upper() for name in envfile.NAMES)
            report.note("doctor-unknown-setting", line=str(entry.line), names=names)
        elif entry.value and envfile.in_environment(entry.name):
            report.note("doctor-overridden", name=entry.name.upper())
    # Without a token, this is the token's problem.
    if settings.token and (stray := envfile.misnamed()):
        report.note("doctor-stray", path=str(stray))
    if settings.health_url:
        report.ok("doctor-monitor", host=monitor.host_of(settings.health_url.get_secret_value()))
    if settings.host_contact:
        report.ok("doctor-contact", text=settings.host_contact)
    if settings.privacy_policy_url:
        report.ok("doctor-policy", address=settings.privacy_policy_url)
    return settings


def _check_database(report: Report, path: Path) -> bool:
    """Makes no database, and upgrades none. Returns whether a bot is running on it."""
    require_writable(path)
    version = games = 0
    if path.exists():
        with faults_of(path), connected(path) as connection:
            version = schema.version_of(connection, path)
            schema.require_intact(connection, path)
            games = schema.count_games(connection) if version else 0
    if not version:
        report.ok("doctor-new-database", path=str(path))
        return False
    report.ok("doctor-database", path=str(path), count=games)
    if version < len(schema.migrations()):
        report.note("doctor-older-database")
    if is_running := _is_in_use(path):
        report.note("doctor-running")
    if backups := Backups(path).listed():
        report.ok("doctor-backup", path=str(backups[-1].path))
    else:
        report.note("doctor-no-backup")
    with faults_of(path):
        room = Room.beside(path)
    if room.is_scarce:
        report.problem(VOICE("doctor-full-disk", free=room.free_megabytes))
    return is_running


def _is_in_use(path: Path) -> bool:
    try:
        with exclusive(path):
            return False
    except UnusableFile as problem:
        if problem.fault != "in-use":
            raise
        return True


def _check_second_folder(report: Report, settings: Settings) -> None:
    if (folder := settings.second_backup_folder) is None:
        return
    try:
        with faults_of(folder):
            if not folder.is_dir():
                raise UnusableFile("no-folder", folder)
            tempfile.TemporaryFile(dir=folder).close()
            home = next(each for each in settings.database_path.parents if each.exists())
            is_same_disk = folder.stat().st_dev == home.stat().st_dev
    except UnusableFile as problem:
        raise Problem(sentence_for(problem, "backup")) from None
    report.ok("doctor-second-folder", path=str(folder))
    if is_same_disk:
        report.note("doctor-same-disk")


def _check_fonts(report: Report) -> None:
    try:
        stamps = [
            fonts.lettering("P", fonts.Cut("display", 24, 700)),
            *(fonts.lettering(letter, fonts.Cut("sans", 24, 400)) for letter in "ł疫"),
            fonts.icon_stamp("skull", 24),
        ]
    except (OSError, ImportError, TTLibError) as error:
        raise Problem(VOICE("doctor-bad-fonts", cause=str(error))) from None
    if not all(stamp.image.getbbox() for stamp in stamps):
        raise Problem(VOICE("doctor-bad-fonts.blank"))
    report.ok("doctor-fonts")


def _check_games(report: Report) -> None:
    for package, cause in plugins.install().items():
        report.problem(VOICE("doctor-bad-package", package=package, cause=cause))
    report.ok("doctor-games", games=VOICE.all_of(GAMES))


def _check_token(report: Report, token: str) -> int | None:
    """Returns the application's id, for the invite."""
    login.require_token(token)
    try:
        with login.explained(token):
            name, application = asyncio.run(_ask_discord(token))
    except login.Unreachable as problem:
        report.problem(str(problem))
        report.note("doctor-token-unchecked")
        return login.application_id(token)
    report.ok("doctor-token", name=name)
    if application.interactions_endpoint_url:
        report.problem(VOICE("doctor-endpoint"))
    if application.bot_require_code_grant:
        report.problem(VOICE("doctor-code-grant"))
    if application.bot_public:
        report.note("doctor-public")
    return application.id


async def _ask_discord(token: str) -> tuple[str, discord.AppInfo]:
    """Two requests and no gateway, so it disturbs no running bot and counts as no login."""
    async with discord.Client(intents=discord.Intents(guilds=True)) as client:
        async with asyncio.timeout(PATIENCE):
            await client.login(token)
        assert client.application is not None
        return str(client.user), client.application
