"""Pathogen as a `Presenter`."""

from render.pathogen import glossary, labels, menus, prompts, story, text_board, words
from render.pathogen import measure as measures
from render.pathogen.pictures import board, decision
from render.presenter import Presenter
from render.voice import Voice
from rules.pathogen.view import View


class PathogenPresenter(Presenter[View]):
    key = "pathogen"
    named_facts = words.NAMED_FACTS
    topics = glossary.TOPICS
    callouts = board.CALLOUTS

    board_key = staticmethod(board.key)
    last_board = staticmethod(board.last_board)
    decision_key = staticmethod(decision.key)
    decision = staticmethod(decision.picture)
    board = staticmethod(board.picture)
    board_lines = staticmethod(text_board.board_lines)
    why = staticmethod(glossary.why)
    glossary_for = staticmethod(glossary.glossary_for)
    vocabulary = staticmethod(words.vocabulary)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    tell = staticmethod(story.tell)
    measure = staticmethod(measures.measure)
    swing = staticmethod(measures.swing)
    ending = staticmethod(story.ending)
    whole_turn = staticmethod(story.whole_turn)
    story = staticmethod(story.story)
    menu = staticmethod(menus.menu)
    label = staticmethod(labels.label)

    def score(self, score: int, voice: Voice) -> str:
        return ""
