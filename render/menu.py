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

    @property
    def in_full(self) -> str:
        return f"{self.text} · {self.detail}" if self.detail else self.text


@dataclass(frozen=True, slots=True)
class Choice:
    """Plays an action, or opens a smaller menu."""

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
    depth = len(focus)
    under = [action for action in actions if path(action)[:depth] == focus]
    if len(under) <= fits:
        return [*under]
    groups: dict[Focus | Action, list[Action]] = {}
    for action in under:
        key = path(action)[: depth + 1] if len(path(action)) > depth else action
        groups.setdefault(key, []).append(action)
    if len(groups) == 1 and len(under) > 1:
        return grouped(under, path(under[0])[: depth + 1], path, fits)
    return [members[0] if len(members) == 1 else key for key, members in groups.items()]
