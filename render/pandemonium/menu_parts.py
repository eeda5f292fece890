"""The buttons and lists that the menus of a turn are made of."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal, TypeAlias

from render.menu import LONGEST_LABEL, Choice, Focus, Label
from render.pandemonium import labels, offers, words
from render.pandemonium.regions import regions
from render.pandemonium.sites import sites
from render.voice import Voice
from rules.pandemonium.grid import NAME, Spaces, each
from rules.pandemonium.view import View
from rules.values import Action

Look: TypeAlias = Literal["main", "plain"]


class MenuParts:
    def __init__(self, view: View, actions: Sequence[Action], voice: Voice) -> None:
        self.view, self.table, self.voice = view, view.table, voice
        self.actions = actions

    def regions(self, verb: str) -> list[Choice]:
        choices, targets = [], offers.targets(self.view, verb)
        for region, spaces in regions(self.view.board).items():
            if spaces & targets:
                near = [site.name for site in sites(self.view) if site.epidemic.area & spaces]
                detail = words.shortened(
                    words.countries(self.view, near, self.voice), LONGEST_LABEL
                )
                label = Label(words.region(region, self.voice), detail)
                choices.append(self.in_list(Choice(label, focus=(verb, region)), "regions"))
        return choices

    def monks(self, focus: Focus) -> list[Choice]:
        verb, *region = focus
        if region:
            return self.on_spaces(verb, each(offers.offered(self.view, focus)), focus)
        listed = self.on_spaces(verb, offers.shortlist(self.view, verb), focus)
        are_all = len(listed) == offers.targets(self.view, verb).bit_count()
        return listed if are_all else [*listed, *self.regions(verb)]

    def waits(self) -> list[Choice]:
        """Giving up a hand is for good, so while much is at stake it is not one stray tap away."""
        rests, done = self.starting("rest"), self.starting("done")
        if len(self.view.hand) > 2:
            return self.listed(rests + done, "waits")
        return [*map(self.button, done), *self.listed(rests, "waits")]

    def on_spaces(self, verb: str, spaces: Iterable[Spaces], focus: Focus) -> list[Choice]:
        """Each plays, and leaves the panel on this part of the map."""
        return self.listed((Action(verb, (NAME[space],)) for space in spaces), verb, focus)

    def starting(self, verb: str, *start: str) -> list[Action]:
        return [a for a in self.actions if a.verb == verb and a.words[: len(start)] == start]

    def label(self, action: Action) -> Label:
        return labels.label(self.view, action, self.voice)

    def button(self, action: Action, look: Look = "plain") -> Choice:
        return Choice(replace(self.label(action), button=look), action)

    def listed(self, actions: Iterable[Action], heading: str, focus: Focus = ()) -> list[Choice]:
        return [self.in_list(Choice(self.label(a), a, focus), heading) for a in actions]

    def in_list(self, choice: Choice, heading: str) -> Choice:
        named = self.voice(f"pandemonium-heading.{heading}")
        return replace(choice, label=replace(choice.label, button=None, heading=named))

    def opener(self, focus: Focus, key: str, emoji: str | None, /, **variables: str) -> Choice:
        text = self.voice(f"pandemonium-menu-{key}", **variables)
        return Choice(Label(text, "", emoji, "plain"), focus=focus)
