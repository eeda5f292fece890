"""`pesthouse backup` and `pesthouse restore`."""

from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.output import VOICE, console, fail, problems_are_fatal, sentence_for
from bot.settings import Settings
from db.backups import Backups
from db.files import UnusableFile, faults_of


def back_up(to: Annotated[Path | None, typer.Argument()] = None) -> None:
    with problems_are_fatal():
        backups = Backups(Settings().database_path)
    try:
        with faults_of(to or backups.folder):
            if to is None or to.is_dir():
                to = backups.make("manual", datetime.now(UTC), to)
            else:
                backups.copy_to(to)
    except UnusableFile as problem:
        fail(sentence_for(problem, "file" if problem.path == backups.database else "backup"))
    console.print(VOICE("backup-made", path=str(to.absolute())))


def restore(file: Annotated[Path | None, typer.Argument()] = None) -> None:
    with problems_are_fatal():
        backups = Backups(Settings().database_path)
    if file is None:
        if names := [backup.path.name for backup in backups.listed()]:
            fail(VOICE("restore-which", folder=str(backups.folder), names="\n".join(names)))
        fail(VOICE("restore-none", folder=str(backups.folder)))
    try:
        with faults_of(file):
            if not file.exists() and (backups.folder / file).exists():
                file = backups.folder / file
        kept = backups.restore(file, datetime.now(UTC))
    except UnusableFile as problem:
        is_about_backup = problem.path == file or problem.fault == "in-use"
        fail(sentence_for(problem, "backup" if is_about_backup else "file"))
    console.print(VOICE("restore-done", path=str(backups.database), backup=str(file)))
    if kept:
        console.print(VOICE("restore-kept", path=str(kept)))
