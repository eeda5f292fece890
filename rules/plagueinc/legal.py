"""Who is awaited, and what they may do."""

from collections.abc import Callable, Sequence

from rules.plagueinc import country, death, events, evolution, infection, setup, start, versions
from rules.plagueinc.board import infectable
from rules.plagueinc.notation import END, NEXT
from rules.plagueinc.state import Hand, Phase, State, World
from rules.sealed import unanswered
from rules.values import Action, Seat


def waiting(state: State) -> tuple[Seat, ...]:
    world = state.world
    if world.window:
        return unanswered(world.window.seats, state.answers)
    if world.setup:
        return world.setup.undecided
    return () if world.ending else (world.active,)


def actions(state: State, seat: Seat) -> Sequence[Action]:
    world = state.world
    if seat not in waiting(state):
        return ()
    if world.window:
        return events.answers(world, seat, state.hands[seat])
    if world.setup:
        return setup.choices(world.setup)
    return choices(world, state.hands[seat])


def choices(world: World, hand: Hand) -> list[Action]:
    """The active player's legal actions, outside a window."""
    world = ahead(world, hand)
    if world.resolving:
        offered = events.picks(world, hand, world.resolving)
    else:
        offered = _CHOICES[world.phase](world, hand)
    if world.phase == "failure":  # The roll has no result yet, so nothing may be devolved.
        return offered
    disease = world.disease
    return [*offered, *evolution.devolutions(disease.strain, disease.slots)]


def ahead(world: World, hand: Hand) -> World:
    """The world in which the active player's next real decision lies.

    The game must pause wherever some hand would have a choice, or the others would learn about
    this one. If this hand has none, its player is offered what comes next, and so loses no tap.
    """
    if world.window or world.resolving or world.ending:
        return world
    if world.phase == "start" and world.sudden_death and _starting(world, hand) == [NEXT]:
        world = start.collected(world)
    if world.phase == "evolution" and evolution.choices(world, hand) == [NEXT]:
        infecting = infection.begun(world)
        if infection.may_outbreak(infecting) or infectable(infecting, world.active):
            return infecting
        if versions.pauses_to_devolve(world.rules) and death.doomed(infecting):
            return infecting._replace(phase="death")
    return world


def _starting(world: World, hand: Hand) -> list[Action]:
    """Taking a country is how the pause before income ends, so that it costs no tap of its own."""
    onward = [NEXT] if world.sudden_death else country.choices(world)
    return [*events.playable(world, hand), *start.cashable(world, hand), *onward]


_CHOICES: dict[Phase, Callable[[World, Hand], list[Action]]] = {
    "strain": lambda *_: setup.STRAINS,
    "restart": lambda world, _: country.choices(world),
    "reinfect": lambda world, _: start.reinfections(world),
    "start": _starting,
    "country": lambda world, _: country.choices(world),
    "drawn": lambda world, _: country.choices(world),
    "evolution": evolution.choices,
    "mutation": lambda world, _: evolution.mutation_slots(world),
    "infection": lambda world, _: infection.choices(world),
    "death": lambda world, hand: death.rolls(world) + events.playable(world, hand),
    "failure": lambda world, hand: [*events.playable(world, hand), NEXT],
    "end": lambda world, hand: [*events.playable(world, hand), END],
}
