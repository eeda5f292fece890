"""Phase 5: Death."""

from rules.plagueinc import windows
from rules.plagueinc.board import controls
from rules.plagueinc.draft import Draft
from rules.plagueinc.printed import MOST_EVENTS
from rules.plagueinc.slide import powers
from rules.plagueinc.state import World
from rules.values import Action

BOOST = 3
RELAPSE = 1


def anyone_present_rolls(world: World) -> bool:
    return world.sudden_death and world.edition == "2016"


def doomed(world: World) -> list[str]:
    """The countries that the active player must still try to kill."""
    seat = world.active
    return [
        land.country
        for land in world.board
        if not land.room
        and land.tokens[seat]
        and land.country not in world.progress.rolled
        and (controls(land, seat) or anyone_present_rolls(world))
    ]


def rolls(world: World) -> list[Action]:
    again = world.progress.relapse
    return [Action("roll", (country,)) for country in ([again] if again else doomed(world))]


def lethality(world: World) -> int:
    """The highest die that kills on the active player's next roll."""
    progress = world.progress
    bonus = BOOST * progress.boosted + RELAPSE * bool(progress.relapse)
    return powers(world, world.active).lethality + bonus


def await_roll(draft: Draft) -> bool:
    """A player always throws their own die, having seen the odds."""
    if rolls(draft.world):
        return True
    draft.enter("end")
    return False


def roll(draft: Draft, action: Action) -> None:
    (country,) = action.words
    world = draft.world
    die, needs = draft.die(), lethality(world)
    draft.tell("rolled", seat=world.active, country=country, die=die, lethality=needs)
    progress = world.progress._replace(
        rolled=(*world.progress.rolled, country), boosted=False, relapse=None, busy=True
    )
    if die <= needs:
        draft.enter("success", progress)
        windows.after_success(draft, country)
    else:
        draft.enter("failure", progress._replace(failed=country))


def await_relapse(draft: Draft) -> bool:
    """Lethal Relapse comes before Absorb, so the roller is asked first if both may be held.

    If nobody could absorb, the card is offered beside the roller's next choice instead.
    """
    world = draft.world
    if not windows.absorbers(world, world.progress.rolled[-1]):
        draft.enter("death")
    elif windows.may_hold(world, world.active, "lethal-relapse"):
        return True
    else:
        accept_failure(draft)
    return False


def accept_failure(draft: Draft) -> None:
    progress = draft.world.progress
    draft.enter("death", progress._replace(failed=None))
    windows.after_failure(draft, progress.rolled[-1])


def kill(draft: Draft) -> bool:
    world = draft.world
    killer, country = world.active, world.progress.rolled[-1]
    tokens = world.land(country).tokens
    draft.remove_country(country)
    draft.set_disease(killer, world.disease._replace(kills=(*world.disease.kills, country)))
    draft.tell("killed", seat=killer, country=country)
    for seat in world.seats_from(killer):
        if tokens[seat]:
            draft.gain(seat, tokens[seat])
            draft.tell("rewarded", seat=seat, dna=tokens[seat])
            if world.with_events and world.diseases[seat].events_held < MOST_EVENTS:
                draft.deal_event(seat)
    draft.enter("death", world.progress._replace(killed=True))
    return False
