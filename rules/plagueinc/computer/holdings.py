"""What one country promises each disease, as named features for the evaluation to weigh.

A full country is `ripe` by the chance that somebody kills it within a round, and otherwise `stuck`.
One with room is `near` if a single turn could fill it, and otherwise `far`, or `idle` if nobody can
place there. An `opening` is control that one turn could take.
"""

from typing import NamedTuple, TypeAlias

from rules.plagueinc.computer.bonuses import Bonuses, best_rival
from rules.plagueinc.state import Land
from rules.values import Seat

Features: TypeAlias = dict[str, float]

_SAVED_FROM_A_STRIKE = 0.3
"""How much a country is still worth with a Nuclear Strike on its way."""


class Setting(NamedTuple):
    """What a country's worth depends on, beyond the country."""

    bonuses: Bonuses
    odds: tuple[float, ...]
    """Each seat's chance that a roll kills."""
    active: Seat
    anyone_rolls: bool


class Site(NamedTuple):
    """A country as the active player's turn leaves it."""

    land: Land
    entrants: tuple[int, ...]
    """Each seat's infectivity, or 0 if it cannot place here."""
    doom: float = 0
    """The chance that a roll still to come in this turn kills it."""
    struck: bool = False


def features(setting: Setting, site: Site, seat: Seat) -> Features:
    land, doom = site.land, site.doom
    found = _open(setting, site, seat) if land.room else _full(setting, land, seat)
    if doom or site.struck:
        lasts = (1 - doom) * (_SAVED_FROM_A_STRIKE if site.struck else 1)
        found = {name: amount * lasts for name, amount in found.items()}
        found["dna"] = doom * land.tokens[seat]
    if doom and seat == setting.active:
        # A real kill also takes from the rivals' leads what it adds to the killer's.
        continent, size = setting.bonuses.stakes(seat, land.country)
        found |= {"continents": 2 * doom * continent, "largest": 2 * doom * size}
    return found


def _plays_next(setting: Setting, seat: Seat) -> bool:
    return seat == (setting.active + 1) % len(setting.odds)


def _full(setting: Setting, land: Land, seat: Seat) -> Features:
    own, most = land.tokens[seat], max(land.tokens)
    if not own:
        return {}
    survives, kills = 1.0, 0.0
    for step in range(len(land.tokens)):
        roller = (setting.active + 1 + step) % len(land.tokens)
        if land.tokens[roller] == most or (land.tokens[roller] and setting.anyone_rolls):
            if roller == seat:
                kills = survives * setting.odds[roller]
            survives *= 1 - setting.odds[roller]
    kills *= 1 + survives  # In this round, or in the next.
    continent, size = setting.bonuses.stakes(seat, land.country)
    found = {
        "ripe-tokens": own * (1 - survives),
        "stuck-tokens": own * survives,
        "ripe-presence": 1 - survives,
        "ripe-kill": kills,
        "ripe-continent": kills * continent,
        "ripe-largest": kills * size,
    }
    if own == most:
        found |= {"full-control": 1, "stuck-control": survives}
        found["next-income"] = _plays_next(setting, seat)
    return found


def _open(setting: Setting, site: Site, seat: Seat) -> Features:
    land, pace = site.land, site.entrants[seat]
    own, room = land.tokens[seat], land.room
    if not (own or pace):
        return {}
    rival, threat = best_rival(land.tokens, seat), best_rival(site.entrants, seat)
    is_next = _plays_next(setting, seat)
    found: Features = {}
    if own:
        fills = "near-tokens" if room <= max(pace, threat) else "far-tokens"
        found = {"presence": 1, fills if pace or threat else "idle-tokens": own}
    if own and own >= rival:
        found[_grip(own, rival, room, threat)] = 1
        found["next-income"] = is_next
        found["roomy-control"] = min(room, 5) / 5
        if not is_next and rival + min(room, threat) > own:
            found["exposed-control"] = 1
    elif pace and own + min(room, pace) >= rival:
        found["opening" if threat else "sole-opening"] = 1
        found["dear-opening"] = (rival - own) / pace
        found["next-opening"] = is_next
    if pace and own + room >= rival:
        found |= _kill_ahead(setting, site, seat, is_first=is_next or threat < room)
    return found


def _grip(own: int, rival: float, room: int, threat: float) -> str:
    if not threat or own >= rival + room:
        return "safe-control"
    if own == rival:
        return "shared-control"
    return "weak-control" if rival + min(room, threat) > own else "firm-control"


def _kill_ahead(setting: Setting, site: Site, seat: Seat, is_first: bool) -> Features:
    """For a seat that would control the country if it filled it."""
    land, odds = site.land, setting.odds[seat]
    continent, size = setting.bonuses.stakes(seat, land.country)
    if land.room <= site.entrants[seat] and is_first:
        chance = odds * (2 - odds) / (1 + 0.15 * land.room)
        return {
            "near-kill": chance,
            "near-continent": chance * continent,
            "near-largest": chance * size,
        }
    claim = (1 + land.tokens[seat]) / (1 + land.room + sum(land.tokens))
    return {"far-kill": claim, "far-continent": claim * continent, "far-largest": claim * size}
