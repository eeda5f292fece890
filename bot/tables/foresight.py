"""What a player can know of their choices beforehand. It follows from their view alone."""

from collections.abc import Sequence

from bot.tables.seat_view import SeatView
from rules.match import Move, Reactions
from rules.values import Action


def final_among(seat_view: SeatView, actions: Sequence[Action]) -> set[Action]:
    """Those of the awaited viewer's actions that undo could not take back."""
    game, seat = seat_view.game, seat_view.seat
    if seat is None or not actions or seat_view.is_rehearsal:
        return set()
    state = game.imagine(seat_view.view, "foresight")
    reactions = Reactions({seat.seat: seat.orders}, announced=seat_view.table.shown_window)
    return {
        action
        for action in actions
        if Move(game, state, reactions).choose(seat.seat, action).barrier
    }
