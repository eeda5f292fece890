"""The first action: using cards to add or remove monk chips, on the board or on a list."""

from rules.pandemonium import lists
from rules.pandemonium.cards import CHIPS_FOR, combination
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.play import Play
from rules.tuples import with_item


def use(play: Play, *cards: str) -> None:
    kind = combination(cards)
    assert kind is not None
    play.use(cards, kind)
    play.advance("first-chip", CHIPS_FOR[kind])
    play.tell("used", seat=play.seat, combination=kind)


def place(play: Play, space: str) -> None:
    _toggle(play, SPACE[space])
    play.tell("placed", seat=play.seat, space=space)


def remove(play: Play, space: str) -> None:
    """A removed monk is not dead."""
    _toggle(play, SPACE[space])
    play.tell("removed", seat=play.seat, space=space)


def chip(play: Play, target: str, change: int = 1) -> None:
    """The target is a country, or a position in the character list."""
    table = play.table
    if target.isdigit():
        index = int(target) - 1
        play.table = table._replace(characters=lists.chipped(table.characters, index, change))
        play.tell(
            "character-chipped" if change > 0 else "character-unchipped",
            seat=play.seat,
            card=table.characters[index].card,
            position=lists.position_after(table.characters, index, change),
        )
    else:
        index = [epidemic.name for epidemic in table.epidemics].index(target)
        play.table = table._replace(epidemics=lists.chipped(table.epidemics, index, change))
        play.tell(
            "country-chipped" if change > 0 else "country-unchipped",
            seat=play.seat,
            country=target,
            position=lists.position_after(table.epidemics, index, change),
            due=tuple(epidemic.name for epidemic in play.table.due),
        )
    _spend_chip(play)


def unchip(play: Play, target: str) -> None:
    """Anyone's chip may be taken off a card."""
    chip(play, target, -1)


def _toggle(play: Play, space: Spaces) -> None:
    monks = play.table.monks
    play.table = play.table._replace(monks=with_item(monks, play.seat, monks[play.seat] ^ space))
    _spend_chip(play, space)


def _spend_chip(play: Play, changed: Spaces = 0) -> None:
    left = play.turn.chips_left - 1
    play.advance("more-chips" if left else "acted", left, changed)
