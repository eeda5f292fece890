"""What `/rules` looks up, and which of it lies behind each prompt."""

from render.menu import Focus
from render.presenter import Topic
from render.voice import Voice
from rules.popes.cards import CARDS, IMPROVEMENTS
from rules.popes.state import Board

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


def card_topics(voice: Voice) -> dict[str, Topic]:
    topics = {}
    for name, count in ({name: card.count for name, card in CARDS.items()} | IMPROVEMENTS).items():
        lines = [voice("popes-entry-card", effect=voice(f"popes-card-{name}.effect"), count=count)]
        if voice.has(rulings := f"popes-entry-{name}"):
            lines.append(voice(rulings))
        topics[name] = Topic(voice(f"popes-card-{name}"), "\n".join(lines))
    return topics


def why(board: Board, focus: Focus) -> tuple[str, ...]:
    match focus:
        case ("play", card) if CARDS[card].kind == "war":
            return card, "war" if len(board.living) > 2 else "lone-war"
        case ("play", card):
            targets = ("targets",) * CARDS[card].has_target
            return (card, *targets, *("destroying",) * CARDS[card].destroys)
        case ("build",):
            return ("improvements",)
        case ("discard",):
            return ("discards",)
    step = board.agenda[0].kind
    if step == "roll":
        return "plague" if board.plague else "prosperity", "turn", "doubles"
    if step == "advantage" and board.conflict:
        return "advantage", "war", "answers"
    return _BEHIND_STEP[step]
