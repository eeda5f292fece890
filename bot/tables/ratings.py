"""Results and ratings, worked out from a server's finished games."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from openskill.models import PlackettLuce, PlackettLuceRating

from db.kinds import SeatStatus
from db.rows import TableSummary, UserId

_POINTS = 40
"""Scales openskill's mean so that a newcomer has 1000."""


@dataclass
class Career:
    name: str = ""
    played: int = 0
    won: int = 0
    skill: PlackettLuceRating | None = None

    @property
    def rating(self) -> int | None:
        return round(self.skill.mu * _POINTS) if self.skill else None


def careers(finished: Iterable[TableSummary]) -> dict[str, dict[UserId, Career]]:
    """By game and then by person. Being removed from a game is no result."""
    model = PlackettLuce()
    by_game: dict[str, dict[UserId, Career]] = defaultdict(lambda: defaultdict(Career))
    for table in finished:
        result = table.result
        if result is None:  # It is damaged.
            continue
        seats = [seat for seat in table.seats if seat.user_id and seat.status != SeatStatus.REMOVED]
        players = [by_game[table.game][seat.user_id] for seat in seats if seat.user_id]
        for seat, career in zip(seats, players, strict=True):
            career.name = seat.name
            career.played += 1
            if seat.seat in result.winners:
                career.won += 1
        if table.rated and len(players) > 1:
            teams = [[career.skill or model.rating()] for career in players]
            rated = model.rate(teams, ranks=[result.ranks[seat.seat] for seat in seats])
            for career, (skill,) in zip(players, rated, strict=True):
                career.skill = skill
    return by_game
