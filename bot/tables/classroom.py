"""Who is offered a lesson, and how its learner sees it: at a table that is never stored."""

from collections.abc import Iterable

from bot.tables.seat_view import SeatView
from bot.tables.transaction import Caller
from db.kinds import Status
from db.rows import NO_SERVER, LogRow, SeatRow, Table, UserId
from db.store import Store
from rules import GAMES
from rules.lesson import Progress
from rules.stages import LEARNER
from rules.values import dump_events


async def has_lesson_for(store: Store, key: str, people: Iterable[int]) -> bool:
    """Whether the game has a lesson, and any of them has never played it."""
    if key in GAMES and GAMES[key].lesson():
        for user_id in people:
            if await store.lessons.is_new_to(UserId(user_id), key):
                return True
    return False


def look(progress: Progress, learner: Caller) -> SeatView:
    game, state = progress.game, progress.state
    table = Table(game.key, NO_SERVER, 0, learner.id, 0, status=Status.PLAYING)
    table.seats = [SeatRow(seat, None, "") for seat in range(progress.stages[0].players)]
    table.seats[LEARNER] = SeatRow(LEARNER, learner.id, learner.name)
    log = [
        LogRow(number, seat, str(action), cause, dump_events(events))
        for number, (seat, action, cause, events) in enumerate(progress.latest)
    ]
    return SeatView(
        table,
        table.seats[LEARNER],
        game.view(state, LEARNER),
        game.view(state, None),
        log,
        actions=game.actions(state, LEARNER) if progress.stage.answers else (),
        is_rehearsal=True,
    )
