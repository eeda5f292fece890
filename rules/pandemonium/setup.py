"""The opening position."""

from rules.pandemonium.box import Components
from rules.pandemonium.cards import CARDS_EACH, LIST_SIZE, MONK, Piles
from rules.pandemonium.characters import draw_character
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.clues import History
from rules.pandemonium.draft import Draft
from rules.pandemonium.epidemics import declare_epidemics
from rules.pandemonium.options import Options
from rules.pandemonium.state import Progress, State, Tabletop, Tally
from rules.pandemonium.versions import is_lenient


def set_up(players: int, seed: str, options: Options, rules: int, box: Components) -> State:
    hands = ((MONK,) * CARDS_EACH,) * players
    lenient = is_lenient(rules, options)
    bag = box.bag(players, options.length, lenient=lenient)
    table = Tabletop(
        length=options.length,
        round=1,
        turn=Progress(number=1, seat=0),
        monks=(0,) * players,
        chips=(0,) * len(CHIPS),
        epidemics=(),
        characters=(),
        bag=bag,
        deck=box.deck.beside(bag),
        discards=(),
        unseen_countries=tuple(sorted(box.countries)),
        tallies=(Tally(),) * players,
        history=History((hands,)),
        lenient=lenient,
    )
    draft = Draft(State(table, tuple(map(Piles, hands)), seed, 0, rules, box))
    declare_epidemics(draft)
    for _ in range(LIST_SIZE):
        draw_character(draft)
    return draft.state()
