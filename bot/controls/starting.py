"""The ways to ask for a table: `/new`, its buttons, `/help` and a rematch."""

from dataclasses import replace

from bot.controls import lobby as lobby_controls
from bot.controls.opening import open_table
from bot.controls.option_line import Reading, read_options
from bot.controls.private import open_private, require_alone
from bot.controls.request import Request
from bot.messages import starting as messages
from bot.messages.control import Control
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.options import option_line
from bot.tables import boxes, invitations, lobby, opening, vacancies, wishes
from bot.tables.options import all_options, apply_options
from bot.tables.refused import Refused
from bot.tables.service import refusals_at
from bot.tables.transaction import require
from bot.tables.wishes import Computer, NewTable
from db.kinds import Status
from db.rows import Table
from render.presenter import quoted
from render.voice import Voice
from rules import GAMES
from rules.computer import LEVELS, Level


async def ask_for(request: Request, wanted: NewTable) -> None:
    """What `/new` has left open is asked, and what it was told is kept."""
    if _is_in_dm(request):
        require_alone(request, wanted)
    drafts = request.services.drafts.tables
    if not wanted.game:
        is_bare = wanted == NewTable("")
        if not is_bare:
            drafts[request.caller.id] = wanted
        await request.show(_games(request, has_draft=not is_bare))
        return
    table = opening.sample(wanted.game)
    reading = read_options(table, wanted.typed)
    with refusals_at(table):
        apply_options(table, {n: text for n, text in reading.options.items() if n != boxes.OPTION})
    wanted = replace(wanted, typed="", options={**wanted.options, **reading.options})
    if reading.guesses:
        drafts[request.caller.id] = wanted
        await request.show(_did_you_mean(table, reading, request.voice))
    else:
        await _open(request, wanted, asks_first=True)


async def choose(request: Request, control: Control) -> None:
    await request.show(
        messages.ways(_game(control), request.voice) if control.arg else _games(request)
    )


async def resume_draft(request: Request, control: Control) -> None:
    wanted = _draft(request, control)
    if wanted is None:
        voice = request.voice
        choice = _games(request) if _is_in_dm(request) else messages.ways(control.arg, voice)
        await request.show(choice.noting(voice("new-lost")))
    else:
        await ask_for(request, wanted)


async def open_in_thread(request: Request, control: Control) -> None:
    await open_table(request, _draft(request, control) or NewTable(control.arg))


async def with_friends(request: Request, control: Control) -> None:
    await open_table(request, NewTable(_game(control)))


async def against_computers(request: Request, control: Control) -> None:
    game, (_, *details) = _game(control), control.arg.split(" ")
    counts = {str(players - 1): players - 1 for players in GAMES[game].players}
    match details:
        case []:
            computers = (Computer(Level.NORMAL),) * wishes.fewest_computers(game)
        case [count, level] if count in counts and level in LEVELS:
            computers = (Computer(level),) * counts[count]
        case _:
            raise Refused("unknown-control")
    await _open(request, NewTable(game, computers))


async def after_lesson(request: Request, control: Control) -> None:
    """In private wherever it is pressed, against as many rivals as the lesson had."""
    game = _game(control)
    stages = GAMES[game].lesson()
    rivals = stages[0].players - 1 if stages else 0
    await open_private(request, NewTable(game, (Computer(Level.EASY),) * rivals))


async def for_others(request: Request, control: Control) -> None:
    guests = invitations.guests(request.picked_people(control.arg.split(" ")[1:]))
    await open_table(request, NewTable(_game(control), guests=guests, is_for_others=True))


async def start_solo(request: Request, control: Control) -> None:
    """The host starts this table with computers. Anybody else gets a game of their own."""
    table, caller = await request.tables.read(control.table), request.caller
    if caller.id != table.host_id:
        await against_computers(request, Control(Op.SOLO, arg=table.game))
        return
    async with request.tables.change(table.id) as transaction:
        table = transaction.table
        if table.status == Status.LOBBY:
            if not vacancies.is_alone(table):
                raise Refused("not-alone")
            for _ in range(table.size - 1 if table.size else wishes.fewest_computers(table.game)):
                lobby.add_computer(transaction, caller, Level.NORMAL)
            lobby.start(transaction, caller)
    require(table, Status.PLAYING)
    await request.show(messages.opened(table, invitations.Invited(), caller.id, request.voice))


async def rematch(request: Request, control: Control) -> None:
    table = await request.tables.read(control.table)
    require(table, Status.OVER)
    wanted = wishes.rematch(table)
    if all(guest.user_id != request.caller.id for guest in wanted.guests):
        raise Refused("not-seated")
    if table.is_private:
        await open_private(request, wanted)
        return
    opened = await request.store.tables.in_channel(request.interaction.channel_id or 0)
    is_same_game = opened and (opened.status, opened.game) == (Status.LOBBY, table.game)
    if opened and is_same_game and not opened.seat_of(request.caller.id):
        await lobby_controls.join(request, Control(Op.JOIN, opened.id))
        return
    shelf = await request.store.shelves.of_guild(table.guild_id, table.game)
    options = {**wanted.options, **boxes.option_for_rematch(table, shelf)}
    await open_table(request, replace(wanted, options=options), asks_first=True)


async def _open(request: Request, wanted: NewTable, *, asks_first: bool = False) -> None:
    if _is_in_dm(request):
        await open_private(request, wanted)
    else:
        await open_table(request, wanted, asks_first=asks_first)


def _is_in_dm(request: Request) -> bool:
    return request.interaction.guild_id is None


def _games(request: Request, has_draft: bool = False) -> Message:
    """In a DM there is only one way to play, so a game's button starts it."""
    voice = request.voice
    if not _is_in_dm(request):
        return messages.games(voice, Op.DRAFT if has_draft else Op.NEW)
    games = messages.games(voice, Op.DRAFT if has_draft else Op.SOLO)
    return replace(games, foot=[voice("private-new")])


def _game(control: Control) -> str:
    game = control.arg.partition(" ")[0]
    if game not in GAMES:
        raise Refused("unknown-control")
    return game


def _draft(request: Request, control: Control) -> NewTable | None:
    game = _game(control)
    wanted = request.services.drafts.tables.get(request.caller.id)
    return replace(wanted, game=game) if wanted and wanted.game in ("", game) else None


def _did_you_mean(table: Table, reading: Reading, voice: Voice) -> Message:
    lines = [
        voice("new-near-value", text=quoted(guess.typed), name=voice(guess.option.message))
        if guess.is_of_value
        else voice("new-near-name", text=quoted(guess.typed))
        for guess in reading.guesses
    ]
    guessed = {guess.option.name for guess in reading.guesses}
    meant = [option_line(option, voice) for option in all_options(table) if option.name in guessed]
    meant += [voice("box-option")] if boxes.OPTION in guessed else []
    buttons = [
        Button(voice("button-meant"), Control(Op.DRAFT, arg=table.game), "main"),
        Button(voice("button-cancel"), Control(Op.CANCEL)),
    ]
    return Message(voice, [*lines, voice("new-did-you-mean"), *meant], rows=[buttons])
