"""Phase 2: Country. A plague that restarts takes its card here too."""

from rules.plagueinc import windows
from rules.plagueinc.board import fits
from rules.plagueinc.cards import HAND_SIZE
from rules.plagueinc.play import Play
from rules.plagueinc.state import Land, World
from rules.plagueinc.verbs import DRAW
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


def await_choice(play: Play) -> bool:
    if play.world.phase != "drawn" and len(play.world.face_up) > 1:
        return True
    first, *others = choices(play.world)
    if not others:
        take(play, first)
    return bool(others)


def draw(play: Play, action: Action) -> None:
    country = play.draw_country()
    play.tell("drew-country", seat=play.world.active, country=country)
    if play.world.phase == "restart":
        _settle(play, country, placed=fits(play.world, country))
    else:
        play.enter("drawn", play.world.progress._replace(drawn=country))


def take(play: Play, action: Action) -> None:
    (country,) = action.words
    if play.world.phase == "drawn":
        play.note(play.world.progress._replace(drawn=None))
    else:
        refill = (play.draw_country(),) if play.country_deck else ()
        play.world = play.world._replace(face_up=without(play.world.face_up, country) + refill)
    _settle(play, country, placed=action.verb == "place")


def _settle(play: Play, country: str, placed: bool) -> None:
    world = play.world
    seat, restarting = world.active, world.phase == "restart"
    if placed:
        land = Land.holding(country, (0,) * len(world.diseases))
        play.world = world._replace(board=(*world.board, land))
        play.tell("placed", seat=seat, country=country)
        windows.after_country(play, country)
    else:
        play.world = world._replace(country_discards=(*world.country_discards, country))
        play.tell("discarded", seat=seat, country=country, fits=fits(world, country))
        if not restarting:
            _new_hand(play)
    play.enter("reinfect" if restarting else "evolution")
    if play.world.sudden_death:
        play.tell("sudden-death", edition=world.edition)


def _new_hand(play: Play) -> None:
    seat = play.world.active
    if old := play.hands[seat].traits:
        play.discard_traits(*old)
        play.hold_traits(seat, (), shown=())
        play.tell("discarded-traits", seat=seat, traits=old)
    play.deal_traits(seat, HAND_SIZE)
