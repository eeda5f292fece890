"""A seat's chance of winning from a position: named terms, times their fitted weights.

Each town gets a score, and the chances are in proportion to e to that power. Most terms are in
Population, divided by how far the dice can still move it, so a lead counts for more near the end.
"""

import math
from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from rules.popes.computer import cards, odds
from rules.popes.computer.position import Position
from rules.popes.options import FULL_HAND
from rules.popes.view import View
from rules.values import Seat

Terms: TypeAlias = dict[str, float]
Weights: TypeAlias = Mapping[str, float]

_GROWTH = 4
_DECLINE = 10
"""What a town gains in a round of Prosperity, and loses in one of Plague, cards included."""
_MOST_ROUNDS = 24
_SPREAD = 10
"""How far luck moves a lead in one round."""
_DOUBLES = 1 / 6
_INFECTED = 4
"""For how many rounds a town has a Pestilence, beyond those for which it is rid of it."""
_PAR = 5
"""A card that promises no more than this is hardly worth the turn that it takes."""
_PLACES = ("best card", "second card", "third card")
_TIMED_KINDS = ("war", "crusade", "pestilence", "knights")
_ALL_BUT_SURE = 0.99
"""A win next turn must rank below a win now."""
_STEEPEST = 30


class Reading(NamedTuple):
    won: float
    """The chance that the next roll or card wins the game."""
    open: float
    """The chance that it leaves the result to the terms."""
    own: Terms
    hand: Terms
    rivals: list[Terms]


class _Horizon(NamedTuple):
    rounds: float
    unit: float
    """What one Population adds to a term."""
    lasting: float
    """The same, for something that needs a few rounds to pay."""


class Prospects:
    """Made for one decision, since it knows the phase and the pile from that view."""

    def __init__(self, view: View, weights: Weights) -> None:
        assert view.seat is not None
        self.me, self.box, self.plague = view.seat, view.box, view.board.plague
        self._weights = weights
        depth = 0 if self.plague else view.board.ship_within or view.pile_size
        self._rounds_to_grow = odds.turns_before_the_ship(depth) / len(view.board.living)
        self._usual_blow = cards.usual_blow(self.box)
        self._defences: dict[tuple[tuple[str, ...], bool], cards.Defences] = {}
        self._chances: dict[Position, float] = {}

    def chance(self, position: Position) -> float:
        if position not in self._chances:
            won, still_open, own, hand, rivals = self.read(position)
            score = self._score(own) + self._score(hand)
            against = sum(math.exp(min(self._score(r) - score, _STEEPEST)) for r in rivals)
            self._chances[position] = won + still_open / (1 + against)
        return self._chances[position]

    def read(self, position: Position) -> Reading:
        living = position.living
        if self.me not in living:
            return Reading(0 if living else 0.5, 0, {}, {}, [])
        if len(living) == 1:
            return Reading(1, 0, {}, {}, [])
        if position.mover not in living:
            mover = min(living, key=lambda seat: (seat - position.mover) % len(position.people))
            position = position._replace(mover=mover, has_rolled=False)
        horizon = self._horizon(position)
        rivals = [seat for seat in living if seat != self.me]
        own = self._town(position, self.me, horizon)
        if len(rivals) == 1:
            own |= self._race(position, rivals[0])
        won, lost = self._next_step(position, rivals)
        towns = [self._town(position, rival, horizon) for rival in rivals]
        return Reading(won, 1 - won - lost, own, self._hand(position, rivals, horizon), towns)

    def defences(self, position: Position, seat: Seat) -> cards.Defences:
        owned, is_crowded = key = position.improvements[seat], len(position.living) > 2
        if key not in self._defences:
            self._defences[key] = cards.defences(self.box, owned, wars_have_sides=is_crowded)
        return self._defences[key]

    def health(self, position: Position, seat: Seat) -> int:
        penalty = position.pestilence[seat] * self.box.cards.pestilence.roll
        return self.defences(position, seat).bonus - penalty

    def _score(self, terms: Terms) -> float:
        weights = self._weights
        return sum([weights.get(name, 0) * size for name, size in terms.items()])

    def _horizon(self, position: Position) -> _Horizon:
        """The game lasts as long as the second largest town."""
        at_the_peak = sorted(position.people)[-2] + _GROWTH * self._rounds_to_grow
        rounds = min(self._rounds_to_grow + at_the_peak / _DECLINE, _MOST_ROUNDS)
        unit = 1 / (_SPREAD * math.sqrt(rounds + 1))
        return _Horizon(rounds, unit, unit * rounds / (rounds + 4))

    def _town(self, position: Position, seat: Seat, horizon: _Horizon) -> Terms:
        rounds, unit, lasting = horizon
        people = position.people[seat] - self._sickness(position, seat, horizon)
        defences, deck = self.defences(position, seat), self.box.cards
        terms = {
            "people": people * unit,
            "people, with time left": people * lasting,
            "people, in proportion": math.log(position.people[seat] + _DECLINE),
            "buildings, each round": defences.bonus * rounds * unit,
            "buildings": defences.bonus * lasting,
            "anything to destroy": bool(position.improvements[seat]) * lasting,
            "shelter": defences.shelter * rounds * unit,
        }
        if position.inquisition == seat:
            terms["inquisition"] = deck.inquisition.loss * unit
        if position.mover == seat:
            phase = "Plague" if self.plague else "Prosperity"
            terms[f"to {'act' if position.has_rolled else 'roll'} in {phase}"] = unit
        return terms

    def _sickness(self, position: Position, seat: Seat, horizon: _Horizon) -> float:
        """What its Pestilence will cost a town, less what doubles will let it do to a rival."""
        if not position.pestilence[seat]:
            return 0
        card, rivals = self.box.cards.pestilence, len(position.living) - 1
        each_round = card.roll - card.loss * _DOUBLES / rivals
        return position.pestilence[seat] * each_round * _INFECTED * horizon.lasting / horizon.unit

    def _hand(self, position: Position, rivals: list[Seat], horizon: _Horizon) -> Terms:
        """What the cards are worth if kept. A rival's hand is taken to be an average one."""
        _, unit, lasting = horizon
        hand, faces = position.hand, [self.box.faces[name] for name in position.hand]
        owned = position.improvements[max(rivals, key=position.people.__getitem__)]
        promises = sorted([cards.promise(face, owned, len(rivals)) for face in faces], reverse=True)
        to_draw = (FULL_HAND - len(hand) - len(position.drawn_out)) / len(rivals)
        terms = {
            "any hand": unit,
            "any hand, with time left": lasting,
            "cards to draw": to_draw * unit,
            "cards to draw, with time left": to_draw * lasting,
        }
        for place, promise in zip(_PLACES, promises, strict=False):
            if promise > _PAR:
                terms[place] = (promise - _PAR) * unit
                terms[f"{place}, with time left"] = (promise - _PAR) * lasting
        kinds = [face.kind for face in faces]
        for kind in _TIMED_KINDS:
            if kind in kinds:
                terms[f"{kind} in hand"] = kinds.count(kind) * lasting / len(rivals)
        if wreckers := sum(face.destroys for face in faces):
            terms["destruction in hand"] = wreckers * lasting / len(rivals)
        for card in ("advantage", "indulgence"):
            copies, spent_by_rivals = hand.count(card), position.drawn_out.count(card)
            if ahead := min(copies, 1) + spent_by_rivals / len(rivals):
                terms[card] = ahead * unit
                terms[f"{card}, with time left"] = ahead * lasting
                terms[f"spare {card}"] = max(copies - 1, 0) * lasting
        if "war" in kinds and "advantage" in hand and len(rivals) == 1:
            terms["a War to call"] = unit
        return terms

    def _race(self, position: Position, rival: Seat) -> Terms:
        """With two towns left, each one's odds of falling to the next card and the next rolls."""
        order = "moving first" if position.mover == self.me else "moving second"
        sure, unanswered = cards.blows(self.box, position.hand, position.improvements[rival])
        threats = (
            (self.me, "I fall to rolls", 0),
            (self.me, "I fall to a card", self._usual_blow),
            (rival, "they fall to rolls", 0),
            (rival, "they fall to a card", sure),
            (rival, "they fall unless they answer", unanswered),
        )
        terms = {}
        for seat, threat, blow in threats:
            left, health = position.people[seat] - blow, self.health(position, seat)
            rolls = int(seat == position.mover and not position.has_rolled)
            if later := odds.of_falling(left, health, self.plague, rolls + 1):
                terms[f"{threat} later, {order}"] = later
                if blow:
                    soon = odds.of_falling(left, health, self.plague, rolls)
                    terms[f"{threat} soon, {order}"] = soon
        return terms

    def _next_step(self, position: Position, rivals: list[Seat]) -> tuple[float, float]:
        """The chances that the mover's roll, or else our own card, wins and loses the game."""
        mover, is_duel = position.mover, len(rivals) == 1
        if position.has_rolled:
            if is_duel and mover == self.me:
                sure, _ = cards.blows(self.box, position.hand, position.improvements[rivals[0]])
                return _ALL_BUT_SURE * (sure >= position.people[rivals[0]]), 0
            return 0, 0
        people, health = position.people[mover], self.health(position, mover)
        reach = self.box.shifts["up"] * position.hand.count("advantage")
        if mover == self.me:
            return 0, odds.of_falling(people, health + reach, self.plague, 1)
        return _ALL_BUT_SURE * is_duel * odds.of_falling(people, health - reach, self.plague, 1), 0
