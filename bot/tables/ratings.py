"""Careers and ratings, worked out from a server's finished games in the order of their ends."""

from collections import Counter, defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field
from itertools import permutations
from typing import Literal

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.tables.results import Placing, placings
from db.kinds import SeatStatus
from db.rows import Result, TableSummary, UserId
from rules.values import ranks_by

_MODEL = PlackettLuce()
_POINTS = 40
"""Scales openskill's mean so that a newcomer has 1000."""
FIRST_RATING = round(_MODEL.mu * _POINTS)

Meeting = Literal["ahead", "level", "behind"]


@dataclass
class Career:
    name: str = ""
    played: int = 0
    won: int = 0
    skill: PlackettLuceRating | None = None
    ratings: list[int] = field(default_factory=list)
    """After each rated game."""
    meetings: dict[UserId, Counter[Meeting]] = field(default_factory=lambda: defaultdict(Counter))
    """How they finished beside each rival."""

    @property
    def rating(self) -> int | None:
        return self.ratings[-1] if self.ratings else None


Careers = dict[str, dict[UserId, Career]]
"""By game and then by person."""


def enter(careers: Careers, table: TableSummary) -> None:
    result = table.result
    if result is None:  # It is damaged.
        return
    placed = placings(table, result)
    players = careers.setdefault(table.game, {})
    for placing in placed:
        career = players.setdefault(placing.user_id, Career())
        career.name = placing.name
        career.played += 1
        career.won += placing.has_won
    for own, rival in permutations(placed, 2):
        players[own.user_id].meetings[rival.user_id][_meeting(own, rival)] += 1
    ranks = _rated_ranks(table, result, placed)
    if len(ranks) > 1:
        teams = [[players[user].skill or _MODEL.rating()] for user in ranks]
        for user, (skill,) in zip(ranks, _MODEL.rate(teams, ranks=[*ranks.values()]), strict=True):
            players[user].skill = skill
            players[user].ratings.append(round(skill.mu * _POINTS))


def ranked(players: Mapping[UserId, Career]) -> list[tuple[int, UserId]]:
    """Places, which equal records share. Somebody forgotten still counts, but is not listed."""
    merits = {user: (c.rating or 0, c.won, -c.played) for user, c in players.items() if user > 0}
    first_with: dict[tuple[int, int, int], int] = {}
    best_first = sorted(merits, key=lambda user: (merits[user], -user), reverse=True)
    return [
        (first_with.setdefault(merits[user], place), user)
        for place, user in enumerate(best_first, start=1)
    ]


def _meeting(own: Placing, rival: Placing) -> Meeting:
    if own.rank == rival.rank:
        return "level"
    return "ahead" if own.rank < rival.rank else "behind"


def _rated_ranks(table: TableSummary, result: Result, placed: list[Placing]) -> dict[UserId, float]:
    starters = [placing for placing in placed if not placing.is_substitute]
    if table.rated:
        return {placing.user_id: placing.rank for placing in starters}
    # A game that has lost its rating is no way out: a forfeit still loses to everyone else.
    stayed = [placing.status != SeatStatus.FORFEITED for placing in starters]
    if result.rates_forfeits and not all(stayed):
        return {p.user_id: rank for p, rank in zip(starters, ranks_by(stayed), strict=True)}
    return {}
