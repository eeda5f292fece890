"""The panel's choices: first a card, and then a town, with what would happen to it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from render.menu import Choice, Focus, Label
from render.popes.story import EMOJI
from render.voice import SEAT_MARKS, Voice
from rules.popes import dice, war
from rules.popes.cards import CARDS
from rules.popes.responses import SHIFTS
from rules.popes.view import PopesView
from rules.values import Action, Seat


@dataclass(frozen=True)
class Menus:
    view: PopesView
    voice: Voice

    def choices(self, actions: Sequence[Action], focus: Focus) -> list[Choice]:
        if focus:
            under = [action for action in actions if _group(action) == focus]
            choices = [Choice(self._within_group(action), action) for action in under]
        else:
            entries = dict.fromkeys(_group(action) or action for action in actions)
            choices = [
                Choice(self.label(entry), entry)
                if isinstance(entry, Action)
                else Choice(self._group_label(entry), focus=entry)
                for entry in entries
            ]
        # Harming one's own town is legal, but should not be the first button under the thumb.
        return sorted(choices, key=lambda choice: choice.label.button == "danger")

    def label(self, action: Action) -> Label:
        voice, board = self.voice, self.view.board
        match action:
            case ("play", (card, target)):
                aim = self._aim(card, int(target))
                text = voice("popes-choice-play-on", card=self._name(card), target=aim.text)
                return Label(text, self._effect(card), EMOJI[card])
            case ("play", (card,)):
                text = voice("popes-choice-play", card=self._name(card))
                return Label(text, self._effect(card), EMOJI[card], "main")
            case ("discard", (card,)):
                text = voice("popes-choice-discard", card=self._name(card))
                return Label(text, emoji=EMOJI[card], button="plain")
            case ("build" | "destroy" as verb, (name,)):
                text = voice(f"popes-choice-{verb}", improvement=self._name(name))
                return Label(text, self._effect(name), EMOJI[name])
            case ("enemy", (enemy,)):
                town = board.towns[int(enemy)]
                text = voice(
                    "popes-choice-enemy",
                    name=voice.name(int(enemy)),
                    population=town.population,
                    strength=town.strength,
                )
                return Label(text, emoji=SEAT_MARKS[int(enemy)], button="main")
            case ("move", (source, target)):
                aim = self._aim("pestilence", int(target))
                origin = self._town(int(source))
                return Label(voice("popes-choice-move", source=origin, target=aim.text))
            case ("inquisition" | "ship" as card, (target,)):
                aim = self._aim(card, int(target))
                return replace(aim, text=voice(f"popes-choice-{card}", target=aim.text))
            case ("keep", _):
                return Label(voice("popes-choice-keep", step=board.agenda[0].kind), button="plain")
            case ("roll", _):
                return Label(voice("popes-choice-roll"), emoji="🎲", button="main")
        return self._answer(action)

    def _answer(self, action: Action) -> Label:
        voice, board = self.voice, self.view.board
        match action:
            case ("indulgence", _) if board.conflict:
                text = voice("popes-choice-indulgence", card=self._name(board.conflict.card))
            case ("advantage", ("even" | "odd" as result,)):
                text = voice("popes-choice-declare", result=result)
            case ("advantage", (direction, *side)):
                shifted = self._shifted(SHIFTS[direction], int(side[0]) if side else None)
                text = voice("popes-choice-shift", direction=direction, target=shifted)
            case _ if board.conflict:
                return Label(voice("popes-choice-pass"), button="plain")
            case _:
                text = voice("popes-choice-pass-roll", target=self._shifted(0, None))
                return Label(text, button="plain")
        return Label(text, emoji=EMOJI[action.verb], button="main")

    def _shifted(self, shift: int, side: Seat | None) -> str:
        """How the roll on the table would come out."""
        roll, towns = self.view.board.roll, self.view.board.towns
        assert roll
        if side is not None:
            totals = dict(zip(roll.seats, war.totals(roll, towns), strict=True))
            own, (other,) = totals.pop(side) + shift, totals.values()
            return self.voice("popes-choice-totals", town=self._town(side), own=own, other=other)
        (seat,) = roll.seats
        change = dice.population_change(roll, towns[seat], shift)
        if roll.kind == "inquisition" and not change:
            return self.voice("popes-choice-cleared", town=self._town(seat))
        return self._change(seat, change)

    def _within_group(self, action: Action) -> Label:
        match action:
            case ("play", (card, target)):
                return self._aim(card, int(target))
            case ("move", (_, target)):
                return self._aim("pestilence", int(target))
        return self.label(action)

    def _group_label(self, focus: Focus) -> Label:
        match focus:
            case ("play", card):
                text = self.voice("popes-choice-card", card=self._name(card))
                return Label(text, emoji=EMOJI[card], button="main")
            case ("move", source):
                text = self.voice("popes-choice-move-menu", name=self._town(int(source)))
                return Label(text, emoji=SEAT_MARKS[int(source)], button="main")
        emoji = "🏗️" if focus == ("build",) else "🗑️"
        return Label(self.voice(f"popes-choice-{focus[0]}-menu"), emoji=emoji, button="plain")

    def _aim(self, name: str, target: Seat) -> Label:
        card, own = CARDS[name], target == self.view.seat
        if card.kind == "war" or name == "inquisition":
            population = self.view.board.towns[target].population
            text = self.voice(
                "popes-choice-standing", town=self._town(target), population=population
            )
        elif card.kind == "gift":
            text = self._change(target, card.amount)
        else:
            text = self._change(target, 0 if card.takes and own else -card.amount)
        look: Literal["main", "danger"] = "main" if own == (card.kind == "gift") else "danger"
        return Label(text, emoji=SEAT_MARKS[target], button=look)

    def _change(self, seat: Seat, change: int) -> str:
        before = self.view.board.towns[seat].population
        after = max(0, before + change)
        return self.voice("popes-choice-change", town=self._town(seat), before=before, after=after)

    def _town(self, seat: Seat) -> str:
        own = "yes" if seat == self.view.seat else "no"
        return self.voice("popes-choice-town", own=own, name=self.voice.name(seat))

    def _name(self, card: str) -> str:
        return self.voice(f"popes-card-{card}")

    def _effect(self, card: str) -> str:
        return self.voice(f"popes-card-{card}.effect")


def _group(action: Action) -> Focus:
    if action.verb in ("play", "move"):
        return (action.verb, action.words[0])
    return (action.verb,) if action.verb in ("build", "discard") else ()
