"""The choices that a panel offers, and how a long list of actions is cut into groups."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, TypeAlias

from rules.values import Action

Focus: TypeAlias = tuple[str, ...]
"""The menu path so far: lower-case words without spaces, 64 characters in all at most."""

MENU_SIZE = 25
MOST_BUTTONS = 10
LONGEST_LABEL = 100


@dataclass(frozen=True, slots=True)
class Label:
    """Plain text, without Markdown."""

    text: str
    detail: str = ""
    """What the choice would do. A drop-down list shows it, and a button does not."""
    emoji: str | None = None
    button: Literal["main", "plain", "danger"] | None = None
    """The look of a choice that is a button, which takes one tap. A list's entry takes two."""
    heading: str = ""
    """Names the list that holds this entry, by what it holds. Each heading makes one list."""
    harm: str = ""
    """If the choice hurts the chooser, who has a better one: what it does to them, as a sentence.

    It is then marked and listed last, and the player is asked before it is played.
    """

    @property
    def in_full(self) -> str:
        return f"{self.text} · {self.detail}" if self.detail else self.text


@dataclass(frozen=True, slots=True)
class Choice:
    """Plays an action, or opens a smaller menu. With both, the panel stays in that menu."""

    label: Label
    action: Action | None = None
    focus: Focus = ()


def words(action: Action) -> Focus:
    return (action.verb, *action.words)


def grouped(
    actions: Sequence[Action],
    focus: Focus,
    path: Callable[[Action], Focus] = words,
    fits: int = MENU_SIZE,
) -> list[Action | Focus]:
    """The actions under `focus` if at most `fits`, and otherwise groups by their next word.

    A group of one is shown as its action, and a lone group is opened, since neither is a decision.
    """
    under = [action for action in actions if path(action)[: len(focus)] == focus]
    if len(under) <= fits:
        return [*under]
    groups = branches(under, focus, path)
    if len(groups) == 1 and len(under) > 1:
        return grouped(under, path(under[0])[: len(focus) + 1], path, fits)
    return [members[0] if len(members) == 1 else key for key, members in groups.items()]


def branches(
    actions: Sequence[Action], focus: Focus, path: Callable[[Action], Focus]
) -> dict[Action | Focus, list[Action]]:
    """What lies directly under `focus`: the actions whose path ends there, and smaller menus."""
    depth = len(focus)
    groups: dict[Action | Focus, list[Action]] = {}
    for action in actions:
        steps = path(action)
        if steps[:depth] == focus:
            key = steps[: depth + 1] if len(steps) > depth else action
            groups.setdefault(key, []).append(action)
    return groups


def nested(
    actions: Sequence[Action],
    focus: Focus,
    path: Callable[[Action], Focus],
    label: Callable[[Action], Label],
    group_label: Callable[[Focus, Sequence[Action]], Label],
    keeps_single: Callable[[Focus], bool] = lambda focus: False,
) -> list[Choice]:
    """The choices under `focus`, where `path` gives the menus that lead to an action.

    A focus that leads nowhere shows the first menu, and a lone group in a smaller menu is opened.
    A group of one is shown as its action, unless it `keeps_single`.
    """
    groups = branches(actions, focus, path) or branches(actions, focus := (), path)
    while focus and len(groups) == 1 and not isinstance(only := next(iter(groups)), Action):
        groups = branches(actions, focus := only, path)
    return [
        Choice(label(members[0]), members[0])
        if isinstance(entry, Action) or (len(members) == 1 and not keeps_single(entry))
        else Choice(group_label(entry, members), focus=entry)
        for entry, members in groups.items()
    ]
