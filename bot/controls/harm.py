"""A move that hurts its own player is asked about first, however it was sent."""

import base64
import hashlib
from collections.abc import Iterator
from typing import Any

from bot.messages.control import LONGEST_ID, Control
from bot.messages.op import Op
from bot.messages.place import staying
from bot.messages.question import Confirmation
from bot.messages.words import plain_voice
from bot.tables import handoffs
from bot.tables.refused import Refused
from bot.tables.transaction import Transaction
from db.rows import SeatRow, Table
from render import PRESENTERS
from render.menu import Focus, Label
from rules.match import Move
from rules.values import Action

_SHORTENED = "#"
_CODE_LENGTH = 4


class Unconfirmed(Exception):
    """Raised inside a transaction, so that the move is not stored."""

    def __init__(self, confirmation: Confirmation) -> None:
        self.confirmation = confirmation


def require_harmless(
    table: Table, seat: SeatRow, before: object, move: Move[Any], focus: Focus, locale: str
) -> None:
    """`before` is the state in which the move began."""
    harms = [label for label in _chosen(table, before, move, locale) if label.harm]
    if not harms:
        return
    chosen = [step.action for step in move.steps if step.cause == "choice"]
    # The button that confirms holds the whole line, so that it works after a restart.
    room = LONGEST_ID - len(str(Control.stamped(Op.CONFIRM, table, seat)))
    line = ";".join(map(str, chosen))
    forms = (staying(line, focus), line, _SHORTENED + "".join(map(_code, chosen)))
    arg = next((arg for arg in forms if len(arg) <= room), None)
    if arg is None:
        raise Refused("harm-in-long-line", text=harms[0].text)
    raise Unconfirmed(Confirmation(harms, arg, bool(move.barrier), chosen[0], move.dropped))


def confirmed_line(transaction: Transaction, seat: SeatRow, line: str) -> str:
    """In notation, even if its button had room only for a code for each action."""
    if not line.startswith(_SHORTENED):
        return line
    game, actions = transaction.game, []
    move = Move(game, transaction.state, handoffs.reactions(transaction))
    for start in range(len(_SHORTENED), len(line), _CODE_LENGTH):
        code = line[start : start + _CODE_LENGTH]
        meant = [each for each in game.actions(move.state, seat.seat) if _code(each) == code]
        if len(meant) != 1:
            raise Refused("stale")
        move.choose(seat.seat, meant[0])
        actions += meant
    return ";".join(map(str, actions))


def _code(action: Action) -> str:
    digest = hashlib.sha256(str(action).encode()).digest()
    return base64.b64encode(digest).decode()[:_CODE_LENGTH]


def _chosen(table: Table, state: object, move: Move[Any], locale: str) -> Iterator[Label]:
    """Each choice as its player would have read it. No secret comes out before the last."""
    game, presenter, voice = move.game, PRESENTERS[table.game], plain_voice(table, locale)
    last = max(number for number, step in enumerate(move.steps) if step.cause == "choice")
    for number, step in enumerate(move.steps[: last + 1]):
        if step.cause == "choice":
            yield presenter.label(game.view(state, step.seat), step.action, voice)
        if number < last:
            state = game.apply(state, step.seat, step.action).state
