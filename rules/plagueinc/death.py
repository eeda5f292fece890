"""Phase 5: Death."""

from rules.plagueinc import windows
from rules.plagueinc.board import controls
from rules.plagueinc.cards import MOST_EVENTS
from rules.plagueinc.play import Play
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


def await_roll(play: Play) -> bool:
    """A player always throws their own die, having seen the odds."""
    if rolls(play.world):
        return True
    play.enter("end")
    return False


def roll(play: Play, action: Action) -> None:
    (country,) = action.words
    world = play.world
    die, needs = play.chance.die(), lethality(world)
    play.revealed = True
    play.tell("rolled", seat=world.active, country=country, die=die, lethality=needs)
    progress = world.progress._replace(
        rolled=(*world.progress.rolled, country), boosted=False, relapse=None, busy=True
    )
    if die <= needs:
        play.enter("success", progress)
        windows.after_success(play, country)
    else:
        play.enter("failure", progress._replace(failed=country))


def await_relapse(play: Play) -> bool:
    """Lethal Relapse comes before Absorb, so the roller is asked first if both may be held.

    If nobody could absorb, the card is offered beside the roller's next choice instead.
    """
    world = play.world
    if not windows.absorbers(world, world.progress.rolled[-1]):
        play.enter("death")
    elif windows.may_hold(world, world.active, "lethal-relapse"):
        return True
    else:
        accept_failure(play)
    return False


def accept_failure(play: Play) -> None:
    progress = play.world.progress
    play.enter("death", progress._replace(failed=None))
    windows.after_failure(play, progress.rolled[-1])


def kill(play: Play) -> bool:
    world = play.world
    killer, country = world.active, world.progress.rolled[-1]
    tokens = world.land(country).tokens
    play.remove_country(country)
    play.set_disease(killer, world.disease._replace(kills=(*world.disease.kills, country)))
    play.tell("killed", seat=killer, country=country)
    for seat in world.seats_from(killer):
        if tokens[seat]:
            play.gain(seat, tokens[seat])
            play.tell("rewarded", seat=seat, dna=tokens[seat])
            if world.with_events and world.diseases[seat].events_held < MOST_EVENTS:
                play.deal_event(seat)
    play.enter("death", world.progress._replace(killed=True))
    return False
