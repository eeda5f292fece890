"""Positions of Plague Inc., set up by hand and played with chosen dice."""

from collections import Counter
from unittest import mock

import pytest

from rules import GAMES, RuleError
from rules.chance import Chance
from rules.match import Move, Reactions
from rules.plagueinc import flow, infection
from rules.plagueinc.cards import COUNTRIES, DECK_SIZES, EVENTS, TRAIT_CARDS
from rules.plagueinc.play import Play
from rules.plagueinc.state import Disease, Hand, Land, Progress, State, World
from rules.values import PASS

GAME = GAMES["plagueinc"]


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
        Land.holding(country, tuple(owners.count(str(seat)) for seat in seats))
        for country, owners in board.items()
    )
    named = [*board, *offer, *deck, *(country for each in diseases for country in each.kills)]
    gone = [c for c in COUNTRIES if c not in named]
    gone = gone[: DECK_SIZES[edition][players] + players - len(named)]
    world = World(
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
    trait_deck = (*trait_top, *(Counter(TRAIT_CARDS) - Counter(out)).elements())
    held = [*world.event_discards, *(card for hand in hands for card in hand.events)]
    event_deck = tuple(card for card in EVENTS if with_events and card not in held)
    play = Play(State(world, hands, tuple(deck), trait_deck, event_deck, (), "position", 0))
    if phase == "infection":
        infection.begin(play)
    flow.advance(play)
    step = play.step()
    GAME.audit(step.state)
    return step


def sudden(board, phase, **fields):
    return Table(board, phase, offer=(), deck=(), **fields)


class Table:
    def __init__(self, *args, **fields):
        self.step = position(*args, **fields)
        self.state, self.events = self.step.state, [*self.step.events]

    def do(self, *texts, die=None, seat=None):
        seat = self.world.active if seat is None else seat
        for text in texts:
            with mock.patch.object(Chance, "die", return_value=die):
                self.step = GAME.apply(self.state, seat, GAME.parse(self.state, seat, text))
            GAME.audit(self.step.state)
            self.state = self.step.state
            self.events += self.step.events
        return self

    def answer(self, answers=None):
        """Close the open window: everyone passes, but for the given answers."""
        assert GAME.window(self.state)
        for seat in GAME.window(self.state):
            self.do((answers or {}).get(seat, str(PASS)), seat=seat)
        return self

    def move(self, text, orders=None, *, die=None, asked=()):
        """The active player's choice as a table would make it, with standing orders."""
        reactions, seat = Reactions(orders or {}, frozenset(asked)), self.world.active
        with mock.patch.object(Chance, "die", return_value=die):
            move = Move(GAME, self.state, reactions).type(seat, [text])
        self.state = move.state
        self.events += [event for step in move.steps for event in step.events]
        return move

    def error(self, text, seat=None):
        with pytest.raises(RuleError) as caught:
            GAME.parse(self.state, self.world.active if seat is None else seat, text)
        return caught.value

    def refuses(self, text, seat=None):
        return self.error(text, seat).rule

    def legal(self, verb, seat=None):
        """The words of each legal action with this verb."""
        actions = GAME.actions(self.state, self.world.active if seat is None else seat)
        return {" ".join(action.words) for action in actions if action.verb == verb}

    def told(self, kind):
        return [dict(event.facts) for event in self.events if event.kind == kind]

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
