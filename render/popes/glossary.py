"""What `/rules` looks up, and which of it lies behind each prompt."""

from render.menu import Focus
from render.popes import forecasts, words
from render.presenter import Topic, terms
from render.voice import Voice
from rules.popes.box import Components, house_box
from rules.popes.versions import LATEST
from rules.popes.view import View

TOPICS = (
    *("turn", "winning", "prosperity", "plague", "doubles", "double-ones", "moving"),
    *("improvements", "destroying", "targets", "discards", "war", "lone-war", "answers"),
    *("orders", "elimination", "badges", "round-limit", "house-values"),
)

_BEHIND_STEP = {
    "act": ("turn", "improvements", "winning"),
    "enemy": ("war",),
    "destroy": ("destroying", "improvements"),
    "pestilence": ("moving", "doubles", "pestilence"),
    "one-pestilence": ("moving", "migration", "pestilence"),
    "inquisition": ("inquisition",),
    "escape": ("inquisition",),
    "ship": ("ship", "plague"),
    "indulgence": ("indulgence", "answers", "orders"),
    "advantage": ("advantage", "answers", "orders"),
    "declare": ("lone-war", "advantage", "answers"),
}


def glossary(voice: Voice) -> dict[str, Topic]:
    return _glossary(LATEST, house_box(), voice)


def glossary_for(view: View, voice: Voice) -> dict[str, Topic]:
    return _glossary(view.rules, view.box, voice)


def _glossary(rules: int, box: Components, voice: Voice) -> dict[str, Topic]:
    whose = "house" if box == house_box() else "own"
    cards = {card: _card_topic(rules, box, card, voice) for card in box.faces}
    return terms("popes", TOPICS, voice, rules=rules, box=whose) | cards


def _card_topic(rules: int, box: Components, card: str, voice: Voice) -> Topic:
    effect = words.effect(box, card, voice)
    lines = [voice("popes-entry-card", effect=effect, count=box.faces[card].count)]
    if voice.has(rulings := f"popes-entry-{card}"):
        lines.append(voice(rulings, rules=rules))
    return Topic(words.name(card, voice), "\n".join(lines))


def why(view: View, focus: Focus = ()) -> tuple[str, ...]:
    board = view.board
    if card := forecasts.chosen_card(view, focus):
        face = view.box.faces[card]
        if face.kind == "war":
            return card, "war" if len(board.living) > 2 else "lone-war"
        applies = {card: True, "targets": face.needs_target, "destroying": face.destroys}
        return tuple(topic for topic in applies if applies[topic])
    if focus == ("discard",):
        return ("discards",)
    step = board.agenda[0].kind
    if step == "roll":
        return "plague" if board.plague else "prosperity", "turn", "doubles"
    if step == "advantage" and board.conflict:
        return "advantage", "war", "answers"
    return _BEHIND_STEP[step]
