"""The panel's choices: first a card, and then a town, with what would happen to it."""

from collections.abc import Sequence
from dataclasses import replace

from render.menu import Choice, Focus, Label, nested
from render.popes import labels, words
from render.popes.words import EMOJI
from render.voice import SEAT_MARKS, Voice
from rules.popes.view import View
from rules.values import Action, Seat

_MOST_FORECASTS = 4
"""A town with its forecast fills a row. Any more have only their names, and go two to a row."""
_LOOKS = ("main", "plain", None, "danger")


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()) -> list[Choice]:
    found = nested(
        actions,
        _as_one_step(focus),
        lambda action: _as_one_step(_path(action)),
        lambda action: _entry(view, action, actions, voice),
        lambda _, members: _opener(view, _path(members[0]), voice),
        keeps_single=lambda _: True,
    )
    choices = [replace(choice, focus=tuple(" ".join(choice.focus).split())) for choice in found]
    # Harming one's own town is legal, but is never the first thing under the thumb.
    return sorted(choices, key=lambda choice: _LOOKS.index(choice.label.button))


def _path(action: Action) -> Focus:
    if action.verb in ("play", "move"):
        return (action.verb, action.words[0])
    return (action.verb,) if action.verb == "discard" else ()


def _as_one_step(path: Focus) -> Focus:
    """One tap picks both the verb and the card."""
    return (" ".join(path),) if path else ()


def _opener(view: View, path: Focus, voice: Voice) -> Label:
    match path:
        case ("play", card):
            text = voice("popes-choice-card", card=words.short_name(card, voice))
            return Label(text, emoji=EMOJI[card], button="main")
        case ("move", source):
            text = voice("popes-choice-move-menu", name=labels.short_town(view, int(source), voice))
            return Label(text, emoji=SEAT_MARKS[int(source)], button="main")
    return Label(voice("popes-choice-discard-menu"), emoji="🗑️", button="plain")


def _entry(view: View, action: Action, actions: Sequence[Action], voice: Voice) -> Label:
    """An action's label, without what its menu has already said."""
    full = labels.label(view, action, voice)
    if action.verb == "discard":
        return replace(full, text=words.short_name(action.words[0], voice))
    if not (aim := _aim(view, action)):
        return full
    card, target = aim
    towns = sum(other.verb == action.verb and _path(other) == _path(action) for other in actions)
    if towns <= _MOST_FORECASTS:
        text = labels.aimed(view, card, target, voice)
    else:
        text = labels.short_town(view, target, voice)
    helps_a_rival = view.box.faces[card].kind in ("gift", "knights") and target != view.seat
    return Label(
        text,
        emoji=SEAT_MARKS[target],
        button="danger" if full.harm else "plain" if helps_a_rival else "main",
        harm=full.harm,
    )


def _aim(view: View, action: Action) -> tuple[str, Seat] | None:
    """The card and the town of an action that picks one."""
    match action:
        case ("play", (card, target)) | ("inquisition" | "ship" as card, (target,)):
            return card, int(target)
        case ("play", (card,)) if view.box.faces[card].kind == "knights":
            return card, view.board.active
        case ("move", (_, target)):
            return "pestilence", int(target)
    return None
