"""When a window opens, and for whom. Only public facts count, so that it tells nothing."""

from collections.abc import Iterable

from rules.plagueinc.board import alert_on, supply
from rules.plagueinc.play import Play
from rules.plagueinc.state import Hand, Played, Window, World
from rules.values import Seat


def ready_events(world: World, seat: Seat, hand: Hand) -> tuple[str, ...]:
    return hand.events[: world.diseases[seat].events_ready]


def may_hold(world: World, seat: Seat, card: str) -> bool:
    """Whether, for all that the others know, the seat could play this card."""
    return world.diseases[seat].events_ready > 0 and card not in world.event_discards


def absorbers(world: World, country: str) -> list[Seat]:
    tokens = world.land(country).tokens
    return [seat for seat in _placers(world, "absorb", country) if tokens[seat]]


def after_country(play: Play, country: str) -> None:
    _open(play, "bird-migration", _placers(play.world, "bird-migration", country), (country,))


def after_placing(play: Play, placements: tuple[str, ...]) -> None:
    _open(play, "cdc-alert", play.world.seats, placements)


def after_success(play: Play, country: str) -> None:
    _open(play, "emergency-care", play.world.seats, (country,))


def after_failure(play: Play, country: str) -> None:
    _open(play, "absorb", absorbers(play.world, country), (country,))


def after_announcing(play: Play, played: Played) -> None:
    _open(play, "neutralise", play.world.seats, played=played)


def _placers(world: World, card: str, country: str) -> list[Seat]:
    """The active player's rivals who might use the card to put a token in the country."""
    return [
        seat
        for seat in world.seats
        if seat != world.active
        and may_hold(world, seat, card)
        and supply(world, seat)
        and not alert_on(world, country)
    ]


def _open(
    play: Play,
    card: str,
    seats: Iterable[Seat],
    countries: tuple[str, ...] = (),
    played: Played | None = None,
) -> None:
    if holders := tuple([seat for seat in seats if may_hold(play.world, seat, card)]):
        play.world = play.world._replace(window=Window(card, holders, countries, played))
