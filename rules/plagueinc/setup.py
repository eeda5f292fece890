"""Setting up the game."""

from rules.chance import Chance
from rules.game import GameOptions
from rules.plagueinc import start
from rules.plagueinc.cards import (
    COUNTRIES,
    DECK_SIZES,
    EVENTS,
    FACE_UP,
    HAND_SIZE,
    SLIDES,
    TRAIT_CARDS,
)
from rules.plagueinc.play import Play
from rules.plagueinc.state import Disease, Edition, Hand, Land, State, World
from rules.values import Action

STRAINS = [Action("strain", (strain,)) for strain in SLIDES]


class Options(GameOptions):
    edition: Edition = "2016"
    virus: bool = False
    events: bool = True


def deal(players: int, seed: str, options: Options) -> State:
    chance = Chance(seed)
    seats = range(players)
    traits = chance.shuffled(TRAIT_CARDS)
    hands = tuple(Hand(tuple(sorted(traits.pop() for _ in range(HAND_SIZE)))) for _ in seats)
    events = chance.shuffled(EVENTS) if options.events else []
    homes = chance.shuffled(card.id for card in COUNTRIES.values() if card.starting)[:players]
    countries = chance.shuffled(country for country in COUNTRIES if country not in homes)
    deck = countries[FACE_UP : DECK_SIZES[options.edition][players]]
    board = tuple(
        Land.holding(home, tuple(int(seat == owner) for seat in seats))
        for owner, home in enumerate(homes)
    )
    world = World(
        options.edition,
        options.events,
        diseases=tuple(Disease(dna=seat, traits_held=HAND_SIZE) for seat in seats),
        board=board,
        face_up=tuple(countries[:FACE_UP]),
        deck=len(deck),
        phase="strain" if options.virus else "start",
        past_boards=(board,),
    )
    return State(world, hands, tuple(deck), tuple(traits), tuple(events), (), seed, chance.counter)


def choose_strain(play: Play, action: Action) -> None:
    world = play.world
    strain = next(strain for strain in SLIDES if action.words == (strain,))
    play.set_disease(world.active, world.disease._replace(strain=strain))
    play.tell("strain", seat=world.active, strain=strain)
    if world.active == world.seats[-1]:
        start.next_turn(play)
    else:
        play.world = play.world._replace(number=world.number + 1, active=world.active + 1)
