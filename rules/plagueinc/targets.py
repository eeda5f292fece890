"""The events that take targets. These are picked one at a time, after the card is announced."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import ClassVar, TypeAlias

from rules.plagueinc import board, evolution
from rules.plagueinc.box import Climate
from rules.plagueinc.draft import Draft
from rules.plagueinc.printed import CONTINENTS
from rules.plagueinc.slide import evolved
from rules.plagueinc.state import Hand, Land, Mark, Words, World

Picks: TypeAlias = tuple[Words, ...]

BREAKDOWN_DRAWS = 2


class Targeted(ABC):
    verb: ClassVar[str] = "choose"

    @abstractmethod
    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        """What may be picked next. With none, the event is over."""

    @abstractmethod
    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        """Carry out one pick. `picks` holds the earlier ones."""

    def may_stop(self, picks: Picks) -> bool:
        return False


def _tokens(lands: Iterable[Land]) -> list[Words]:
    """A token is named by its country and its owner's seat."""
    return [
        (land.country, str(seat))
        for land in lands
        for seat, count in enumerate(land.tokens)
        if count
    ]


def _move(draft: Draft, token: Words, destination: str) -> None:
    origin, owner = token[0], int(token[1])
    draft.move_token(owner, origin, destination)
    draft.tell("moved", owner=owner, origin=origin, country=destination)


@dataclass(frozen=True)
class Place(Targeted):
    """Place up to `most` of your tokens in one country."""

    verb: ClassVar[str] = "infect"
    most: int
    infected: bool = False
    """The country must hold one of your tokens. Otherwise it must be connected."""
    tolerated: bool = False
    climate: Climate | None = None

    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        seat = world.active
        if len(picks) == self.most or not board.supply(world, seat):
            return []
        lands = board.connected(world, seat, board.open_lands(world))
        return [
            (land.country,)
            for land in (board.tolerated(world, seat, lands) if self.tolerated else lands)
            if (land.tokens[seat] or not self.infected)
            and self.climate in (None, world.box.countries[land.country].climate)
            and (not picks or picks[0] == (land.country,))
        ]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        draft.place_token(words[0], draft.world.active)

    def may_stop(self, picks: Picks) -> bool:
        return bool(picks)


@dataclass(frozen=True)
class Remove(Targeted):
    """Remove up to `most` of anyone's tokens: all from one country, or one apiece from several."""

    most: int
    apiece: bool = False
    infected: bool = False

    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        if len(picks) == self.most:
            return []
        if picks and not self.apiece:
            return _tokens([world.land(picks[0][0])])
        used = [country for country, _ in picks]
        return _tokens(
            land
            for land in world.board
            if land.country not in used and (land.tokens[world.active] or not self.infected)
        )

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        country, owner = words[0], int(words[1])
        draft.add_tokens(country, owner, -1)
        draft.tell("removed", owner=owner, country=country)

    def may_stop(self, picks: Picks) -> bool:
        return bool(picks)


@dataclass(frozen=True)
class Gather(Targeted):
    """Pick a country, and move tokens in from elsewhere for as long as `invites` finds one."""

    invites: Callable[[World, list[int], int], bool]
    """Given the owners of the tokens moved so far, whether one of this owner's may come."""
    climate: Climate | None = None

    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        moved = [int(owner) for _, owner in picks[1:]]
        owners = [str(seat) for seat in world.seats if self.invites(world, moved, seat)]
        guests = [token for token in _tokens(world.board) if token[1] in owners]
        if picks:
            host = world.land(picks[0][0])
            return [token for token in guests if host.room and token[0] != host.country]
        return [
            (land.country,)
            for land in world.board
            if land.room
            and self.climate in (None, world.box.countries[land.country].climate)
            and any(origin != land.country for origin, _ in guests)
        ]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        if picks:
            _move(draft, words, picks[0][0])


@dataclass(frozen=True)
class Scatter(Targeted):
    """Move up to `most` tokens out of one country. Picks alternate: a token, then where it goes."""

    most: int

    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        havens = [land.country for land in world.board if land.room]
        if len(picks) % 2:
            return [(haven,) for haven in havens if haven != picks[0][0]]
        if len(picks) == 2 * self.most:
            return []
        lands = [world.land(picks[0][0])] if picks else world.board
        return _tokens(land for land in lands if any(haven != land.country for haven in havens))

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        if len(picks) % 2:
            _move(draft, picks[-1], words[0])

    def may_stop(self, picks: Picks) -> bool:
        return bool(picks) and len(picks) % 2 == 0


class Swap(Targeted):
    """Two tokens in different countries trade places. One player's two would change nothing."""

    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        if len(picks) == 2:
            return []
        tokens = _tokens(world.board)
        return [
            token
            for token in tokens
            if any(token[0] != country and token[1] != owner for country, owner in picks or tokens)
        ]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        if picks:
            _move(draft, picks[0], words[0])
            _move(draft, words, picks[0][0])


class TemporaryMutation(Targeted):
    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        if picks or world.progress.temporary:
            return []
        return [(trait,) for trait in dict.fromkeys(hand.traits)]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        seat = draft.world.active
        draft.give_up_trait(seat, words[0])
        draft.note(draft.world.progress._replace(temporary=words[0]))
        draft.tell("borrowed", seat=seat, trait=words[0])


class OpportunisticBreakdown(Targeted):
    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        return [] if picks else evolved(world.disease)

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        seat, cost = draft.world.active, draft.world.box.traits[words[0]].cost
        evolution.devolve(draft, words)
        draft.gain(seat, cost)
        draft.tell("gained", seat=seat, dna=cost)
        draft.deal_traits(seat, BREAKDOWN_DRAWS)


class PandemicAlert(Targeted):
    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        return [] if picks else [(continent,) for continent in CONTINENTS]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        lay_mark(draft, Mark("pandemic-alert", draft.world.active, words[0]))


class NuclearStrike(Targeted):
    def options(self, world: World, hand: Hand, picks: Picks) -> list[Words]:
        return [] if picks else [(land.country,) for land in world.board]

    def pick(self, draft: Draft, picks: Picks, words: Words) -> None:
        lay_mark(draft, Mark("nuclear-strike", draft.world.active, words[0]))


def lay_mark(draft: Draft, mark: Mark) -> None:
    draft.world = draft.world._replace(marks=(*draft.world.marks, mark))
    kind = "targeted" if mark.card == "nuclear-strike" else "alerted"
    draft.tell(kind, seat=mark.seat, place=mark.target)


TARGETED: dict[str, Targeted] = {
    "divine-intervention": Remove(2, apiece=True, infected=True),
    "immune-reaction": Remove(2, infected=True),
    "here-on-business": Gather(lambda world, moved, owner: not moved and owner == world.active),
    "new-trade-route": Swap(),
    "olympics": Gather(lambda world, moved, owner: owner not in moved),
    "pilgrimage": Gather(lambda world, moved, owner: len(moved) < 2, climate="neutral"),
    "soap-shortage": Place(2, infected=True, tolerated=True),
    "summer-vacation": Place(2, climate="hot"),
    "winter-vacation": Place(2, climate="cold"),
    "temporary-mutation": TemporaryMutation(),
    "opportunistic-breakdown": OpportunisticBreakdown(),
    "pandemic-alert": PandemicAlert(),
    "rioting": Place(2, infected=True, tolerated=True),
    "bomb-infected-cities": Remove(3),
    "corpse-transmission": Place(2),
    "execute-infected": Remove(4, apiece=True),
    "government-collapse": Place(3, infected=True),
    "infected-refugees": Scatter(3),
    "nuclear-strike": NuclearStrike(),
}
