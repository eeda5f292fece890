"""When a window opens, and for whom. Only public facts count, so that it tells nothing."""

from collections.abc import Iterable

from rules.plagueinc.board import alert_on, supply
from rules.plagueinc.draft import Draft
from rules.plagueinc.state import Hand, Played, Window, World
from rules.values import Seat


def ready_events(world: World, seat: Seat, hand: Hand) -> tuple[str, ...]:
    return hand.events[: world.diseases[seat].events_ready]


def may_hold(world: World, seat: Seat, card: str) -> bool:
    """Whether, for all that the others know, the seat could play this card."""
    if not world.diseases[seat].events_ready:
        return False
    return world.event_discards.count(card) < world.box.events.get(card, 0)


def absorbers(world: World, country: str) -> list[Seat]:
    tokens = world.land(country).tokens
    return [seat for seat in _placers(world, "absorb", country) if tokens[seat]]


def after_country(draft: Draft, country: str) -> None:
    _open(draft, "bird-migration", _placers(draft.world, "bird-migration", country), (country,))


def after_placing(draft: Draft, placements: tuple[str, ...]) -> None:
    _open(draft, "cdc-alert", draft.world.seats, placements)


def after_success(draft: Draft, country: str) -> None:
    _open(draft, "emergency-care", draft.world.seats, (country,))


def after_failure(draft: Draft, country: str) -> None:
    _open(draft, "absorb", absorbers(draft.world, country), (country,))


def after_announcing(draft: Draft, played: Played) -> None:
    _open(draft, "neutralise", draft.world.seats, played=played)


def reopen(draft: Draft, window: Window) -> None:
    """After one reaction, another copy of its card may follow if it still has something to do."""
    world, country = draft.world, window.countries[0]
    draft.world = world._replace(interrupted=None)
    match window.card:
        case "bird-migration" if world.land(country).room:
            after_country(draft, country)
        case "cdc-alert" if world.progress.placed:
            after_placing(draft, world.progress.placed)
        case "emergency-care" if world.phase == "success":
            after_success(draft, country)
        case "absorb" if world.land(country).tokens[world.active]:
            after_failure(draft, country)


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
    draft: Draft,
    card: str,
    seats: Iterable[Seat],
    countries: tuple[str, ...] = (),
    played: Played | None = None,
) -> None:
    if holders := tuple([seat for seat in seats if may_hold(draft.world, seat, card)]):
        draft.world = draft.world._replace(window=Window(card, holders, countries, played))
