"""Of Popes & Plagues behind the contract that every presenter keeps."""

from types import MappingProxyType

from render.popes import glossary as glossaries
from render.popes import labels, menus, plans, prompts, text_board, words
from render.popes import measure as measures
from render.popes import story as stories
from render.popes.pictures import board as boards
from render.popes.pictures import decision as decisions
from render.popes.pictures import hand as hands
from render.presenter import Presenter
from render.voice import Voice
from rules.popes.view import View
from rules.values import Event


class PopesPresenter(Presenter[View]):
    key = "popes"
    seat_facts = words.SEAT_FACTS
    named_facts = MappingProxyType(dict.fromkeys(words.CARD_FACTS, "popes-card"))
    topics = glossaries.TOPICS
    callouts = boards.CALLOUTS
    guide_turn = 4

    board = staticmethod(boards.picture)
    board_key = staticmethod(boards.key)
    last_board = staticmethod(boards.last_board)
    hand = staticmethod(hands.picture)
    hand_key = staticmethod(hands.key)
    decision = staticmethod(decisions.picture)
    decision_key = staticmethod(decisions.key)

    board_lines = staticmethod(text_board.board_lines)
    hand_lines = staticmethod(text_board.hand_lines)
    glossary = staticmethod(glossaries.glossary)
    glossary_for = staticmethod(glossaries.glossary_for)
    why = staticmethod(glossaries.why)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    story = staticmethod(stories.story)
    tell = staticmethod(stories.tell)
    measure = staticmethod(measures.measure)
    swing = staticmethod(measures.swing)

    menu = staticmethod(menus.menu)
    label = staticmethod(labels.label)
    planned = staticmethod(plans.planned)
    vocabulary = staticmethod(words.vocabulary)

    def reason(self, view: View, reason: Event, voice: Voice) -> str:
        sentences = [super().reason(view, reason, voice)]
        if (copies := reason.fact("copies", 1)) > 1:
            sentences.append(voice("popes-reason-copies", copies=copies))
        return voice.sentences(sentences)
