"""The choices that hurt their chooser, who has a better one."""

from render.plagueinc import foresight
from rules.plagueinc import orders
from rules.plagueinc.slide import free_slots
from rules.plagueinc.state import Words, World
from rules.plagueinc.targets import TARGETED, Remove
from rules.plagueinc.view import View
from rules.values import Action


def harm(view: View, world: World, action: Action) -> str | None:
    """Its name among the attributes of `plagueinc-harm`. `world` is the one of the decision."""
    verb, words = action
    others = [other for other in foresight.legal_actions(view) if other.verb != "devolve"]
    match verb:
        case "play" if world.window and view.seat is not None:
            return None if orders.could_help(world, view.seat, action) else "own-move"
        case "devolve" if len(words) == 1 and () in free_slots(world.disease):
            return "needless"
        case "outbreak" if words[0] == words[1]:
            return "idle" if any(other.verb == "infect" for other in others) else None
        case "choose" if kind := _loss(world, words):
            spared = any(not (other.words and _loss(world, other.words)) for other in others)
            return kind if spared else None
    return None


def _loss(world: World, words: Words) -> str | None:
    assert world.resolving
    card, seat = world.resolving.card, world.active
    if isinstance(TARGETED[card], Remove) and words[1] == str(seat):
        return "own-token"
    if card == "nuclear-strike":
        tokens = world.land(words[0]).tokens
        return "own-country" if 2 * tokens[seat] > sum(tokens) else None
    return None
