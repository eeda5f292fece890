"""The pictures and words of Of Popes & Plagues."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from render.menu import Choice, Focus, Label
from render.picture import Picture
from render.popes import alt, glossary, prompts, story
from render.popes.board import draw_board
from render.popes.cards import draw_hand
from render.popes.menus import Menus
from render.presenter import Presenter, Topic
from render.voice import Voice
from rules.popes.view import PopesView
from rules.values import Action, Event

__all__ = ["PopesPresenter"]


class PopesPresenter(Presenter[PopesView]):
    key = "popes"
    seat_facts = frozenset({"seat", "target", "source"})
    named_facts = MappingProxyType(
        dict.fromkeys(("card", "cards", "improvement", "improvements"), "popes-card")
    )
    topics = glossary.TOPICS
    callouts = MappingProxyType(
        {
            "phase": (550, 88),
            "turn": (720, 70),
            "population": (856, 198),
            "badges": (212, 482),
            "hand": (922, 482),
            "roll": (68, 1004),
            "card": (826, 1004),
            "key": (540, 1196),
        }
    )
    guide_turn = 4

    def board(self, view: PopesView, voice: Voice, focus: Focus = ()) -> Picture:
        return draw_board(view, voice)

    def hand(self, view: PopesView, voice: Voice) -> Picture | None:
        return draw_hand(view, voice) if view.hand else None

    def board_key(self, view: PopesView, focus: Focus) -> object:
        return view.board, view.hand_sizes, view.pile_size

    def hand_key(self, view: PopesView) -> object:
        board = view.board
        town = None if view.seat is None else board.towns[view.seat]
        return view.seat, view.hand, board.plague, town and town.population

    def hand_lines(self, view: PopesView, voice: Voice) -> list[str]:
        return [
            voice(
                "popes-hand-line",
                emoji=story.EMOJI[card],
                card=voice(f"popes-card-{card}"),
                count=count,
                effect=voice(f"popes-card-{card}.effect"),
            )
            for card, count in Counter(view.hand).items()
        ]

    def board_lines(self, view: PopesView, voice: Voice, focus: Focus = ()) -> list[str]:
        return alt.in_words(view, voice)

    def glossary(self, voice: Voice) -> dict[str, Topic]:
        return super().glossary(voice) | glossary.card_topics(voice)

    def why(self, view: PopesView, focus: Focus = ()) -> Sequence[str]:
        return glossary.why(view.board, focus)

    def prompt(self, view: PopesView, voice: Voice, focus: Focus = ()) -> str:
        return prompts.prompt(view, voice, focus)

    def situation(self, view: PopesView, voice: Voice) -> str:
        task = view.board.agenda[0]
        facts = {"step": task.kind, "seat": task.seat, "target": task.victim}
        return voice("popes-situation", **self.worded(facts.items(), voice))

    def tell(self, event: Event, voice: Voice) -> str:
        variables = self.worded(event.facts, voice) | story.extras(event, voice)
        return voice(f"popes-event-{event.kind}", **variables)

    def menu(
        self, view: PopesView, actions: Sequence[Action], voice: Voice, focus: Focus = ()
    ) -> list[Choice]:
        return Menus(view, voice).choices(actions, focus)

    def label(self, view: PopesView, action: Action, voice: Voice) -> Label:
        return Menus(view, voice).label(action)
