"""The second and third actions: taking a character, and using a special one."""

from rules.pandemonium import lists
from rules.pandemonium.cards import characters
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.clues import Clue
from rules.pandemonium.draft import Draft
from rules.pandemonium.grid import SPACE, each
from rules.tuples import with_item, without


def take(draft: Draft, position: str, *paid: str) -> None:
    """The price is as many cards as the position: one is discarded, and the rest are used.

    A forced turn may leave the player's last card unnamed.
    """
    discarded, *others = paid or draft.piles[draft.seat].hand
    used = tuple(others)
    listed = list(draft.table.characters)
    card = listed.pop(int(position) - 1).card
    draft.discard((discarded,), gained=(card,))
    draft.use(used)
    draft.table = draft.table._replace(characters=lists.settled(listed))
    draft.tell("took", seat=draft.seat, card=card, discarded=discarded, used=len(used))
    draw_character(draft)
    draft.advance("acted")


def draw_character(draft: Draft) -> None:
    table = draft.table
    if not table.deck and table.discards:
        table = table._replace(deck=table.discards, discards=())
        draft.tell("reshuffled")
    if table.deck:
        card = draft.draw(table.deck)
        listed = lists.with_character(table.characters, card)
        draft.table = table._replace(deck=without(table.deck, card), characters=listed)
        draft.tell("listed", card=card)


def inquisitor(draft: Draft, rival: str) -> None:
    """Takes a random character from a rival's hand. Only those two see which."""
    thief, victim = draft.seat, int(rival)
    draft.revealed = True
    if held := characters(draft.piles[victim].hand):
        card = draft.draw(held)
        draft.discard(("inquisitor",), gained=())
        piles = with_item(draft.piles, victim, draft.piles[victim].robbed_of(card))
        draft.piles = with_item(piles, thief, piles[thief].trade((), (card,)))
        draft.note(Clue(victim, "robbed", thief))
        draft.tell("robbed", seat=thief, victim=victim)
        draft.tell_only((thief, victim), "stolen", card=card)
    else:
        draft.discard(("inquisitor",))
        draft.note(Clue(victim, "only-monks"))
        draft.tell("inquisitor-failed", seat=thief, victim=victim)
    draft.advance("acted")


def alchemist(draft: Draft, country: str, *old: str) -> None:
    """Swaps two of an epidemic's chips, named by kind, since where a chip lies never matters."""
    epidemic = draft.table.epidemic_in(country)
    assert epidemic is not None
    draft.discard(("alchemist",))
    emptied = 0
    for kind in map(CHIPS.index, old):
        chips = draft.table.chips
        space = next(each(chips[kind] & epidemic.area))
        draft.table = draft.table._replace(chips=with_item(chips, kind, chips[kind] ^ space))
        emptied |= space
    landed = zip(CHIPS, draft.fill_from_bag(emptied), strict=True)
    new = tuple(chip for chip, spaces in landed for _ in each(spaces))
    bag = tuple(count + old.count(chip) for chip, count in zip(CHIPS, draft.table.bag, strict=True))
    draft.table = draft.table._replace(bag=bag)
    draft.tell("transmuted", seat=draft.seat, country=country, old=old, new=new)
    draft.advance("acted", changed=emptied)


def soldier(draft: Draft, target: str) -> None:
    """Replaces a rival's monk, which is not dead. One card pays for doing so twice in a turn."""
    space, is_first = SPACE[target], draft.turn.stage == "cards"
    if is_first:
        draft.discard(("soldier",))
    draft.tell("replaced", seat=draft.seat, victim=draft.table.owner(space), space=target)
    monks = tuple(own & ~space for own in draft.table.monks)
    draft.table = draft.table._replace(
        monks=with_item(monks, draft.seat, monks[draft.seat] | space)
    )
    rivals_remain = draft.table.all_monks != draft.table.monks[draft.seat]
    draft.advance("soldier" if is_first and rivals_remain else "acted", changed=space)
