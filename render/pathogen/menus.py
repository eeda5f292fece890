"""How each step's choices are laid out: buttons where they fit a few rows, and otherwise a list."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from unicodedata import east_asian_width

from render.menu import MENU_SIZE, Choice, Focus, Label, grouped
from render.pathogen import choices
from render.pathogen.labels import PRIZE_EMOJI, label
from render.pathogen.words import arrows, character_name, in_brief
from render.voice import Voice
from rules.pathogen import character_phase
from rules.pathogen.grid import NAMES
from rules.pathogen.state import characters_of
from rules.pathogen.view import View
from rules.values import Action

_MOST_BUTTONS = 6
_MOST_WIDE_BUTTONS = 3
_WIDE_BUTTON = 34
_HALF_BUTTON = 16
"""In narrow letters, the most text that lets two buttons share a row."""
_MOST_SHORTCUTS = 10
_BEST_FIRST = list(PRIZE_EMOJI.values())


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()) -> list[Choice]:
    position, focus = view.position, choices.known(view.position, focus)
    match position.phase:
        case "infect":
            return _infect_menu(view, actions, voice, focus)
        case "place":
            return _place_menu(view, actions, voice)
        case "start":
            return [_button(_play(view, action, voice), action.words[0]) for action in actions]
        case "panel":
            return _listed(_best_first(view, actions, voice), voice("pathogen-list.panel"))
        case "move":
            return _move_menu(view, actions, voice)
        case "spend":
            return _spend_menu(view, actions, voice, focus)
    return [_play(view, action, voice) for action in actions]


def _infect_menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus) -> list[Choice]:
    path = partial(choices.path, view.position)
    if len(quadrants := dict.fromkeys(map(path, actions))) > 1 and not focus:
        return [
            Choice(Label(voice(f"pathogen-group.{quadrant[0]}"), button="plain"), focus=quadrant)
            for quadrant in quadrants
        ]
    under = [action for action in actions if path(action)[: len(focus)] == focus]
    return [_button(_play(view, action, voice), action.words[0]) for action in under]


def _place_menu(view: View, actions: Sequence[Action], voice: Voice) -> list[Choice]:
    """A list for each Character that is still to be placed."""
    return [
        _entry(_play(view, action, voice), voice(f"pathogen-list.{character}"))
        for character in characters_of(view.position.seat)
        for action in sorted(actions)
        if choices.path(view.position, action) == (character,)
    ]


def _move_menu(view: View, actions: Sequence[Action], voice: Voice) -> list[Choice]:
    listing = _best_first(view, actions, voice)
    if len(listing) > _MOST_BUTTONS:
        return _listed(listing, voice("pathogen-list.move"))
    paths = {action: character_phase.path_of(view.position, action) for action in actions}
    ways_to = Counter(path[-1] for path in paths.values())
    buttons = []
    for choice in listing:
        assert choice.action is not None
        start, *_, end = paths[choice.action]
        text = voice(
            "pathogen-label-move" if ways_to[end] == 1 else "pathogen-label-move.by-route",
            character=character_name(view.position.character_on(start), voice),
            route=arrows(choice.action.words[1]),
            end=NAMES[end],
        )
        buttons.append(_button(choice, text))
    return buttons


def _spend_menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus) -> list[Choice]:
    """One list if it fits. Otherwise the Quota is shared out a square at a time until one does."""
    position, path = view.position, partial(choices.path, view.position)
    entries = grouped(actions, focus, path, MENU_SIZE)
    under = [action for action in actions if path(action)[: len(focus)] == focus]
    if len(under) <= _MOST_BUTTONS:
        return _spend_buttons(_best_first(view, under, voice))
    if all(isinstance(entry, Action) for entry in entries):
        return _listed(_best_first(view, under, voice), voice("pathogen-list.spend"))

    buttons = []
    for entry in entries:
        if isinstance(entry, Action):
            buttons.append(_button(_play(view, entry, voice), in_brief(entry.words)))
            continue
        square, units = choices.units_in(entry).popitem()
        text = voice("pathogen-group.share", square=NAMES[square], units=units)
        members = [action for action in under if path(action)[: len(entry)] == entry]
        emoji = PRIZE_EMOJI[choices.prize(position, members)]
        buttons.append(Choice(Label(text, emoji=emoji, button="plain"), focus=entry))
    wins = [a for a in under if a not in entries and choices.prize(position, [a]) == "win"]
    shortcuts = [_play(view, win, voice) for win in wins[:_MOST_SHORTCUTS]]
    return _listed(shortcuts, voice("pathogen-list.win")) + buttons


def _spend_buttons(listing: list[Choice]) -> list[Choice]:
    """Each says its effect if all have room for that, and otherwise its units."""
    room = _WIDE_BUTTON if len(listing) <= _MOST_WIDE_BUTTONS else _HALF_BUTTON
    if all(_width(choice.label.text) <= room for choice in listing):
        return [_button(choice, choice.label.text) for choice in listing]
    return [_button(choice, in_brief(choice.action.words)) for choice in listing if choice.action]


def _width(text: str) -> int:
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def _play(view: View, action: Action, voice: Voice) -> Choice:
    return Choice(label(view, action, voice), action)


def _best_first(view: View, actions: Sequence[Action], voice: Voice) -> list[Choice]:
    """Wins, then Settlements, then the rest in their own order."""

    def rank(choice: Choice) -> int:
        emoji = choice.label.emoji
        return _BEST_FIRST.index(emoji if emoji in _BEST_FIRST else None)

    return sorted((_play(view, action, voice) for action in actions), key=rank)


def _button(choice: Choice, text: str) -> Choice:
    return replace(choice, label=replace(choice.label, text=text, button="plain"))


def _entry(choice: Choice, heading: str) -> Choice:
    return replace(choice, label=replace(choice.label, heading=heading))


def _listed(listing: list[Choice], heading: str) -> list[Choice]:
    return [_entry(choice, heading) for choice in listing]
