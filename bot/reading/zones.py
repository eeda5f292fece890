"""Time zones by name, city, country or offset."""

import re
import unicodedata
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


def read_zone(typed: str, now: float) -> Match[str]:
    """Several zones whose clocks agree all year are no tie."""
    found = _by_offset(typed, now) or _exactly(typed) or _names().named(typed)
    distinct = list({_clocks(zone, now): zone for zone in reversed(found)}.values())[::-1]
    if len(distinct) == 1:
        return Match(distinct[0])
    return Match(could=distinct or _names().nearest(typed))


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


def _clocks(zone: str, now: float) -> tuple[timedelta | None, ...]:
    start = datetime.fromtimestamp(now, UTC)
    moments = (start + timedelta(days=30 * month) for month in range(_MONTHS))
    return tuple(moment.astimezone(ZoneInfo(zone)).utcoffset() for moment in moments)


@cache
def _zones() -> list[str]:
    """Those that some country uses come before their old aliases."""
    in_use = get_global("zone_territories")
    return sorted(available_timezones() - {"localtime"}, key=lambda z: (z not in in_use, z))


@cache
def _names() -> Names[str]:
    zones = [zone for zone in _zones() if not re.search("GMT[-+]", zone)]
    names = [(name, zone) for zone in zones for name in (zone, zone.rpartition("/")[2])]
    countries = get_global("zone_territories")
    for locale in map(Locale.parse, LOCALES):
        for zone in zones:
            city = locale.time_zones.get(zone, {}).get("city")
            country = locale.territories.get(countries.get(zone))
            names += [(name, zone) for name in (city, country) if name]
    return Names(names)
