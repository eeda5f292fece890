"""Positions of Plague Inc., set up by hand and played with chosen dice."""

import tomllib
from collections import Counter
from pathlib import Path

from rules import GAMES
from rules.plagueinc import flow, infection
from rules.plagueinc.box import Components, house_box
from rules.plagueinc.draft import Draft
from rules.plagueinc.options import deck_size
from rules.plagueinc.state import Disease, Hand, Land, Progress, State, World
from tests.rules.driver import Driver

GAME = GAMES["plagueinc"]
BOX = house_box()
CHANGED_BOX = Path(__file__).with_name("changed-box.toml")


def changed_box():
    return Components.model_validate(tomllib.loads(CHANGED_BOX.read_text(encoding="utf-8")))


def box_with(**sections):
    """Our own box, with these entries added or replaced."""
    data = BOX.data()
    return Components.model_validate({key: data[key] | sections.get(key, {}) for key in data})


def position(
    board,
    phase="country",
    *,
    players=2,
    dna=None,
    slots=None,
    traits=None,
    events=None,
    kills=None,
    virus=False,
    offer=("libya", "mongolia", "bolivia"),
    deck=("kenya", "sudan", "iraq"),
    trait_top=(),
    edition="2016",
    with_events=True,
    killed=False,
    rules=2,
    box=BOX,
    **world_fields,
):
    """Seat 0's turn. A country's tokens are written as their seats: `{"usa": "001"}`.

    Cards that are not named lie in their decks or, if they are countries, in the discards.
    """
    seats = range(players)
    dna, slots, traits, events, kills = (each or {} for each in (dna, slots, traits, events, kills))
    hands = tuple(Hand(tuple(sorted(traits.get(s, ()))), tuple(events.get(s, ()))) for s in seats)
    diseases = tuple(
        Disease(
            dna.get(seat, 0),
            "virus" if virus else "bacteria",
            (*slots.get(seat, ()), *[None] * 5)[:5],
            tuple(kills.get(seat, ())),
            len(hand.traits),
            len(hand.events),
            len(hand.events),
        )
        for seat, hand in enumerate(hands)
    )
    lands = tuple(
        Land.holding(box, country, tuple(owners.count(str(seat)) for seat in seats))
        for country, owners in board.items()
    )
    named = [*board, *offer, *deck, *(country for each in diseases for country in each.kills)]
    gone = [c for c in box.countries if c not in named]
    gone = gone[: deck_size(edition, "normal", players, len(box.countries)) + players - len(named)]
    world = World(
        rules,
        box,
        edition,
        with_events,
        diseases,
        lands,
        tuple(offer),
        len(deck),
        phase,
        progress=Progress(killed=killed),
        country_discards=tuple(gone),
        past_boards=(lands,),
        **world_fields,
    )
    out = [*trait_top, *world.trait_discards]
    out += [trait for s in seats for trait in (*hands[s].traits, *diseases[s].slots)]
    trait_deck = (*trait_top, *(Counter(box.trait_cards) - Counter(out)).elements())
    held = [*world.event_discards, *(card for hand in hands for card in hand.events)]
    event_deck = tuple((Counter(box.event_cards if with_events else ()) - Counter(held)).elements())
    draft = Draft(State(world, hands, tuple(deck), trait_deck, event_deck, (), "position", 0))
    if phase == "infection":
        infection.begin(draft)
    flow.advance(draft)
    step = draft.step()
    GAME.audit(step.state)
    return step


def table(*args, **fields):
    step = position(*args, **fields)
    game = PlagueDriver(GAME, step.state)
    game.events += step.events
    return game


def sudden(board, phase, **fields):
    return table(board, phase, offer=(), deck=(), **fields)


def started(players=2, rules=2, box=None, seed="seed", **options):
    return PlagueDriver(GAME, GAME.start(players, seed, options, rules=rules, box=box))


class PlagueDriver(Driver):
    def legal(self, verb=None, seat=None):
        return set(super().legal(verb, seat))

    def tokens(self, country):
        return "".join(str(seat) * n for seat, n in enumerate(self.world.land(country).tokens))

    def dna(self, seat=0):
        return self.world.diseases[seat].dna

    def hand(self, seat=0):
        return self.state.hands[seat]

    @property
    def world(self):
        return self.state.world

    @property
    def at(self):
        return self.world.active, self.world.phase

    @property
    def countries(self):
        return {land.country for land in self.world.board}
