"""A rule-of-thumb player: eradicate, build the smallest wall, take colours, reorder countries."""

from collections.abc import Sequence
from functools import cached_property

from rules.pandemonium.board import Board
from rules.pandemonium.cards import (
    CARDS,
    CHIPS_FOR,
    COLOURS,
    MONK,
    VIRGIN,
    Cards,
    characters,
    combination,
)
from rules.pandemonium.components import BLACK, CHIPS
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.outlook import Outlook, can_cure
from rules.pandemonium.plans import Plan, plans
from rules.pandemonium.scoring import DEAD_MONK_COST, points
from rules.pandemonium.state import Epidemic, View
from rules.values import Action

A_WIN = 10_000
"""The merit of an action that wins the game at once is above this."""

# Weights in points, tuned by self-play for games that have a winner.
_SURE_THING = 100
_WORTH_A_CARD = 0.3
_SPARE_COLOUR, _SECOND_COPY = 5.5, 1.2
_SPARE_BISHOP, _OTHER_SPECIAL = 5.0, 1.0
_SPENT_CURE = 0.7
_FRESH_CARD = 3.0
"""Taking any character turns up a new one. Cures are scarce, so the list must not clog."""
_MONK_WORTH = (0, 6, 4, 1.5, 0.5, 0, 0)
"""By how many Monks the player has. Walls are built with pairs of them."""

# Weights as shares of an epidemic's value.
_ERADICATION = 3.0
_PURGE = 0.15
_NEED_OURS, _NEED_OPEN, _NEED_THEIRS = 1.5, 0.9, 0.6
"""For a missing card, by who controls the epidemic that needs it."""


def suggest(board: Board, view: View, actions: Sequence[Action]) -> Action:
    return END if view.table.turn.stage == "acted" else Adviser(board, view).ranked(actions)[0]


class Adviser:
    def __init__(self, board: Board, view: View, *, shrewd: bool = True) -> None:
        self.outlook = Outlook(board, view)
        self.view, self.table, self.cards = view, view.table, self.outlook.cards
        self.shrewd = shrewd

    @cached_property
    def plans(self) -> list[Plan]:
        return plans(self.outlook, shrewd=self.shrewd)

    def ranked(self, actions: Sequence[Action]) -> list[Action]:
        """The actions that are worth a thought, the best first and one of each kind."""
        if self.table.turn.chips_left:
            return self._chips(actions)
        if self.table.turn.stage != "cards":
            actions = [action for action in actions if action != DONE]
        merits = {action: self.merit(action) for action in actions}
        kinds: dict[tuple[str, ...], Action] = {}
        for action in sorted(merits, key=merits.__getitem__, reverse=True):
            if merits[action] >= 0:
                kinds.setdefault(_kind(action), action)
        return [*kinds.values()]

    def merit(self, action: Action) -> float:
        """Roughly the points that the action brings, less the cards that it costs."""
        verb, words = action
        if verb == "take":
            card = self.table.characters[int(words[0]) - 1].card
            gain = self._wanted.get(card, 0) + _FRESH_CARD - self._worth_keeping[words[1]]
            return gain / (len(words) - 1) - _WORTH_A_CARD - _needed_in_hand(words[2:])
        if verb == "use":
            chips = CHIPS_FOR[combination(words) or "monk"]
            gain = sum(self._chip_worths[:chips])
            return gain / len(words) - _WORTH_A_CARD - _needed_in_hand(words)
        if verb in ("eradicate", "bishop"):
            return self._eradication(self._named(words[0])) - words.count(VIRGIN)
        if verb == "soldier":
            return self._conversion(SPACE[words[0]])
        if verb == "alchemist":
            return self._transmutation(self._named(words[0]), words[1:])
        if verb == "inquisitor":
            rival = int(words[0])
            held = characters(self.table.history.openings[0][rival])
            return min(len(held), self.view.hand_sizes[rival] - 1) - _WORTH_A_CARD
        return -0.1 if verb == "rest" else 0

    @cached_property
    def _chip_worths(self) -> list[float]:
        return [plan.worth for plan in self.plans for _ in plan.actions]

    def _chips(self, actions: Sequence[Action]) -> list[Action]:
        wanted = [*dict.fromkeys(plan.actions[0] for plan in self.plans)]
        if wanted or END in actions:
            return wanted or [END]
        # A chip must be spent, and the last card of a list does not move for it.
        return [Action("chip", (self.table.epidemics[-1].name,))]

    def _eradication(self, epidemic: Epidemic) -> float:
        """The last but one ends the game, so it waits if that loses and the other is richer."""
        value = self.outlook.values[epidemic]
        if len(self.table.epidemics) > 2:
            is_shared = self.outlook.lead(epidemic) == 0
            return _SURE_THING + value if is_shared else _ERADICATION * value
        left = sum(self.outlook.values.values()) - value
        standings = [(points(tally), len(tally.countries)) for tally in self.table.tallies]
        score, countries = standings.pop(self.outlook.seat)
        if (score + value, countries + len(epidemic.countries)) >= max((left, 0), *standings):
            return A_WIN + value
        return -1 if left > value else _SURE_THING + value

    @cached_property
    def _wanted(self) -> dict[str, float]:
        outlook, cards = self.outlook, self.cards
        wanted = {colour: _SECOND_COPY if colour in cards else _SPARE_COLOUR for colour in COLOURS}
        wanted |= dict.fromkeys(("soldier", "inquisitor"), _OTHER_SPECIAL)
        wanted["bishop"] = 0 if "bishop" in cards else _SPARE_BISHOP
        for epidemic in self.table.epidemics:
            if outlook.can_cure(epidemic, cards):
                continue
            share = _NEED_OPEN
            if outlook.walled[epidemic]:
                share = _NEED_OURS if outlook.lead(epidemic) >= 0 else _NEED_THEIRS
            for card in outlook.colours[epidemic] or ("bishop",):
                if card not in cards:
                    wanted[card] += share * outlook.values[epidemic]
        wanted[VIRGIN] = 0.5 + max(wanted[colour] for colour in COLOURS)
        return wanted

    @cached_property
    def _worth_keeping(self) -> dict[str, float]:
        """What it costs to discard each card. The only cure for a colour on the map is kept."""
        needed = {colour for colours in self.outlook.colours.values() for colour in colours}
        worth = dict.fromkeys(CARDS, _OTHER_SPECIAL) | {"alchemist": 0, VIRGIN: _SURE_THING}
        for card in (*COLOURS, "bishop"):
            if self.cards.count(card) == 1:
                worth[card] = _SURE_THING if card in needed else _SPARE_COLOUR + _FRESH_CARD
            else:
                worth[card] = _SECOND_COPY + _FRESH_CARD
        return worth | {MONK: _MONK_WORTH[self.cards.count(MONK)]}

    def _transmutation(self, epidemic: Epidemic, old: tuple[str, ...]) -> float:
        """It can rid an epidemic of a colour that the player lacks, or enrich one of theirs."""
        outlook = self.outlook
        counts = zip(CHIPS, self.table.chips_in(epidemic), strict=True)
        left = tuple(chip for chip, count in counts if chip != BLACK and count > old.count(chip))
        if can_cure(left, self.cards) and not outlook.can_cure(epidemic, self.cards):
            return _PURGE * outlook.values[epidemic] + old.count(BLACK)
        return 3 if old == (BLACK, BLACK) and outlook.lead(epidemic) > 0 else -1

    def _conversion(self, space: Spaces) -> float:
        outlook = self.outlook
        gain = -DEAD_MONK_COST if space & outlook.doomed else -0.2
        for epidemic, walled in outlook.walled.items():
            if walled and walled.wall & space and outlook.lead(epidemic) <= 0:
                after = outlook.with_monks(epidemic, space)
                wins = after is not None and outlook.seat in after.controllers
                gain += outlook.values[epidemic] / (2 if wins else 4)
        return gain

    def _named(self, country: str) -> Epidemic:
        return next(epidemic for epidemic in self.table.epidemics if epidemic.name == country)


def _kind(action: Action) -> tuple[str, ...]:
    """Actions of one kind differ only in how they are paid for."""
    verb, words = action
    return (verb, str(len(words))) if verb == "use" else (verb, *words[:1])


def _needed_in_hand(cards: Cards) -> float:
    """Characters are spent last, as they may yet eradicate something this round."""
    return _SPENT_CURE * sum([card in COLOURS or card == VIRGIN for card in cards])
