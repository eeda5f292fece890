"""How each step's choices are laid out: buttons where they are few, and otherwise one list."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from render.menu import MENU_SIZE, Choice, Focus, Label, grouped
from render.pathogen import choices
from render.pathogen.labels import PRIZE_EMOJI, label
from render.pathogen.words import effect_of_units
from render.voice import Voice
from rules.pathogen.grid import NAMES
from rules.pathogen.view import View
from rules.values import Action

_SQUARES_IN_A_QUADRANT = 9
_MOST_TURN_BUTTONS = 6
_LONGEST_BUTTON = 34
_MOST_SHORTCUTS = 10
_BEST_FIRST = list(PRIZE_EMOJI.values())


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()) -> list[Choice]:
    def play(action: Action) -> Choice:
        return Choice(label(view, action, voice), action)

    match view.position.phase:
        case "infect" | "place":
            return _setup_menu(view, actions, voice, focus)
        case "start":
            return _as_buttons([play(action) for action in actions])
        case "panel":
            return [play(action) for action in actions]
        case "spend":
            return _spend_menu(view, actions, voice, focus)
        case "move":
            return _buttons_if_few([play(action) for action in actions])
    return [play(action) for action in actions]


def _setup_menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus) -> list[Choice]:
    path = partial(choices.path, view.position)
    under = [action for action in actions if path(action)[: len(focus)] == focus]
    groups = dict.fromkeys(map(path, under))
    if len(groups) > 1:
        return _as_buttons(
            [Choice(Label(voice(f"pathogen-group.{group[0]}")), focus=group) for group in groups]
        )
    listing = [Choice(label(view, action, voice), action) for action in sorted(under)]
    return _as_buttons(listing) if len(listing) <= _SQUARES_IN_A_QUADRANT else listing


def _spend_menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus) -> list[Choice]:
    """One list if it fits. Otherwise the Quota is shared out a square at a time until one does."""
    path = partial(choices.path, view.position)
    entries = grouped(actions, focus, path, MENU_SIZE)
    under = [action for action in actions if path(action)[: len(focus)] == focus]
    if all(isinstance(entry, Action) for entry in entries):
        listing = [Choice(label(view, action, voice), action) for action in under]
        listing.sort(key=lambda choice: _BEST_FIRST.index(choice.label.emoji))
        return _buttons_if_few(listing)

    buttons = []
    for entry in entries:
        if isinstance(entry, Action):
            buttons.append(Choice(label(view, entry, voice), entry))
            continue
        square, units = choices.units_in(entry).popitem()
        if units:
            effect = effect_of_units(view.position, square, units, voice)
            text = voice("pathogen-group.some", effect=effect)
        else:
            text = voice("pathogen-group.none", square=NAMES[square])
        members = [action for action in under if path(action)[: len(entry)] == entry]
        emoji = PRIZE_EMOJI[choices.prize(view.position, members)]
        buttons.append(Choice(Label(text, emoji=emoji), focus=entry))
    wins = [a for a in under if a not in entries and choices.prize(view.position, [a]) == "win"]
    shortcuts = [Choice(label(view, win, voice), win) for win in wins[:_MOST_SHORTCUTS]]
    return _as_buttons(buttons) + shortcuts


def _buttons_if_few(listing: list[Choice]) -> list[Choice]:
    short = all(len(choice.label.text) <= _LONGEST_BUTTON for choice in listing)
    return _as_buttons(listing) if short and len(listing) <= _MOST_TURN_BUTTONS else listing


def _as_buttons(listing: list[Choice]) -> list[Choice]:
    """Each becomes a button, unless its text would be cut short on one."""
    return [
        replace(choice, label=replace(choice.label, button="plain"))
        if len(choice.label.text) <= _LONGEST_BUTTON
        else choice
        for choice in listing
    ]
