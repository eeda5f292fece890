"""How the choices are laid out: the usual ones in sight, and the rare ones a tap away."""

from collections.abc import Sequence
from dataclasses import replace

from render.menu import MENU_SIZE, Choice, Focus, Label
from render.plagueinc import labels, names
from render.voice import Voice
from rules.plagueinc.cards import COUNTRIES, TRAITS
from rules.plagueinc.slide import free_slots
from rules.plagueinc.state import View, World
from rules.plagueinc.view import ahead
from rules.values import Action

_MOST_COUNTRY_BUTTONS = 7
"""Three more buttons may stand beside them."""


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus) -> list[Choice]:
    world, depth = ahead(view).world, len(focus)
    groups: dict[Focus | Action, list[Action]] = {}
    for action in actions:
        path = _path(world, action, len(actions))
        if path[:depth] == focus:
            groups.setdefault(path[: depth + 1] if len(path) > depth else action, []).append(action)
    if focus and not groups:
        return menu(view, actions, voice, ())
    entries: list[Focus | Action] = [*groups]
    if focus and len(entries) == 1 and not isinstance(entries[0], Action):
        return menu(view, actions, voice, entries[0])
    countries = sum(action.verb in ("infect", "roll") for action in actions)
    choices = []
    for entry, members in groups.items():
        if isinstance(entry, Action):
            choices.append(_choice(view, entry, voice, countries <= _MOST_COUNTRY_BUTTONS))
        elif len(members) == 1 and (len(entry) > 1 or entry[0] in TRAITS):
            choices.append(_choice(view, members[0], voice, False))
        else:
            choices.append(Choice(_group(world, entry, voice), focus=entry))
    return choices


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
            return ("cover", words[0]) if () in free_slots(world.disease) else (words[0],)
        case "choose" if count > MENU_SIZE and len(words) > 1 and words[0] in COUNTRIES:
            return (words[0],)
    return ()


def _choice(view: View, action: Action, voice: Voice, few_countries: bool) -> Choice:
    label = labels.label(view, action, voice)
    if action.verb == "infect" and few_countries:
        text = labels.infect_button(ahead(view).world, action.words[0], voice)
        label = replace(label, text=text, button="main")
    elif action.verb == "roll" and not few_countries:
        label = replace(label, button=None)
    return Choice(label, action)


def _group(world: World, focus: Focus, voice: Voice) -> Label:
    name = focus[-1]
    if name in COUNTRIES:
        text = voice("plagueinc-group.more", name=names.place(voice, name))
        return Label(text, labels.census(world, world.land(name), voice))
    if name not in TRAITS:
        return Label(voice(f"plagueinc-group.{name}"), button="plain")
    trait = names.trait(voice, name)
    if focus[0] == "switch":
        return Label(voice("plagueinc-group.more", name=trait), names.powers(voice, name))
    text = voice("plagueinc-group.trait", trait=trait, cost=TRAITS[name].cost)
    return Label(text, names.powers(voice, name), "🧪")
