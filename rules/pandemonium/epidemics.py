"""The life of an epidemic: it is declared, spreads, merges and is eradicated."""

from operator import add

from rules.pandemonium import lists
from rules.pandemonium.components import CHIPS, LIST_SIZE, countries_removed
from rules.pandemonium.grid import NAME, Spaces, names, union
from rules.pandemonium.play import Play
from rules.pandemonium.scoring import value_of
from rules.pandemonium.state import Epidemic, Table, Tally
from rules.tuples import with_item, without


def countries_to_come(table: Table) -> int:
    return max(0, len(table.unseen_countries) - countries_removed(table.length))


def eradicate(play: Play, country: str, *cards: str) -> None:
    """The fourth action. The player takes the chips and country cards; the monks stay."""
    play.discard(cards)
    table = play.table
    epidemic = table.epidemic_in(country)
    assert epidemic is not None
    chips, won = table.chips_in(epidemic), table.tallies[play.seat]
    won = Tally(won.countries + epidemic.countries, tuple(map(add, won.chips, chips)), won.dead)
    play.table = table._replace(
        epidemics=lists.settled(other for other in table.epidemics if other != epidemic),
        chips=tuple(spaces & ~epidemic.area for spaces in table.chips),
        tallies=with_item(table.tallies, play.seat, won),
    )
    play.tell(
        "eradicated",
        seat=play.seat,
        country=country,
        cards=cards,
        countries=len(epidemic.countries),
        coloured=sum(chips[1:]),
        points=value_of(table, epidemic),
    )
    play.advance("acted", changed=epidemic.area)
    declare_epidemics(play)


def bishop(play: Play, country: str) -> None:
    """Eradicates an epidemic that has no coloured chip."""
    eradicate(play, country, "bishop")


def spread(play: Play, epidemic: Epidemic) -> None:
    """One layer of chips, in reading order, which no wall stops."""
    landed = play.fill_from_bag(play.board.around(epidemic.area))
    covered = union(landed)
    counts = {chip: spaces.bit_count() for chip, spaces in zip(CHIPS, landed, strict=True)}
    play.tell("spread", country=epidemic.name, **counts)
    if covered & play.table.all_monks:
        _bury(play, covered)
    grown = epidemic._replace(area=epidemic.area | covered)
    listed = play.table.epidemics
    play.table = play.table._replace(
        epidemics=with_item(listed, listed.index(epidemic), grown),
        last_changed=play.table.last_changed | covered,
    )
    if any(play.table.bag):
        _merge(play, grown)
        declare_epidemics(play)
    else:
        play.table = play.table._replace(ending="empty-bag")


def declare_epidemics(play: Play) -> None:
    """Draw a country for each free place in the list. With one epidemic left, the game ends."""
    while len(play.table.epidemics) < LIST_SIZE and countries_to_come(play.table):
        table = play.table
        country = play.chance.pick(table.unseen_countries)
        new = Epidemic((country,), play.board.foci[country])
        play.table = table._replace(
            unseen_countries=without(table.unseen_countries, country),
            epidemics=lists.with_country(table.epidemics, new),
            monks=tuple(own & ~new.area for own in table.monks),
        )
        play.tell("declared", country=country, space=NAME[new.area])
        if (owner := table.owner(new.area)) is not None:
            play.tell("sent-home", seat=owner, space=NAME[new.area])
        _merge(play, new)
    if len(play.table.epidemics) <= 1:
        play.table = play.table._replace(ending="one-epidemic")


def _bury(play: Play, covered: Spaces) -> None:
    monks, tallies = play.table.monks, play.table.tallies
    for seat, own in enumerate(monks):
        if dead := names(own & covered):
            tally = tallies[seat]
            tallies = with_item(tallies, seat, tally._replace(dead=tally.dead + len(dead)))
            play.tell("died", seat=seat, spaces=dead)
    play.table = play.table._replace(monks=tuple(own & ~covered for own in monks), tallies=tallies)


def _merge(play: Play, epidemic: Epidemic) -> None:
    """Join the epidemic with all that it touches, under the highest of their cards."""
    near, listed = play.board.reach(epidemic.area), play.table.epidemics
    highest, *lower = joined = [other for other in listed if other.area & near]
    if not lower:
        return
    countries = tuple(country for other in joined for country in other.countries)
    whole = Epidemic(countries, union(other.area for other in joined), highest.delay)
    kept = (whole if other == highest else other for other in listed if other not in lower)
    play.table = play.table._replace(epidemics=lists.settled(kept))
    play.tell("merged", country=whole.name, absorbed=tuple(other.name for other in lower))
