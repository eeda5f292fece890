"""Names, times and links as message text. What users wrote stays text, and never pings."""

import re
import unicodedata
from collections.abc import Mapping

from bot.messages.folding import spelling
from bot.messages.message import clipped
from bot.tables.refused import Illegal, Refused
from db.rows import SeatRow, TableSummary
from render import PRESENTERS
from render.presenter import quoted, shared_refusal
from render.voice import SEAT_MARKS, Voice
from rules import GAMES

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


def plain_voice(table: TableSummary, locale: str) -> Voice:
    """For pictures and labels."""
    voice = Voice(locale)
    names = [_name(table, seat, voice) for seat in table.seats]
    spellings = [spelling(name) for name in names]
    distinct = [
        name
        if spellings.count(spelling(name)) == 1
        else voice("name-twin", name=name, label=voice.seat_label(seat))
        for seat, name in enumerate(names)
    ]
    return Voice(locale, tuple(clipped(name, LONGEST_NAME) for name in distinct))


def marked_voice(table: TableSummary, locale: str) -> Voice:
    """For messages: each name is escaped, in bold, and has its seat's mark."""
    voice = Voice(locale)
    names = (
        f"{SEAT_MARKS[s.seat]}\u00a0**{escaped(_name(table, s, voice))}**" for s in table.seats
    )
    return Voice(locale, tuple(names))


def person_name(name: str, seat: int, voice: Voice) -> str:
    """For a message: somebody who no longer has that seat."""
    return f"**{escaped(readable(name) or voice.seat_label(seat))}**"


def _name(table: TableSummary, seat: SeatRow, voice: Voice) -> str:
    computers = [other for other in table.seats if other.user_id is None]
    if seat in computers:
        return voice("name-computer", number=computers.index(seat) + 1, count=len(computers))
    name = readable(seat.name) or voice.seat_label(seat.seat)
    alias = readable(seat.alias)
    return voice("name-alias", alias=alias, name=name) if alias else name


def timestamp(at: float, style: str = "R") -> str:
    return f"<t:{int(at)}:{style}>"


def game_name(key: str, voice: Voice) -> str:
    """A stored game may not be installed, and then only its key is known."""
    return voice(f"{key}-name") if key in GAMES else key


def title(table: TableSummary, voice: Voice) -> str:
    """The game's name as a link, and its channel."""
    game, url = game_name(table.game, voice), _address(table)
    if table.is_private:
        return voice("private-title", game=game)
    if table.channel_id < 0:
        return game
    return voice("table-title", game=f"[{game}](<{url}>)", channel=f"<#{table.channel_id}>")


def game_link(table: TableSummary, voice: Voice) -> str:
    """The way from a DM to the game, on a line of its own: a push would show a link's markup."""
    if table.is_private:
        return voice("small", text=title(table, voice))
    if table.channel_id < 0:
        return voice("small", text=voice("table-no-thread"))
    link = voice("dm-link", url=_address(table), channel=f"<#{table.channel_id}>")
    return voice("small", text=link)


def _address(table: TableSummary) -> str:
    return f"https://discord.com/channels/{table.guild_id}/{table.channel_id}"


def variables(facts: Mapping[str, object], voice: Voice) -> dict[str, str | int]:
    """A table's facts as a message's variables. A fact's name says what it is."""
    worded: dict[str, str | int] = {}
    for name, fact in facts.items():
        match name, fact:
            case "seat" | "proposer", int(seat):
                worded[name] = voice.name(seat)
            case "seats", [*seats]:
                worded[name] = voice.all_of(voice.name(n) for n in seats if isinstance(n, int))
            case "user", int():
                worded[name] = f"<@{fact}>"
            case "channel", int():
                worded[name] = f"<#{fact}>"
            case "at", int(at) | float(at):
                worded |= {"at": timestamp(at), "date": timestamp(at, "f")}
            case "game", str(key):
                worded[name] = game_name(key, voice)
            case "text", str(text):
                worded[name] = quoted(text)
            case "permissions", [*permissions]:
                worded[name] = voice.all_of(voice(f"permission-{each}") for each in permissions)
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
