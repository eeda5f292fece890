"""Phase 4: Infection, and the Outbreak that may replace it."""

from rules.plagueinc import windows
from rules.plagueinc.board import infectable, supply
from rules.plagueinc.play import Play
from rules.plagueinc.slide import has_ability, powers
from rules.plagueinc.state import World
from rules.plagueinc.verbs import INFECT, NEXT, OUTBREAK
from rules.values import Action


def begun(world: World) -> World:
    """Infectivity is fixed now. Climate and connections are checked token by token."""
    to_place = powers(world, world.active).infectivity
    # Only the retail edition's Sudden Death asks whether a token could have been placed.
    could = world.sudden_death and bool(infectable(world, world.active))
    progress = world.progress._replace(to_place=to_place, placed=(), could_place=could)
    return world._replace(phase="infection", progress=progress)


def begin(play: Play) -> None:
    play.world = begun(play.world)


def may_outbreak(world: World) -> bool:
    progress = world.progress
    return (
        not (progress.placed or progress.confirmed)
        and has_ability(world.disease, "outbreak")
        and any(land.tokens[world.active] for land in world.board)
        and any(land.room for land in world.board)
    )


def choices(world: World) -> list[Action]:
    actions = [INFECT[land.country] for land in infectable(world, world.active)] or [NEXT]
    if may_outbreak(world):
        destinations = [land.country for land in world.board if land.room]
        origins = [OUTBREAK[land.country] for land in world.board if land.tokens[world.active]]
        actions += [to[destination] for to in origins for destination in destinations]
    return actions


def await_choice(play: Play) -> bool:
    world = play.world
    if may_outbreak(world):
        return True
    progress = world.progress
    lands = infectable(world, world.active) if progress.to_place else []
    if len(lands) == 1:
        infect(play, lands[0].country)
    elif not lands and progress.placed and not progress.confirmed:
        play.note(progress._replace(confirmed=True))
        windows.after_placing(play, progress.placed)
    elif not lands:
        finish(play)
    return len(lands) > 1


def infect(play: Play, country: str) -> None:
    play.place_token(country, play.world.active)
    progress = play.world.progress
    play.note(progress._replace(to_place=progress.to_place - 1, placed=(*progress.placed, country)))


def finish(play: Play) -> None:
    seat, left = play.world.active, play.world.progress.to_place
    if left:
        play.tell("unplaced", seat=seat, count=left, supplied=supply(play.world, seat) > 0)
    play.enter("death")


def outbreak(play: Play, action: Action) -> None:
    origin, destination = action.words
    seat = play.world.active
    play.move_token(seat, origin, destination)
    play.tell("outbreak", seat=seat, origin=origin, country=destination)
    play.enter("death")
