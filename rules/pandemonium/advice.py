"""A rule-of-thumb player: eradicate, build the smallest wall, take colours, reorder countries."""

from collections.abc import Iterator, Sequence
from typing import TypeAlias

from rules.chance import Chance
from rules.pandemonium import walls
from rules.pandemonium.board import Board
from rules.pandemonium.cards import (
    CHIPS_FOR,
    COLOURS,
    MONK,
    VIRGIN,
    Cards,
    combination,
    cures,
    ordered,
)
from rules.pandemonium.components import BLACK
from rules.pandemonium.grid import NAME, SPACE, Spaces, each
from rules.pandemonium.isolation import blockade, enclosing
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.lists import chipped
from rules.pandemonium.scoring import DEAD_MONK_COST, value_of
from rules.pandemonium.state import Epidemic, View, swapped
from rules.values import Action

Plan: TypeAlias = tuple[float, list[Action]]
"""Some chips that belong together, and roughly how many points each is worth."""

# Weights in points, tuned by self-play for games that have a winner.
_SURE_THING = 100
_WORTH_A_CARD = 0.4
_MERGE_HARM = 8
_CONTEST_ODDS = 0.3


def suggest(board: Board, view: View, actions: Sequence[Action], chance: Chance) -> Action:
    adviser = _Adviser(board, view)
    if view.table.turn.stage == "cards":
        merits = [adviser.merit(action) for action in actions]
        best = max(merits)
        return chance.pick([a for a, merit in zip(actions, merits, strict=True) if merit == best])
    if view.table.turn.stage == "soldier":
        return max(actions, key=lambda action: adviser.merit(action) - (action == DONE))
    if view.table.turn.chips_left:
        wanted = [action for _, plan in adviser.plans for action in plan if action in actions]
        if wanted:
            return wanted[0]
    return (
        END if END in actions else chance.pick([a for a in actions if a.verb == "chip"] or actions)
    )


class _Adviser:
    def __init__(self, board: Board, view: View) -> None:
        self.board, self.view, self.table = board, view, view.table
        self.seat = view.table.turn.seat
        self.cards = view.hand + view.used
        self.doomed = walls.next_spreads(board, view.table)
        self.walled = {e: blockade(board, view.table, e) for e in view.table.epidemics}
        busy = view.table.turn.stage in ("acted", "soldier")
        self.plans = [] if busy else sorted(self._plans(), key=lambda plan: -plan[0])
        self.wanted = self._wanted_cards()

    def merit(self, action: Action) -> float:
        """Roughly the points that the action brings, less the cards that it costs."""
        verb, words = action
        if verb in ("eradicate", "bishop"):
            epidemic = self._named(words[0])
            return _SURE_THING + value_of(self.table, epidemic) - words.count(VIRGIN)
        if verb == "use":
            chips = CHIPS_FOR[combination(words) or "monk"]
            worths = [worth for worth, plan in self.plans for _ in plan][:chips]
            return sum(worths) / len(words) - _WORTH_A_CARD - self._needed_in_hand(words)
        if verb == "take":
            card = self.table.characters[int(words[0]) - 1].card
            loss = 0 if words[1] == MONK else self._worth_keeping(words[1])
            gain = self.wanted.get(card, 0) - loss
            return gain / (len(words) - 1) - _WORTH_A_CARD - self._needed_in_hand(words[2:])
        if verb == "soldier":
            return self._conversion(SPACE[words[0]])
        if verb == "alchemist":
            epidemic = self._named(words[0])
            return 3 if words[1:] == (BLACK, BLACK) and self._lead(epidemic) > 0 else -1
        if verb == "inquisitor":
            return self.view.hand_sizes[int(words[0])] / 3 - _WORTH_A_CARD
        return -0.1 if verb == "rest" else 0

    def _plans(self) -> Iterator[Plan]:
        for epidemic in self.table.epidemics:
            prize = self._prize(epidemic)
            if self.walled[epidemic]:
                yield from self._contest(epidemic, prize)
            gaps = walls.lasting_gaps(self.board, self.table, epidemic)
            if gaps:
                will_spread = not self.table.colours_in(epidemic) and "bishop" not in self.cards
                exposed = gaps & self.board.around(epidemic.area) if will_spread else 0
                yield (0.3 if exposed else 1) * prize / (gaps.bit_count() + 1), _placing(gaps)
            if self._can_cure(epidemic, self.view.hand):
                yield from self._rush(epidemic, prize)
        yield from self._reorder()

    def _rush(self, epidemic: Epidemic, prize: float) -> Iterator[Plan]:
        """With the cure in hand, a wall need not outlast the round."""
        gaps = walls.gaps(self.board, self.table, epidemic)
        within_reach = self.table.turn.chips_left or min(3, len(self.view.hand) - 1)
        if gaps and gaps.bit_count() <= within_reach:
            yield 1.5 * prize / gaps.bit_count(), _placing(gaps)

    def _contest(self, epidemic: Epidemic, prize: float) -> Iterator[Plan]:
        """Rivals answer monk for monk, so a fight pays only for someone who has the cure."""
        if self._lead(epidemic) < 0 and self._can_cure(epidemic, self.cards):
            leads = walls.footholds(self.board, self.table, epidemic, self.seat)
            safe = [space for space in leads if not space & self.doomed]
            if safe:
                space = max(safe, key=leads.__getitem__)
                yield prize * _CONTEST_ODDS, _placing(space)

    def _reorder(self) -> Iterator[Plan]:
        listed = self.table.epidemics
        for index, epidemic in enumerate(self.table.due):
            for count in (1, 2, 3):
                gain = self._harm(*listed[:2]) - self._harm(*chipped(listed, index, count)[:2])
                if gain > 0:
                    yield gain / count, [Action("chip", (epidemic.name,))] * count
                    break

    def _harm(self, *due: Epidemic) -> float:
        """What their spreading would cost. A first spread is welcome, as it brings colours."""
        harm, spread = 0.0, 0
        for epidemic in due:
            layer = self.board.around(epidemic.area)
            near = self.board.reach(layer)
            merges = sum(bool(e.area & near) for e in self.table.epidemics if e != epidemic)
            harm += _MERGE_HARM * (merges + bool(near & spread))
            harm += DEAD_MONK_COST * (layer & self.table.monks[self.seat]).bit_count()
            harm += layer.bit_count() * (1 if self.table.colours_in(epidemic) else -0.5)
            spread |= layer
        return harm

    def _prize(self, epidemic: Epidemic) -> float:
        """What winning it is worth, given that a third of its next chips will be coloured."""
        value = value_of(self.table, epidemic)
        coming = self.board.around(epidemic.area).bit_count() if epidemic in self.table.due else 0
        return (value + 5 / 3 * coming) * (0.9 if self._can_cure(epidemic, self.cards) else 0.7)

    def _wanted_cards(self) -> dict[str, float]:
        wanted: dict[str, float] = {c: 5 / (1 + 3 * self.cards.count(c)) for c in COLOURS}
        wanted |= {"bishop": 1.5 * ("bishop" not in self.cards), "soldier": 1, "inquisitor": 1}
        for epidemic in self.table.epidemics:
            if self._can_cure(epidemic, self.cards):
                continue
            gaps = walls.gaps(self.board, self.table, epidemic) or 0
            remoteness = 1 + gaps.bit_count() if gaps else 1.5 if self._lead(epidemic) >= 0 else 5
            for card in self.table.colours_in(epidemic) or ("bishop",):
                if card not in self.cards:
                    wanted[card] += value_of(self.table, epidemic) / remoteness
        wanted[VIRGIN] = 0.5 + max(wanted[colour] for colour in COLOURS)
        # Walls are built with pairs of monks, so a hand full of characters is worth little.
        crowding = 1 if self.cards.count(MONK) > 2 else 0.4
        return {card: worth * crowding for card, worth in wanted.items()}

    def _worth_keeping(self, card: str) -> float:
        needed = any(card in (VIRGIN, *self.table.colours_in(e)) for e in self.table.epidemics)
        return _SURE_THING if needed and (card == VIRGIN or self.cards.count(card) == 1) else 1

    def _needed_in_hand(self, cards: Cards) -> float:
        """Characters are spent last, as they may yet eradicate something this round."""
        return 1.5 * sum(card in (*COLOURS, VIRGIN) for card in cards)

    def _conversion(self, space: Spaces) -> float:
        monks = tuple(own & ~space for own in self.table.monks)
        monks = swapped(monks, self.seat, monks[self.seat] | space)
        gain = -DEAD_MONK_COST if space & self.doomed else -0.2
        for epidemic, walled in self.walled.items():
            if walled and walled.wall & space and self._lead(epidemic) <= 0:
                others = self.table.infected & ~epidemic.area
                after = enclosing(self.board, epidemic.area, others, monks)
                wins = after is not None and self.seat in after.controllers
                gain += value_of(self.table, epidemic) / (2 if wins else 4)
        return gain

    def _lead(self, epidemic: Epidemic) -> int:
        walled = self.walled[epidemic]
        return walls.lead(walled, self.seat) if walled else -1

    def _can_cure(self, epidemic: Epidemic, cards: Cards) -> bool:
        colours = self.table.colours_in(epidemic)
        return bool(cures(ordered(cards), colours)) if colours else "bishop" in cards

    def _named(self, country: str) -> Epidemic:
        return next(epidemic for epidemic in self.table.epidemics if epidemic.name == country)


def _placing(spaces: Spaces) -> list[Action]:
    return [Action("place", (NAME[space],)) for space in each(spaces)]
