"""A computer player's rules of thumb. Every weight is a house value."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.plagueinc import board, death, ending, orders, setup
from rules.plagueinc.printed import DIE_FACES
from rules.plagueinc.slide import free_slots, powers
from rules.plagueinc.state import Land, Words, World
from rules.plagueinc.targets import TARGETED, Gather, Remove, Scatter
from rules.plagueinc.view import View, ahead
from rules.values import Action, Seat

_COVERING = {"bonus-dna": 3.0, "outbreak": 1.0, "mutation": 0.7, "genetic-switch": 0.5}
_DECISIVE = 50
_AFFORDABLE_EARLY = 5
_WORTH_A_CARD = {
    "absorb": "always",
    "bird-migration": "always",
    "cdc-alert": "control",
    "emergency-care": "always",
    "neutralise": "always",
}
_SECOND_NATURE = ("place", "evolve", "infect")
"""The verbs that are never absurd, whichever useful country or trait goes with them."""


def worths(view: View, actions: Sequence[Action]) -> dict[Action, float]:
    view = ahead(view)
    return {action: _worth(view, action) for action in actions}


def suggest(view: View, actions: Sequence[Action], chance: Chance) -> Action:
    return _best(worths(view, actions), chance)


def dabble(view: View, actions: Sequence[Action], chance: Chance) -> Action:
    """The right kind of move, but with any country or trait that does some good."""
    worth = worths(view, actions)
    best = _best(worth, chance)
    if best.verb not in _SECOND_NATURE:
        return best
    alike = [a for a in actions if (a.verb, a.words[1:]) == (best.verb, best.words[1:])]
    return chance.pick([action for action in alike if worth[action] > 0 or action == best])


def _best(worth: dict[Action, float], chance: Chance) -> Action:
    most = max(worth.values())
    return chance.pick([action for action in worth if worth[action] == most])


def _worth(view: View, action: Action) -> float:
    """How good the action looks, where doing nothing is 0."""
    world, seat, words = view.world, view.seat, action.words
    assert seat is not None
    match action.verb:
        case "play" if world.window:
            return 1 if orders.calls_for(world, seat, action, _WORTH_A_CARD[words[0]]) else -1
        case "play":
            return _playing(view, words[0])
        case "place":
            return _placing(world, words[0])
        case "discard":
            useful = any(_trait(world, trait) > 1 for trait in view.hand.traits)
            return 0 if useful or not free_slots(world.disease) else 2.5
        case "draw" | "mutate":
            return 0.8
        case "evolve":
            return _trait(world, words[0]) - sum(_covering(world, slot) for slot in words[1:])
        case "switch":
            old = world.box.traits[words[0]]
            numbers_only = not (old.heat or old.cold or old.airborne or old.waterborne)
            return _trait(world, words[1]) - _trait(world, words[0]) if numbers_only else -1
        case "infect" if world.phase == "reinfect":
            room = _foothold(world, words[0])
            return room + _adding(world, world.land(words[0]), seat, 1) - 3
        case "infect":
            return 1 + _adding(world, world.land(words[0]), seat, 1)
        case "outbreak":
            gain = _moving(world, words[0], words[1], seat)
            if board.infectable(world, seat):
                return gain - 2 * world.progress.to_place
            return gain + (_foothold(world, words[1]) if board.supply(world, seat) else 0)
        case "roll":
            return world.box.countries[words[0]].cities
        case "choose":
            return _picking(world, words)
        case "strain" | "redraw":
            swapped = setup.swapped(view.hand, action)
            return ("bacteria" in words) + sum(_swapping(world, trait) for trait in swapped)
        case "cash":
            return -0.5
        case "devolve" if words[1:] == ("outbreak",) and is_stranded(world):
            # It waits for the Evolution phase, where a trait may be the better way out.
            return 1.2 if world.phase == "evolution" else -100
        case "devolve":
            return -100
    return 0


def _covering(world: World, ability: str) -> float:
    power = powers(world, world.active)
    is_only_way_out = not (power.airborne or power.waterborne) or is_stranded(world)
    return _DECISIVE if ability == "outbreak" and is_only_way_out else _COVERING[ability]


def is_stranded(world: World) -> bool:
    """Whether the disease can neither spread nor kill, though there is room elsewhere."""
    seat = world.active
    roomy = [land for land in world.board if land.room]
    return (
        board.supply(world, seat) > 0
        and not board.tolerated(world, seat, board.connected(world, seat, roomy))
        and not death.doomed(world)
        and any(land.room > 1 for land in board.tolerated(world, seat, roomy))
    )


def _foothold(world: World, country: str) -> float:
    """What it is worth that a token there lets others follow on its continent."""
    lands = board.lands_in(world, world.box.countries[country].continent)
    tolerated = board.tolerated(world, world.active, lands)
    return min(4, sum(land.room - (land.country == country) for land in tolerated))


def _placing(world: World, country: str) -> float:
    """A country is worth having if this disease can get in, and more so if no rival can."""
    land = [world.empty_land(country)]
    reach = [
        bool(board.tolerated(world, seat, board.connected(world, seat, land)))
        for seat in world.seats
    ]
    mine = reach.pop(world.active)
    return (3 + world.box.countries[country].cities / 10 if mine else 0.5) - 0.4 * sum(reach)


def _trait(world: World, name: str) -> float:
    trait, power = world.box.traits[name], powers(world, world.active)
    travels = power.airborne or power.waterborne
    return (
        trait.infectivity * (3 if power.infectivity < 4 else 1)
        + min(trait.lethality, max(0, 5 - power.lethality)) * (2.5 if power.lethality < 3 else 1.5)
        + (trait.airborne > power.airborne or trait.waterborne > power.waterborne)
        * (1.5 if travels else 3.5)
        + (trait.heat > power.heat) * 2
        + (trait.cold > power.cold) * 1.2
    )


def _swapping(world: World, trait: str) -> float:
    """An opening hand wants traits that it can soon pay for."""
    return 0.5 if world.box.traits[trait].cost > _AFFORDABLE_EARLY else -0.5


def _standing(land: Land, seat: Seat) -> float:
    """What a country is worth to a seat, less a share of its worth to each rival."""

    def worth(holder: Seat) -> float:
        control = board.controls(land, holder) * (2 if land.room else 3.5)
        return control + 0.5 * land.tokens[holder] + 0.4 * bool(land.tokens[holder])

    return 1.5 * worth(seat) - 0.5 * sum(map(worth, range(len(land.tokens))))


def _adding(world: World, land: Land, owner: Seat, count: int) -> float:
    """What the active player gains if the owner's tokens there change by the count."""
    after = orders.shifted(land, {owner: count})
    return _standing(after, world.active) - _standing(land, world.active)


def _moving(world: World, origin: str, destination: str, owner: Seat) -> float:
    if origin == destination:
        return -0.1
    leaving = _adding(world, world.land(origin), owner, -1)
    return leaving + _adding(world, world.land(destination), owner, 1)


def _is_last_token(world: World, owner: Seat) -> bool:
    """Whether the game ends with this turn if the owner loses a token."""
    return world.sudden_death and board.on_board(world, owner) == 1


def _playing(view: View, card: str) -> float:
    world = view.world
    if card in ("lethal-boost", "lethal-relapse"):
        return 10 if death.lethality(world) < DIE_FACES - 1 or card == "lethal-relapse" else -1
    if card not in TARGETED or TARGETED[card].verb == "infect":
        return 1
    return max(_pick(world, card, (), w) for w in TARGETED[card].options(world, view.hand, ()))


def _picking(world: World, words: Words) -> float:
    assert world.resolving
    return _pick(world, *world.resolving, words)


def _pick(world: World, card: str, picks: tuple[Words, ...], words: Words) -> float:
    effect, seat, target = TARGETED[card], world.active, words[0]
    if card == "temporary-mutation":
        return _trait(world, target)
    if card == "opportunistic-breakdown":
        return (
            1 if len(free_slots(world.disease)) == 0 and world.box.traits[target].cost < 5 else -1
        )
    if card == "pandemic-alert":
        return sum(land.room for land in board.lands_in(world, target)) / 10
    land = world.land(target)
    if card == "nuclear-strike":
        return -_standing(land, seat)
    if isinstance(effect, Gather):
        return (
            _moving(world, target, picks[0][0], int(words[1]))
            if picks
            else _adding(world, land, seat, 1)
        )
    if isinstance(effect, Scatter) and len(words) == 1:
        return _adding(world, land, int(picks[-1][1]), 1)
    if isinstance(effect, Remove) and _is_last_token(world, int(words[1])):
        return _DECISIVE if ending.margin(world, seat) > 0 else -_DECISIVE
    if isinstance(effect, Remove | Scatter) or not picks:
        return _adding(world, land, int(words[1]), -1)
    first, first_owner = picks[0][0], int(picks[0][1])
    return _moving(world, first, target, first_owner) + _moving(world, target, first, int(words[1]))
