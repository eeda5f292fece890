"""A hint is what `normal` would play, which takes about a hundredth of a second."""

from collections.abc import Sequence

from rules.chance import Chance
from rules.computer import Level
from rules.pathogen.computer.levels import choose
from rules.pathogen.view import View
from rules.values import Action


def suggest(view: View, actions: Sequence[Action], chance: Chance) -> Action:
    return choose(view.position, actions, Level.NORMAL, chance)
