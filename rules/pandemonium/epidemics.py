"""The life of an epidemic: it is declared, spreads, merges and is eradicated."""

from operator import add

from rules.pandemonium import lists
from rules.pandemonium.box import Components
from rules.pandemonium.cards import LIST_SIZE
from rules.pandemonium.chips import CHIPS
from rules.pandemonium.draft import Draft
from rules.pandemonium.ending import value_of
from rules.pandemonium.grid import NAME, Spaces, names, union
from rules.pandemonium.state import Epidemic, Tabletop, Tally
from rules.tuples import with_item, without


def countries_to_come(box: Components, table: Tabletop) -> int:
    removed = box.countries_removed if table.length == "short" else 0
    return max(0, len(table.unseen_countries) - removed)


def eradicate(draft: Draft, country: str, *cards: str) -> None:
    """The fourth action. The player takes the chips and country cards; the monks stay."""
    draft.discard(cards)
    table = draft.table
    epidemic = table.epidemic_in(country)
    assert epidemic is not None
    chips, won = table.chips_in(epidemic), table.tallies[draft.seat]
    won = Tally(won.countries + epidemic.countries, tuple(map(add, won.chips, chips)), won.dead)
    draft.table = table._replace(
        epidemics=lists.settled(other for other in table.epidemics if other != epidemic),
        chips=tuple(spaces & ~epidemic.area for spaces in table.chips),
        tallies=with_item(table.tallies, draft.seat, won),
    )
    draft.tell(
        "eradicated",
        seat=draft.seat,
        country=country,
        cards=cards,
        countries=len(epidemic.countries),
        coloured=sum(chips[1:]),
        points=value_of(table, epidemic),
    )
    draft.advance("acted", changed=epidemic.area)
    declare_epidemics(draft)


def bishop(draft: Draft, country: str) -> None:
    """Eradicates an epidemic that has no coloured chip."""
    eradicate(draft, country, "bishop")


def spread(draft: Draft, epidemic: Epidemic) -> None:
    """One layer of chips, in reading order, which no wall stops."""
    landed = draft.fill_from_bag(draft.board.around(epidemic.area))
    covered = union(landed)
    counts = {chip: spaces.bit_count() for chip, spaces in zip(CHIPS, landed, strict=True)}
    draft.tell("spread", country=epidemic.name, **counts)
    if covered & draft.table.all_monks:
        _bury(draft, covered)
    grown = epidemic._replace(area=epidemic.area | covered)
    listed = draft.table.epidemics
    draft.table = draft.table._replace(
        epidemics=with_item(listed, listed.index(epidemic), grown),
        last_changed=draft.table.last_changed | covered,
    )
    if any(draft.table.bag):
        _merge(draft, grown)
        declare_epidemics(draft)
    else:
        draft.table = draft.table._replace(ending="empty-bag")


def declare_epidemics(draft: Draft) -> None:
    """Draw a country for each free place in the list. With one epidemic left, the game ends."""
    while len(draft.table.epidemics) < LIST_SIZE and countries_to_come(draft.box, draft.table):
        table = draft.table
        country = draft.draw(table.unseen_countries)
        new = Epidemic((country,), draft.board.foci[country])
        draft.table = table._replace(
            unseen_countries=without(table.unseen_countries, country),
            epidemics=lists.with_country(table.epidemics, new),
            monks=tuple(own & ~new.area for own in table.monks),
        )
        draft.tell("declared", country=country, space=NAME[new.area])
        if (owner := table.owner(new.area)) is not None:
            draft.tell("sent-home", seat=owner, space=NAME[new.area])
        _merge(draft, new)
    if len(draft.table.epidemics) <= 1:
        draft.table = draft.table._replace(ending="one-epidemic")


def _bury(draft: Draft, covered: Spaces) -> None:
    monks, tallies = draft.table.monks, draft.table.tallies
    for seat, own in enumerate(monks):
        if dead := names(own & covered):
            tally = tallies[seat]
            tallies = with_item(tallies, seat, tally._replace(dead=tally.dead + len(dead)))
            draft.tell("died", seat=seat, spaces=dead)
    draft.table = draft.table._replace(
        monks=tuple(own & ~covered for own in monks), tallies=tallies
    )


def _merge(draft: Draft, epidemic: Epidemic) -> None:
    """Join the epidemic with all that it touches, under the highest of their cards."""
    near, listed = draft.board.reach(epidemic.area), draft.table.epidemics
    highest, *lower = joined = [other for other in listed if other.area & near]
    if not lower:
        return
    countries = tuple(country for other in joined for country in other.countries)
    whole = Epidemic(countries, union(other.area for other in joined), highest.delay)
    kept = (whole if other == highest else other for other in listed if other not in lower)
    draft.table = draft.table._replace(epidemics=lists.settled(kept))
    draft.tell("merged", country=whole.name, absorbed=tuple(other.name for other in lower))
