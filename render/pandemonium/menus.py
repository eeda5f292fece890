"""Lays the choices out for a phone: the places that matter first, and the rest behind groups."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Literal

from render.menu import LONGEST_LABEL, MENU_SIZE, Choice, Focus, Label
from render.pandemonium import labels, words
from render.pandemonium.sites import REGIONS, Site, current, doomed, footholds, site_named, sites
from render.voice import Voice
from rules.pandemonium.grid import Spaces, names
from rules.pandemonium.state import View
from rules.values import Action

Look = Literal["main", "plain", "danger"] | None

_MOST_GAP_BUTTONS = 9
_SPECIALS = ("inquisitor", "alchemist", "soldier")


class Menus:
    def __init__(self, view: View, actions: Sequence[Action], voice: Voice) -> None:
        self.view, self.table, self.voice = view, view.table, voice
        self.actions = actions

    def under(self, focus: Focus) -> list[Choice]:
        """A focus that no longer leads anywhere shows the first menu."""
        return self._submenu(current(self.table, focus)) or self._first()

    def _first(self) -> list[Choice]:
        if self.table.turn.stage == "cards":
            return self._cards()
        if self.table.turn.chips_left:
            return self._chips()
        return [*self._monks("soldier"), *self._endings()]

    def _submenu(self, focus: Focus) -> list[Choice]:
        match focus:
            case ("wall", name):
                site = site_named(self.table, name)
                return self._wall(site) if site else []
            case ("map",):
                return self._regions()
            case ("map", region) if region in REGIONS:
                return self._plays(self._placing(self._empty(REGIONS[region])))
            case ("lists", "countries" | "characters" as which):
                found = self._starting("chip") + self._starting("unchip")
                wanted = which == "characters"
                return self._plays(a for a in found if a.words[0].isdigit() == wanted)
            case ("remove" | "soldier" as verb,):
                return self._monks(verb)
            case ("take",):
                return self._characters()
            case ("take", _, *_):
                return self._payments(focus)
            case ("alchemist",) if len(self._starting("alchemist")) > MENU_SIZE:
                found = self._starting("alchemist")
                return [self._alchemy(name) for name in dict.fromkeys(a.words[0] for a in found)]
            case ("eradicate" | "inquisitor" | "alchemist" | "rest", *_):
                return self._plays(self._starting(*focus))
        return []

    # Choosing an action

    def _cards(self) -> list[Choice]:
        choices = [choice for site in sites(self.table) for choice in self._eradication(site)]
        uses = self._starting("use")
        # A pair of monks is the usual move, so it leads.
        for action in sorted(uses, key=lambda use: use.words != ("monk", "monk")):
            choices.append(self._play(action, "plain" if action.words[0] == "monk" else None))
        choices.append(self._group(("take",), "take", "🃏", "plain"))
        for verb in _SPECIALS:
            if self._starting(verb):
                choices.append(self._group((verb,), verb, words.CARD_EMOJI[verb]))
        rests = self._starting("rest")
        choices += self._plays(rests) if len(rests) == 1 else [self._group(("rest",), "rest", "💤")]
        return [*choices, *self._done()]

    def _eradication(self, site: Site) -> list[Choice]:
        ways = self._starting("eradicate", site.name) + self._starting("bishop", site.name)
        if len(ways) <= 1:
            return self._plays(ways, "main")
        first = self._play(ways[0], "main").label
        return [Choice(replace(first, text=first.text + "…"), focus=("eradicate", site.name))]

    def _characters(self) -> list[Choice]:
        choices = []
        for cost, (card, _) in enumerate(self.table.characters, start=1):
            ways = self._starting("take", str(cost))
            name, power = words.card(card, self.voice), self.voice(f"pandemonium-card-{card}.power")
            if len(ways) == 1:
                paid = words.card(ways[0].words[1], self.voice)
                text = self.voice(
                    "pandemonium-menu-character-paid", card=name, count=cost, discarded=paid
                )
                choices.append(Choice(Label(text, power, words.CARD_EMOJI[card]), ways[0]))
            elif ways:
                text = self.voice("pandemonium-menu-character", card=name, count=cost)
                label = Label(text, power, words.CARD_EMOJI[card])
                choices.append(Choice(label, focus=("take", str(cost))))
        return choices

    def _payments(self, focus: Focus) -> list[Choice]:
        """Every way to pay if they fit one menu, and otherwise the discard first."""
        ways = self._starting(*focus)
        if len(ways) <= MENU_SIZE:
            return [
                Choice(Label(labels.price(way.words[1], way.words[2:], self.voice)), way)
                for way in ways
            ]
        return [
            self._group((*focus, card), "discard", None, card=words.card(card, self.voice))
            for card in dict.fromkeys(way.words[1] for way in ways)
        ]

    def _alchemy(self, name: str) -> Choice:
        country = words.country(name, self.voice)
        return self._group(("alchemist", name), "alchemy", "⚗️", country=country)

    # Spending chips

    def _chips(self) -> list[Choice]:
        """A button zooms on each epidemic, and the list has the gaps, nearest to done first."""
        walls = [self._wall_button(site) for site in sites(self.table) if self._spots(site)]
        by_need = sorted(sites(self.table), key=lambda site: site.gaps.bit_count())
        gaps = dict.fromkeys(action for site in by_need for action in self._placing(site.gaps))
        others = [
            self._group(("lists", "countries"), "countries", "📜"),
            self._group(("lists", "characters"), "characters", "🃏"),
        ]
        if self._starting("remove"):
            others.append(self._group(("remove",), "remove", "↩️"))
        return [*walls, *self._elsewhere(), *self._endings(), *others, *self._plays(gaps)]

    def _wall_button(self, site: Site) -> Choice:
        country = words.country(site.name, self.voice)
        if site.blockade:
            ours = "yes" if self.view.seat in site.blockade.controllers else "no"
            text = self.voice("pandemonium-menu-contest", country=country, ours=ours)
        else:
            text = self.voice("pandemonium-menu-wall", country=country, count=site.gaps.bit_count())
        return Choice(
            Label(text, "", "⚠️" if site.due else "🧱", "plain"), focus=("wall", site.name)
        )

    def _wall(self, site: Site) -> list[Choice]:
        spots = [*self._placing(site.gaps), *self._placing(self._spots(site) & ~site.gaps)]
        if not spots:
            return []
        choices = self._plays(spots)
        if len(spots) <= _MOST_GAP_BUTTONS:
            for index, choice in enumerate(choices):
                label = replace(choice.label, text=spots[index].words[0].upper(), button="main")
                choices[index] = replace(choice, label=label)
        return [*choices, *self._elsewhere()]

    def _spots(self, site: Site) -> Spaces:
        return site.gaps | site.outer_gaps | footholds(self.table, site)

    def _elsewhere(self) -> list[Choice]:
        return [self._group(("map",), "map", "🗺️", "plain")] if self._starting("place") else []

    def _regions(self) -> list[Choice]:
        choices = []
        for region, spaces in REGIONS.items():
            if empty := self._empty(spaces):
                detail = " ".join(names(empty)).upper()[:LONGEST_LABEL]
                label = Label(self.voice(f"pandemonium-region-{region}"), detail)
                choices.append(Choice(label, focus=("map", region)))
        return choices

    def _monks(self, verb: str) -> list[Choice]:
        """Those that count come first: to remove, the doomed; to replace, the ones in a wall."""
        walls = (site.blockade.wall for site in sites(self.table) if site.blockade)
        pressing = [doomed(self.table)] if verb == "remove" else walls
        first = {name for spaces in pressing for name in names(spaces)}
        return self._plays(sorted(self._starting(verb), key=lambda a: a.words[0] not in first))

    def _endings(self) -> list[Choice]:
        spent = self.table.turn.stage == "acted"
        return [*self._plays(self._starting("end"), "main" if spent else "plain"), *self._done()]

    def _done(self) -> list[Choice]:
        """It cannot be undone, so while much is at stake it is not one stray tap away."""
        return self._plays(self._starting("done"), "plain" if len(self.view.hand) <= 2 else None)

    # Parts

    def _empty(self, spaces: Spaces) -> Spaces:
        return spaces & ~(self.table.all_monks | self.table.infected)

    def _placing(self, spaces: Spaces) -> list[Action]:
        return [Action("place", (name,)) for name in names(spaces)]

    def _starting(self, verb: str, *start: str) -> list[Action]:
        return [a for a in self.actions if a.verb == verb and a.words[: len(start)] == start]

    def _play(self, action: Action, look: Look = None) -> Choice:
        return Choice(replace(labels.label(self.view, action, self.voice), button=look), action)

    def _plays(self, actions: Iterable[Action], look: Look = None) -> list[Choice]:
        return [self._play(action, look) for action in actions]

    def _group(
        self, focus: Focus, key: str, emoji: str | None, look: Look = None, /, **variables: str
    ) -> Choice:
        text = self.voice(f"pandemonium-menu-{key}", **variables)
        has_detail = self.voice.has(f"pandemonium-menu-{key}.detail")
        detail = self.voice(f"pandemonium-menu-{key}.detail") if has_detail else ""
        return Choice(Label(text, detail, emoji, look), focus=focus)
