"""The chart of a finished game: in its channel, and on a screen of one's own."""

from dataclasses import replace

from bot.messages import pictures, story
from bot.messages.finished import look_back_button
from bot.messages.message import Message
from bot.messages.words import marked_voice, plain_voice, title
from bot.tables import past, results
from bot.tables.states import load_state
from bot.tables.tallies import Evidence, Tallied
from db.rows import Person, SeatChange, Table
from render import PRESENTERS, gallery, game_chart, kit, swings
from render.swings import Course, Departure, Told
from render.voice import Voice
from rules import GAMES
from rules.values import load_events


def post(tallied: Tallied, locale: str, text_only: bool = False) -> Message:
    """The picture names the swings itself, so only the form in words repeats them."""
    table = tallied.table
    voice = marked_voice(table, locale)
    note = voice("small", text=voice(f"{table.game}-measure.note"))
    message = Message(voice, [voice("game-chart-heading"), note])
    departures = [
        voice(
            "game-chart-departure",
            turn=tallied.turn_at(change.log_length),
            departure=story.change_line(table, change, voice),
        )
        for change in _departures(table)
    ]
    course = _course(tallied, locale, text_only)
    if text_only:
        lines = swings.tally_lines(course, voice)
        if course.swings:
            lines += ["", voice("game-chart-swings"), *(told.line for told in course.swings)]
        return replace(message, story=lines, foot=departures)
    plain = plain_voice(table, locale)
    picture = gallery.once(PRESENTERS[table.game], game_chart.picture, course, plain)
    message = replace(message, story=story.small(departures, voice))
    return pictures.with_picture(message, "chart.png", picture)


def screen(tallied: Tallied, reader: Person) -> Message:
    message = post(tallied, reader.locale, reader.text_only)
    table, voice = tallied.table, message.voice
    head = [voice("small", text=title(table, voice)), *message.head]
    return replace(message, head=head, rows=[[look_back_button(table, voice)]])


def _course(tallied: Tallied, locale: str, in_words: bool) -> Course:
    table, game = tallied.table, GAMES[tallied.table.game]
    result = results.result_of(table, lambda: game.outcome(load_state(table, table.state)))
    return Course(
        key=table.game,
        tallies=tallied.tallies,
        swings=[_told(table, evidence, locale, in_words) for evidence in tallied.swings],
        winners=result.winners,
        departures=[
            Departure(tallied.turn_at(change.log_length), change.seat)
            for change in _departures(table)
        ],
    )


def _departures(table: Table) -> list[SeatChange]:
    return [change for change in table.seat_changes if not change.is_takeover]


def _told(table: Table, evidence: Evidence, locale: str, in_words: bool) -> Told:
    swing, first, last, log = evidence
    then = past.at_row(table, first.log_length)
    if in_words:
        voice = in_cause = marked_voice(then, locale)
    else:
        voice = plain_voice(then, locale)
        in_cause = Voice(locale, tuple(kit.drawable_name(voice, seat.seat) for seat in then.seats))
    before, after = (
        GAMES[table.game].view(load_state(table, moment.state), None) for moment in (first, last)
    )
    events = [event for row in log for event in load_events(row.events) if event.visible_to(None)]
    cause = PRESENTERS[table.game].swing(before, after, events, swing.seat, in_cause)
    return Told(swing, cause, voice)
