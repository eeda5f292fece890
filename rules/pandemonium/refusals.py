"""Checks one action against the rules, and names the first rule that it breaks."""

from collections.abc import Callable
from typing import NamedTuple, TypeAlias

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.pandemonium import legal
from rules.pandemonium.board import Board
from rules.pandemonium.cards import (
    CARDS,
    KEEP,
    Cards,
    combination,
    cures,
    is_wild_pair,
    lacking,
    ordered,
)
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.isolation import controllers
from rules.pandemonium.monks import destination_of
from rules.pandemonium.state import Epidemic, State, Tabletop
from rules.values import Action

Words: TypeAlias = tuple[str, ...]

_SPENDING = ("place", "remove", "chip", "unchip")


class Situation(NamedTuple):
    board: Board
    table: Tabletop
    hand: Cards


def refusal(state: State, action: Action) -> RuleError | None:
    """Why the seat whose turn it is may not take the action, or `None` if it may."""
    table = state.table
    now = Situation(state.box.board, table, state.piles[table.turn.seat].hand)
    only = legal.forced_with(*now)
    if action == only:
        return None
    try:
        _check(now, action)
    except RuleError as error:
        if names := state.box.names_of(error.facts.values()):
            error.facts["names"] = names
        return error
    return UnknownAction("last-card", text=str(only)) if only else None


def _check(now: Situation, action: Action) -> None:
    verb, words = action
    if verb not in _RULES:
        raise UnknownAction("verb", text=verb, verbs=tuple(_RULES))
    rule, fewest, most = _RULES[verb]
    _timing(now.table, verb)
    if verb in ("bishop", "inquisitor", "alchemist", "soldier") and now.table.turn.stage == "cards":
        _held(now, (verb,))
    if not fewest <= len(words) <= most:
        raise UnknownAction("words", verb=verb)
    if verb in _SPENDING and not now.table.turn.may_spend_on(destination_of(verb, words[0])):
        raise IllegalAction("one-destination", destination=now.table.turn.destination)
    rule(now, words)


def _timing(table: Tabletop, verb: str) -> None:
    stage = table.turn.stage
    if verb == "done" and not table.lenient:
        raise IllegalAction("no-passing")
    if verb in _SPENDING:
        if not table.turn.chips_left:
            raise IllegalAction("cards-first" if stage == "cards" else "no-chips-left")
    elif verb in ("end", "done"):
        if stage == "first-chip":
            raise IllegalAction("chip-first")
        if stage == "cards" and verb == "end":
            raise IllegalAction("act-first" if table.lenient else "no-passing")
    elif stage != "cards" and not verb == stage == "soldier":
        raise IllegalAction("one-action")


def _use(now: Situation, words: Words) -> None:
    cards = words[:-1] if words[-1] == KEEP else words
    _held(now, cards)
    _in_order(cards)
    if cards != words and (now.table.lenient or not is_wild_pair(cards)):
        raise IllegalAction("nothing-to-keep")
    if not combination(cards):
        raise IllegalAction("lone-character" if len(cards) == 1 else "no-combination")


def _place(now: Situation, words: Words) -> None:
    space = _space(now, words[0])
    if space & now.table.all_monks:
        raise IllegalAction("occupied", space=words[0], seat=now.table.owner(space))
    if space & now.table.infected:
        raise IllegalAction("infected", space=words[0])


def _remove(now: Situation, words: Words) -> None:
    if not _space(now, words[0]) & now.table.monks[now.table.turn.seat]:
        raise IllegalAction("not-your-monk", space=words[0])


def _chip(now: Situation, words: Words) -> None:
    _chips_on(now, words[0])


def _unchip(now: Situation, words: Words) -> None:
    if not _chips_on(now, words[0]):
        raise IllegalAction("no-chip-on-card")


def _take(now: Situation, words: Words) -> None:
    cost, cards = _position(now, words[0]), words[1:]
    if cost > len(now.hand):
        raise IllegalAction("too-dear", position=cost, count=len(now.hand))
    _held(now, cards)
    if len(cards) != cost:
        raise IllegalAction("price", position=cost, used=cost - 1)
    _in_order(cards[1:])


def _eradicate(now: Situation, words: Words) -> None:
    country, cards = words[0], words[1:]
    colours = now.table.colours_in(_controlled(now, country))
    if not colours:
        raise IllegalAction("needs-bishop", country=country)
    _held(now, cards)
    _in_order(cards)
    if cards not in cures(now.hand, colours):
        raise IllegalAction("colours", country=country, cards=colours)


def _bishop(now: Situation, words: Words) -> None:
    if colours := now.table.colours_in(_controlled(now, words[0])):
        raise IllegalAction("bishop-colours", country=words[0], cards=colours)


def _inquisitor(now: Situation, words: Words) -> None:
    rivals = tuple(str(seat) for seat in now.table.seats if seat != now.table.turn.seat)
    if words[0] not in rivals:
        raise IllegalAction("rival", text=words[0], rivals=rivals)


def _alchemist(now: Situation, words: Words) -> None:
    country, old = words[0], words[1:]
    counts = dict(zip(CHIPS, now.table.chips_in(_epidemic(now, country)), strict=True))
    if sum(now.table.bag) < 2:
        raise IllegalAction("bag-too-low")
    if sum(counts.values()) < 2:
        raise IllegalAction("too-few-chips", country=country)
    if len(old) != 2 or not set(old) <= set(CHIPS):
        raise UnknownAction("words", verb="alchemist")
    if any(old.count(chip) > counts[chip] for chip in old):
        raise IllegalAction("chips-absent", country=country, old=old)
    if CHIPS.index(old[0]) > CHIPS.index(old[1]):
        raise UnknownAction("word-order")


def _soldier(now: Situation, words: Words) -> None:
    if now.table.owner(_space(now, words[0])) in (None, now.table.turn.seat):
        raise IllegalAction("no-rival-monk", space=words[0])


def _rest(now: Situation, words: Words) -> None:
    if not now.table.lenient and legal.card_actions(*now)[0].verb != "rest":
        raise IllegalAction("no-passing")
    if not words:
        raise UnknownAction("words", verb="rest")
    _held(now, words)


def _done(now: Situation, words: Words) -> None:
    if not now.hand:
        raise IllegalAction("hand-empty")


def _held(now: Situation, cards: Words) -> None:
    for card in cards:
        if card not in CARDS:
            raise UnknownAction("card", text=card)
    if missing := lacking(now.hand, cards):
        raise IllegalAction("not-in-hand", card=missing[0], count=now.hand.count(missing[0]))


def _in_order(cards: Words) -> None:
    """Typed cards are sorted for the player, so only a program can get this wrong."""
    if len(cards) > 1 and cards != ordered(cards):
        raise UnknownAction("word-order")


def _space(now: Situation, word: str) -> Spaces:
    space = SPACE.get(word)
    if space is None:
        raise UnknownAction("space", text=word)
    if not space & now.board.land:
        raise IllegalAction("cemetery" if space & now.board.cemetery else "sea", space=word)
    return space


def _position(now: Situation, word: str) -> int:
    if word in CARDS:
        raise IllegalAction("not-listed", card=word)
    if word not in legal.POSITIONS[: len(now.table.characters)]:
        raise UnknownAction("position", text=word, most=len(now.table.characters))
    return int(word)


def _chips_on(now: Situation, target: str) -> int:
    if target.isdigit() or target in CARDS:
        return now.table.characters[_position(now, target) - 1].delay
    return _epidemic(now, target).delay


def _epidemic(now: Situation, country: str) -> Epidemic:
    if country not in now.board.foci:
        raise UnknownAction("country", text=country)
    epidemic = now.table.epidemic_in(country)
    if epidemic is None:
        raise IllegalAction("no-epidemic", country=country)
    if epidemic.name != country:
        raise IllegalAction("absorbed", absorbed=country, country=epidemic.name)
    return epidemic


def _controlled(now: Situation, country: str) -> Epidemic:
    epidemic = _epidemic(now, country)
    seats = controllers(now.board, now.table, epidemic)
    if not seats:
        raise IllegalAction("not-isolated", country=country)
    if now.table.turn.seat not in seats:
        raise IllegalAction("not-in-control", country=country, seats=seats)
    return epidemic


_RULES: dict[str, tuple[Callable[[Situation, Words], None], int, int]] = {
    # Each verb's rule, and the fewest and most words that the rule can make sense of.
    "use": (_use, 1, 6),
    "place": (_place, 1, 1),
    "remove": (_remove, 1, 1),
    "chip": (_chip, 1, 1),
    "unchip": (_unchip, 1, 1),
    "take": (_take, 1, 7),
    "eradicate": (_eradicate, 1, 7),
    "bishop": (_bishop, 1, 1),
    "inquisitor": (_inquisitor, 1, 1),
    "alchemist": (_alchemist, 1, 3),
    "soldier": (_soldier, 1, 1),
    "rest": (_rest, 0, 1),
    "end": (lambda now, words: None, 0, 0),
    "done": (_done, 0, 0),
}
