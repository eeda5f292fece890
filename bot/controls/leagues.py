"""Opening a league, and its controls. A control's argument begins with the league's number."""

import re

from bot.controls import placing
from bot.controls.finding import member_of, visible_leagues
from bot.controls.opening import guild_of
from bot.controls.option_line import read_options
from bot.controls.request import Request
from bot.leagues import entries, organising
from bot.leagues.change import organises, require_organiser
from bot.messages.control import Control
from bot.messages.leagues import results, screens, words
from bot.messages.op import Op
from bot.pools import drawing
from bot.tables import opening
from bot.tables.refused import Refused
from db.leagues import League, Phase

_USUAL_LIMIT = "day"


async def create(
    request: Request, game: str, rounds: int, table_size: int, days: int, limit: str, typed: str
) -> None:
    """Whatever was left out is 0 or empty."""
    server = await request.store.servers.get(guild_of(request))
    parent = placing.parent_for_league(request, server)
    defaults = server.defaults.get(game, {})
    options = {"language": request.voice.language, **defaults}
    if options.get("turn_limit", "off") == "off":
        options["turn_limit"] = _USUAL_LIMIT
    options |= _options(game, typed) | ({"turn_limit": limit} if limit else {})
    league = League(
        *(game, server.id, request.interaction.channel_id or 0, parent.id, request.caller.id),
        is_swiss=rounds > 0,
        rounds=rounds,
        table_size=table_size,
        round_days=days,
        options=options,
    )
    await request.services.leagues.create(league)
    await request.say("league-opened")


async def choose(request: Request, control: Control | None = None) -> None:
    await request.show(screens.chooser(await visible_leagues(request), request.voice))


async def show(request: Request, control: Control) -> None:
    await _show(request, await _league(request, control))


async def show_standings(request: Request, control: Control) -> None:
    league = await _league(request, control)
    await request.show(screens.standings(league, _number(control, 1), request.voice))


async def show_games(request: Request, control: Control) -> None:
    league = await _league(request, control)
    await _show_round(request, league, _number(control, 1), _number(control, 2))


async def show_rules(request: Request, control: Control) -> None:
    league = await _league(request, control)
    shelf = await request.store.shelves.of_guild(league.guild_id, league.game)
    await request.show(screens.rules(league, shelf, request.voice))


async def join(request: Request, control: Control) -> None:
    league, guild = await _league(request, control), request.interaction.guild
    parent = guild.get_channel(league.parent_id) if guild else None
    if parent and not parent.permissions_for(member_of(request)).view_channel:
        raise Refused("league-games-hidden")
    async with request.services.leagues.change(league.id) as change:
        entries.join(change, request.caller)
        await request.remember()
    await _show(request, change.league)


async def ask_to_withdraw(request: Request, control: Control) -> None:
    league, voice = await _league(request, control), request.voice
    entries.active_entrant(league, request.caller.id)
    yes = words.button(voice("league-button-withdraw"), Op.LEAGUE_WITHDRAW, league, look="danger")
    await request.show(screens.question(league, voice("league-withdraw-ask"), yes, voice))


async def leave(request: Request, control: Control) -> None:
    league = await _league(request, control)
    if control.op == Op.LEAGUE_LEAVE and league.phase == Phase.RUNNING:
        # It has started since the button was shown, so leaving costs a game.
        await ask_to_withdraw(request, control)
        return
    async with request.services.leagues.change(league.id) as change:
        entries.leave(change, request.caller.id)
    await _show(request, change.league)


async def start(request: Request, control: Control) -> None:
    async with request.services.leagues.change((await _league(request, control)).id) as change:
        organising.start(change, request.caller)
    await request.say("league-started", channel=change.league.parent_id)


async def ask_to_cancel(request: Request, control: Control) -> None:
    league, voice = await _league(request, control), request.voice
    require_organiser(league, request.caller)
    yes = words.button(voice("league-button-cancel"), Op.LEAGUE_CANCEL, league, look="danger")
    text = voice("league-cancel-ask", title=words.title(league, voice))
    await request.show(screens.question(league, text, yes, voice))


async def cancel(request: Request, control: Control) -> None:
    async with request.services.leagues.change((await _league(request, control)).id) as change:
        organising.cancel(change, request.caller)
    await _show(request, change.league)


async def ask_for_places(request: Request, control: Control) -> None:
    league = await _league(request, control)
    require_organiser(league, request.caller)
    pairing = organising.correctable(league, (_number(control, 1), _number(control, 2)))
    draft = _draft(control, f"[0-9{results.OPEN}]{{{len(pairing.entrants)}}}")
    await request.show(results.correction(league, pairing, draft, request.voice))


async def correct(request: Request, control: Control) -> None:
    at, places = (_number(control, 1), _number(control, 2)), _draft(control, "[0-9]+")
    async with request.services.leagues.change((await _league(request, control)).id) as change:
        organising.correct(change, request.caller, at, [*map(int, places)])
    await _show_round(request, change.league, at[0], 0, request.voice("league-corrected"))


async def _show(request: Request, league: League) -> None:
    entrant = league.entrant_of(request.caller.id)
    pairing = league.pairing_of(entrant) if entrant else None
    table_id = pairing.table_id if pairing and pairing.ruling is None else None
    table = await request.tables.read(table_id, even_unplayable=True) if table_id else None
    screen = screens.overview(league, request.caller, table, request.tables.clock, request.voice)
    if league.pairings and not request.person.text_only:
        screen = await drawing.make(screens.illustrated, screen, league)
    await request.show(screen)


async def _show_round(
    request: Request, league: League, number: int, page: int, *notes: str
) -> None:
    may_correct = organises(league, request.caller) and league.phase != Phase.CANCELLED
    screen = results.games(league, number, page, may_correct, request.voice)
    await request.show(screen.noting(*notes))


async def _league(request: Request, control: Control) -> League:
    """A button at one of its tables names the table instead."""
    pairing = await request.store.leagues.pairing_at(control.table)
    league_id = pairing.league_id if pairing else control.number
    league = await request.services.leagues.read(league_id or 0)
    if request.interaction.guild_id not in (None, league.guild_id):
        raise Refused("league-gone")
    return league


def _number(control: Control, position: int) -> int:
    word = "".join(control.arg.split()[position : position + 1])
    return int(word) if re.fullmatch("[0-9]{1,4}", word) else 0


def _draft(control: Control, pattern: str) -> str:
    draft = control.arg.rpartition(" ")[2]
    if not re.fullmatch(pattern, draft):
        raise Refused("unknown-control")
    return draft


def _options(game: str, typed: str) -> dict[str, str]:
    reading = read_options(opening.sample(game), typed)
    for guess in reading.guesses:
        option = guess.option.name
        meant = f"{option}={reading.options[option]}" if guess.is_of_value else option
        raise Refused("league-option", text=guess.typed, meant=meant)
    return reading.options
