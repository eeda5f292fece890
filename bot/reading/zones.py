"""Time zones by name, city, country or offset."""

import re
import unicodedata
from collections import Counter
from datetime import UTC, datetime, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale
from babel.core import get_global

from bot.reading.matching import Match, Names
from render.voice import LOCALES

_OFFSET = re.compile(r"(?:gmt|utc|ut)? *([-+−–]) *([0-9]{1,2})(?:[:.]?([0-9]{2}))?\.?")
_POSIX = re.compile(r"Etc/GMT([-+])([0-9]+)")
"""These names have the opposite sign to the one that people write."""
_MONTHS = 12
_LONGEST_ABBREVIATION = 4


def read_zone(typed: str, now: float) -> Match[str]:
    """Several zones whose clocks agree all year are no tie."""
    found = _by_offset(typed, now) or _exactly(typed) or _names().named(typed)
    found = found or _abbreviated(typed, now)
    distinct = list({_clocks(zone, now): zone for zone in reversed(found)}.values())[::-1]
    if len(distinct) == 1:
        return Match(distinct[0])
    # An abbreviation is near to far too much.
    is_short = typed.isascii() and len(typed.strip()) <= _LONGEST_ABBREVIATION
    return Match(could=distinct or ([] if is_short else _names().nearest(typed)))


def suggested_zones(typed: str, now: float) -> list[str]:
    return _by_offset(typed, now) or _names().suggested(typed)


def zone_name(zone: str) -> str:
    if posix := _POSIX.fullmatch(zone):
        return f"UTC{'+' if posix[1] == '-' else '−'}{posix[2]}"
    return zone.replace("_", " ")


def _by_offset(typed: str, now: float) -> list[str]:
    """The first zone that keeps this offset all year."""
    match = _OFFSET.fullmatch(unicodedata.normalize("NFKC", typed).strip().lower())
    if match is None:
        return []
    sign, hours, minutes = 1 if match[1] == "+" else -1, int(match[2]), int(match[3] or 0)
    wanted = {sign * timedelta(hours=hours, minutes=minutes)}
    tried = _zones() if minutes else _exactly(f"Etc/GMT{-sign * hours:+}" if hours else "UTC")
    return [zone for zone in tried if set(_clocks(zone, now)) == wanted][:1]


def _exactly(typed: str) -> list[str]:
    return [zone for zone in _zones() if zone.lower() == typed.strip().lower()]


def _abbreviated(typed: str, now: float) -> list[str]:
    wanted = typed.strip(" .").upper()
    found = [z for z in _zones() if any(time.tzname() == wanted for time in _year(z, now))]
    # The zone with the most aliases is the best known: London, and not Guernsey.
    aliases = Counter(get_global("zone_aliases").values())
    return sorted(found, key=lambda zone: -aliases[zone])


def _clocks(zone: str, now: float) -> tuple[timedelta | None, ...]:
    return tuple(time.utcoffset() for time in _year(zone, now))


def _year(zone: str, now: float) -> list[datetime]:
    start, local = datetime.fromtimestamp(now, UTC), ZoneInfo(zone)
    return [(start + timedelta(days=30 * month)).astimezone(local) for month in range(_MONTHS)]


@cache
def _zones() -> list[str]:
    """Those that some country uses come before their old aliases."""
    in_use = get_global("zone_territories")
    return sorted(available_timezones() - {"localtime"}, key=lambda z: (z not in in_use, z))


@cache
def _names() -> Names[str]:
    zones = [zone for zone in _zones() if not re.search("GMT[-+]", zone)]
    names = [(name, zone) for zone in zones for name in (zone, zone.rpartition("/")[2])]
    countries, families = get_global("zone_territories"), get_global("meta_zones")
    for locale in map(Locale.parse, LOCALES):
        for zone in zones:
            city = locale.time_zones.get(zone, {}).get("city")
            country = locale.territories.get(countries.get(zone))
            times = locale.meta_zones.get(families.get(zone), {}).get("long", {}).values()
            names += [(name, zone) for name in (city, country, *times) if name]
    return Names(names)
