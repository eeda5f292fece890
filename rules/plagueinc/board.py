"""What can be read off the World Board: control, room, connections and Alerts."""

from rules.plagueinc.printed import CONTINENTS, TOKENS
from rules.plagueinc.slide import powers
from rules.plagueinc.state import Land, Mark, World
from rules.values import Seat


def controls(land: Land, seat: Seat) -> bool:
    """Everyone tied for the most tokens controls a country."""
    return 0 < land.tokens[seat] == max(land.tokens)


def controllers(land: Land) -> tuple[Seat, ...]:
    return tuple(seat for seat in range(len(land.tokens)) if controls(land, seat))


def controlled(world: World, seat: Seat) -> int:
    return sum([controls(land, seat) for land in world.board if land.tokens[seat]])


def on_board(world: World, seat: Seat) -> int:
    return sum([land.tokens[seat] for land in world.board])


def supply(world: World, seat: Seat) -> int:
    return TOKENS - on_board(world, seat)


def lands_in(world: World, continent: str) -> list[Land]:
    countries = world.box.countries
    return [land for land in world.board if countries[land.country].continent == continent]


def fits(world: World, country: str) -> bool:
    continent = world.box.countries[country].continent
    return len(lands_in(world, continent)) < CONTINENTS[continent]


def alert_on(world: World, country: str) -> Mark | None:
    places = (country, world.box.countries[country].continent)
    for mark in world.marks:
        if mark.card != "nuclear-strike" and mark.target in places:
            return mark
    return None


def open_lands(world: World) -> list[Land]:
    """The countries with an empty city and no Alert."""
    lands = [land for land in world.board if land.room]
    return [land for land in lands if not alert_on(world, land.country)] if world.marks else lands


def connected(world: World, seat: Seat, lands: list[Land]) -> list[Land]:
    """Those of the lands that the disease reaches by continent, by air or by sea."""
    power, countries = powers(world, seat), world.box.countries
    homes = [countries[land.country] for land in world.board if land.tokens[seat]]
    continents = {home.continent for home in homes}
    flies = power.airborne and any(home.airport for home in homes)
    sails = power.waterborne and any(home.seaport for home in homes)
    return [
        land
        for land in lands
        if (card := countries[land.country]).continent in continents
        or (flies and card.airport)
        or (sails and card.seaport)
    ]


def tolerated(world: World, seat: Seat, lands: list[Land]) -> list[Land]:
    """Those of the lands whose climate the disease resists."""
    resists = powers(world, seat).resists
    return [land for land in lands if resists(world.box.countries[land.country].climate)]


def infectable(world: World, seat: Seat) -> list[Land]:
    if not supply(world, seat):
        return []
    return tolerated(world, seat, connected(world, seat, open_lands(world)))
