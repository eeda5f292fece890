"""A league's public messages: the one that keeps itself current, and the news of its end."""

from dataclasses import replace

from bot.leagues import scoring, terms
from bot.messages import options, phone
from bot.messages.leagues import words
from bot.messages.message import Button, Look, Message, Upload
from bot.messages.op import Op
from bot.messages.posts import mentions
from bot.messages.words import game_name, variables
from db.leagues import League, Phase
from db.rows import Shelved
from render import standings
from render.voice import Voice
from rules import GAMES

_NAMES_SHOWN = 10
_WINNERS_SHOWN = 6


def bulletin(league: League, shelf: list[Shelved], downtime: float) -> Message:
    voice = Voice(terms.language_of(league))
    if league.phase == Phase.SIGN_UP:
        return _sign_up(league, shelf, voice, downtime)
    head = [words.heading(league, voice), words.state(league, voice, downtime)]
    if not league.pairings:
        return Message(voice, head, rows=[[_details_button(league, voice)]])
    buttons = [
        _details_button(league, voice),
        words.button(voice("league-button-standings"), Op.LEAGUE_STANDINGS, league),
    ]
    message = Message(
        voice,
        head,
        foot=[voice("league-tie-breaks")],
        uploads=[picture(league, voice)],
        rows=[buttons],
    )
    for row in scoring.standings(league):
        longer = replace(message, head=[*message.head, words.standing_line(row, voice)])
        if phone.lines_left(longer) < 0:
            break
        message = longer
    return message


def ending(league: League) -> Message:
    voice = Voice(terms.language_of(league))
    title, buttons = words.title(league, voice), [_details_button(league, voice)]
    if league.phase == Phase.CANCELLED:
        return Message(voice, [voice("league-was-cancelled", title=title)], rows=[buttons])
    champions = scoring.champions(league)
    winners = words.names(champions, voice, _WINNERS_SHOWN)
    called = [*(each.user_id for each in champions[:_WINNERS_SHOWN]), league.organiser_id]
    pings = [user_id for user_id in dict.fromkeys(called) if user_id]
    head = [voice("league-won", title=title, count=len(champions), winners=winners)]
    return Message(
        voice,
        [*head, mentions(pings)] if pings else head,
        uploads=[picture(league, voice)],
        rows=[[words.button(voice("league-button-standings"), Op.LEAGUE_STANDINGS, league)]],
        pings=pings,
    )


def terms_of(league: League, shelf: list[Shelved], voice: Voice) -> list[str]:
    form = "league-swiss" if league.is_swiss else "league-round-robin"
    lines = [voice(form, rounds=league.rounds, size=league.table_size, days=league.round_days)]
    if league.game in GAMES:
        table = terms.sample(league, shelf, terms.usable_options(league, shelf))
        lines += options.chosen_options(table, voice)
    return lines


def _details_button(league: League, voice: Voice) -> Button:
    look: Look = "plain" if league.phase == Phase.SIGN_UP else "main"
    label = voice("league-button-mine" if league.phase == Phase.RUNNING else "league-button-more")
    return words.button(label, Op.LEAGUE, league, look=look)


def _sign_up(league: League, shelf: list[Shelved], voice: Voice, downtime: float) -> Message:
    field = terms.field_of(league)
    count = voice("league-field", count=len(league.entrants), fewest=field[0], most=field[-1])
    facts = {"user": league.organiser_id, "at": league.deadline + downtime}
    buttons = [
        words.button(voice("button-join"), Op.LEAGUE_JOIN, league, look="main"),
        words.button(voice("button-start"), Op.LEAGUE_START, league, look="go"),
        _details_button(league, voice),
    ]
    names = [words.names(league.entrants, voice, _NAMES_SHOWN)] if league.entrants else []
    return Message(
        voice,
        head=[words.heading(league, voice), *terms_of(league, shelf, voice)],
        story=[count, *names],
        foot=[voice("league-consent", **variables(facts, voice))],
        rows=[buttons],
    )


def picture(league: League, voice: Voice) -> Upload:
    lines = [
        standings.Line(
            row.place,
            words.plain_name(row.entrant, voice),
            words.number(row.points),
            words.number(row.opposition),
            has_medal=row.points > 0,
            withdrawn=row.entrant.withdrawn,
        )
        for row in scoring.standings(league)
    ]
    title, note = game_name(league.game, voice), words.progress(league, voice)
    drawn = standings.picture(lines, title, note, voice, is_over=not league.is_open)
    return Upload("standings.png", drawn.png, drawn.alt)
