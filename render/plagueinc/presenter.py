"""Plague Inc. as a `Presenter`."""

from types import MappingProxyType

from render.plagueinc import glossary as glossaries
from render.plagueinc import labels, menus, prompts, text_board, words
from render.plagueinc import measure as measures
from render.plagueinc import story as stories
from render.plagueinc.pictures import board as boards
from render.plagueinc.pictures import closeup as slides
from render.plagueinc.pictures import decision as decisions
from render.plagueinc.pictures import hand as hands
from render.presenter import Presenter
from render.voice import Voice
from rules.errors import RuleError
from rules.plagueinc.view import View


class PlagueIncPresenter(Presenter[View]):
    key = "plagueinc"
    seat_facts = frozenset(stories.SEAT_FACTS)
    named_facts = MappingProxyType({"card": "plagueinc-card", "ability": "plagueinc-ability"})
    takes_aliases = True
    asks_for_orders = True
    topics = glossaries.TOPICS
    callouts = boards.CALLOUTS

    board = staticmethod(boards.picture)
    board_key = staticmethod(boards.key)
    last_board = staticmethod(boards.last_board)
    hand = staticmethod(hands.picture)
    hand_key = staticmethod(hands.key)
    decision = staticmethod(decisions.picture)
    decision_key = staticmethod(decisions.key)
    closeups = staticmethod(slides.closeups)
    closeup = staticmethod(slides.picture)

    board_lines = staticmethod(text_board.board_lines)
    hand_lines = staticmethod(text_board.hand_lines)
    closeup_lines = staticmethod(text_board.closeup_lines)
    glossary = staticmethod(glossaries.glossary)
    glossary_for = staticmethod(glossaries.glossary_for)
    why = staticmethod(glossaries.why)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    story = staticmethod(stories.story)
    tell = staticmethod(stories.tell)
    measure = staticmethod(measures.measure)
    swing = staticmethod(measures.swing)
    ending = staticmethod(stories.ending)
    reason = staticmethod(stories.reason)

    menu = staticmethod(menus.menu)
    label = staticmethod(labels.label)
    vocabulary = staticmethod(words.vocabulary)

    def refusal(self, error: RuleError, voice: Voice) -> str:
        """With no view at hand, a card has the name that the refusal carries, or its usual one."""
        key = f"plagueinc-refusal-{error.rule}"
        if not voice.has(key):
            return super().refusal(error, voice)
        facts = {name: fact for name, fact in error.facts.items() if name != "given_name"}
        variables = self.worded(facts.items(), voice)
        for name, kind in (("place", "place"), ("country", "place"), ("trait", "trait")):
            if name in facts:
                variables[name] = words.usual_name(kind, str(facts[name]), voice)
        if given := error.facts.get("given_name"):
            variables["country" if "country" in facts else "trait"] = str(given)
        if "card" in facts:
            variables["effect"] = voice(f"plagueinc-card-{facts['card']}.text")
        return voice(key, **variables)
