"""What a table may choose before it starts."""

from typing import Literal

from pydantic import Field, field_validator

from rules.game import GameOptions
from rules.pathogen.maps import read_map
from rules.pathogen.state import MOST_HANDICAP


class Options(GameOptions):
    map: str | None = Field(None, examples=["WWBBWB/BWBWBW/BBWWWB/WBWBBW/BWWBWB/WBBWBW"])
    handicap: int = Field(4, ge=0, le=MOST_HANDICAP)
    setup: Literal["played", "quick"] = "played"

    @field_validator("map")
    @classmethod
    def _read_map(cls, text: str | None) -> str | None:
        return read_map(text) if text and text.strip() else None
