"""The review of a finished game: the turns that missed a forced win, or allowed a forced loss."""

from bot.controls.finished import finished_table
from bot.controls.request import Request
from bot.messages import review as messages
from bot.messages.control import Control
from bot.pools import drawing, lanes
from bot.tables import past
from bot.tables.refused import Refused
from bot.tables.states import load_state
from db.rows import Moment, Table
from rules import GAMES
from rules.computer import review_game
from rules.review import Review
from rules.values import Action

_MOST_KEPT = 32

_kept: dict[object, Review] = {}
"""The latest reviews, so that turning a page searches nothing. They hold moves, and no names."""


async def show(request: Request, control: Control) -> None:
    table = await finished_table(request, control)
    if not GAMES[table.game].has_review:
        raise Refused("no-review")
    moments = await request.store.history.moments(table.id, range(1, table.moments + 1))
    review = await _review(request, table, moments[0])
    if not review.marks:
        await request.show(messages.without_marks(table, review, request.person))
        return
    # A later release may mark other turns than those that an old button names.
    wanted = control.number or 0
    mark = next((mark for mark in review.marks if mark.turn >= wanted), review.marks[-1])
    row = moments[0].log_length + mark.first_action
    before = next((moment.number for moment in moments if moment.log_length == row), None)
    page = messages.Page(review, mark, before, shows_played=control.arg.endswith(messages.PLAYED))
    await request.show(
        await drawing.make(messages.marked_turn, past.at_row(table, row), page, request.person)
    )


async def _review(request: Request, table: Table, first: Moment) -> Review:
    """From the first stored state, since a game that was played on has no start to replay from."""
    log = await request.store.history.log(table.id, first.log_length, table.log_length)
    actions = tuple(Action.of(row.action) for row in log)
    key = table.game, first.state, actions
    if (review := _kept.pop(key, None)) is None:
        game, state = GAMES[table.game], load_state(table, first.state)
        with request.services.long_jobs.one_for(request.caller.id):
            review = await lanes.HEAVY.run(request.caller.id, review_game, game, state, actions)
    _kept[key] = review
    if len(_kept) > _MOST_KEPT:
        del _kept[next(iter(_kept))]
    return review
