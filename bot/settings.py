"""The host's settings, from the environment or from `.env`."""

import os
import re
from pathlib import Path
from typing import Any, Self

from platformdirs import user_data_path
from pydantic import (
    Field,
    HttpUrl,
    SecretStr,
    ValidationError,
    field_validator,
    model_validator,
)
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot import envfile
from bot.envfile import BadEnvFile
from db import tombstones
from db.backups import Backups

__all__ = ["Settings"]

# Spaces, the invisible characters that come with a paste, and every kind of quote.
_WRAPPING = " \t\r\n\u00a0\u3000\u200b\u200e\u200f\u2060\ufeff\"'`“”„‘’<>"

LONGEST_TEXT = 200
"""For the contact and the policy's address, which `/privacy` must have room for."""


def _default_database() -> Path:
    return user_data_path("pesthouse", appauthor=False) / "pesthouse.sqlite3"


class Settings(BaseSettings):
    """From arguments first, then the environment, and then `.env` in the current folder."""

    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Field(default_factory=_default_database)
    second_backup_folder: Path | None = None
    health_url: SecretStr | None = None
    """Whoever has it can tell the host's monitor that all is well."""
    host_contact: str | None = None
    privacy_policy_url: str | None = None

    def __init__(self, _env_file: str | Path | None = ".env", **given: Any) -> None:
        saved = envfile.values(Path(_env_file)) if _env_file else {}
        super().__init__(**{**saved, **given})

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @property
    def backups(self) -> list[Backups]:
        """Those beside the database, and then those in the second folder."""
        second = [self.second_backup_folder] if self.second_backup_folder else []
        return [Backups(self.database_path, folder) for folder in (None, *second)]

    @property
    def tombstone_folders(self) -> list[Path]:
        among_backups = (backups.folder / tombstones.FOLDER for backups in self.backups)
        return [tombstones.folder_of(self.database_path), *among_backups]

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr) -> SecretStr:
        text = token.get_secret_value().strip(_WRAPPING)
        return SecretStr(re.sub(r"(?i)^bot(\s+|$)", "", text).strip(_WRAPPING))

    @field_validator("database_path", "second_backup_folder")
    @classmethod
    def _full_path(cls, path: Path | None) -> Path | None:
        # Unlike pathlib's, this `expanduser` leaves an unknown user's name as it is.
        return path and Path(os.path.expanduser(os.path.expandvars(path))).absolute()  # noqa: PTH111

    @field_validator("health_url")
    @classmethod
    def _monitor(cls, address: SecretStr | None) -> SecretStr | None:
        return address and SecretStr(_web_address("HEALTH_URL", address.get_secret_value()))

    @field_validator("privacy_policy_url")
    @classmethod
    def _policy(cls, address: str | None) -> str | None:
        name = "PRIVACY_POLICY_URL"
        return address and _short(name, _web_address(name, address))

    @field_validator("host_contact")
    @classmethod
    def _contact(cls, text: str | None) -> str | None:
        return text and _short("HOST_CONTACT", " ".join(text.split()))

    @model_validator(mode="after")
    def _two_folders(self) -> Self:
        first, *others = (os.path.normcase(os.path.normpath(b.folder)) for b in self.backups)
        if first in others:
            raise BadEnvFile("setting-same-folder")
        return self


def _web_address(name: str, typed: str) -> str:
    """No message quotes it, since it may be a secret."""
    text = typed.strip(_WRAPPING)
    if not re.fullmatch(r"(?i)https?://[^\s/]\S*", text):
        raise BadEnvFile("setting-bad-address", name=name)
    try:
        return str(HttpUrl(text))
    except ValidationError:
        raise BadEnvFile("setting-bad-address", name=name) from None


def _short(name: str, text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise BadEnvFile("setting-too-long", name=name, most=str(LONGEST_TEXT))
    return text
