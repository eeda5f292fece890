"""The check that no component has gone astray."""

from collections import Counter

from rules import sealed
from rules.plagueinc import setup, versions
from rules.plagueinc.board import lands_in, supply
from rules.plagueinc.options import deck_size
from rules.plagueinc.printed import CONTINENTS, SLIDES
from rules.plagueinc.state import Land, State
from rules.plagueinc.targets import TARGETED
from rules.plagueinc.view import countries_in_sight, traits_in_sight


def audit(state: State) -> None:
    world, box = state.world, state.box
    players = len(world.diseases)
    asked = world.window.seats if world.window else ()
    countries = [*countries_in_sight(world), *state.country_deck]
    traits = [*traits_in_sight(world), *state.trait_deck]
    events = [*world.event_discards, *state.event_deck]
    for hand in state.hands:
        traits += hand.traits
        events += hand.events
        countries += [hand.home] if hand.home else []
    dealt = players + deck_size(world.edition, world.length, players, len(box.countries))
    seats = [world.active, *(mark.seat for mark in world.marks), *asked]
    checks = {
        "the rules' version": 1 <= world.rules <= versions.LATEST,
        "seats": set(seats) <= set(world.seats),
        "country cards": len(box.countries.keys() & countries) == len(countries) == dealt,
        "the deck's count": world.deck == len(state.country_deck),
        "trait cards": sorted(traits) == sorted(box.trait_cards),
        "event cards": sorted(events) == sorted(box.event_cards if world.with_events else ()),
        "cities": all(
            land == Land.holding(box, land.country, land.tokens)
            and len(land.tokens) == players
            and min(land.room, *land.tokens) >= 0
            for land in world.board
        ),
        "continents": all(len(lands_in(world, name)) <= most for name, most in CONTINENTS.items()),
        "tokens": all(supply(world, seat) >= 0 for seat in world.seats),
        "diseases": all(
            disease.dna >= 0
            and len(disease.slots) == len(SLIDES[disease.strain])
            and disease.traits_held == len(hand.traits)
            and 0 <= disease.events_ready <= disease.events_held == len(hand.events)
            and Counter(disease.shown) <= Counter(hand.traits)
            for disease, hand in zip(world.diseases, state.hands, strict=True)
        ),
        "the event in play": not world.resolving or world.resolving.card in TARGETED,
        "answers": sealed.are_pending(world.seats if world.setup else asked, state.answers),
        "the setup": _is_setup_sound(state),
    }
    if faults := [name for name, holds in checks.items() if not holds]:
        raise ValueError(f"wrong: {', '.join(faults)}")


def _is_setup_sound(state: State) -> bool:
    world = state.world
    if not world.setup:
        return world.phase != "setup"
    return (
        world.phase == "setup"
        and world.setup.undecided == sealed.unanswered(world.seats, state.answers)
        and all(choice in setup.choices(world.setup) for _, choice in state.answers)
    )
