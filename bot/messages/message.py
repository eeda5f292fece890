"""A message as data, and how it is made to fit Discord's limits without losing a line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, TypeVar

from bot.messages.control import Control
from render.picture import Picture
from render.voice import Voice

T = TypeVar("T")

CONTENT = 2000
EMBED = 4096
ALL_EMBEDS = 6000
ROWS = 5
ROW_WIDTH = 5
LIST_SIZE = 25

GOLD = 0xD9A441
SLATE = 0x4E5058

Look = Literal["main", "plain", "danger", "go"]


@dataclass(frozen=True)
class Button:
    label: str
    control: Control
    look: Look = "plain"
    emoji: str | None = None
    disabled: bool = False


@dataclass(frozen=True)
class Entry:
    label: str
    control: Control
    detail: str = ""
    emoji: str | None = None


@dataclass(frozen=True)
class DropDown:
    placeholder: str
    entries: Sequence[Entry]


Row = Sequence[Button] | DropDown


@dataclass(frozen=True)
class Embed:
    """Discord shows it below the message's own picture."""

    text: str
    picture: Picture | None = None
    colour: int = SLATE


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)
    alt: str | None = None


@dataclass(frozen=True)
class Message:
    voice: Voice
    head: Sequence[str] = ()
    story: Sequence[str] = ()
    """The part that can be of any length."""
    foot: Sequence[str] = ()
    uploads: Sequence[Upload] = ()
    embeds: Sequence[Embed] = ()
    rows: Sequence[Row] = ()
    pings: Sequence[int] = ()
    loud: bool = False
    """Whether it notifies although it pings nobody, as a DM can."""

    @property
    def content(self) -> str:
        return "\n\n".join("\n".join(part) for part in (self.head, self.story, self.foot) if part)

    def noting(self, *lines: str) -> "Message":
        """With a remark where the eye is: just above the controls."""
        if self.embeds and lines:
            last = self.embeds[-1]
            noted = replace(last, text="\n".join((*lines, "", last.text)))
            return replace(self, embeds=[*self.embeds[:-1], noted])
        return replace(self, foot=[*lines, *self.foot])

    def fitted(self) -> "Message":
        """A long story moves to an embed, and a longer one to a file, with its end in the embed."""
        if size(self.content) <= CONTENT:
            return self
        room = min(EMBED, ALL_EMBEDS - sum(size(embed.text) for embed in self.embeds))
        lines, uploads = list(self.story), list(self.uploads)
        if size("\n".join(lines)) > room:
            plain = "\n".join(lines).replace("**", "")
            uploads.append(Upload("story.txt", plain.encode("utf-8-sig")))
            pointer = self.voice("story-attached")
            lines = [pointer, *_last_that_fit(lines, room - size(pointer))]
        return replace(
            self, story=(), uploads=uploads, embeds=[Embed("\n".join(lines)), *self.embeds]
        )


def _last_that_fit(lines: Sequence[str], room: int) -> list[str]:
    kept: list[str] = []
    for line in reversed(lines):
        room -= size(line) + len("\n")
        if room < 0:
            break
        kept.insert(0, line)
    return kept


def size(text: str) -> int:
    """The strictest way in which Discord counts: an emoji may be two characters."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def clipped(text: str, most: int) -> str:
    if size(text) <= most:
        return text
    text = text[:most]
    while size(text) >= most:
        text = text[:-1]
    return text + "…"


def chunks(items: Sequence[T], length: int = ROW_WIDTH) -> Iterator[Sequence[T]]:
    return (items[start : start + length] for start in range(0, len(items), length))


def board_upload(picture: Picture) -> Upload:
    return Upload("board.png", picture.png, picture.alt)
