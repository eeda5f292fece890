"""Plague Inc. as a `Presenter`."""

from collections.abc import Sequence
from types import MappingProxyType

from render.menu import Choice, Focus, Label
from render.picture import Picture
from render.plagueinc import board, glossary, hand, labels, menus, names, prompts, readout, story
from render.presenter import Presenter, Topic
from render.voice import Voice
from rules.errors import RuleError
from rules.plagueinc.state import View
from rules.values import Action, Event, Outcome


class PlagueIncPresenter(Presenter[View]):
    key = "plagueinc"
    seat_facts = frozenset({"seat", "owner"})
    named_facts = MappingProxyType(
        dict.fromkeys(("country", "origin", "place"), "plagueinc-place")
        | dict.fromkeys(("trait", "traits", "old"), "plagueinc-trait")
        | {"card": "plagueinc-card", "ability": "plagueinc-ability"}
    )
    takes_aliases = True
    asks_for_orders = True
    topics = glossary.TOPICS
    callouts = board.CALLOUTS

    def board(self, view: View, voice: Voice, focus: Focus = ()) -> Picture:
        return board.picture(view, voice, focus)

    def hand(self, view: View, voice: Voice) -> Picture | None:
        return None if view.seat is None else hand.picture(view, voice)

    def board_key(self, view: View, focus: Focus) -> object:
        return board.key(view, focus)

    def hand_key(self, view: View) -> object:
        return None if view.seat is None else hand.key(view)

    def hand_lines(self, view: View, voice: Voice) -> list[str]:
        return [] if view.seat is None else hand.lines(view, voice)

    def board_lines(self, view: View, voice: Voice, focus: Focus = ()) -> list[str]:
        return readout.lines(view.world, voice)

    def glossary(self, voice: Voice) -> dict[str, Topic]:
        return super().glossary(voice) | glossary.components(voice)

    def why(self, view: View, focus: Focus = ()) -> Sequence[str]:
        return glossary.why(view, focus)

    def prompt(self, view: View, voice: Voice, focus: Focus = ()) -> str:
        return prompts.prompt(view, voice, focus)

    def situation(self, view: View, voice: Voice) -> str:
        return prompts.situation(view.world, voice)

    def story(self, events: Sequence[Event], voice: Voice, view: View) -> list[str]:
        return story.story(events, voice, self.worded)

    def tell(self, event: Event, voice: Voice) -> str:
        return "".join(story.story([event], voice, self.worded))

    def ending(self, view: View, outcome: Outcome, voice: Voice) -> list[str]:
        return [*super().ending(view, outcome, voice), *story.sums(view.world, voice)]

    def refusal(self, error: RuleError, voice: Voice) -> str:
        if error.rule != "target":
            return super().refusal(error, voice)
        effect = names.effect(voice, str(error.facts["card"]))
        facts = self.worded(error.facts.items(), voice)
        return voice("plagueinc-refusal-target", effect=effect, **facts)

    def menu(
        self, view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()
    ) -> list[Choice]:
        return menus.menu(view, actions, voice, focus)

    def label(self, view: View, action: Action, voice: Voice) -> Label:
        return labels.label(view, action, voice)
