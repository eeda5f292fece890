"""A league's private screens."""

from collections.abc import Sequence
from dataclasses import replace

from bot.leagues import scoring, stopwatch
from bot.leagues.change import organises
from bot.messages import phone
from bot.messages.leagues import posts, words
from bot.messages.message import Button, DropDown, Entry, Message, Row
from bot.messages.op import Op
from bot.messages.posts import turn_button
from bot.tables.clock import HOUR, Clock
from bot.tables.transaction import Caller
from db.leagues import Entrant, League, Phase
from db.rows import Shelved, Table
from render.voice import Voice

_PAGE = 10


def overview(
    league: League, caller: Caller, table: Table | None, clock: Clock, voice: Voice
) -> Message:
    """Where the caller stands, and all that they can do. `table` is theirs in this round."""
    entrant = league.entrant_of(caller.id)
    lines = _own_lines(league, entrant, table, clock, voice) if entrant else []
    people = "league-button-standings" if league.pairings else "league-button-players"
    looking = [
        words.button(voice(people), Op.LEAGUE_STANDINGS, league),
        words.button(voice("league-button-rules"), Op.LEAGUE_RULES, league),
    ]
    if league.pairings:
        looking.insert(1, words.button(voice("league-button-games"), Op.LEAGUE_GAMES, league))
    rows = [looking, _own_buttons(league, entrant, table, voice), _tools(league, caller, voice)]
    head = [words.heading(league, voice), words.state(league, voice, clock.downtime)]
    return Message(voice, head, lines, rows=[row for row in rows if row])


def illustrated(screen: Message, league: League) -> Message:
    """With the standings' picture if there is room, since new threads push the public one away."""
    longer = replace(screen, uploads=[posts.picture(league, screen.voice)])
    return longer if phone.lines_left(longer) >= 0 else screen


def standings(league: League, wanted: int, voice: Voice) -> Message:
    if league.pairings:
        lines = [words.standing_line(row, voice) for row in scoring.standings(league)]
    else:
        lines = [voice("league-player", name=words.name(each, voice)) for each in league.entrants]
    page, shown = words.page_of(len(lines), _PAGE, wanted)
    pages = [
        words.button(voice(label), Op.LEAGUE_STANDINGS, league, number)
        for label, number in (("button-previous", page - 1), ("button-more", page + 1))
        if 0 <= number * _PAGE < len(lines)
    ]
    rows: list[Row] = [pages] if pages else []
    return Message(
        voice,
        [words.heading(league, voice), words.progress(league, voice)],
        lines[shown] or [voice("league-nobody")],
        [voice("league-tie-breaks")] if league.pairings else [],
        rows=[*rows, [words.way_back(league, voice)]],
    )


def rules(league: League, shelf: list[Shelved], voice: Voice) -> Message:
    return Message(
        voice,
        posts.terms_of(league, shelf, voice),
        [voice("league-rules")],
        rows=[[words.way_back(league, voice)]],
    )


def chooser(leagues: Sequence[League], voice: Voice) -> Message:
    entries = [
        Entry(words.title(each, voice), words.control(Op.LEAGUE, each), words.progress(each, voice))
        for each in leagues
    ]
    rows = [DropDown(voice("league-list"), entries)] if entries else []
    return Message(voice, [voice("league-help")], rows=rows)


def question(league: League, text: str, yes: Button, voice: Voice) -> Message:
    return Message(voice, [text], rows=[[yes, words.way_back(league, voice)]])


def _own_lines(
    league: League, entrant: Entrant, table: Table | None, clock: Clock, voice: Voice
) -> list[str]:
    if not league.pairings:
        return [voice("league-you-are-in")] if league.is_open else []
    lines = [
        words.standing_line(row, voice)
        for row in scoring.standings(league)
        if row.entrant == entrant
    ]
    pairing = league.pairing_of(entrant)
    if not league.is_open:
        return lines
    if entrant.withdrawn:
        return [*lines, voice("league-you-are-out")]
    if pairing is None or pairing.ruling:
        has_bye = pairing is not None and pairing.table_id is None
        return [*lines, voice("league-you-rest" if has_bye else "league-you-wait")]
    if table and table.channel_id > 0:
        lines.append(voice("league-your-game", channel=f"<#{table.channel_id}>"))
    # Only their own, since another's could show who has answered a window.
    seat, running = pairing.entrants.index(entrant.number), clock.now() - clock.downtime
    hours = int(stopwatch.taken(pairing.stopwatch, seat, running) // HOUR)
    return [*lines, voice("league-your-time", hours=hours)]


def _own_buttons(
    league: League, entrant: Entrant | None, table: Table | None, voice: Voice
) -> list[Button]:
    if entrant is None:
        join = words.button(voice("button-join"), Op.LEAGUE_JOIN, league, look="main")
        return [join] if league.phase == Phase.SIGN_UP else []
    if not league.is_open:
        return []
    if entrant.withdrawn:
        return [words.button(voice("league-button-return"), Op.LEAGUE_JOIN, league, look="main")]
    if league.phase == Phase.SIGN_UP:
        return [words.button(voice("button-leave"), Op.LEAGUE_LEAVE, league)]
    withdraw = words.button(voice("league-button-withdraw"), Op.LEAGUE_WITHDRAW_ASK, league)
    return [turn_button(table, voice), withdraw] if table else [withdraw]


def _tools(league: League, caller: Caller, voice: Voice) -> list[Button]:
    if not (league.is_open and organises(league, caller)):
        return []
    cancel = words.button(voice("league-button-cancel"), Op.LEAGUE_CANCEL_ASK, league)
    start = words.button(voice("button-start"), Op.LEAGUE_START, league, look="go")
    return [start, cancel] if league.phase == Phase.SIGN_UP else [cancel]
