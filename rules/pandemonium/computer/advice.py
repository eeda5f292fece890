"""A rule-of-thumb player: eradicate, build the smallest wall, take colours, reorder countries."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cached_property

from rules.pandemonium.cards import (
    CARDS,
    CHIPS_FOR,
    COLOURS,
    MONK,
    VIRGIN,
    Cards,
    characters,
    combination,
    is_wild_pair,
)
from rules.pandemonium.computer import specials
from rules.pandemonium.computer.ideas import Idea, ideas
from rules.pandemonium.computer.outlook import Outlook
from rules.pandemonium.ending import points
from rules.pandemonium.grid import SPACE
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.state import Destination, Epidemic
from rules.pandemonium.view import View
from rules.tuples import without
from rules.values import Action

A_WIN = 10_000
"""The merit of an action that wins the game at once is above this."""

# Weights in points, tuned by self-play for games that have a winner.
_SURE_THING = 100
_WORTH_A_CARD = 0.3
_SPARE_COLOUR, _SECOND_COPY = 5.5, 1.2
_SPARE_BISHOP, _PLAYABLE_SPECIAL, _OTHER_SPECIAL = 5.0, 4.0, 1.0
_SPENT_CURE, _SPENT_SPECIAL = 0.7, 2.5
_LOST_VIRGIN = 16
_MOST_STRANDED, _MONK_TO_SPARE = 9.0, 0.15
FRESH_CARD = 3.0
"""Taking any character turns up a new one. Cures are scarce, so the list must not clog."""
_MONK_WORTH = (0, 6, 4, 1.5, 0.5, 0, 0)
"""By how many Monks the player has. Walls are built with pairs of them."""

_SELF_SUFFICIENT = ("inquisitor", "alchemist")
"""They can nearly always be played alone."""

# Weights as shares of an epidemic's value.
_ERADICATION = 3.0
_NEED_OURS, _NEED_OPEN, _NEED_THEIRS = 1.5, 0.9, 0.6
"""For a missing card, by who controls the epidemic that needs it."""


def suggest(view: View, actions: Sequence[Action]) -> Action:
    if view.table.turn.stage == "acted":
        return END
    return actions[0] if len(actions) == 1 else Adviser(view).ranked(actions)[0]


class Adviser:
    def __init__(self, view: View, *, shrewd: bool = True) -> None:
        self.outlook = Outlook(view)
        self.view, self.table, self.cards = view, view.table, self.outlook.cards
        self.shrewd = shrewd

    @cached_property
    def ideas(self) -> list[Idea]:
        return ideas(self.outlook, shrewd=self.shrewd)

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
                kinds.setdefault(kind_of(action), action)
        # Nobody may pass, so the least harm may have to do.
        return [*kinds.values()] or [max(merits, key=merits.__getitem__)]

    def merit(self, action: Action) -> float:
        """Roughly the points that the action brings, less the cards that it costs."""
        gain = self.gain(action)
        if self.table.lenient or self.table.turn.stage != "cards":
            return gain
        return gain - self._stranding(without(self.view.hand, *_spent(action)))

    def gain(self, action: Action) -> float:
        """Its merit, whatever cards it leaves in the hand."""
        verb, words = action
        if verb == "take":
            card = self.table.characters[int(words[0]) - 1].card
            gain = self.wanted.get(card, 0) + FRESH_CARD - self._worth_keeping[words[1]]
            return gain / (len(words) - 1) - _WORTH_A_CARD - _needed_in_hand(words[2:])
        if verb == "use":
            cards, gain = words[:2], self._chips_worth[CHIPS_FOR[combination(words) or "monk"]]
            if is_wild_pair(words) and not self.table.lenient:
                gain -= _LOST_VIRGIN
            return gain / len(cards) - _WORTH_A_CARD - _needed_in_hand(cards)
        if verb in ("eradicate", "bishop"):
            return self._eradication(self.named(words[0])) - words.count(VIRGIN)
        if special := self.special(action):
            return special.points
        return -0.1 if verb == "rest" else 0

    def special(self, action: Action) -> specials.Gain | None:
        verb, words = action
        if verb == "soldier":
            return specials.conversion(self.outlook, SPACE[words[0]])
        if verb == "alchemist":
            return specials.transmutation(self.outlook, self.named(words[0]), words[1:])
        if verb == "inquisitor":
            return specials.theft(self.outlook, int(words[0]), self.wanted)
        return None

    def _stranding(self, left: Cards) -> float:
        """The cost of keeping an odd character, which may have to go for the top of the list."""
        held = characters(left)
        if len(held) % 2 == 0 or any(card in _SELF_SUFFICIENT for card in held):
            return 0
        outlook = self.outlook
        if any(outlook.can_cure(e, held) and outlook.lead(e) >= 0 for e in outlook.colours):
            return 0
        loss = min(_MOST_STRANDED, *(self._worth_keeping[card] for card in held))
        return loss * _MONK_TO_SPARE if MONK in left else loss

    @cached_property
    def _chips_worth(self) -> dict[int, float]:
        """By how many chips an action gives. Unless the game is lenient, they go one way."""
        ways: defaultdict[str, list[float]] = defaultdict(list)
        for idea in self.ideas:
            way = "any" if self.table.lenient else idea.destination
            ways[way] += [idea.worth] * len(idea.actions)
        return {
            chips: max((sum(worths[:chips]) for worths in ways.values()), default=0)
            for chips in CHIPS_FOR.values()
        }

    def _chips(self, actions: Sequence[Action]) -> list[Action]:
        ranked = self.ideas_for(self.table.turn.chips_left)
        wanted = [*dict.fromkeys(idea.actions[0] for idea in ranked)]
        if wanted or END in actions:
            return wanted or [END]
        # A chip must be spent, and the last card of a list does not move for it.
        return [Action("chip", (self.table.epidemics[-1].name,))]

    def ideas_for(self, chips: int) -> list[Idea]:
        """The best first. Where a turn's chips must all go one way, the best way comes first."""
        if self.table.lenient or self.table.turn.destination:
            return self.ideas
        return sorted(self.ideas, key=lambda idea: -self._worth_of_going(idea.destination, chips))

    def _worth_of_going(self, destination: Destination, chips: int) -> float:
        there = (idea for idea in self.ideas if idea.destination == destination)
        worths = [idea.worth for idea in there for _ in idea.actions]
        return sum(worths[:chips])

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
        return -_SURE_THING if left > value else _SURE_THING + value

    @cached_property
    def wanted(self) -> dict[str, float]:
        cards = self.cards
        wanted = {colour: _SECOND_COPY if colour in cards else _SPARE_COLOUR for colour in COLOURS}
        wanted |= dict.fromkeys(("soldier", "inquisitor"), _OTHER_SPECIAL)
        wanted["bishop"] = 0 if "bishop" in cards else _SPARE_BISHOP
        for card, _, worth in self.needs():
            wanted[card] += worth
        wanted[VIRGIN] = 0.5 + max(wanted[colour] for colour in COLOURS)
        return wanted

    def needs(self) -> Iterator[tuple[str, Epidemic, float]]:
        """Each card that the player lacks for an epidemic, with what it would be worth there."""
        outlook, cards = self.outlook, self.cards
        for epidemic in self.table.epidemics:
            if outlook.can_cure(epidemic, cards):
                continue
            share = _NEED_OPEN
            if outlook.walled[epidemic]:
                share = _NEED_OURS if outlook.lead(epidemic) >= 0 else _NEED_THEIRS
            for card in outlook.colours[epidemic] or ("bishop",):
                if card not in cards:
                    yield card, epidemic, share * outlook.values[epidemic]

    @cached_property
    def _worth_keeping(self) -> dict[str, float]:
        """What it costs to discard each card. The only cure for a colour on the map is kept."""
        needed = {colour for colours in self.outlook.colours.values() for colour in colours}
        worth = dict.fromkeys(CARDS, _OTHER_SPECIAL) | {VIRGIN: _SURE_THING}
        worth |= dict.fromkeys(_SELF_SUFFICIENT, _PLAYABLE_SPECIAL)
        for card in (*COLOURS, "bishop"):
            if self.cards.count(card) == 1:
                worth[card] = _SURE_THING if card in needed else _SPARE_COLOUR + FRESH_CARD
            else:
                worth[card] = _SECOND_COPY + FRESH_CARD
        return worth | {MONK: _MONK_WORTH[self.cards.count(MONK)]}

    def named(self, country: str) -> Epidemic:
        return next(epidemic for epidemic in self.table.epidemics if epidemic.name == country)


def kind_of(action: Action) -> tuple[str, ...]:
    """Actions of one kind differ only in how they are paid for."""
    verb, words = action
    return (verb, str(len(words))) if verb == "use" else (verb, *words[:1])


def _spent(action: Action) -> Cards:
    """The cards that leave the hand."""
    verb, words = action
    if verb in ("take", "eradicate"):
        return words[1:]
    return words[:2] if verb in ("use", "rest") else (verb,)


def _needed_in_hand(cards: Cards) -> float:
    """Characters are spent last, as they may yet be played this round."""
    cures = sum([card in COLOURS or card == VIRGIN for card in cards])
    return _SPENT_CURE * cures + _SPENT_SPECIAL * sum([c in _SELF_SUFFICIENT for c in cards])
