"""The menus in which a turn's action is chosen."""

from dataclasses import replace

from render.menu import MENU_SIZE, Choice, Focus, Label
from render.pandemonium import labels, words
from render.pandemonium.menu_parts import MenuParts
from render.pandemonium.sites import sites
from rules.pandemonium.cards import MONK

_MOST_ERADICATION_BUTTONS = 3
_SPECIALS = ("inquisitor", "alchemist", "soldier")


class CardMenus(MenuParts):
    def under(self, focus: Focus) -> list[Choice]:
        match focus:
            case ("take",):
                return self._characters()
            case ("take", *_):
                return self._payments(focus)
            case ("eradicate", name):
                return self._cures(name)
            case ("inquisitor", *_):
                return self.listed(self.starting("inquisitor"), "rivals")
            case ("alchemist", *_):
                return self._swaps(focus)
            case ("soldier", *_):
                return self.monks(focus)
        return [*self._eradications(), *self._openings(), *self.waits()]

    def _openings(self) -> list[Choice]:
        uses = self.starting("use")
        # A pair of Monks is the usual move, so it leads.
        monks = [use for use in reversed(uses) if use.words[0] == MONK]
        pairs = [use for use in uses if use not in monks]
        choices = [self.button(use) for use in monks]
        takes = self.starting("take")
        if len(self.view.hand) == 1:
            # The last card buys only the top character, so there is nothing more to choose.
            choices += map(self.button, takes)
        elif takes:
            choices.append(self.opener(("take",), "take", "🃏"))
        for verb in _SPECIALS:
            if self.starting(verb):
                name = words.card(verb, self.voice)
                label = Label(f"{name}…", "", words.CARD_EMOJI[verb], "plain")
                choices.append(Choice(label, focus=(verb,)))
        return [*choices, *self.listed(pairs, "pairs")]

    def _eradications(self) -> list[Choice]:
        choices = []
        for site in sites(self.view):
            ways = self.starting("eradicate", site.name) + self.starting("bishop", site.name)
            if len(ways) == 1:
                choices.append(self.button(ways[0], "main"))
            elif ways:
                text = self.label(ways[0]).text + "…"
                choices.append(
                    Choice(Label(text, "", "🔥", "main"), focus=("eradicate", site.name))
                )
        if len(choices) <= _MOST_ERADICATION_BUTTONS:
            return choices
        return [self.in_list(choice, "eradications") for choice in choices]

    def _cures(self, name: str) -> list[Choice]:
        choices = []
        for way in self.starting("eradicate", name):
            text = self.voice(
                "pandemonium-menu-cure",
                country=words.country(self.view, name, self.voice),
                cards=words.cards(way.words[1:], self.voice),
            )
            choices.append(Choice(replace(self.label(way), text=text), way))
        return [self.in_list(choice, "cures") for choice in choices]

    def _characters(self) -> list[Choice]:
        choices = []
        for cost, (card, _) in enumerate(self.table.characters, start=1):
            ways, emoji = self.starting("take", str(cost)), words.CARD_EMOJI[card]
            if len(ways) == 1:
                choices.append(Choice(self.label(ways[0]), ways[0]))
            elif ways:
                name, power = words.card(card, self.voice), words.power(self.view, card, self.voice)
                text = self.voice("pandemonium-menu-character", card=name, count=cost)
                choices.append(Choice(Label(text, power, emoji), focus=("take", str(cost))))
        return [self.in_list(choice, "characters") for choice in choices]

    def _payments(self, focus: Focus) -> list[Choice]:
        """Every way to pay if they fit one list, and otherwise the discard first."""
        ways = self.starting(*focus)
        if len(ways) <= MENU_SIZE:
            prices = (labels.price(way.words[1:] or self.view.hand, self.voice) for way in ways)
            choices = [*map(Choice, map(Label, prices), ways)]
        else:
            discards = dict.fromkeys(way.words[1] for way in ways)
            choices = [
                self.opener((*focus, card), "discard", None, card=words.card(card, self.voice))
                for card in discards
            ]
        return [self.in_list(choice, "payments") for choice in choices]

    def _swaps(self, focus: Focus) -> list[Choice]:
        ways = self.starting(*focus)
        if len(ways) <= MENU_SIZE:
            return self.listed(ways, "swaps")
        choices = []
        for name in dict.fromkeys(way.words[0] for way in ways):
            country = words.country(self.view, name, self.voice)
            choices.append(self.opener((*focus, name), "alchemy", "⚗️", country=country))
        return [self.in_list(choice, "swaps") for choice in choices]
