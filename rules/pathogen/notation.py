"""The ways in which an action may be typed: its notation, or what its button says in English."""

import re

from rules.errors import AmbiguousAction, IllegalAction
from rules.pathogen import character_phase
from rules.pathogen.grid import NAMES, SQUARES, names_of
from rules.pathogen.panel import PLACES
from rules.pathogen.routes import route_for
from rules.pathogen.state import CHARACTERS, State

VERBS = ("infect", "place", "panel", "move", "spend", "end")

_ROUTE = re.compile("[udlr]+")
_DIRECTION_WORDS = {"up": "u", "down": "d", "left": "l", "right": "r"}
_ARROWS = str.maketrans("↑↓←→", "udlr", "\N{VARIATION SELECTOR-16}")
_FILLERS = frozenset({"and", "at", "by", "degrees", "on", "square", "the", "to", "turn", "via"})
_REMARK = re.compile(r"(?<=[0-9°]) ?[:·(].*|(?<=clear) [·(].*")
"""What a label says after its action."""
_SHARE = re.compile(r"([a-f][1-6])( clear)?(?: ?(?:[+×x*]|remove) ?([0-9]))?(?: |$)")
_CLEAR = "clear-"
"""Before a square, it stands for as many units as the rival has tokens there."""


def tidy(words: list[str]) -> list[str]:
    plain = [word for word in _with_verb(_without_remark(words)) if word not in _FILLERS]
    match plain:
        case ["build", "end"] | ["end", "win"]:
            return ["end"]
        case [verb, *shares] if "spend".startswith(verb):
            return [verb, *sorted(_units(shares))]
        case [verb, mover, *way] if "move".startswith(verb):
            squares = [word for word in way if word in SQUARES]
            steps = (_DIRECTION_WORDS.get(word, word) for word in way if word not in SQUARES)
            route = "".join(steps).translate(_ARROWS)
            return [verb, mover, route, *squares] if route else [verb, mover, *squares]
        case [verb, spot, angle] if "panel".startswith(verb):
            degrees = angle.removesuffix("°") or angle
            return [verb, spot] if degrees == "0" else [verb, spot, degrees]
    return plain or words


def is_whole(word: str) -> bool:
    """A Character cannot stop midway, so no route is short for a longer one."""
    return word[-1].isdigit() or bool(_ROUTE.fullmatch(word))


def _without_remark(words: list[str]) -> list[str]:
    return _REMARK.sub("", " ".join(words)).split()


def _with_verb(words: list[str]) -> list[str]:
    match words:
        case ["start", *rest]:
            return ["panel", *rest]
        case [first, *_] if first in PLACES:
            return ["panel", *words]
        case [first, *rest] if first in CHARACTERS:
            return ["place" if "on" in rest else "move", *words]
        case [first, *_] if first[:2] in SQUARES:
            return ["spend", *words]
    return words


def _units(shares: list[str]) -> list[str]:
    """A square for each unit, from shares such as `a1 +3`. Anything else is left as typed."""
    text = " ".join(shares)
    if _SHARE.sub("", text):
        return shares
    units = []
    for square, clears, count in _SHARE.findall(text):
        if clears:
            units.append(_CLEAR + square)
        units += [square] * int(count or not clears)
    return units


def spelt_out(state: State, words: list[str]) -> list[str]:
    """Typed words in the notation, where it takes the position to say what they mean."""
    if state.phase in ("infect", "place") and _names_a_piece(_without_remark(words)):
        words = [state.verb, *words]
    tidied = tidy(words)
    if not tidied or not state.verb.startswith(tidied[0]):
        return tidied
    verb, *rest = tidied
    match state.phase, rest:
        case "place", [character, square] if character in CHARACTERS:
            _check_world(state, character, square)
            return [verb, square]
        case "move", [mover, *way]:
            return [verb, *_move(state, mover, way)]
        case "spend", _:
            return [verb, *(square for word in rest for square in _squares(state, word))]
    return tidied


def _names_a_piece(words: list[str]) -> bool:
    """Whether the words are only a square, or a Character and a square."""
    *before, last = [word for word in words if word != "on"] or [""]
    return last in SQUARES and (not before or (len(before) == 1 and before[0] in CHARACTERS))


def _own_character(state: State, name: str) -> int:
    character = CHARACTERS.index(name)
    if character // 2 != state.seat:
        raise IllegalAction("rival-character", character=name)
    return character


def _check_world(state: State, name: str, square: str) -> None:
    character = _own_character(state, name)
    if (standing := state.characters[character]) is not None:
        raise IllegalAction("placed-already", character=name, square=NAMES[standing])
    if square in SQUARES and state.character_for(state.seat, SQUARES[square]) != character:
        colour = "black" if character % 2 else "white"
        raise IllegalAction("place-world", square=square, character=name, colour=colour)


def _move(state: State, mover: str, way: list[str]) -> list[str]:
    """A square and a route. `way` has a route, or the end and squares passed, or both."""
    if mover in CHARACTERS:
        standing = state.characters[_own_character(state, mover)]
        assert standing is not None
        mover = NAMES[standing]
    route = [word for word in way if word not in SQUARES]
    squares = [word for word in way if word in SQUARES]
    if not squares:
        return [mover, *route]
    if mover not in names_of(state.own_squares):
        # Any route will do, since the refusal is about the square.
        return [mover, "u"]
    typed = [mover, *route]
    moves = [m for m in character_phase.actions(state) if list(m.words[: len(typed)]) == typed]
    if route and not moves:
        return typed
    end, *passed = squares
    paths = {move: names_of(character_phase.path_of(state, move)) for move in moves}
    found = [move for move, path in paths.items() if path[-1] == end and set(passed) <= set(path)]
    if not found:
        steps = route_for(character_phase.marker_offset(state, state.seat))
        character = state.character_on(SQUARES[mover])
        raise IllegalAction("no-route", character=character, square=end, steps=steps)
    if len(found) > 1:
        text = " ".join(("move", mover, *way))
        raise AmbiguousAction("ambiguous", text=text, could=tuple(map(str, found)))
    return list(found[0].words)


def _squares(state: State, word: str) -> list[str]:
    square = word.removeprefix(_CLEAR)
    if square == word or square not in SQUARES:
        return [word]
    if (height := state.height(state.seat, SQUARES[square])) >= 0:
        raise IllegalAction("nothing-to-clear", square=square)
    return [square] * -height
