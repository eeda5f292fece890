"""Names, times and links as message text. What users wrote stays text, and never pings."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from bot.messages.message import clipped
from bot.tables.refused import Illegal, Refused
from db.rows import SeatRow, Table
from render import PRESENTERS
from render.presenter import quoted, shared_refusal
from render.voice import SEAT_MARKS, Voice

LONGEST_NAME = 32

_MARKUP = re.compile(r"[\\*_~|`<>\[\]#:]")
_JOINER = "\u200d"
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def escaped(text: str) -> str:
    # A zero-width space stops mentions and links, which a backslash does not.
    text = _MARKUP.sub(r"\\\g<0>", text).replace("@", "@\u200b").replace("/", "\u200b/")
    is_right_to_left = any(unicodedata.bidirectional(c) in ("R", "AL") for c in text)
    return f"\u2068{text}\u2069" if is_right_to_left else text


def readable(name: str) -> str:
    """Without control characters and towers of accents. Empty if nothing visible is left."""
    kept, accents = [], 0
    for character in " ".join(name.split()):
        category = unicodedata.category(character)
        accents = accents + 1 if category.startswith("M") else 0
        hidden = category in ("Cc", "Cf", "Cs") and character != _JOINER
        if not hidden and character not in _BLANKS and accents <= 3:
            kept.append(character)
    return "".join(kept).strip() if any(unicodedata.category(c)[0] in "LNPS" for c in kept) else ""


def plain_voice(table: Table, locale: str) -> Voice:
    """For pictures and labels."""
    voice = Voice(locale)
    names = [_name(table, seat, voice) for seat in table.seats]
    return Voice(
        locale,
        tuple(
            clipped(name, LONGEST_NAME)
            if names.count(name) == 1
            else clipped(
                voice("name-twin", name=name, label=voice.seat_label(number)), LONGEST_NAME
            )
            for number, name in enumerate(names)
        ),
    )


def marked_voice(table: Table, locale: str) -> Voice:
    """For messages: each name is escaped, in bold, and has its seat's mark."""
    voice = Voice(locale)
    names = (
        f"{SEAT_MARKS[s.seat]}\u00a0**{escaped(_name(table, s, voice))}**" for s in table.seats
    )
    return Voice(locale, tuple(names))


def _name(table: Table, seat: SeatRow, voice: Voice) -> str:
    computers = [other for other in table.seats if other.user_id is None]
    if seat in computers:
        return voice("name-computer", number=computers.index(seat) + 1, count=len(computers))
    name = readable(seat.name) or voice.seat_label(seat.seat)
    alias = readable(seat.alias)
    return voice("name-alias", alias=alias, name=name) if alias else name


def timestamp(at: float, style: str = "R") -> str:
    return f"<t:{int(at)}:{style}>"


def title(table: Table, voice: Voice) -> str:
    """The game's name as a link, and its channel."""
    url = f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"
    game = voice(f"{table.game}-name")
    return voice("table-title", game=f"[{game}](<{url}>)", channel=f"<#{table.channel_id}>")


def variables(facts: Mapping[str, Any], voice: Voice) -> dict[str, str | int]:
    """A table's facts as a message's variables. A fact's name says what it is."""
    worded: dict[str, str | int] = {}
    for name, fact in facts.items():
        if fact is None:
            continue
        match name:
            case "seat" | "proposer":
                worded[name] = voice.name(fact)
            case "seats":
                worded[name] = voice.all_of(map(voice.name, fact))
            case "user":
                worded[name] = f"<@{fact}>"
            case "channel":
                worded[name] = f"<#{fact}>"
            case "at":
                worded |= {"at": timestamp(fact), "date": timestamp(fact, "f")}
            case "game":
                worded[name] = voice(f"{fact}-name")
            case "text":
                worded[name] = quoted(fact)
            case "permissions":
                worded[name] = voice.all_of(voice(f"permission-{each}") for each in fact)
            case _ if isinstance(fact, str | int):
                worded[name] = fact
    return worded


def explained(refusal: Refused, locale: str) -> str:
    table = refusal.table
    voice = marked_voice(table, locale) if table else Voice(locale)
    if not isinstance(refusal, Illegal):
        return voice(f"refused-{refusal.reason}", **variables(refusal.facts, voice))
    if table:
        return PRESENTERS[table.game].refusal(refusal.error, voice)
    return shared_refusal(refusal.error, voice)
