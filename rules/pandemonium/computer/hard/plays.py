"""The actions other than monk chips that the search considers, for a position's actor."""

from collections.abc import Iterator
from itertools import combinations
from typing import TypeAlias

from rules.pandemonium.cards import COLOURS, MONK, characters
from rules.pandemonium.chips import CHIPS, ChipCounts
from rules.pandemonium.computer.hard import hands
from rules.pandemonium.computer.hard.forecast import Survey
from rules.pandemonium.computer.hard.position import Position
from rules.pandemonium.grid import NAME, Spaces, each
from rules.pandemonium.legal import POSITIONS
from rules.pandemonium.state import Tabletop
from rules.values import Action

Play: TypeAlias = tuple[tuple[Action, ...], Position]
Gamble: TypeAlias = tuple[Action, list[Position]]
"""An action, and outcomes that are equally likely."""

_DRAWS = ((0.1, 0.5), (0.3, 0.9), (0.05, 0.7))
"""An even sample of an Alchemist's two draws, as depths in a bag that is sorted by kind."""


def eradications(survey: Survey, position: Position) -> Iterator[Play]:
    seat = position.actor
    for index, epidemic in enumerate(position.epidemics):
        colours = position.contents[epidemic.name].colours
        cure = hands.cure(position.piles[seat].hand, colours)
        if cure and not survey.present(position, index).needs[seat]:
            verb, paid = ("eradicate", cure) if colours else ("bishop", ())
            action = Action(verb, (epidemic.name, *paid))
            yield (action,), position.discarding(cure).eradicated(epidemic)


def takes(position: Position) -> Iterator[Play]:
    piles = position.piles[position.actor]
    cards = [character.card for character in position.listed[: len(piles.hand)]]
    for card in dict.fromkeys(cards):
        index = cards.index(card)
        taken = position.without_character(index)
        for words, left in hands.take_payments(piles, index + 1, card):
            yield (Action("take", (POSITIONS[index], *words)),), taken.holding(left)


def rests(position: Position) -> Iterator[Play]:
    piles = position.piles[position.actor]
    for card in hands.spare_characters(piles)[:2] or [MONK]:
        yield (Action("rest", (card,)),), position.holding(piles.use((card,)))


def conversions(survey: Survey, position: Position, most: int) -> Iterator[Play]:
    """Rival monks are taken from one wall, those that will survive the spread first."""
    rivals = sum(position.monks) & ~position.monks[position.actor]
    doomed = survey.forecast(position.epidemics).doomed
    present = [survey.present(position, index) for index in range(len(position.epidemics))]
    choices: dict[tuple[Spaces, ...], None] = {}
    for front in present + survey.lasting(position):
        monks = [*each(front.wall & rivals & ~doomed), *each(front.wall & rivals & doomed)]
        if monks:
            choices |= dict.fromkeys(combinations(monks[: most + 1], min(most, len(monks))))
    for chosen in choices:
        actions = tuple(Action("soldier", (NAME[space],)) for space in chosen)
        yield actions, position.converted(sum(chosen))


def thefts(position: Position) -> Iterator[Gamble]:
    if "inquisitor" not in position.piles[position.actor].hand:
        return
    for rival, piles in enumerate(position.piles):
        if rival != position.actor:
            outcomes = [position.robbed(rival, card) for card in characters(piles.hand)]
            action = Action("inquisitor", (str(rival),))
            yield action, outcomes or [position.discarding(("inquisitor",))]


def transmutations(position: Position, table: Tabletop) -> Iterator[Gamble]:
    if "alchemist" not in position.piles[position.actor].hand or sum(table.bag) < 2:
        return
    position, bag = position.discarding(("alchemist",)), _spelled_out(table.bag)
    draws = [tuple(bag[int(depth * len(bag))] for depth in depths) for depths in _DRAWS]
    for epidemic in position.epidemics:
        name = epidemic.name
        for old in _swaps(position.contents[name].chips):
            outcomes = [position.transmuted(name, old, new, table) for new in draws]
            is_sure = len({outcome.contents[name].colours for outcome in outcomes}) == 1
            yield Action("alchemist", (name, *old)), outcomes[:1] if is_sure else outcomes


def _swaps(counts: ChipCounts) -> list[tuple[str, ...]]:
    """The two cheapest chips, to enrich an epidemic, or as much as may be of one colour."""
    chips = _spelled_out(counts)
    if len(chips) < 2:
        return []
    swaps = [chips[:2]]
    for colour in COLOURS:
        if colour in chips:
            swaps.append(sorted(chips, key=lambda chip: chip != colour)[:2])
    return [*dict.fromkeys(tuple(sorted(swap, key=CHIPS.index)) for swap in swaps)]


def _spelled_out(counts: ChipCounts) -> list[str]:
    return [kind for kind, count in zip(CHIPS, counts, strict=True) for _ in range(count)]
