"""What players may type: the notation, and the English on the buttons."""

import re

from rules import notation
from rules.popes.box import KNIGHTS
from rules.popes.state import Board
from rules.values import Seat

VERBS = (
    *("roll", "play", "discard", "build", "enemy", "destroy", "move", "inquisition"),
    *("keep", "ship", "advantage", "indulgence", "pass"),
)

_PRINTED_NAMES = {
    "bumper harvest": "harvest",
    "trade center": "trade",
    "mass migration": "migration",
    "viking raid": "vikings",
    "mongol raid": "mongols",
    "tactical advantage": "advantage",
    "buy indulgence": "indulgence",
    "negotiated peace": "indulgence",
    "knights templar": "templar",
    "templars": "templar",
    "knights hospitaller": "hospitaller",
    "hospitallers": "hospitaller",
    "death ship": "ship",
    "city walls": "walls",
}
_FILLERS = frozenset({"on", "to", "the", "for", "it", "at", "against"})
_FORECAST = re.compile(r" ?(: \d+ →|[→·(]).*")
"""The result that a label shows after the action."""
_ONESELF = re.compile(r"^(?:me|myself)(?=:?$)")
_PLAYED = (
    "harvest|trade|migration|childrens|pestilence|crusade|drought|famine|flood|fire|earthquake"
    "|vikings|mongols|minor|major|templar|hospitaller"
)
_PHRASES = (
    (r"^roll dice$", "roll"),
    (r"^(?:move )?(?:pestilence )?from |^move pestilence ", "move "),
    (r"^fight ", "enemy "),
    (r"^(?:send|play|move) inquisition |^send ", "inquisition "),
    (r"^(?:land|play) ship |^land ", "ship "),
    (r"^(?:keep inquisition|leave rest|move none)\b.*", "keep"),
    (r"^cancel\b.*", "indulgence"),
    (r"^(?:play )?advantage ([+-]\d|up|down|even|odd)|^([+-]\d)", r"advantage \1\2"),
    (r"^call (even|odd)\b.*", r"advantage \1"),
    (r"^advantage i win$", "advantage even"),
    (r"^advantage i lose$", "advantage odd"),
    (r"^advantage \+\d\b", "advantage up"),
    (r"^advantage -\d\b", "advantage down"),
    (rf"^({_PLAYED})\b", r"play \1"),
)


def tidy(words: list[str]) -> list[str]:
    plain = _FORECAST.sub("", " ".join(words)).replace(":", " ").rstrip(".").split()
    text = f" {' '.join(word for word in plain if word not in _FILLERS)} "
    for printed, short in _PRINTED_NAMES.items():
        text = text.replace(f" {printed} ", f" {short} ")
    text = text.strip()
    for phrase, meaning in _PHRASES:
        text = re.sub(phrase, meaning, text)
    # What is all filler is kept, for a refusal to quote.
    return text.split() or words


def as_meant_by(seat: Seat, text: str, board: Board) -> str:
    """The text without what only the speaker and the moment make plain, such as "me"."""
    if seat not in range(len(board.towns)):
        return text
    own, step = str(seat), board.task and board.task.kind
    roller = str(board.roll.seats[0]) if board.roll and not board.conflict else None
    at_war = str(board.conflict.sides[0]) if board.conflict else None
    words = [_ONESELF.sub(own, word) for word in notation.words_of(text)]
    match words := tidy(words):
        case [verb, card, *towns] if towns in ([], [own]) and (knights := _knights(verb, card)):
            # A town that has them already is named, so that the refusal says so.
            words = [verb, card, own] if knights in board.towns[seat].improvements else [verb, card]
        case ["play", "indulgence"] if step == "indulgence":
            words = ["indulgence"]
        case ["advantage", direction, town] if town == roller:
            words = ["advantage", direction]
        case ["advantage", town, "wins" | "loses" as result] if town == at_war:
            words = ["advantage", "even" if result == "wins" else "odd"]
    return " ".join(words)


def _knights(verb: str, card: str) -> str | None:
    """The Knights that the two words play. One letter could also begin another card."""
    is_play = "play".startswith(verb) and len(card) > 1
    return next((name for name in KNIGHTS if is_play and name.startswith(card)), None)
