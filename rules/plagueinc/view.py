"""What a seat sees, and a guess at the rest."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from rules import sealed
from rules.chance import Chance
from rules.plagueinc import legal, setup
from rules.plagueinc.box import Components
from rules.plagueinc.state import Hand, State, World
from rules.values import Action, Seat


class View(NamedTuple):
    world: World
    seat: Seat | None
    hand: Hand = Hand()
    answer: Action | None = None
    """The viewer's own sealed answer to the open window, or their choice in the setup."""

    @property
    def rules(self) -> int:
        return self.world.rules

    @property
    def box(self) -> Components:
        return self.world.box


def view(state: State, seat: Seat | None) -> View:
    if seat is None:
        return View(state.world, None)
    return View(state.world, seat, state.hands[seat], sealed.own_answer(state.answers, seat))


def ahead(view: View) -> View:
    """The view as it will be at the viewer's next real decision."""
    is_active = view.seat == view.world.active
    return view._replace(world=legal.ahead(view.world, view.hand)) if is_active else view


def imagine(view: View, seed: str) -> State:
    world, box, chance = view.world, view.box, Chance(f"imagined:{seed}")
    rivals = [seat for seat in world.seats if seat != view.seat]
    shown = [trait for seat in rivals for trait in world.diseases[seat].shown]

    def unseen(cards: Iterable[str], seen: Iterable[str]) -> list[str]:
        return chance.shuffled((Counter(iter(cards)) - Counter(seen)).elements())

    homes = _homes(view, rivals, chance)
    countries = unseen(box.countries, [*countries_in_sight(world), *homes.values()])
    traits = unseen(box.trait_cards, [*traits_in_sight(world), *view.hand.traits, *shown])
    event_cards = box.event_cards if world.with_events else ()
    events = unseen(event_cards, world.event_discards + view.hand.events)
    hands = [view.hand] * len(world.diseases)
    for seat in rivals:
        disease = world.diseases[seat]
        hidden = [traits.pop() for _ in range(disease.traits_held - len(disease.shown))]
        hands[seat] = Hand(
            tuple(sorted([*disease.shown, *hidden])),
            tuple(events.pop() for _ in range(disease.events_held)),
            homes.get(seat),
        )
    answers = list(sealed.imagined(view.seat, view.answer))
    if world.setup:
        decided = [seat for seat in rivals if seat not in world.setup.undecided]
        answers += [(seat, chance.pick(setup.choices(world.setup))) for seat in decided]
    return State(
        world,
        tuple(hands),
        tuple(countries[: world.deck]),
        tuple(traits),
        tuple(events),
        tuple(sorted(answers)),
        chance.seed,
        chance.counter,
    )


def _homes(view: View, rivals: list[Seat], chance: Chance) -> dict[Seat, str]:
    """Each seat's starting country, while those are secret."""
    asked = view.world.setup
    if not (asked and asked.redraw):
        return {}
    own = {view.seat: view.hand.home} if view.seat is not None and view.hand.home else {}
    others = [c for c in setup.possible_homes(view.box, asked.any_start) if c != view.hand.home]
    homes = setup.fitting(view.box, [*own.values(), *chance.shuffled(others)])
    return dict(zip([*own, *rivals], homes, strict=False))


def countries_in_sight(world: World) -> list[str]:
    drawn = world.progress.drawn
    return [
        *(land.country for land in world.board),
        *world.face_up,
        *world.country_discards,
        *(country for disease in world.diseases for country in disease.kills),
        *([drawn] if drawn and world.phase == "drawn" else []),
    ]


def traits_in_sight(world: World) -> list[str]:
    drawn = world.progress.drawn if world.phase == "mutation" else None
    slots = [trait for disease in world.diseases for trait in disease.slots]
    return [*world.trait_discards, *filter(None, (*slots, world.progress.temporary, drawn))]
