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
ALL_TEXT = 4000
ALL_COMPONENTS = 40
"""These two bound a private reply, which is laid out in Components V2."""

_TEXTS = 2
"""One above the pictures, and one below."""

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


@dataclass(frozen=True)
class Picker:
    """A list that Discord fills. The ids that are picked are added to its control's argument."""

    of: Literal["users", "roles", "channels", "places"]
    """`channels` can hold threads, and `places` can hold a game."""
    placeholder: str
    control: Control
    most: int = 1
    chosen: Sequence[int] | None = None
    """For a setting, which can also be cleared."""


Row = Sequence[Button] | DropDown | Picker | str
"""Only a private reply can have text between its controls."""


@dataclass(frozen=True)
class Embed:
    """Discord shows it below the message's own picture."""

    text: str
    colour: int = SLATE


@dataclass(frozen=True)
class Upload:
    name: str
    data: bytes = field(repr=False)
    alt: str | None = None


@dataclass(frozen=True)
class Message:
    """A private reply shows its parts in this order: head, story, uploads, foot, rows."""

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

    @property
    def components(self) -> int:
        """The most that it takes as a private reply."""
        controls = (row for row in self.rows if not isinstance(row, str))
        inside = sum(1 if isinstance(row, DropDown | Picker) else len(row) for row in controls)
        return _TEXTS + len(self.uploads) + len(self.rows) + inside

    def noting(self, *lines: str) -> "Message":
        """With a remark where the eye is: just above the question and the controls."""
        return replace(self, foot=[*lines, *self.foot])

    def fitted(self) -> "Message":
        """A long story moves to an embed, and a longer one to a file, with its end in the embed."""
        if size(self.content) <= CONTENT:
            return self
        short = self._story_within(min(EMBED, ALL_EMBEDS - sum(size(e.text) for e in self.embeds)))
        return replace(short, story=(), embeds=[Embed("\n".join(short.story)), *self.embeds])

    def fitted_privately(self) -> "Message":
        """A story that is too long moves to a file, and its end stays."""
        captions = (row for row in self.rows if isinstance(row, str))
        rest = (*self.head, *(embed.text for embed in self.embeds), *self.foot, *captions)
        return self._story_within(ALL_TEXT - size("\n".join(rest)) - len("\n\n") * 2)

    def _story_within(self, room: int) -> "Message":
        whole = "\n".join(self.story)
        if size(whole) <= room:
            return self
        file = Upload("story.txt", whole.replace("**", "").encode("utf-8-sig"))
        pointer = self.voice("story-attached")
        end = _last_that_fit(self.story, room - size(pointer))
        return replace(self, story=[pointer, *end], uploads=[*self.uploads, file])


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
