"""What the awaited player is deciding, in three lines of a phone."""

from render.menu import Focus
from render.popes import forecasts, words
from render.voice import Voice
from rules.popes import legal, versions
from rules.popes.state import WINDOWS
from rules.popes.view import View

_QUOTED_CARDS = {
    "pestilence": "pestilence",
    "one-pestilence": "pestilence",
    "inquisition": "inquisition",
    "escape": "inquisition",
    "ship": "ship",
    "advantage": "advantage",
}
"""By step, the card whose numbers its prompt quotes."""


def prompt(view: View, voice: Voice, focus: Focus = ()) -> str:
    board = view.board
    task, conflict = board.agenda[0], board.conflict
    if card := forecasts.chosen_card(view, focus):
        return _card_prompt(view, card, voice)
    if (source := forecasts.chosen_source(view, focus)) is not None:
        loss = view.box.cards.pestilence.loss
        return voice("popes-prompt-move", seat=voice.name(source), loss=loss)
    if task.kind == "act" and focus == ("discard",):
        return voice("popes-prompt-discard")
    if task.kind in WINDOWS and not forecasts.can_answer(view):
        return voice("popes-prompt-nothing")
    variables: dict[str, str | int] = {
        "phase": "plague" if board.plague else "prosperity",
        "seat": voice.name(task.seat if task.victim is None else task.victim),
    }
    if conflict:
        variables |= words.numbers(view.box, conflict.card)
        variables["card"] = words.name(conflict.card, voice)
        variables["seats"] = voice.all_of(map(voice.name, conflict.sides))
    if task.kind in _QUOTED_CARDS:
        variables |= words.numbers(view.box, _QUOTED_CARDS[task.kind])
    return voice(f"popes-prompt-{_question(view)}", **variables)


def _question(view: View) -> str:
    board = view.board
    step, *later = (task.kind for task in board.agenda)
    if step == "act":
        return _turn_question(view)
    if step == "pestilence" and "double-ones" in later:
        return "double-ones"
    if step == "declare" and board.conflict and board.conflict.declared:
        return "undeclare"
    if step == "advantage" and board.conflict:
        return "advantage-war"
    return "advantage-own" if step == "advantage" and board.agenda[0].seat == view.seat else step


def _turn_question(view: View) -> str:
    """It offers only what can be done."""
    verbs = {action.verb for action in legal.actions(view.board, view.board.agenda[0], view.hand)}
    if "play" in verbs:
        return "act" if "build" in verbs else "act-no-building"
    return "act-no-card" if "build" in verbs else "act-only-discard"


def _card_prompt(view: View, card: str, voice: Voice) -> str:
    face = view.box.faces[card]
    may_be_given = face.kind == "knights" and versions.knights_may_be_given(view.rules)
    return voice(
        "popes-prompt-card",
        card=words.name(card, voice),
        effect=words.effect(view.box, card, voice),
        aimed="yes" if face.needs_target or may_be_given else "no",
    )


def situation(view: View, voice: Voice) -> str:
    task = view.board.agenda[0]
    target = "" if task.victim is None else voice.name(task.victim)
    return voice("popes-situation", step=task.kind, seat=voice.name(task.seat), target=target)
