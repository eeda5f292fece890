"""Pandemonium's words and pictures, behind the contract that every game keeps."""

from collections.abc import Iterable, Sequence
from itertools import groupby
from types import MappingProxyType

from render.menu import Choice, Focus, Label
from render.pandemonium import board, description, hand, labels, learning, prompts, words
from render.pandemonium.menus import Menus
from render.picture import Picture
from render.presenter import Presenter
from render.voice import Voice
from rules.pandemonium.components import CHIPS
from rules.pandemonium.scoring import (
    COLOUR_POINTS,
    COUNTRY_POINTS,
    DEAD_MONK_COST,
    penalty,
)
from rules.pandemonium.state import View
from rules.values import Action, Event, Fact, Outcome


class PandemoniumPresenter(Presenter[View]):
    key = "pandemonium"
    seat_facts = frozenset({"seat", "seats", "victim"})
    named_facts = MappingProxyType(
        dict.fromkeys(("country", "absorbed", "due"), "pandemonium-country")
        | dict.fromkeys(("card", "discarded"), "pandemonium-card")
    )
    topics = learning.TOPICS
    callouts = learning.CALLOUTS
    guide_turn = learning.GUIDE_TURN

    def board(self, view: View, voice: Voice, focus: Focus = ()) -> Picture:
        return board.picture(view, voice, focus)

    def hand(self, view: View, voice: Voice) -> Picture | None:
        return None if view.seat is None else hand.picture(view, voice)

    def board_key(self, view: View, focus: Focus) -> object:
        return board.key(view, focus)

    def hand_key(self, view: View) -> object:
        return view.seat, view.hand, view.used

    def hand_lines(self, view: View, voice: Voice) -> list[str]:
        if view.seat is None:
            return []
        lines = [
            voice(f"pandemonium-hand-{name}", cards=words.cards(pile, voice), count=len(pile))
            for name, pile in (("held", view.hand), ("used", view.used))
            if pile or name == "held"
        ]
        for card in dict.fromkeys(view.hand + view.used):
            if card != "monk":
                name, power = words.card(card, voice), voice(f"pandemonium-card-{card}.power")
                line = voice("pandemonium-hand-power", card=name, power=power)
                lines.append(f"{words.CARD_EMOJI[card]} {line}")
        return lines

    def board_lines(self, view: View, voice: Voice, focus: Focus = ()) -> list[str]:
        return description.lines(view, voice, focus)

    def why(self, view: View, focus: Focus = ()) -> Sequence[str]:
        return learning.why(view, focus)

    def prompt(self, view: View, voice: Voice, focus: Focus = ()) -> str:
        return prompts.prompt(view, voice, focus)

    def situation(self, view: View, voice: Voice) -> str:
        table = view.table
        return voice(
            "pandemonium-situation",
            seat=voice.name(table.turn.seat),
            count=view.hand_sizes[table.turn.seat],
            round=table.round,
            due=voice.all_of(words.country(epidemic.name, voice) for epidemic in table.due),
        )

    def story(self, events: Sequence[Event], voice: Voice, view: View) -> list[str]:
        """Monks placed or removed one after another make one line."""
        lines = []
        for (kind, seat), run in groupby(events, lambda event: (event.kind, event.fact("seat"))):
            if kind in ("placed", "removed"):
                spaces = tuple(event.fact("space") for event in run)
                lines.append(self.tell(Event(kind, (("seat", seat), ("spaces", spaces))), voice))
            else:
                lines += [self.tell(event, voice) for event in run]
        return lines

    def tell(self, event: Event, voice: Voice) -> str:
        facts = dict(event.facts)
        if event.kind in ("placed", "removed") and "space" in facts:
            facts["spaces"] = (facts["space"],)
        variables = self.worded(facts.items(), voice)
        if event.kind == "spread":
            counts = tuple(event.fact(kind) for kind in CHIPS)
            variables |= {"chips": words.chips(counts, voice), "count": sum(counts)}
        return voice(f"pandemonium-event-{event.kind}", **variables)

    def worded(self, facts: Iterable[tuple[str, Fact]], voice: Voice) -> dict[str, str | int]:
        known = dict(facts)
        variables = super().worded(known.items(), voice)
        for name, fact in known.items():
            items = tuple(map(str, fact)) if isinstance(fact, tuple) else (str(fact),)
            if name in ("space", "spaces"):
                variables[name] = voice.all_of(map(str.upper, items))
            elif name == "cards":
                variables[name] = words.cards(items, voice)
            elif name in ("old", "new"):
                variables[name] = words.chips_named(items, voice)
            elif name == "rivals":
                named = (f"`{seat}` ({voice.name(int(seat))})" for seat in items)
                variables[name] = voice.one_of(named)
            if name in ("spaces", "seats"):
                variables["count"] = len(items)
        return variables

    def ending(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        table = view.table
        left = voice.all_of(words.country(epidemic.name, voice) for epidemic in table.epidemics)
        lines = [
            voice(f"pandemonium-ending-{outcome.reason}"),
            voice("pandemonium-final-penalty", countries=left, penalty=penalty(table)),
        ]
        lines += [
            voice(
                "pandemonium-final-sum",
                seat=voice.name(seat),
                countries=COUNTRY_POINTS * len(tally.countries),
                chips=COLOUR_POINTS * sum(tally.chips[1:]),
                dead=DEAD_MONK_COST * tally.dead,
                penalty=penalty(table),
                score=words.signed(outcome.scores[seat]),
            )
            for seat, tally in enumerate(table.tallies)
        ]
        if not outcome.winners:
            lines.append(voice("pandemonium-final-all-lose"))
        elif outcome.scores.count(max(outcome.scores)) > len(outcome.winners):
            lines.append(voice("pandemonium-final-tie-break"))
        return lines

    def menu(
        self, view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()
    ) -> list[Choice]:
        return Menus(view, actions, voice).under(focus)

    def label(self, view: View, action: Action, voice: Voice) -> Label:
        return labels.label(view, action, voice)
