"""A position in features, as it stands once the active player has placed their tokens.

Rolls that are still to come count by their odds, so no die is ever thrown in a search.
"""

from collections.abc import Sequence
from math import tanh

from rules.plagueinc import board, death
from rules.plagueinc.computer import strengths
from rules.plagueinc.computer.bonuses import best_rival, bonuses_of
from rules.plagueinc.computer.holdings import Features, Setting, Site
from rules.plagueinc.computer.reach import AIR, OVERLAND, SEA, share_with, signs_in, travel
from rules.plagueinc.printed import DIE_FACES, MOST_EVENTS, TOKENS
from rules.plagueinc.slide import powers, powers_of
from rules.plagueinc.state import Hand, Land, World
from rules.values import Seat

_ENOUGH_DNA = 12


def odds_of(lethality: int) -> float:
    return min(lethality, DIE_FACES) / DIE_FACES


class Survey:
    def __init__(self, world: World, rounds: float) -> None:
        self.world = world
        self.signs = signs_in(world.box)
        # A borrowed trait helps this turn's rolls, and is gone before it could help again.
        self.powers = [powers_of(world.box, disease.slots, None) for disease in world.diseases]
        self.setting = Setting(
            bonuses_of(world.box, tuple([disease.kills for disease in world.diseases]), rounds),
            tuple([odds_of(power.lethality) for power in self.powers]),
            world.active,
            death.anyone_present_rolls(world),
        )
        self.roll_odds = odds_of(powers(world, world.active).lethality)
        self._routes = [self._route(seat) for seat in world.seats]
        self.sites = [self._site(land) for land in world.board]

    def doom(self, land: Land) -> float:
        world = self.world
        if land.room or world.phase == "end" or land.country in world.progress.rolled:
            return 0
        own = land.tokens[world.active]
        rolls = own and (self.setting.anyone_rolls or own == max(land.tokens))
        return self.roll_odds if rolls else 0

    def of_disease(self, seat: Seat) -> list[Features]:
        disease = self.world.diseases[seat]
        return [
            strengths.of_slide(self.world.box, disease.strain, disease.slots),
            self.setting.bonuses.leads[seat],
            self._spread(seat),
        ]

    def of_hand(self, seat: Seat, hand: Hand) -> list[Features]:
        """An event's feature is what it is worth beyond an unknown one."""
        disease = self.world.diseases[seat]
        traits = strengths.of_traits(
            self.world.box, hand.traits, self.powers[seat], disease.dna, None in disease.slots
        )
        return [traits, dict.fromkeys(hand.events, 1)]

    def extinction(self, seat: Seat) -> float:
        """The chance that the seat has no token when this turn ends."""
        chance = 1.0
        for site in self.sites:
            if site.land.tokens[seat]:
                if not site.doom:
                    return 0
                chance *= site.doom
        return chance

    def _route(self, seat: Seat) -> tuple[int, int, int]:
        """The seat's links, the climates that bar it, and its infectivity."""
        homes = 0
        for land in self.world.board:
            if land.tokens[seat]:
                homes |= self.signs[land.country]
        ways, barred = travel(self.powers[seat])
        return homes & ways, barred, self.powers[seat].infectivity

    def _site(self, land: Land) -> Site:
        signs, world = self.signs[land.country], self.world
        entrants = [
            pace if land.room and signs & links and not signs & barred else 0
            for links, barred, pace in self._routes
        ]
        struck = False
        if world.marks:
            struck = any(
                m.card == "nuclear-strike" and m.target == land.country for m in world.marks
            )
            entrants = self._let_past_an_alert(land, entrants)
        return Site(land, tuple(entrants), self.doom(land), struck)

    def _let_past_an_alert(self, land: Land, entrants: Sequence[int]) -> list[int]:
        """An Alert bars those who play before its owner does."""
        alert = board.alert_on(self.world, land.country)
        order = self.world.seats_from(self.world.active + 1)
        barred = order[: order.index(alert.seat)] if alert else []
        return [0 if seat in barred else pace for seat, pace in enumerate(entrants)]

    def _spread(self, seat: Seat) -> Features:
        """Where the disease stands on the board as a whole, and what it has to spend."""
        world, signs = self.world, self.signs
        disease, power = world.diseases[seat], self.powers[seat]
        ways = travel(power).ways
        tokens = draws = 0.0
        sure = lasting = 0
        for land, _, doom, struck in self.sites:
            if own := land.tokens[seat]:
                tokens += own * (1 - doom)
                draws += doom
                if not (doom or struck):
                    sure |= signs[land.country]
                if land.room:
                    lasting |= signs[land.country]
        # A link through a country that is about to be rolled for may be gone next turn.
        links, kept = self._routes[seat][0], 1 - self.roll_odds
        sure &= ways
        room = 0.0
        for land, entrants, _, _ in self.sites:
            if entrants[seat]:
                room += land.room if signs[land.country] & sure else land.room * kept
        pace, supply = power.infectivity, TOKENS - tokens
        overland = share_with(world.box, links & OVERLAND)
        if sure != links:
            overland = kept * overland + (1 - kept) * share_with(world.box, sure & OVERLAND)
        events = min(MOST_EVENTS, disease.events_held + draws) if world.with_events else 0
        counts = [sum([land.tokens[each] for land in world.board]) for each in world.seats]
        return {
            "dna": disease.dna,
            "ready-dna": min(disease.dna, _ENOUGH_DNA) / _ENOUGH_DNA,
            "plays-next": seat == (world.active + 1) % len(counts),
            "overland": overland,
            "lasting-continents": (lasting & OVERLAND).bit_count(),
            "grounded": (ways & (AIR | SEA) & ~sure).bit_count(),
            "rootless": not lasting,
            "extinct": 0 if sure else self.extinction(seat),
            "room": min(room, 12) / 4,
            "cramped": max(0, pace - room),
            "cramped-soon": max(0, 2 * pace - room),
            "unsupplied": max(0, pace - supply),
            "unsupplied-soon": max(0, 2 * pace - supply),
            "most-tokens": tanh((counts[seat] - best_rival(counts, seat)) / 4),
            "events": events,
            "last-event": max(0, events - (MOST_EVENTS - 1)),
        }
