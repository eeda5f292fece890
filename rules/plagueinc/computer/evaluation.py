"""A guess at each disease's final score, by which the hard computer compares positions."""

from rules.plagueinc import board, death
from rules.plagueinc.ending import margin
from rules.plagueinc.printed import CONTINENTS, DIE_FACES
from rules.plagueinc.slide import has_ability, powers, refund
from rules.plagueinc.state import World
from rules.values import Seat

_WEIGHTS = {
    "control": 1.8,
    "lasting-control": 0.1,
    "tokens": 0.1,
    "ripe-tokens": 0.7,
    "ripe": 0.2,
    "presence": 0.6,
    "footholds": 0.3,
    "reach": 0.45,
    "openings": 0.1,
    "extinct": -3,
    "infectivity-3": 1.4,
    "infectivity": 0.4,
    "lethality-2": 0.9,
    "lethality": 0.6,
    "heat": 1.4,
    "cold": 1.0,
    "travel": 1.6,
    "both-ports": 0.4,
    "bonus-dna": 0.7,
    "outbreak": 0.6,
    "free-slots": 0.4,
    "events": 1.3,
    "continents": 4.1,
    "largest": 1.7,
}
"""What a unit of each feature is worth in DNA. These are house values."""

_VICTORY = 1000
"""A margin that is final outweighs any guess."""


def lead(world: World, seat: Seat) -> float:
    """By how much the seat may expect to beat its rivals, the strongest counting most."""
    if world.sudden_death and not all(board.on_board(world, each) for each in world.seats):
        return _VICTORY * margin(world, seat)
    totals = [
        disease.dna
        + refund(world.box, disease)
        + sum(_WEIGHTS[name] * n for name, n in counts.items())
        for disease, counts in zip(world.diseases, _features(world), strict=True)
    ]
    own = totals.pop(seat)
    return own - (max(totals) + sum(totals) / len(totals)) / 2


def _features(world: World) -> list[dict[str, float]]:
    kills = [_likely_kills(world, seat) for seat in world.seats]
    tallies = [dict.fromkeys(CONTINENTS, 0.0) for _ in world.seats]
    for tally, chances in zip(tallies, kills, strict=True):
        for country, chance in chances.items():
            tally[world.box.countries[country].continent] += chance
    largest = [
        max(
            (world.box.countries[country].cities - 3 * (1 - p) for country, p in each.items()),
            default=0,
        )
        for each in kills
    ]
    return [
        _holdings(world, seat)
        | _strengths(world, seat)
        | {
            "continents": sum(_edge([t[c] for t in tallies], seat) for c in CONTINENTS),
            "largest": _edge(largest, seat),
        }
        for seat in world.seats
    ]


def _edge(amounts: list[float], seat: Seat) -> float:
    """From -1 to 1, how safely the seat has the most of something."""
    gap = amounts[seat] - max(amounts[:seat] + amounts[seat + 1 :])
    return gap / (0.7 + abs(gap))


def _odds(world: World, seat: Seat) -> float:
    return min(powers(world, seat).lethality, DIE_FACES) / DIE_FACES


def _likely_kills(world: World, seat: Seat) -> dict[str, float]:
    """Each country that the seat has killed or is on the way to killing, with the chance of it."""
    chances = dict.fromkeys(world.diseases[seat].kills, 1.0)
    odds, anyone = _odds(world, seat), death.anyone_present_rolls(world)
    in_two_rolls = odds * (2 - odds)
    for land in world.board:
        if board.controls(land, seat):
            chances[land.country] = in_two_rolls / (1 + 0.6 * land.room)
        elif anyone and land.tokens[seat]:
            chances[land.country] = 0.5 * in_two_rolls / (1 + land.room)
    return chances


def _turns_left(world: World) -> float:
    return 2 + (world.deck + len(world.face_up)) / len(world.diseases)


def _holdings(world: World, seat: Seat) -> dict[str, float]:
    turns = _turns_left(world)
    lands = [land for land in world.board if land.tokens[seat]]
    held = [land for land in lands if board.controls(land, seat)]
    tokens = sum(land.tokens[seat] for land in lands)
    reached = board.tolerated(world, seat, board.connected(world, seat, [*world.board]))
    continents = {world.box.countries[land.country].continent for land in lands}
    return {
        "control": len(held),
        "lasting-control": sum(land.room > 0 for land in held) * min(turns, 6),
        "tokens": tokens,
        "ripe-tokens": sum(land.tokens[seat] for land in lands if not land.room),
        "ripe": sum(not land.room for land in held) * _odds(world, seat),
        "presence": len(lands),
        "footholds": len(continents) * (turns - 2),
        "reach": min(12, sum(land.room for land in reached)),
        "openings": min(5, sum(land.room > 0 and not land.tokens[seat] for land in reached)),
        "extinct": not lands and not world.sudden_death,
    }


def _strengths(world: World, seat: Seat) -> dict[str, float]:
    turns, power, disease = _turns_left(world), powers(world, seat), world.diseases[seat]
    return {
        "infectivity-3": (power.infectivity >= 3) * turns,
        "infectivity": min(3, max(0, power.infectivity - 3)) * turns,
        "lethality-2": (power.lethality >= 2) * turns,
        "lethality": min(3, max(0, power.lethality - 2)) * turns,
        "heat": power.heat * turns,
        "cold": power.cold * turns,
        "travel": (power.airborne or power.waterborne) * turns,
        "both-ports": (power.airborne and power.waterborne) * turns,
        "bonus-dna": has_ability(disease, "bonus-dna") * turns,
        "outbreak": has_ability(disease, "outbreak") * turns,
        "free-slots": disease.slots.count(None) * (turns - 2),
        "events": disease.events_held,
    }
