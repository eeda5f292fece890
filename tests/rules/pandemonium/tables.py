"""Positions for tests, drawn as small maps.

In a diagram `.` is sea, `o` empty land, a digit a seat's monk, a capital a country's focus, and
`k`, `y`, `b` and `g` are black, yellow, blue and green chips. Every second row is indented.
"""

from dataclasses import replace

import pytest

from rules import RuleError
from rules.pandemonium import Pandemonium
from rules.pandemonium.board import Board, MapFile
from rules.pandemonium.cards import Piles, ordered
from rules.pandemonium.clues import History
from rules.pandemonium.grid import NAME, names, space_at
from rules.pandemonium.isolation import blockade
from rules.pandemonium.state import Character, Epidemic, Progress, State, Table, Tally

COUNTRIES = {
    "A": "aragon",
    "B": "bulgaria",
    "C": "castile",
    "D": "denmark",
    "E": "england",
    "F": "france",
}
LISTED = "yellow blue virgin bishop soldier alchemist"
SIX_MONKS = "monk monk monk monk monk monk"


class Scene:
    """A game that a test plays by typing."""

    def __init__(self, game, state):
        self.game, self.state, self.events, self.revealed = game, state, [], False

    @property
    def table(self):
        return self.state.table

    @property
    def seat(self):
        return self.table.turn.seat

    @property
    def order(self):
        return [epidemic.name for epidemic in self.table.epidemics]

    def play(self, line):
        for text in line.split(";"):
            action = self.game.parse(self.state, self.seat, text)
            assert action in self.game.actions(self.state, self.seat)
            step = self.game.apply(self.state, self.seat, action)
            self.state, self.revealed = step.state, step.revealed
            self.events += step.events
        return self

    def finish_round(self):
        number = self.table.round
        while self.table.round == number and not self.table.ending:
            self.play("done" if self.hand(self.seat) else "end")
        return self

    def change(self, **fields):
        self.state = replace(self.state, table=self.table._replace(**fields))
        return self

    def refusal(self, text):
        with pytest.raises(RuleError) as caught:
            self.game.parse(self.state, self.seat, text)
        return caught.value

    def refused(self, text):
        return self.refusal(text).rule

    def legal(self, verb):
        return [str(a) for a in self.game.actions(self.state, self.seat) if a.verb == verb]

    def told(self, kind):
        return [dict(event.facts) for event in self.events if event.kind == kind]

    def hand(self, seat):
        return " ".join(self.state.piles[seat].hand)

    def used(self, seat):
        return " ".join(self.state.piles[seat].used)

    def monks(self, seat):
        return " ".join(names(self.table.monks[seat]))

    def area(self, country):
        return " ".join(names(self.table.epidemic_in(country).area))

    def blockade(self, country):
        return blockade(self.game.board, self.table, self.table.epidemic_in(country))


def scene(
    diagram="A o o o o o o o o B o o o o o o o o C",
    hands=(SIX_MONKS, SIX_MONKS),
    *,
    order=None,
    delays=(),
    coming=None,
    crossings=(),
    bag=(50, 0, 0, 0),
    listed=LISTED,
    deck="blue",
    seed="test",
):
    """`order` is the country list, as capitals. `coming` is the country deck, with each focus."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    marks = {space_at(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def marked(wanted):
        return sum(space for space, mark in marks.items() if mark in wanted)

    order = order or sorted(set(marks.values()) & set(COUNTRIES))
    foci = {COUNTRIES[letter]: NAME[marked(letter)] for letter in order} | (coming or {})

    def terrain(x, y):
        if NAME[space_at(x, y)] in foci.values():
            return "@"
        return rows[y][x] if rows[y][x] in ".+" else "o"

    land = [" ".join(terrain(x, y) for x in range(len(row))) for y, row in enumerate(rows)]
    board = Board(MapFile(rows=land, crossings=crossings, foci=foci))
    delays = [*delays, *[0] * (len(order) - len(delays))]
    held = tuple(ordered(hand.split()) for hand in hands)
    table = Table(
        length="full",
        round=1,
        turn=Progress(1, 0),
        monks=tuple(marked(str(seat)) for seat in range(len(hands))),
        chips=tuple(map(marked, "kybg")),
        epidemics=tuple(
            Epidemic((COUNTRIES[letter],), board.flood(marked(letter), marked("kybg")), delay)
            for letter, delay in zip(order, delays, strict=True)
        ),
        characters=tuple(map(Character, listed.split())),
        bag=bag,
        deck=ordered(deck.split()),
        discards=(),
        unseen_countries=tuple(coming or ()),
        tallies=(Tally(),) * len(hands),
        history=History((held,)),
    )
    return Scene(Pandemonium(board), State(table, tuple(map(Piles, held)), seed, 0))


def europe(players=2, seed="test", **options):
    game = Pandemonium()
    return Scene(game, game.start(players, seed, options))
