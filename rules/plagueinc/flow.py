"""The turn's order: what each phase offers, what each verb does, and what follows by itself."""

from collections.abc import Callable
from typing import NamedTuple

from rules.plagueinc import country, death, ending, events, evolution, infection, setup, start
from rules.plagueinc.board import infectable
from rules.plagueinc.play import Play
from rules.plagueinc.state import Hand, Phase, Played, World
from rules.plagueinc.verbs import END, NEXT
from rules.values import Action


class Stage(NamedTuple):
    awaits: Callable[[Play], bool]
    """Says that the player has a decision to make, or else does the next thing for them."""
    choices: Callable[[World, Hand], list[Action]]
    on_next: Callable[[Play], None] | None = None


def _starting(world: World, hand: Hand) -> list[Action]:
    """Taking a country is how the pause for events ends, so that it costs no choice of its own."""
    onward = [NEXT] if world.sudden_death else country.choices(world)
    return [*events.playable(world, hand), *start.cashable(world, hand), *onward]


_TAKING_A_COUNTRY = Stage(country.await_choice, lambda world, _: country.choices(world))

STAGES: dict[Phase, Stage] = {
    "strain": Stage(lambda _: True, lambda *_: setup.STRAINS),
    "restart": _TAKING_A_COUNTRY,
    "reinfect": Stage(start.await_reinfection, lambda world, _: start.reinfections(world)),
    "start": Stage(start.await_events, _starting, start.collect_dna),
    "country": _TAKING_A_COUNTRY,
    "drawn": _TAKING_A_COUNTRY,
    "evolution": Stage(evolution.await_choice, evolution.choices, infection.begin),
    "mutation": Stage(evolution.await_slot, lambda world, _: evolution.mutation_slots(world)),
    "infection": Stage(
        infection.await_choice, lambda world, _: infection.choices(world), infection.finish
    ),
    "death": Stage(
        death.await_roll, lambda world, hand: death.rolls(world) + events.playable(world, hand)
    ),
    "success": Stage(death.kill, lambda *_: []),
    "failure": Stage(
        death.await_relapse,
        lambda world, hand: [*events.playable(world, hand), NEXT],
        death.accept_failure,
    ),
    "end": Stage(ending.await_events, lambda world, hand: [*events.playable(world, hand), END]),
}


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
    return world


def choices(world: World, hand: Hand) -> list[Action]:
    """The active player's legal actions, outside a window."""
    world = ahead(world, hand)
    if world.resolving:
        actions = events.picks(world, hand, world.resolving)
    else:
        actions = STAGES[world.phase].choices(world, hand)
    if world.phase == "failure":  # The roll has no result yet, so nothing may be devolved.
        return actions
    disease = world.disease
    return [*actions, *evolution.devolutions(disease.strain, disease.slots)]


def perform(play: Play, action: Action) -> None:
    progress = play.world.progress
    if progress.failed and action.words != ("lethal-relapse",):
        play.note(progress._replace(failed=None))
    if play.world.phase in ("start", "evolution") and action.verb != "devolve":
        _leave_pauses(play, action)
    _VERBS[action.verb](play, action)


def _leave_pauses(play: Play, action: Action) -> None:
    phase = ahead(play.world, play.hands[play.world.active]).phase
    if play.world.phase == "start" and (phase != "start" or action.verb in country.VERBS):
        start.collect_dna(play)
    if phase == "infection":
        infection.begin(play)


def advance(play: Play, until: tuple[Phase, ...] = ()) -> None:
    """Do everything that has no decision in it. A look-ahead may stop `until` some phases."""
    while not (play.world.window or play.world.ending):
        resolving = play.world.resolving
        if not resolving and play.world.phase in until:
            return
        if (
            events.await_pick(play, resolving)
            if resolving
            else STAGES[play.world.phase].awaits(play)
        ):
            return


def _infect(play: Play, action: Action) -> None:
    if play.world.resolving:
        events.pick(play, action.words)
    elif play.world.phase == "reinfect":
        start.reinfect(play, action.words[0])
    else:
        infection.infect(play, action.words[0])


def _next(play: Play, action: Action) -> None:
    on_next = STAGES[play.world.phase].on_next
    assert on_next
    on_next(play)


_VERBS: dict[str, Callable[[Play, Action], None]] = {
    "strain": setup.choose_strain,
    "cash": start.cash,
    "place": country.take,
    "discard": country.take,
    "draw": country.draw,
    "evolve": evolution.evolve,
    "devolve": lambda play, action: evolution.devolve(play, action.words),
    "mutate": evolution.mutate,
    "switch": evolution.switch,
    "infect": _infect,
    "outbreak": infection.outbreak,
    "roll": death.roll,
    "play": lambda play, action: events.announce(play, Played(play.world.active, action.words[0])),
    "choose": lambda play, action: events.pick(play, action.words),
    "done": lambda play, _: events.finish(play),
    "next": _next,
    "end": lambda play, _: ending.end_turn(play),
}
