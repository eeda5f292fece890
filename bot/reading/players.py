"""The ways in which a player can be named."""

from bot.messages.words import plain_voice, readable
from bot.reading.matching import Match, Names
from db.rows import TableSummary
from render.voice import LOCALES, SEAT_MARKS, Voice
from rules.values import Seat


def names_of_seats(table: TableSummary, speaker: int) -> list[tuple[str, Seat]]:
    """Each seat as the bot shows it in any language, by its own name or alias, and as "me"."""
    names: list[tuple[str, Seat]] = []
    for locale in LOCALES:
        voice = plain_voice(table, locale)
        names += [(name, seat) for seat, name in enumerate(voice.names)]
        if own := table.seat_of(speaker):
            names += [(word, own.seat) for word in voice("reading-me").split(",")]
    for row in table.seats:
        names += [(name, row.seat) for name in map(readable, (row.name, row.alias)) if name]
        names.append((SEAT_MARKS[row.seat], row.seat))
        if row.user_id:
            names += [(f"<@{bang}{row.user_id}>", row.seat) for bang in ("", "!")]
    return list(dict.fromkeys((name.strip(), seat) for name, seat in names))


def colours_of_seats(table: TableSummary) -> list[tuple[str, Seat]]:
    """What a picture calls a seat whose name it cannot draw. A player's own name comes first."""
    return [
        (Voice(locale).seat_label(row.seat), row.seat) for locale in LOCALES for row in table.seats
    ]


def read_player(table: TableSummary, speaker: int, typed: str) -> Match[Seat]:
    ids = [(str(row.user_id), row.seat) for row in table.seats if row.user_id]
    names = Names([*ids, *names_of_seats(table, speaker)])
    bare = typed.strip().removeprefix("@") or typed
    named = names.named(bare) or Names(colours_of_seats(table)).named(bare)
    if len(named) == 1:
        return Match(named[0])
    return Match(could=named or Names(names_of_seats(table, speaker)).nearest(bare))
