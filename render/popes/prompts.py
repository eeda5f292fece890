"""What the awaited player is deciding."""

from render.menu import Focus
from render.voice import Voice
from rules.popes.cards import CARDS
from rules.popes.choices import blocker
from rules.popes.responses import card_for
from rules.popes.state import WINDOWS, Board
from rules.popes.view import PopesView


def prompt(view: PopesView, voice: Voice, focus: Focus) -> str:
    board = view.board
    task, conflict = board.agenda[0], board.conflict
    match focus:
        case ("play", card):
            return _card_prompt(board, card, voice)
        case ("move", source):
            return voice("popes-prompt-move", seat=voice.name(int(source)))
        case ("build" | "discard" as verb,):
            return voice(f"popes-prompt-{verb}")
    if task.kind in WINDOWS and card_for(task) not in view.hand:
        return voice("popes-prompt-nothing")
    variables: dict[str, str | int] = {
        "phase": "plague" if board.plague else "prosperity",
        "seat": voice.name(task.seat if task.victim is None else task.victim),
    }
    if conflict:
        variables |= {
            "card": voice(f"popes-card-{conflict.card}"),
            "seats": voice.all_of(map(voice.name, conflict.sides)),
            "winner": CARDS[conflict.card].winner_amount,
            "loser": CARDS[conflict.card].amount,
        }
    return voice(f"popes-prompt-{task.kind}", **variables)


def _card_prompt(board: Board, card: str, voice: Voice) -> str:
    name, effect = voice(f"popes-card-{card}"), voice(f"popes-card-{card}.effect")
    lines = [voice("popes-prompt-card", card=name, effect=effect)]
    if CARDS[card].kind == "war":
        lines.append(
            voice("popes-prompt-war" if len(board.living) > 2 else "popes-prompt-lone-war")
        )
    lines += [
        voice("popes-prompt-blocked", seat=voice.name(seat), improvement=voice(f"popes-card-{by}"))
        for seat in board.living
        if (by := blocker(board, card, seat))
    ]
    lines.append(voice("popes-prompt-target" if CARDS[card].has_target else "popes-prompt-confirm"))
    return "\n".join(lines)
