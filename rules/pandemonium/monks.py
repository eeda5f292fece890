"""The first action: using cards to add or remove monk chips, on the board or on a list."""

from rules.pandemonium import lists
from rules.pandemonium.cards import CARDS, CHIPS_FOR, Combination, combination, is_wild_pair
from rules.pandemonium.clues import Shown
from rules.pandemonium.draft import Draft
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.state import Destination
from rules.tuples import with_item

_SHOWN: dict[Combination, Shown] = {"monk": "monk", "different": "unlike", "identical": "same"}


def use(draft: Draft, *words: str) -> None:
    kind, cards = combination(words), words[:2]
    assert kind is not None
    draft.advance("first-chip", CHIPS_FOR[kind])
    if draft.table.lenient:
        draft.use(cards, kind)
    elif is_wild_pair(words):
        # Standing for a colour is the Virgin's special function, so she is discarded for it.
        draft.discard(cards[1:])
        draft.use(cards[:1], "colour")
        draft.tell("used", seat=draft.seat, combination="wild")
        return
    else:
        draft.use(cards, _SHOWN[kind])
    draft.tell("used", seat=draft.seat, combination=kind)


def destination_of(verb: str, target: str) -> Destination:
    if verb in ("place", "remove"):
        return "map"
    return "characters" if target.isdigit() or target in CARDS else "countries"


def place(draft: Draft, space: str) -> None:
    _toggle(draft, SPACE[space])
    draft.tell("placed", seat=draft.seat, space=space)


def remove(draft: Draft, space: str) -> None:
    """A removed monk is not dead."""
    _toggle(draft, SPACE[space])
    draft.tell("removed", seat=draft.seat, space=space)


def chip(draft: Draft, target: str, change: int = 1) -> None:
    """The target is a country, or a position in the character list."""
    table = draft.table
    if target.isdigit():
        index = int(target) - 1
        draft.table = table._replace(characters=lists.chipped(table.characters, index, change))
        draft.tell(
            "character-chipped" if change > 0 else "character-unchipped",
            seat=draft.seat,
            card=table.characters[index].card,
            position=lists.position_after(table.characters, index, change),
        )
    else:
        index = [epidemic.name for epidemic in table.epidemics].index(target)
        draft.table = table._replace(epidemics=lists.chipped(table.epidemics, index, change))
        draft.tell(
            "country-chipped" if change > 0 else "country-unchipped",
            seat=draft.seat,
            country=target,
            position=lists.position_after(table.epidemics, index, change),
            due=tuple(epidemic.name for epidemic in draft.table.due),
        )
    _spend_chip(draft, destination_of("chip", target))


def unchip(draft: Draft, target: str) -> None:
    """Anyone's chip may be taken off a card."""
    chip(draft, target, -1)


def _toggle(draft: Draft, space: Spaces) -> None:
    monks = draft.table.monks
    draft.table = draft.table._replace(
        monks=with_item(monks, draft.seat, monks[draft.seat] ^ space)
    )
    _spend_chip(draft, "map", space)


def _spend_chip(draft: Draft, destination: Destination, changed: Spaces = 0) -> None:
    """One action's chips all go on the map, or all on one list."""
    if left := draft.turn.chips_left - 1:
        draft.advance("more-chips", left, changed, None if draft.table.lenient else destination)
    else:
        draft.advance("acted", changed=changed)
