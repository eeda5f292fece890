"""A round as the search sees it: no events, no history, and its luck dealt in advance."""

from collections.abc import Mapping
from typing import NamedTuple

from rules.chance import Chance
from rules.pandemonium import lists
from rules.pandemonium.cards import MONK, Cards, Piles
from rules.pandemonium.chips import BLACK, CHIPS, ChipCounts, colours_among
from rules.pandemonium.computer.outlook import chip_worth
from rules.pandemonium.ending import COLOUR_POINTS, points, value_of
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import Spaces
from rules.pandemonium.state import Character, Epidemic, State, Tabletop
from rules.tuples import with_item
from rules.values import Seat

_TIE_BREAK = 0.01
"""A country card counts as this much more, since the most of them wins a tie."""


class Contents(NamedTuple):
    """What an epidemic holds."""

    value: float
    colours: Cards
    chips: ChipCounts


class Position(NamedTuple):
    """The table between two turns. A country that is yet to be drawn stays off the map."""

    actor: Seat
    """Who played last."""
    piles: tuple[Piles, ...]
    monks: tuple[Spaces, ...]
    epidemics: tuple[Epidemic, ...]
    contents: Mapping[str, Contents]
    listed: tuple[Character, ...]
    deck: Cards
    """In the order of drawing."""
    points: tuple[float, ...]
    to_come: int
    luck: float
    """From 0 to 1. It settles what an Inquisitor takes and what an Alchemist draws."""

    @property
    def is_final(self) -> bool:
        return len(self.epidemics) + self.to_come <= 1

    @property
    def mover(self) -> Seat | None:
        """Nobody, once the round or the game is over."""
        if self.is_final:
            return None
        players = len(self.piles)
        for step in range(1, players + 1):
            seat = (self.actor + step) % players
            if self.piles[seat].hand:
                return seat
        return None

    def holding(self, piles: Piles) -> "Position":
        return Position(self.actor, with_item(self.piles, self.actor, piles), *self[2:])

    def with_monks(self, monks: tuple[Spaces, ...]) -> "Position":
        return Position(self.actor, self.piles, monks, *self[3:])

    def toggled(self, spaces: Spaces) -> "Position":
        """The actor's monks are put on these spaces, or taken off them."""
        return self.with_monks(with_item(self.monks, self.actor, self.monks[self.actor] ^ spaces))

    def converted(self, spaces: Spaces) -> "Position":
        return self.with_monks(tuple([own & ~spaces for own in self.monks])).toggled(spaces)

    def discarding(self, cards: Cards) -> "Position":
        return self.holding(self.piles[self.actor].trade(cards, (MONK,) * len(cards)))

    def without_character(self, index: int) -> "Position":
        listed = lists.settled(self.listed[:index] + self.listed[index + 1 :])
        if self.deck:
            listed = lists.with_character(listed, self.deck[0])
        return self._replace(listed=listed, deck=self.deck[1:])

    def eradicated(self, epidemic: Epidemic) -> "Position":
        won = self.contents[epidemic.name].value + _TIE_BREAK * len(epidemic.countries)
        return self._replace(
            epidemics=lists.settled(other for other in self.epidemics if other is not epidemic),
            points=with_item(self.points, self.actor, self.points[self.actor] + won),
        )

    def robbed(self, victim: Seat, card: str) -> "Position":
        piles = with_item(self.piles, victim, self.piles[victim].robbed_of(card))
        thief = piles[self.actor].trade(("inquisitor",), (card,))
        return self._replace(piles=with_item(piles, self.actor, thief))

    def transmuted(
        self, country: str, old: tuple[str, ...], new: tuple[str, ...], table: Tabletop
    ) -> "Position":
        """The new chips add their colours, but only the worth of average ones."""
        value, _, chips = self.contents[country]
        counts = zip(CHIPS, chips, strict=True)
        now = tuple([count - old.count(kind) + new.count(kind) for kind, count in counts])
        value += len(old) * chip_worth(table) - COLOUR_POINTS * (len(old) - old.count(BLACK))
        changed = {country: Contents(value, colours_among(now), now)}
        return self._replace(contents={**self.contents, **changed})


def position_of(state: State, luck: float) -> Position:
    """The actor is the seat whose turn it is."""
    table = state.table
    return Position(
        actor=table.turn.seat,
        piles=state.piles,
        monks=table.monks,
        epidemics=table.epidemics,
        contents={
            e.name: Contents(value_of(table, e), table.colours_in(e), table.chips_in(e))
            for e in table.epidemics
        },
        listed=table.characters,
        deck=tuple(Chance(state.seed, state.counter).shuffled(table.deck)),
        points=tuple(points(won) + _TIE_BREAK * len(won.countries) for won in table.tallies),
        to_come=countries_to_come(state.box, table),
        luck=luck,
    )
