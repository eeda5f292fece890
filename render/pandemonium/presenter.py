"""Pandemonium's words and pictures, behind the contract that every game keeps."""

from render.pandemonium import glossary, labels, menus, plans, prompts, story, text_board, words
from render.pandemonium import measure as measures
from render.pandemonium.pictures import board, decision, hand
from render.presenter import Presenter
from rules.pandemonium.view import View


class PandemoniumPresenter(Presenter[View]):
    key = "pandemonium"
    seat_facts = frozenset({"seat", "seats", "victim"})
    topics = glossary.TOPICS
    callouts = board.CALLOUTS
    guide_turn = 16

    # A member that shares its module's name comes after the module's other members.

    last_board = staticmethod(board.last_board)
    board_key = staticmethod(board.key)
    board = staticmethod(board.picture)
    hand_key = staticmethod(hand.key)
    hand = staticmethod(hand.picture)
    decision_key = staticmethod(decision.key)
    decision = staticmethod(decision.picture)

    board_lines = staticmethod(text_board.board_lines)
    hand_lines = staticmethod(text_board.hand_lines)
    why = staticmethod(glossary.why)
    glossary_for = staticmethod(glossary.glossary_for)
    glossary = staticmethod(glossary.glossary)
    prompt = staticmethod(prompts.prompt)
    situation = staticmethod(prompts.situation)
    tell = staticmethod(story.tell)
    measure = staticmethod(measures.measure)
    swing = staticmethod(measures.swing)
    reason = staticmethod(story.reason)
    worded = staticmethod(story.worded)
    ending = staticmethod(story.ending)
    story = staticmethod(story.story)

    menu = staticmethod(menus.menu)
    label = staticmethod(labels.label)
    planned = staticmethod(plans.planned)
    vocabulary = staticmethod(words.vocabulary)
