"""Setting up the game, and the strains and redraws that are chosen before its first turn."""

from collections import Counter
from collections.abc import Iterable
from itertools import combinations

from rules.chance import Chance
from rules.plagueinc import start, versions
from rules.plagueinc.box import Components
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import NEXT
from rules.plagueinc.options import Options, deck_size
from rules.plagueinc.printed import CONTINENTS, FACE_UP, HAND_SIZE, SLIDES
from rules.plagueinc.state import Disease, Hand, Land, Setup, State, World
from rules.tuples import without
from rules.values import Action, Seat

STRAINS = [Action("strain", (strain,)) for strain in SLIDES]


def deal(players: int, seed: str, options: Options, rules: int, box: Components) -> Draft:
    chance = Chance(seed)
    seats = range(players)
    traits = chance.shuffled(box.trait_cards)
    dealt = [tuple(sorted(traits.pop() for _ in range(HAND_SIZE))) for _ in seats]
    events = chance.shuffled(box.event_cards) if options.events else []
    homes = fitting(box, chance.shuffled(possible_homes(box, options.any_start)))[:players]
    deck = chance.shuffled(country for country in box.countries if country not in homes)
    deck = deck[: deck_size(options.edition, options.length, players, len(box.countries))]
    world = World(
        rules,
        box,
        options.edition,
        options.events,
        diseases=tuple(Disease(dna=seat, traits_held=HAND_SIZE) for seat in seats),
        board=(),
        face_up=(),
        deck=len(deck),
        phase="strain" if options.virus else "start",
        past_boards=((),),
        length=options.length,
    )
    if options.redraw or (options.virus and versions.seals_strains(rules)):
        asked = Setup(options.virus, options.redraw, options.any_start, tuple(seats))
        world = world._replace(phase="setup", setup=asked)
    hands = tuple(Hand(hand, home=home) for hand, home in zip(dealt, homes, strict=True))
    draft = Draft(
        State(world, hands, tuple(deck), tuple(traits), tuple(events), (), seed, chance.counter)
    )
    if not options.redraw:
        _lay_out(draft)
    return draft


def possible_homes(box: Components, any_start: bool) -> list[str]:
    return [country for country, card in box.countries.items() if card.starting or any_start]


def fitting(box: Components, countries: Iterable[str]) -> list[str]:
    """The countries, less those that would find their continent full."""
    taken: Counter[str] = Counter()
    kept = []
    for country in countries:
        continent = box.countries[country].continent
        taken[continent] += 1
        if taken[continent] <= CONTINENTS[continent]:
            kept.append(country)
    return kept


def _lay_out(draft: Draft) -> None:
    """Show the starting countries and the face-up row."""
    world = draft.world
    board = tuple(
        Land.holding(world.box, hand.home, tuple(int(seat == owner) for seat in world.seats))
        for owner, hand in enumerate(draft.hands)
        if hand.home
    )
    face_up = tuple(draft.draw_country() for _ in range(FACE_UP))
    draft.hands = tuple(hand._replace(home=None) for hand in draft.hands)
    draft.world = draft.world._replace(board=board, face_up=face_up, past_boards=(board,))


def choices(asked: Setup) -> list[Action]:
    """One action holds all of a seat's choices, so that nobody is waited for twice.

    A redraw names cards by their numbers in the hand, since five names would not fit the notation.
    """
    keeping = STRAINS if asked.virus else [NEXT]
    if not asked.redraw:
        return keeping
    numbers = [str(number + 1) for number in range(HAND_SIZE)]
    swaps = [swap for count in range(HAND_SIZE) for swap in combinations(numbers, count + 1)]
    return keeping + [Action("redraw", swap + keep.words) for swap in swaps for keep in keeping]


def swapped(hand: Hand, action: Action) -> tuple[str, ...]:
    return tuple(hand.traits[int(word) - 1] for word in action.words if word.isdigit())


def choose(draft: Draft, seat: Seat, action: Action) -> None:
    """Seal a seat's choice. The last one opens them all, and the first turn begins."""
    world, asked = draft.world, draft.world.setup
    assert asked
    chosen = draft.seal(world.seats, seat, action)
    if chosen is None:
        draft.world = world._replace(setup=asked._replace(undecided=without(asked.undecided, seat)))
        return
    draft.revealed = True
    for chooser, choice in chosen:
        _take_strain(draft, chooser, choice)
        _redraw(draft, chooser, swapped(draft.hands[chooser], choice))
    if asked.redraw:
        _lay_out(draft)
    draft.world = draft.world._replace(setup=None, phase="start", number=world.number + 1)


def _redraw(draft: Draft, seat: Seat, old: tuple[str, ...]) -> None:
    if not old:
        return
    draft.hold_traits(seat, without(draft.hands[seat].traits, *old), shown=())
    draft.discard_traits(*old)
    draft.tell("discarded-traits", seat=seat, traits=old)
    draft.deal_traits(seat, len(old))


def _take_strain(draft: Draft, seat: Seat, action: Action) -> None:
    for strain in SLIDES:
        if strain in action.words:
            draft.set_disease(seat, draft.world.diseases[seat]._replace(strain=strain))
            draft.tell("strain", seat=seat, strain=strain)


def choose_strain(draft: Draft, action: Action) -> None:
    """In turn and in the open, where strains are not sealed."""
    world = draft.world
    _take_strain(draft, world.active, action)
    if world.active == world.seats[-1]:
        start.next_turn(draft)
    else:
        draft.world = draft.world._replace(number=world.number + 1, active=world.active + 1)
