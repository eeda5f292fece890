"""Phase 2: Country. A plague that restarts takes its card here too."""

from rules.plagueinc import windows
from rules.plagueinc.board import fits
from rules.plagueinc.draft import Draft
from rules.plagueinc.notation import DRAW
from rules.plagueinc.printed import HAND_SIZE
from rules.plagueinc.state import World
from rules.tuples import without
from rules.values import Action

VERBS = ("place", "discard", "draw")


def choices(world: World) -> list[Action]:
    drawn = world.progress.drawn
    offered = (drawn,) if drawn else world.face_up
    fitting = [country for country in offered if fits(world, country)]
    actions = [Action("place", (country,)) for country in fitting]
    actions += [
        Action("discard", (country,))
        for country in offered
        if world.phase != "restart" or country not in fitting
    ]
    return [*actions, DRAW] if world.deck and not drawn else actions


def await_choice(draft: Draft) -> bool:
    if draft.world.phase != "drawn" and len(draft.world.face_up) > 1:
        return True
    first, *others = choices(draft.world)
    if not others:
        take(draft, first)
    return bool(others)


def draw(draft: Draft, action: Action) -> None:
    country = draft.draw_country()
    draft.tell("drew-country", seat=draft.world.active, country=country)
    if draft.world.phase == "restart":
        _settle(draft, country, placed=fits(draft.world, country))
    else:
        draft.enter("drawn", draft.world.progress._replace(drawn=country))


def take(draft: Draft, action: Action) -> None:
    (country,) = action.words
    if draft.world.phase == "drawn":
        draft.note(draft.world.progress._replace(drawn=None))
    else:
        refill = (draft.draw_country(),) if draft.country_deck else ()
        draft.world = draft.world._replace(face_up=without(draft.world.face_up, country) + refill)
    _settle(draft, country, placed=action.verb == "place")


def _settle(draft: Draft, country: str, placed: bool) -> None:
    world = draft.world
    seat, restarting = world.active, world.phase == "restart"
    if placed:
        draft.world = world._replace(board=(*world.board, world.empty_land(country)))
        draft.tell("placed", seat=seat, country=country)
        windows.after_country(draft, country)
    else:
        draft.world = world._replace(country_discards=(*world.country_discards, country))
        draft.tell("discarded", seat=seat, country=country, fits=fits(world, country))
        if not restarting:
            _new_hand(draft)
    draft.enter("reinfect" if restarting else "evolution")
    if draft.world.sudden_death:
        draft.tell("sudden-death", edition=world.edition)


def _new_hand(draft: Draft) -> None:
    seat = draft.world.active
    if old := draft.hands[seat].traits:
        draft.discard_traits(*old)
        draft.hold_traits(seat, (), shown=())
        draft.tell("discarded-traits", seat=seat, traits=old)
    draft.deal_traits(seat, HAND_SIZE)
