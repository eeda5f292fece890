"""Playing on against computers, from any turn of a finished game or of an uploaded record."""

import asyncio
from dataclasses import replace

import discord

from bot.controls import channels, opening, placing
from bot.controls.private import open_private
from bot.controls.request import Request
from bot.controls.sources import Position, Source, source_of
from bot.messages import playing_on as messages
from bot.messages import starting
from bot.messages.control import Control
from bot.messages.playing_on import Offer, Pick
from bot.pools import drawing
from bot.tables.invitations import Invited
from bot.tables.playing_on import Branch
from bot.tables.refused import Illegal, Refused
from bot.tables.seat_view import SeatView
from bot.tables.wishes import NewTable
from db.rows import Table
from render.replay import spread
from rules import GAMES
from rules.computer import LEVELS
from rules.record import BadRecord
from rules.values import Seat


async def offer(request: Request, control: Control) -> None:
    pick = Pick.of(control)
    source = await source_of(request, control, pick.upload)
    point = min(pick.point or source.last_point, source.last_point)
    position = await _position(source, point)
    game, state = GAMES[position.table.game], position.state
    seats, own = _seats_in_play(position), source.own_seats(position)
    mover = game.turn(state).seat
    liked = [pick.seat, *sorted(own, key=lambda seat: seat != mover), mover, *seats]
    seat = next(each for each in liked if each is not None and each in seats)
    points, view = spread(source.last_point), game.view(state, None)
    jumps: dict[int, int] = {}
    for turn, first in zip(await source.turns(points), points, strict=True):
        jumps.setdefault(turn, first)
    shown = Offer(
        pick=replace(pick, point=point, word=""),
        board=SeatView(position.table, None, view, view, log=()),
        turn=game.shown_turn(state),
        last_point=source.last_point,
        jumps=jumps,
        seat=seat,
        seats=seats,
        keeps_hand=seat in own,
        is_private=not await _can_start_here(request),
    )
    await request.show(await drawing.make(messages.screen, shown, request.person))


async def start(request: Request, control: Control) -> None:
    pick = Pick.of(control)
    source = await source_of(request, control, pick.upload)
    position = await _position(source, pick.point or 0)
    if pick.seat is None or pick.seat not in _seats_in_play(position) or pick.word not in LEVELS:
        raise Refused("unknown-control")
    # Somebody else's hand would be the one that they hold, if they too are playing on from here.
    keeper = pick.seat if pick.seat in source.own_seats(position) else None
    record = await source.record(position)
    try:
        branch = await asyncio.to_thread(Branch.off, record, position.state, keeper)
    except BadRecord as error:
        raise Illegal(error) from None
    wanted = branch.wish(request.caller.id, pick.seat, pick.word, source.table_options())
    if table := await _open_here(request, wanted, branch):
        request.table_id = table.id
        table = await channels.once_it_has_arrived(request, table)
        await request.show(starting.opened(table, Invited(), request.caller.id, request.voice))
    else:
        await open_private(request, wanted, branch.start)


async def _position(source: Source, point: int) -> Position:
    if not 1 <= point <= source.last_point:
        raise Refused("play-on-nowhere")
    position = await source.position(point)
    if len(position.table.seats) < 2:
        raise Refused("play-on-nowhere")
    return position


def _seats_in_play(position: Position) -> list[Seat]:
    out = GAMES[position.table.game].eliminated(position.state)
    return [seat.seat for seat in position.table.seats if seat.seat not in out]


async def _open_here(request: Request, wanted: NewTable, branch: Branch) -> Table | None:
    """A double tap is given the first tap's table."""
    guild_id, origin = request.interaction.guild_id, opening.origin_of(request, wanted)
    if guild_id is None:
        return None
    async with request.tables.server_lock(guild_id):
        if table_id := origin and await request.store.servers.table_from(guild_id, origin):
            return await request.tables.read(table_id)
        if not await _can_start_here(request):
            return None
        table, _ = await opening.create(request, wanted, None, branch.start)
        return table


async def _can_start_here(request: Request) -> bool:
    """Whether the channel is free, and one where the server and Discord allow a game."""
    guild_id, here = request.interaction.guild_id, request.interaction.channel
    if guild_id is None or here is None or await request.tables.is_taken(here.id):
        return False
    try:
        channels.require_permissions(request)
        home = placing.home_for(request, await request.store.servers.get(guild_id))
    except Refused:
        return False
    is_allowed = home is None or (isinstance(here, discord.Thread) and here.parent_id == home.id)
    has_room = await request.store.tables.count_in_guild(guild_id) < opening.MOST_PER_SERVER
    return is_allowed and has_room
