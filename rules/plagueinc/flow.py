"""The turn's order: what each verb does, and what follows by itself."""

from collections.abc import Callable

from rules.plagueinc import (
    country,
    death,
    ending,
    events,
    evolution,
    infection,
    legal,
    setup,
    start,
    windows,
)
from rules.plagueinc.draft import Draft
from rules.plagueinc.state import Phase, Played, State
from rules.values import Action, Seat, Step


def perform(state: State, seat: Seat, action: Action) -> Step[State]:
    draft = Draft(state)
    if state.world.window:
        events.answer(draft, seat, action)
    elif state.world.setup:
        setup.choose(draft, seat, action)
    else:
        act(draft, action)
    advance(draft)
    return draft.step()


def act(draft: Draft, action: Action) -> None:
    """Carry out one choice of the active player's."""
    progress = draft.world.progress
    if progress.failed and action.words != ("lethal-relapse",):
        draft.note(progress._replace(failed=None))
    if draft.world.phase in ("start", "evolution") and action.verb != "devolve":
        _leave_pauses(draft, action)
    _VERBS[action.verb](draft, action)


def _leave_pauses(draft: Draft, action: Action) -> None:
    phase = legal.ahead(draft.world, draft.hands[draft.world.active]).phase
    if draft.world.phase == "start" and (phase != "start" or action.verb in country.VERBS):
        start.collect_dna(draft)
    if phase in ("infection", "death"):
        infection.begin(draft)
    if phase == "death":
        infection.finish(draft)


def advance(draft: Draft, until: tuple[Phase, ...] = ()) -> None:
    """Do everything that has no decision in it. A look-ahead may stop `until` some phases."""
    while not (draft.world.window or draft.world.ending):
        world = draft.world
        if world.interrupted:
            windows.reopen(draft, world.interrupted)
        elif world.resolving:
            if events.await_pick(draft, world.resolving):
                return
        elif world.phase in until or _AWAITS[world.phase](draft):
            return


def _infect(draft: Draft, action: Action) -> None:
    if draft.world.resolving:
        events.pick(draft, action.words)
    elif draft.world.phase == "reinfect":
        start.reinfect(draft, action.words[0])
    else:
        infection.infect(draft, action.words[0])


_AWAITS: dict[Phase, Callable[[Draft], bool]] = {
    "setup": lambda _: True,
    "strain": lambda _: True,
    "restart": country.await_choice,
    "reinfect": start.await_reinfection,
    "start": start.await_events,
    "country": country.await_choice,
    "drawn": country.await_choice,
    "evolution": evolution.await_choice,
    "mutation": evolution.await_slot,
    "infection": infection.await_choice,
    "death": death.await_roll,
    "success": death.kill,
    "failure": death.await_relapse,
    "end": ending.await_events,
}
"""Each says that the player has a decision to make, or else does the next thing for them."""

_ON_NEXT: dict[Phase, Callable[[Draft], None]] = {
    "start": start.collect_dna,
    "evolution": infection.begin,
    "infection": infection.finish,
    "failure": death.accept_failure,
}

_VERBS: dict[str, Callable[[Draft, Action], None]] = {
    "strain": setup.choose_strain,
    "cash": start.cash,
    "place": country.take,
    "discard": country.take,
    "draw": country.draw,
    "evolve": evolution.evolve,
    "devolve": lambda draft, action: evolution.devolve(draft, action.words),
    "mutate": evolution.mutate,
    "switch": evolution.switch,
    "infect": _infect,
    "outbreak": infection.outbreak,
    "roll": death.roll,
    "play": lambda draft, action: events.announce(
        draft, Played(draft.world.active, action.words[0])
    ),
    "choose": lambda draft, action: events.pick(draft, action.words),
    "done": lambda draft, _: events.finish(draft),
    "next": lambda draft, _: _ON_NEXT[draft.world.phase](draft),
    "end": lambda draft, _: ending.end_turn(draft),
}
