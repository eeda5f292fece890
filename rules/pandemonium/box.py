"""What is in the box: the map, the character deck and the bags of epidemic chips."""

import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property, lru_cache
from itertools import product
from typing import Annotated, Self, TypeAlias, get_args

from pydantic import Field, field_validator, model_validator

from rules.box import BadBox, Box, Name, Part, shipped
from rules.pandemonium.board import Board, MapFile, marked
from rules.pandemonium.cards import CARDS, COLOURS, LIST_SIZE, Cards, characters
from rules.pandemonium.chips import ChipCounts, colours_among
from rules.pandemonium.grid import COLUMNS, NAME, ROWS, SPACE, each
from rules.pandemonium.notation import RESERVED
from rules.pandemonium.options import Length

PLAYERS = range(2, 5)
MOST_COUNTRIES = 30
_LONGEST_ID = 24
_FEWEST_COUNTRIES = 2
_ID = re.compile(r"[a-z]+(-[a-z]+)*")

Chips: TypeAlias = Annotated[int, Field(strict=True, ge=0, le=150)]
Copies: TypeAlias = Annotated[int, Field(strict=True, ge=0, le=40)]
Line: TypeAlias = Annotated[str, Field(max_length=100)]


def _plain(text: str) -> str:
    return unicodedata.normalize("NFKC", text).strip().lower()


class Country(Part):
    focus: Line
    name: Name | None = None
    """Without one, it is shown by its id."""

    @field_validator("focus")
    @classmethod
    def _plain_focus(cls, focus: str) -> str:
        return _plain(focus)


class Deck(Part):
    yellow: Copies = 0
    blue: Copies = 0
    green: Copies = 0
    virgin: Copies = 0
    bishop: Copies = 0
    inquisitor: Copies = 0
    alchemist: Copies = 0
    soldier: Copies = 0

    def beside(self, bag: ChipCounts) -> Cards:
        """A colour's cards are in the game only if its chips are."""
        absent = set(COLOURS) - set(colours_among(bag))
        kinds = (card for card in characters(CARDS) if card not in absent)
        return tuple(card for card in kinds for _ in range(getattr(self, card)))


class Bag(Part):
    black: Chips = 0
    yellow: Chips = 0
    blue: Chips = 0
    green: Chips = 0


class Bags(Part):
    """By the game's length and its number of players."""

    short_2: Bag
    short_3: Bag
    short_4: Bag
    full_2: Bag
    full_3: Bag
    full_4: Bag


class Components(Box):
    countries_removed: int = Field(strict=True, ge=0, le=MOST_COUNTRIES)
    map: tuple[Line, ...] = Field(min_length=1, max_length=ROWS)
    crossings: tuple[Line, ...] = Field(default=(), max_length=60)
    countries: dict[Line, Country] = Field(max_length=MOST_COUNTRIES)
    deck: Deck
    bags: Bags
    lenient_bags: Bags

    @cached_property
    def board(self) -> Board:
        foci = tuple((key, country.focus) for key, country in self.countries.items())
        return _board(self.map, self.crossings, foci)

    def bag(self, players: int, length: Length, *, lenient: bool) -> ChipCounts:
        bag: Bag = getattr(self.lenient_bags if lenient else self.bags, f"{length}_{players}")
        return bag.black, bag.yellow, bag.blue, bag.green

    def names_of(self, facts: Iterable[object]) -> tuple[tuple[str, str], ...]:
        """The name that this box gives to each country among some facts, after its id."""
        found = [item for fact in facts for item in (fact if isinstance(fact, tuple) else (fact,))]
        return tuple((key, c.name) for key, c in self.countries.items() if c.name and key in found)

    def on(self, board: Board) -> Self:
        """The same pieces with another map."""
        rows, crossings, foci = board.file
        changes = {
            "countries_removed": min(self.countries_removed, len(foci) - _FEWEST_COUNTRIES),
            "map": rows,
            "crossings": [" ".join(ends) for ends in crossings],
            "countries": {key: {"focus": focus} for key, focus in foci.items()},
        }
        return self.model_validate(self.data() | changes)

    @field_validator("map")
    @classmethod
    def _plain_rows(cls, rows: tuple[str, ...]) -> tuple[str, ...]:
        plain = []
        for number, row in enumerate(rows, start=1):
            marks = "".join(_plain(row).replace("@", "o").split())
            if strange := marks.strip(".o+"):
                raise BadBox("box-mark", key="map", row=number, text=strange[0])
            if len(marks) > COLUMNS:
                raise BadBox("box-wide", key="map", row=number, most=COLUMNS)
            plain.append(("" if number % 2 else " ") + " ".join(marks))
        return tuple(plain)

    @field_validator("crossings")
    @classmethod
    def _plain_crossings(cls, crossings: tuple[str, ...]) -> tuple[str, ...]:
        return tuple(" ".join(re.findall(r"\w+", _plain(ends))) for ends in crossings)

    @field_validator("countries")
    @classmethod
    def _plain_ids(cls, countries: dict[str, Country]) -> dict[str, Country]:
        plain: dict[str, Country] = {}
        shown = set()
        for typed, country in countries.items():
            key = re.sub(r"[\s_]+", "-", _plain(typed))
            if not _ID.fullmatch(key) or len(key) > _LONGEST_ID or key in RESERVED:
                raise BadBox("box-id", key="countries", text=typed, most=_LONGEST_ID)
            name = _plain(country.name or key.replace("-", " "))
            if key in plain or name in shown:
                raise BadBox("box-twins", key=f"countries.{key}")
            plain[key] = country
            shown.add(name)
        return plain

    @model_validator(mode="after")
    def _makes_a_game(self) -> Self:
        if len(self.countries) - self.countries_removed < _FEWEST_COUNTRIES:
            raise BadBox("box-few-countries", key="countries", fewest=_FEWEST_COUNTRIES)
        self._check_spaces()
        self._check_paths()
        self._check_bags()
        return self

    def _check_spaces(self) -> None:
        land = marked(self.map, "o")
        for crossing in self.crossings:
            ends = crossing.split()
            are_two = len(ends) == len(set(ends)) == 2
            if not are_two or not all(SPACE.get(end, 0) & land for end in ends):
                raise BadBox("box-crossing", key="crossings", text=crossing)
        for key, country in self.countries.items():
            if not SPACE.get(country.focus, 0) & land:
                raise BadBox("box-focus", key=f"countries.{key}.focus", text=country.focus)

    def _check_paths(self) -> None:
        board, earlier = self.board, 0
        for key, focus in board.foci.items():
            if board.reach(focus) & earlier:
                raise BadBox("box-foci-touch", key=f"countries.{key}.focus", space=NAME[focus])
            earlier |= focus
        if cut_off := board.land & ~board.flood(next(iter(board.foci.values())), board.land):
            raise BadBox("box-cut-off", key="map", space=NAME[next(each(cut_off))])

    def _check_bags(self) -> None:
        for lenient, length, players in product((False, True), get_args(Length), PLAYERS):
            bag = self.bag(players, length, lenient=lenient)
            key = f"{'lenient_bags' if lenient else 'bags'}.{length}_{players}"
            if not any(bag):
                raise BadBox("box-empty-bag", key=key)
            if len(self.deck.beside(bag)) < LIST_SIZE:
                raise BadBox("box-small-deck", key="deck", text=key, fewest=LIST_SIZE)


def house_box() -> Components:
    """Both versions of the rules come with it."""
    box: Components = shipped(Components, "rules.pandemonium", 1)
    return box


@lru_cache(maxsize=16)
def _board(
    rows: tuple[str, ...], crossings: tuple[str, ...], foci: tuple[tuple[str, str], ...]
) -> Board:
    """Boxes with one map share its board, and so all that is remembered about it."""
    return Board(MapFile(rows, [ends.split() for ends in crossings], dict(foci)))
