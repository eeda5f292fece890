"""A finished game's one result, in words and on its board."""

from bot.messages.words import person_name
from bot.tables import results
from bot.tables.seat_view import SeatView
from db.kinds import SeatStatus, Status
from db.rows import Result, Table
from render import PRESENTERS, Picture, gallery
from render.menu import Focus
from render.voice import Voice
from rules import GAMES
from rules.values import View


def board(table: Table, view: View, voice: Voice, is_last: bool, focus: Focus = ()) -> Picture:
    """Any board. The last one of a finished game shows the table's result."""
    presenter = PRESENTERS[table.game]
    if is_last and table.status == Status.OVER:
        outcome = results.as_outcome(_result(table, view))
        return gallery.last_board(presenter, view, voice, outcome)
    return gallery.board(presenter, view, voice, focus)


def standings(seat_view: SeatView, voice: Voice) -> list[str]:
    table, view = seat_view.table, seat_view.public_view
    if table.result is None:
        return [voice("result-ended")]
    result = _result(table, view)
    winners = voice.all_of(map(voice.name, result.winners))
    heading = voice("result-winners", count=len(result.winners), winners=winners)
    return [heading, *_reasons(table, view, result, voice), *_ranks(table, result, voice)]


def _result(table: Table, view: View) -> Result:
    game = GAMES[table.game]
    return results.result_of(table, lambda: game.outcome(game.imagine(view, "result")))


def _reasons(table: Table, view: View, result: Result, voice: Voice) -> list[str]:
    lines = []
    if result.passed_over:
        seats = voice.all_of(map(voice.name, result.passed_over))
        lines.append(voice("result-passed-over", seats=seats))
    if stand_ins := [n for n in result.winners if table.seats[n].status == SeatStatus.REMOVED]:
        lines.append(voice("result-stand-in", seats=voice.all_of(map(voice.name, stand_ins))))
    if result.by_rules:
        return lines + PRESENTERS[table.game].ending(view, results.as_outcome(result), voice)
    return [voice(f"result-by-{result.reason}"), *lines]


def _ranks(table: Table, result: Result, voice: Voice) -> list[str]:
    rows = []
    for seat in table.seats:
        notes = [] if seat.status == SeatStatus.PLAYING else [voice(f"result-{seat.status}")]
        if result.scores:
            notes.append(PRESENTERS[table.game].score(result.scores[seat.seat], voice))
        rows.append((result.ranks[seat.seat], voice.name(seat.seat), notes))
    for placing in results.placings(table, result):
        if placing.user_id != table.seats[placing.seat].user_id:
            name = person_name(placing.name, placing.seat, voice)
            rows.append((placing.rank, name, [voice(f"result-{placing.status}")]))
    return [
        voice("result-line-noted", rank=rank, seat=name, note=voice.listed(filter(None, notes)))
        if any(notes)
        else voice("result-line", rank=rank, seat=name)
        for rank, name, notes in sorted(rows, key=lambda row: row[0])
    ]
