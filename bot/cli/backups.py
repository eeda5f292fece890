"""`pesthouse backup` and `pesthouse restore`."""

import os
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli import forget
from bot.cli.output import VOICE, console, fail, problems_are_fatal, sentence_for
from bot.settings import Settings
from db import tombstones
from db.backups import Backups
from db.files import UnusableFile, faults_of


def back_up(to: Annotated[str | None, typer.Argument()] = None) -> None:
    with problems_are_fatal():
        settings = Settings()
    database, now = settings.database_path, datetime.now(UTC)
    try:
        if to is None:
            for backups in settings.backups:
                _announce(backups.make("manual", now))
            return
        with faults_of(place := Path(to)):
            # A `Path` drops the last slash, which shows that a new folder is meant.
            if to.endswith(("/", os.sep)) and database.is_file():
                place.mkdir(mode=0o700, parents=True, exist_ok=True)
            if place.is_dir():
                place = Backups(database, place).make("manual", now)
            else:
                Backups(database).copy_to(place)
        _announce(place)
    except UnusableFile as problem:
        fail(sentence_for(problem, "file" if problem.path == database else "backup"))


def restore(file: Annotated[Path | None, typer.Argument()] = None) -> None:
    with problems_are_fatal():
        settings = Settings()
    backups = Backups(settings.database_path)
    if file is None:
        fail(_listing(settings))
    try:
        with faults_of(file):
            places = (file, *(each.folder / file for each in settings.backups))
            file = next((place for place in places if place.exists()), file)
        kept = backups.restore(file, datetime.now(UTC))
    except UnusableFile as problem:
        is_about_backup = problem.path == file or problem.fault == "in-use"
        fail(sentence_for(problem, "backup" if is_about_backup else "file"))
    console.print(VOICE("restore-done", path=str(backups.database), backup=str(file)))
    if kept:
        console.print(VOICE("restore-kept", path=str(kept)))
    with problems_are_fatal():
        _repeat_deletions(settings)


def _announce(backup: Path) -> None:
    console.print(VOICE("backup-made", path=str(backup.absolute())))


def _listing(settings: Settings) -> str:
    lists = [
        VOICE("restore-which.folder", folder=str(backups.folder), names="\n".join(names))
        for backups in settings.backups
        if (names := [backup.path.name for backup in backups.listed()])
    ]
    if not lists:
        return VOICE("restore-none", folder=str(settings.backups[0].folder))
    return "\n\n".join([VOICE("restore-which"), *lists])


def _repeat_deletions(settings: Settings) -> None:
    """With none to repeat, the file is not opened, and keeps the format that it had."""
    database = settings.database_path
    known = set()
    for folder in settings.tombstone_folders:
        with faults_of(folder):
            known |= tombstones.read(folder)
    if later := known - tombstones.stored_in(database).keys():
        if not forget.catch_up(settings):
            fail(VOICE("restore-deletions.pending"))
        console.print(VOICE("restore-deletions", count=len(later)))
