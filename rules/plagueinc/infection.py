"""Phase 4: Infection, and the Outbreak that may replace it."""

from rules.plagueinc import windows
from rules.plagueinc.board import infectable, supply
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import NEXT, moves_in
from rules.plagueinc.slide import has_ability, powers
from rules.plagueinc.state import World
from rules.values import Action


def begun(world: World) -> World:
    """Infectivity is fixed now. Climate and connections are checked token by token."""
    to_place = powers(world, world.active).infectivity
    # Only the retail edition's Sudden Death asks whether a token could have been placed.
    could = world.sudden_death and bool(infectable(world, world.active))
    progress = world.progress._replace(to_place=to_place, placed=(), could_place=could)
    return world._replace(phase="infection", progress=progress)


def begin(draft: Draft) -> None:
    draft.world = begun(draft.world)


def may_outbreak(world: World) -> bool:
    progress = world.progress
    return (
        not (progress.placed or progress.confirmed)
        and has_ability(world.disease, "outbreak")
        and any(land.tokens[world.active] for land in world.board)
        and any(land.room for land in world.board)
    )


def choices(world: World) -> list[Action]:
    moves = moves_in(world.box)
    actions = [moves.infect[land.country] for land in infectable(world, world.active)] or [NEXT]
    if may_outbreak(world):
        destinations = [land.country for land in world.board if land.room]
        origins = [
            moves.outbreak[land.country] for land in world.board if land.tokens[world.active]
        ]
        actions += [to[destination] for to in origins for destination in destinations]
    return actions


def await_choice(draft: Draft) -> bool:
    world = draft.world
    if may_outbreak(world):
        return True
    progress = world.progress
    lands = infectable(world, world.active) if progress.to_place else []
    if len(lands) == 1:
        infect(draft, lands[0].country)
    elif not lands and progress.placed and not progress.confirmed:
        draft.note(progress._replace(confirmed=True))
        windows.after_placing(draft, progress.placed)
    elif not lands:
        finish(draft)
    return len(lands) > 1


def infect(draft: Draft, country: str) -> None:
    draft.place_token(country, draft.world.active)
    progress = draft.world.progress
    draft.note(
        progress._replace(to_place=progress.to_place - 1, placed=(*progress.placed, country))
    )


def finish(draft: Draft) -> None:
    seat, left = draft.world.active, draft.world.progress.to_place
    if left:
        draft.tell("unplaced", seat=seat, count=left, supplied=supply(draft.world, seat) > 0)
    draft.enter("death")


def outbreak(draft: Draft, action: Action) -> None:
    origin, destination = action.words
    seat = draft.world.active
    draft.move_token(seat, origin, destination)
    draft.tell("outbreak", seat=seat, origin=origin, country=destination)
    draft.enter("death")
