"""How the choices are laid out: the main one first, and the rare ones a tap away."""

from collections.abc import Sequence
from dataclasses import replace

from render.menu import MENU_SIZE, Choice, Focus, Label, nested
from render.plagueinc import labels
from render.plagueinc.words import Wording, wording
from render.voice import Voice
from rules.plagueinc.printed import HAND_SIZE
from rules.plagueinc.slide import free_slots
from rules.plagueinc.state import World
from rules.plagueinc.view import View, ahead
from rules.values import Action

SLOT_FOR = "slot-for-"
"""Before a trait, the menu of the abilities that it could cover."""
_TOKENS_IN = "tokens-in-"
_MOST_COUNTRY_BUTTONS = 7
"""Three more buttons may stand beside them."""
_SIDE_MENUS = ("discard", "cover", "switch", "outbreak", "cash", "devolve")


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()) -> list[Choice]:
    world, words = ahead(view).world, wording(view.box, voice)
    if world.setup and world.setup.redraw:
        return _redraw(view, actions, words, focus)
    few = sum(action.verb in ("infect", "roll") for action in actions) <= _MOST_COUNTRY_BUTTONS

    def entry(action: Action) -> Label:
        label = labels.label(view, action, voice)
        is_button = few and action.verb in ("infect", "roll")
        return replace(label, button="main", heading="") if is_button else label

    return nested(
        sorted(actions, key=lambda action: _rank(world, action)),
        focus,
        lambda action: _path(world, action, len(actions)),
        entry,
        lambda group, members: _group(world, group, members[0].verb, words),
        keeps_single=lambda group: len(group) == 1 and group[0] in _SIDE_MENUS,
    )


def marked(focus: Focus) -> tuple[str, ...]:
    """The numbers of the cards that are marked for a redraw."""
    numbers = (str(index + 1) for index in range(HAND_SIZE))
    return tuple(number for number in numbers if number in focus)


def _rank(world: World, action: Action) -> int:
    match action.verb:
        case "place" | "infect" | "roll" | "choose":
            return 0
        case "evolve":
            return 4 if _path(world, action, 0)[:1] == ("cover",) else 0
        case "play" | "outbreak":
            return 1
        case "switch" | "discard":
            return 5
        case "cash" | "devolve":
            return 6
    return 2


def _path(world: World, action: Action, count: int) -> Focus:
    """The smaller menus that lead to the action."""
    verb, words = action
    match verb:
        case "devolve" | "cash":
            return (verb,)
        case "discard" if world.phase in ("start", "country"):
            return (verb,)
        case "outbreak" | "switch":
            return (verb, words[0])
        case "evolve" if words[1:] and world.phase == "evolution":
            is_optional = () in free_slots(world.disease)
            return ("cover", words[0]) if is_optional else (SLOT_FOR + words[0],)
        case "choose" if count > MENU_SIZE and len(words) > 1 and words[0] in world.box.countries:
            return (_TOKENS_IN + words[0],)
    return ()


def _group(world: World, focus: Focus, verb: str, voice: Wording) -> Label:
    if len(focus) == 1 and focus[0] in _SIDE_MENUS:
        return Label(voice(f"plagueinc-group.{focus[0]}"), button="plain")
    name = focus[-1] if len(focus) > 1 else focus[0].split("-", 2)[-1]
    heading = labels.heading(world, verb, voice)
    text = voice(f"plagueinc-group-of.{verb}", name=voice.called(name))
    if name in world.box.countries:
        return Label(text, labels.census(world, world.land(name), voice), heading=heading)
    detail = voice("plagueinc-priced", cost=world.box.traits[name].cost, powers=voice.powers(name))
    return Label(text, labels.clipped(detail), "🧪", heading=heading)


def _redraw(view: View, actions: Sequence[Action], voice: Wording, focus: Focus) -> list[Choice]:
    """The one or two buttons that seal the choice, and one to mark each card."""
    swapping = marked(focus)
    marks = [
        Choice(
            Label(voice("plagueinc-group.mark", number=number, trait=name), button="plain"),
            focus=marked((*swapping, number)),
        )
        for index, name in enumerate(map(voice.called, view.hand.traits))
        if (number := str(index + 1)) not in swapping
    ]
    seals = [action for action in actions if marked(action.words) == swapping]
    return [*(Choice(labels.label(view, action, voice), action) for action in seals), *marks]
