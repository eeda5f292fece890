"""Positions for tests, drawn as small maps.

In a diagram `.` is sea, `o` empty land, a digit a seat's monk, a capital a country's focus, and
`k`, `y`, `b` and `g` are black, yellow, blue and green chips. Every second row is indented.
"""

import tomllib
from dataclasses import replace
from pathlib import Path

from rules.pandemonium import Pandemonium
from rules.pandemonium.box import Components, Country, house_box
from rules.pandemonium.cards import Piles, ordered
from rules.pandemonium.clues import History
from rules.pandemonium.grid import NAME, names, space_at
from rules.pandemonium.isolation import blockade
from rules.pandemonium.legal import DONE, END
from rules.pandemonium.state import Character, Epidemic, Progress, State, Tabletop, Tally
from tests.rules.driver import Driver

GAME = Pandemonium()
EUROPE = GAME.board
OUTBREAKS = ("scotland", "portugal", "ankara", "poland", "sicily", "france")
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


class Scene(Driver):
    """Diagrams hold too few components to be audited."""

    def __init__(self, state):
        super().__init__(GAME, state, audits=False)

    @property
    def board(self):
        return self.state.box.board

    @property
    def table(self):
        return self.state.table

    @property
    def seat(self):
        return self.table.turn.seat

    @property
    def order(self):
        return [epidemic.name for epidemic in self.table.epidemics]

    def do(self, line, seat=None, dice=()):
        for text in line.split(";"):
            assert str(GAME.parse(self.state, self.seat, text)) in self.legal()
            super().do(text, seat, dice)
        return self

    def finish_round(self):
        """Everyone's cards run out, whether or not the rules would let them pass."""
        number = self.table.round
        while self.table.round == number and not self.table.ending:
            self.step = GAME.perform(self.state, self.seat, DONE if self.hand(self.seat) else END)
            self._arrive(self.step.state, self.step.events)
        return self

    def change(self, **fields):
        self.state = replace(self.state, table=self.table._replace(**fields))
        return self

    def hand(self, seat):
        return " ".join(self.state.piles[seat].hand)

    def used(self, seat):
        return " ".join(self.state.piles[seat].used)

    def monks(self, seat):
        return " ".join(names(self.table.monks[seat]))

    def area(self, country):
        return " ".join(names(self.table.epidemic_in(country).area))

    def blockade(self, country):
        return blockade(self.board, self.table, self.table.epidemic_in(country))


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
    lenient=False,
):
    """`order` is the country list, as capitals. `coming` is the country deck, with each focus."""
    rows = [line.split() for line in diagram.strip().splitlines()]
    marks = {space_at(x, y): mark for y, row in enumerate(rows) for x, mark in enumerate(row)}

    def marked(wanted):
        return sum(space for space, mark in marks.items() if mark in wanted)

    order = order or sorted(set(marks.values()) & set(COUNTRIES))
    foci = {COUNTRIES[letter]: NAME[marked(letter)] for letter in order} | (coming or {})

    land = tuple(" ".join(mark if mark in ".+" else "o" for mark in row) for row in rows)
    # Unchecked, since a position may well have foci that touch, or only one.
    box = Components.model_construct(
        **{field: getattr(house_box(), field) for field in ("deck", "bags", "lenient_bags")},
        countries_removed=0,
        map=land,
        crossings=tuple(map(" ".join, crossings)),
        countries={key: Country(focus=focus) for key, focus in foci.items()},
    )
    board = box.board
    delays = [*delays, *[0] * (len(order) - len(delays))]
    held = tuple(ordered(hand.split()) for hand in hands)
    table = Tabletop(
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
        lenient=lenient,
    )
    return Scene(State(table, tuple(map(Piles, held)), seed, 0, GAME.rules_version, box))


def europe(players=2, seed="test", *, rules=None, box=None, **options):
    return Scene(GAME.start(players, seed, options, rules=rules, box=box))


def europe_with(hand=SIX_MONKS, *, box=None, lenient=False, **fields):
    """Seat 0 holds the hand, and the country list is `OUTBREAKS` unless it is given."""
    game = europe(box=box, lenient=lenient)
    held = (ordered(hand.split()), game.state.piles[1].hand)
    game.state = replace(game.state, piles=tuple(map(Piles, held)))
    epidemics = tuple(Epidemic((name,), EUROPE.foci[name]) for name in OUTBREAKS)
    unseen = tuple(name for name in EUROPE.foci if name not in OUTBREAKS)
    usual = {"epidemics": epidemics, "unseen_countries": unseen, "history": History((held,))}
    return game.change(**usual | fields)


def box_with(**changes):
    return Components.model_validate(house_box().data() | changes)


def changed_box():
    text = (Path(__file__).parent / "changed-box.toml").read_text(encoding="utf-8")
    return Components.model_validate(tomllib.loads(text))
