"""What a seat sees, a guess at the rest, and the check that no component has gone astray."""

from collections import Counter
from collections.abc import Iterable

from rules.chance import Chance
from rules.plagueinc import flow
from rules.plagueinc.board import lands_in, supply
from rules.plagueinc.cards import CONTINENTS, COUNTRIES, DECK_SIZES, EVENTS, TRAIT_CARDS
from rules.plagueinc.state import Hand, Land, State, View, World
from rules.plagueinc.targets import TARGETED
from rules.values import Seat


def view(state: State, seat: Seat | None) -> View:
    if seat is None:
        return View(state.world, None)
    return View(state.world, seat, state.hands[seat], dict(state.answers).get(seat))


def ahead(view: View) -> View:
    """The view as it will be at the viewer's next real decision."""
    is_active = view.seat == view.world.active
    return view._replace(world=flow.ahead(view.world, view.hand)) if is_active else view


def imagine(view: View, seed: str) -> State:
    world, chance = view.world, Chance(f"imagined:{seed}")
    rivals = [seat for seat in world.seats if seat != view.seat]
    shown = [trait for seat in rivals for trait in world.diseases[seat].shown]

    def unseen(cards: Iterable[str], seen: Iterable[str]) -> list[str]:
        return chance.shuffled((Counter(iter(cards)) - Counter(seen)).elements())

    countries = unseen(COUNTRIES, _countries_in_sight(world))
    traits = unseen(TRAIT_CARDS, [*_traits_in_sight(world), *view.hand.traits, *shown])
    events = unseen(EVENTS if world.with_events else (), world.event_discards + view.hand.events)
    hands = [view.hand] * len(world.diseases)
    for seat in rivals:
        disease = world.diseases[seat]
        hidden = [traits.pop() for _ in range(disease.traits_held - len(disease.shown))]
        hands[seat] = Hand(
            tuple(sorted([*disease.shown, *hidden])),
            tuple(events.pop() for _ in range(disease.events_held)),
        )
    answers = ((view.seat, view.answer),) if view.answer and view.seat is not None else ()
    deck = tuple(countries[: world.deck])
    return State(
        world,
        tuple(hands),
        deck,
        tuple(traits),
        tuple(events),
        answers,
        chance.seed,
        chance.counter,
    )


def audit(state: State) -> None:
    world = state.world
    players = len(world.diseases)
    window = world.window
    countries = [*_countries_in_sight(world), *state.country_deck]
    traits = [*_traits_in_sight(world), *state.trait_deck]
    events = [*world.event_discards, *state.event_deck]
    for hand in state.hands:
        traits += hand.traits
        events += hand.events
    seats = [world.active, *(mark.seat for mark in world.marks), *(window.seats if window else ())]
    checks = {
        "seats": set(seats) <= set(world.seats),
        "country cards": len(COUNTRIES.keys() & countries)
        == len(countries)
        == DECK_SIZES[world.edition][players] + players,
        "the deck's count": world.deck == len(state.country_deck),
        "trait cards": sorted(traits) == sorted(TRAIT_CARDS),
        "event cards": sorted(events) == sorted(EVENTS if world.with_events else ()),
        "cities": all(
            land == Land.holding(land.country, land.tokens)
            and len(land.tokens) == players
            and min(land.room, *land.tokens) >= 0
            for land in world.board
        ),
        "continents": all(len(lands_in(world, c.id)) <= c.slots for c in CONTINENTS.values()),
        "tokens": all(supply(world, seat) >= 0 for seat in world.seats),
        "diseases": all(
            disease.dna >= 0
            and len(disease.slots) == 5
            and disease.traits_held == len(hand.traits)
            and 0 <= disease.events_ready <= disease.events_held == len(hand.events)
            and Counter(disease.shown) <= Counter(hand.traits)
            for disease, hand in zip(world.diseases, state.hands, strict=True)
        ),
        "the event in play": not world.resolving or world.resolving.card in TARGETED,
        "answers": not state.answers
        or (window is not None and dict(state.answers).keys() < set(window.seats)),
    }
    if faults := [name for name, holds in checks.items() if not holds]:
        raise ValueError(f"wrong: {', '.join(faults)}")


def _countries_in_sight(world: World) -> list[str]:
    drawn = world.progress.drawn
    return [
        *(land.country for land in world.board),
        *world.face_up,
        *world.country_discards,
        *(country for disease in world.diseases for country in disease.kills),
        *([drawn] if drawn and world.phase == "drawn" else []),
    ]


def _traits_in_sight(world: World) -> list[str]:
    drawn = world.progress.drawn if world.phase == "mutation" else None
    slots = [trait for disease in world.diseases for trait in disease.slots]
    return [*world.trait_discards, *filter(None, (*slots, world.progress.temporary, drawn))]
