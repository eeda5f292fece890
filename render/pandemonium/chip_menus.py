"""The menus in which monk chips are spent, and the turn is ended."""

from dataclasses import replace

from render.menu import LONGEST_LABEL, Choice, Focus, Label
from render.pandemonium import labels, offers, words
from render.pandemonium.menu_parts import Look, MenuParts
from render.pandemonium.sites import Site, site_named, sites
from render.voice import SEAT_MARKS
from rules.pandemonium.grid import NAME, Spaces, each

_MOST_SPACE_BUTTONS = 7
_LONGEST_NAMES = 40


class ChipMenus(MenuParts):
    def under(self, focus: Focus) -> list[Choice]:
        return [*self._spending(focus), *self._endings()]

    def _spending(self, focus: Focus) -> list[Choice]:
        turn = self.table.turn
        match focus:
            case ("wall", name) if site := site_named(self.view, name):
                return self._wall(site)
            case ("place",):
                return [*self.regions("place"), *self._withdrawal()]
            case ("place", _):
                return self.on_spaces("place", each(offers.offered(self.view, focus)), focus)
            case ("remove" | "soldier", *_):
                return self.monks(focus)
        if focus == ("lists",) or not turn.may_spend_on("map"):
            return self._lists()
        if not turn.chips_left:
            return []
        walls = [self._wall_button(s) for s in sites(self.view) if offers.spots(self.view, s)]
        reorder = [] if turn.destination else [self.opener(("lists",), "lists", "📜")]
        return [*walls, *(self._elsewhere() or self._withdrawal()), *reorder]

    def _wall_button(self, site: Site) -> Choice:
        """Its mark is that of the controller, or of whoever would be once the gaps are filled."""
        assert site.closed is not None
        seats = site.closed.controllers
        mark = SEAT_MARKS[self.table.turn.seat if self.view.seat in seats else seats[0]]
        country = words.country(self.view, site.name, self.voice)
        text = self.voice("pandemonium-menu-wall", country=country, count=site.gaps.bit_count())
        control = words.control(site.closed, self.voice, if_closed=not site.blockade)
        label = Label(text, words.shortened(control, LONGEST_LABEL), mark, "plain")
        return Choice(label, focus=("wall", site.name))

    def _wall(self, site: Site) -> list[Choice]:
        spots, focus = offers.spots(self.view, site), ("wall", site.name)
        choices = self.on_spaces("place", spots, focus)
        if len(spots) <= _MOST_SPACE_BUTTONS:
            choices = [
                replace(choice, label=self._space_button(choice.label, space, site))
                for choice, space in zip(choices, spots, strict=True)
            ]
        return [*choices, *self._elsewhere()]

    def _space_button(self, label: Label, space: Spaces, site: Site) -> Label:
        """It says so if this monk would close a wall for somebody else."""
        text = NAME[space].upper()
        for closed, walled in labels.closings(self.view, space):
            if closed == site and self.view.seat not in walled.controllers:
                seats = words.shortened(
                    words.players(walled.controllers, self.voice), _LONGEST_NAMES
                )
                text = self.voice("pandemonium-menu-gift", space=text, seats=seats)
                return replace(label, text=text, button="plain", heading="")
        look: Look = "plain" if site.gaps and not space & site.gaps else "main"
        emoji = label.emoji if label.emoji == "🪦" else None
        return replace(label, text=text, emoji=emoji, button=look, heading="")

    def _elsewhere(self) -> list[Choice]:
        return [self.opener(("place",), "place", "🗺️")] if self.starting("place") else []

    def _withdrawal(self) -> list[Choice]:
        return [self.opener(("remove",), "remove", "↩️")] if self.starting("remove") else []

    def _lists(self) -> list[Choice]:
        found = self.starting("chip") + self.starting("unchip")
        countries = [action for action in found if not action.words[0].isdigit()]
        characters = [action for action in found if action not in countries]
        return [
            *self.listed(countries, "country-list", ("lists",)),
            *self.listed(characters, "character-list", ("lists",)),
        ]

    def _endings(self) -> list[Choice]:
        look: Look = "main" if self.table.turn.stage == "acted" else "plain"
        return [*(self.button(end, look) for end in self.starting("end")), *self.waits()]
