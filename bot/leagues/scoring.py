"""What a game is worth, and the standings with their tie-breaks."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import permutations

from db.leagues import UNPLACED, Entrant, League, Pairing

_Scores = defaultdict[int, Fraction]


@dataclass(frozen=True)
class Standing:
    place: int
    """Shared by those whom no tie-break parts."""
    entrant: Entrant
    points: Fraction
    opposition: Fraction
    """The points of their opponents, which is the first tie-break."""


def points(places: Sequence[int]) -> list[Fraction]:
    """Each seat's share of its opponents beaten, where a tie is half. A bye is a win."""
    if len(places) == 1:
        return [Fraction(places[0] != UNPLACED)]
    earned = [Fraction()] * len(places)
    for (seat, own), (_, other) in permutations(enumerate(places), 2):
        earned[seat] += _duel(own, other) / (len(places) - 1)
    return earned


def standings(league: League) -> list[Standing]:
    """By points, then by opponents' points, then by the results among those still level."""
    decided = [p for p in league.pairings if p.places and len(p.places) == len(p.entrants)]
    totals = _totals(decided)
    opposition = _opposition(decided, totals)
    level = {e.number: (totals[e.number], opposition[e.number]) for e in league.entrants}
    margins: _Scores = defaultdict(Fraction)
    for (one, own), (rival, other) in _meetings(decided):
        if level[one] == level[rival]:
            margins[one] += _duel(own, other) - _duel(other, own)
    merits = {number: (*level[number], margins[number]) for number in level}
    ordered = sorted(league.entrants, key=lambda entrant: merits[entrant.number], reverse=True)
    ranked = [merits[entrant.number] for entrant in ordered]
    return [
        Standing(ranked.index(merits[entrant.number]) + 1, entrant, *level[entrant.number])
        for entrant in ordered
    ]


def champions(league: League) -> list[Entrant]:
    """Nobody wins a league in which nobody has scored."""
    return [row.entrant for row in standings(league) if row.place == 1 and row.points]


def byes(league: League) -> Counter[int]:
    return Counter(p.entrants[0] for p in league.pairings if len(p.entrants) == 1)


def _duel(own: int, other: int) -> Fraction:
    if own == UNPLACED:
        return Fraction()
    if own == other:
        return Fraction(1, 2)
    return Fraction(other == UNPLACED or own < other)


def _totals(decided: Sequence[Pairing]) -> _Scores:
    totals: _Scores = defaultdict(Fraction)
    for pairing in decided:
        for entrant, earned in zip(pairing.entrants, points(pairing.places), strict=True):
            totals[entrant] += earned
    return totals


def _opposition(decided: Sequence[Pairing], totals: _Scores) -> _Scores:
    """A larger table counts as its average opponent, and a bye as somebody level with you."""
    opposition: _Scores = defaultdict(Fraction)
    for pairing in decided:
        for entrant in pairing.entrants:
            rivals = [rival for rival in pairing.entrants if rival != entrant] or [entrant]
            opposition[entrant] += sum((totals[r] for r in rivals), Fraction()) / len(rivals)
    return opposition


def _meetings(decided: Sequence[Pairing]) -> Iterator[tuple[tuple[int, int], tuple[int, int]]]:
    for pairing in decided:
        yield from permutations(zip(pairing.entrants, pairing.places, strict=True), 2)
