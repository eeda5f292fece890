"""The deal, the draw pile and the supply of Improvements."""

from rules.chance import Chance
from rules.popes.box import BUILDINGS, SPECIALS, Components
from rules.popes.options import DEALT, NEAR_THE_TOP, SCARCE_COPIES, Options
from rules.popes.state import Board, State, Task, Town


def set_up(players: int, seed: str, options: Options, rules: int, box: Components) -> State:
    chance = Chance(seed)
    cards = chance.shuffled(card for card in box.deck if card not in SPECIALS)
    hands = tuple(tuple(sorted(cards.pop() for _ in range(DEALT))) for _ in range(players))
    board = Board(
        rules=rules,
        box=box,
        options=options,
        towns=(Town(),) * players,
        supply=full_supply(options, box),
        agenda=(Task("roll", 0),),
        ship_within=NEAR_THE_TOP if options.short else None,
    )
    pile = bury(list(SPECIALS), cards, board.ship_within, chance)
    return State(board, hands, pile, (), seed, chance.counter)


def full_supply(options: Options, box: Components) -> tuple[str, ...]:
    supply: list[str] = []
    for name in BUILDINGS:
        count = box.faces[name].count
        supply += [name] * (min(count, SCARCE_COPIES) if options.scarce_improvements else count)
    return tuple(supply)


def bury(
    specials: list[str], cards: list[str], ship_within: int | None, chance: Chance
) -> tuple[str, ...]:
    """A draw pile of shuffled cards, with each special card put in at a random depth."""
    pile = list(cards)
    for card in specials:
        places = len(pile) + 1
        if card == "ship" and ship_within:
            places = min(places, ship_within)
        pile.insert(chance.below(places), card)
    return tuple(pile)
