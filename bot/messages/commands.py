"""Makes the commands that a message names tappable."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace

from bot.messages.message import Message

_CODE_SPAN = re.compile(r"(?<!\\)`([^`\n]*)`")


@dataclass
class CommandLinks:
    """Users' text never matches: `escaped` and `quoted` put a zero-width space before a slash."""

    ids: dict[str, int] = field(default_factory=dict)
    """By the whole name of each command that can be run, such as `table check`."""

    def applied(self, message: Message) -> Message:
        rows = [self.linked(row) if isinstance(row, str) else row for row in message.rows]
        return replace(
            message,
            head=self._all(message.head),
            story=self._all(message.story),
            foot=self._all(message.foot),
            embeds=[replace(embed, text=self.linked(embed.text)) for embed in message.embeds],
            rows=rows,
        )

    def linked(self, text: str) -> str:
        return _CODE_SPAN.sub(self._link, text)

    def _all(self, lines: Iterable[str]) -> Sequence[str]:
        return [self.linked(line) for line in lines]

    def _link(self, span: re.Match[str]) -> str:
        if span[1].startswith("/"):
            words = span[1][1:].split(" ")
            for length in (2, 1):
                name, rest = " ".join(words[:length]), " ".join(words[length:])
                if name in self.ids:
                    link = f"</{name}:{self.ids[name]}>"
                    return f"{link} `{rest}`" if rest else link
        return span[0]
