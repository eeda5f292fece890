"""The second and third actions: taking a character, and using a special one."""

from rules.pandemonium import lists
from rules.pandemonium.cards import characters
from rules.pandemonium.clues import Clue
from rules.pandemonium.components import CHIPS
from rules.pandemonium.grid import SPACE, each
from rules.pandemonium.play import Play
from rules.tuples import with_item, without
from rules.values import private


def take(play: Play, position: str, discarded: str, *used: str) -> None:
    """The price is as many cards as the position: one is discarded, and the rest are used."""
    listed = list(play.table.characters)
    card = listed.pop(int(position) - 1).card
    play.discard((discarded,), gained=(card,))
    play.use(used)
    play.table = play.table._replace(characters=lists.settled(listed))
    play.tell("took", seat=play.seat, card=card, discarded=discarded, used=len(used))
    draw_character(play)
    play.advance("acted")


def draw_character(play: Play) -> None:
    table = play.table
    if not table.deck and table.discards:
        table = table._replace(deck=table.discards, discards=())
        play.tell("reshuffled")
    if table.deck:
        card = play.chance.pick(table.deck)
        listed = lists.with_character(table.characters, card)
        play.table = table._replace(deck=without(table.deck, card), characters=listed)
        play.tell("listed", card=card)


def inquisitor(play: Play, rival: str) -> None:
    """Takes a random character from a rival's hand. Only those two see which."""
    thief, victim = play.seat, int(rival)
    play.peeked = True
    if held := characters(play.piles[victim].hand):
        card = play.chance.pick(held)
        play.discard(("inquisitor",), gained=())
        piles = with_item(play.piles, victim, play.piles[victim].robbed_of(card))
        play.piles = with_item(piles, thief, piles[thief].trade((), (card,)))
        play.note(Clue(victim, "robbed", thief))
        play.tell("robbed", seat=thief, victim=victim)
        play.events.append(private((thief, victim), "stolen", card=card))
    else:
        play.discard(("inquisitor",))
        play.note(Clue(victim, "only-monks"))
        play.tell("inquisitor-failed", seat=thief, victim=victim)
    play.advance("acted")


def alchemist(play: Play, country: str, *old: str) -> None:
    """Swaps two of an epidemic's chips, named by kind, since where a chip lies never matters."""
    epidemic = play.table.epidemic_in(country)
    assert epidemic is not None
    play.discard(("alchemist",))
    emptied = 0
    for kind in map(CHIPS.index, old):
        chips = play.table.chips
        space = next(each(chips[kind] & epidemic.area))
        play.table = play.table._replace(chips=with_item(chips, kind, chips[kind] ^ space))
        emptied |= space
    landed = zip(CHIPS, play.fill_from_bag(emptied), strict=True)
    new = tuple(chip for chip, spaces in landed for _ in each(spaces))
    bag = tuple(count + old.count(chip) for chip, count in zip(CHIPS, play.table.bag, strict=True))
    play.table = play.table._replace(bag=bag)
    play.tell("transmuted", seat=play.seat, country=country, old=old, new=new)
    play.advance("acted", changed=emptied)


def soldier(play: Play, target: str) -> None:
    """Replaces a rival's monk, which is not dead. One card pays for doing so twice in a turn."""
    space, is_first = SPACE[target], play.turn.stage == "cards"
    if is_first:
        play.discard(("soldier",))
    play.tell("replaced", seat=play.seat, victim=play.table.owner(space), space=target)
    monks = tuple(own & ~space for own in play.table.monks)
    play.table = play.table._replace(monks=with_item(monks, play.seat, monks[play.seat] | space))
    rivals_remain = play.table.all_monks != play.table.monks[play.seat]
    play.advance("soldier" if is_first and rivals_remain else "acted", changed=space)
