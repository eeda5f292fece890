"""The host's settings, from the environment or from `.env`."""

import os
import re
from pathlib import Path
from typing import Any

from platformdirs import user_data_path
from pydantic import Field, SecretStr, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from bot import envfile

__all__ = ["Settings"]

# Spaces, the invisible characters that come with a paste, and every kind of quote.
_WRAPPING = " \t\r\n\u00a0\u3000\u200b\u200e\u200f\u2060\ufeff\"'`“”„‘’<>"


def _default_database() -> Path:
    return user_data_path("pesthouse", appauthor=False) / "pesthouse.sqlite3"


class Settings(BaseSettings):
    """From arguments first, then the environment, and then `.env` in the current folder."""

    model_config = SettingsConfigDict(
        env_ignore_empty=True, extra="ignore", hide_input_in_errors=True
    )

    discord_token: SecretStr = SecretStr("")
    database_path: Path = Field(default_factory=_default_database)

    def __init__(self, _env_file: str | Path | None = ".env", **given: Any) -> None:
        saved = envfile.values(Path(_env_file)) if _env_file else {}
        super().__init__(**{**saved, **given})

    @property
    def token(self) -> str:
        return self.discord_token.get_secret_value()

    @field_validator("discord_token")
    @classmethod
    def _bare_token(cls, token: SecretStr) -> SecretStr:
        text = token.get_secret_value().strip(_WRAPPING)
        return SecretStr(re.sub(r"(?i)^bot(\s+|$)", "", text).strip(_WRAPPING))

    @field_validator("database_path")
    @classmethod
    def _full_path(cls, path: Path) -> Path:
        # Unlike pathlib's, this `expanduser` leaves an unknown user's name as it is.
        return Path(os.path.expanduser(os.path.expandvars(path))).absolute()  # noqa: PTH111
