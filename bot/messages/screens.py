"""The screens beside the panel: its rarer tools, the board by itself, and the closeups."""

from dataclasses import replace

from bot.messages import orders, pictures, result, story, tools
from bot.messages.control import LONGEST_ID, Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, chunks
from bot.messages.op import Op
from bot.messages.place import Place, Showing, staying
from bot.messages.posts import table_buttons
from bot.messages.words import escaped, marked_voice, plain_voice, title
from bot.tables.refused import Refused
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import Person
from render import PRESENTERS

_MOST_CLOSEUP_LISTS = 4


def more(seat_view: SeatView, reader: Person, downtime: float, place: Place) -> Message:
    """The whole story, and all that the panel has no room for."""
    table = seat_view.table
    voice = marked_voice(table, reader.locale)
    place = replace(place, showing=Showing.DECISION)
    buttons = [tools.back_to_panel(seat_view, voice, place)]
    if seat_view.actions:
        buttons.append(tools.why_button(seat_view, voice, place))
        buttons += tools.hint_buttons(seat_view, voice, place)
    if orders.can_be_given(seat_view):
        control = Control(Op.ORDERS, table.id, str(place))
        buttons.append(Button(voice("button-orders"), control, emoji="📋"))
    buttons.append(Button(voice("button-log"), Control(Op.LOG, table.id), emoji="📜"))
    buttons.append(Button(voice("button-rules"), Control(Op.RULES, table.id), emoji="📖"))
    state = [] if table.status == Status.OVER else story.state_of_play(seat_view, voice, downtime)
    return Message(
        voice,
        head=[title(table, voice)],
        story=story.told(seat_view, voice),
        foot=story.small([*orders.held_lines(seat_view, voice), *state], voice),
        rows=[*closeup_lists(seat_view, reader, place), *chunks(buttons, 3)],
    )


def board(seat_view: SeatView, reader: Person, downtime: float) -> Message:
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    voice = marked_voice(table, reader.locale)
    rows: list[Row] = [*closeup_lists(seat_view, reader)]
    if table.status == Status.OVER:
        lines = result.standings(seat_view, voice)
    else:
        lines = [
            presenter.situation(seat_view.public_view, voice),
            *story.small(story.state_of_play(seat_view, voice, downtime), voice),
        ]
        buttons = [b for b in table_buttons(seat_view, voice) if b.control.op != Op.BOARD]
        rows += [buttons] if seat_view.seat else []
    message = Message(voice, [title(table, voice)], foot=lines, rows=rows)
    return pictures.with_board(message, seat_view, reader)


def closeup(seat_view: SeatView, reader: Person, name: str, place: Place) -> Message:
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    voice, plain = marked_voice(table, reader.locale), plain_voice(table, reader.locale)
    names = presenter.closeups(seat_view.view, plain)
    if name not in names:
        raise Refused("no-such-closeup")
    buttons = [tools.back_to_panel(seat_view, voice, place)] if seat_view.seat else []
    buttons.append(Button(voice("button-board"), Control(Op.BOARD, table.id), emoji="🗺️"))
    message = Message(
        voice,
        head=[voice("closeup-heading", name=escaped(names[name]))],
        rows=[*closeup_lists(seat_view, reader, place), buttons],
    )
    if not reader.text_only and (picture := presenter.closeup(seat_view.view, plain, name)):
        return pictures.with_picture(message, "closeup.png", picture)
    return replace(message, story=presenter.closeup_lines(seat_view.view, voice, name))


def closeup_lists(
    seat_view: SeatView, reader: Person, place: Place | None = None
) -> list[DropDown]:
    table, focus = seat_view.table, place.focus if place else ()
    voice = plain_voice(table, reader.locale)

    def control(name: str) -> Control:
        remembering = Control(Op.CLOSEUP, table.id, staying(name, focus))
        return (
            remembering if len(str(remembering)) <= LONGEST_ID else replace(remembering, arg=name)
        )

    names = PRESENTERS[table.game].closeups(seat_view.view, voice)
    entries = [Entry(shown, control(name)) for name, shown in names.items()]
    pages = list(chunks(entries, LIST_SIZE))[:_MOST_CLOSEUP_LISTS]
    return [DropDown(voice("list-closeups"), page) for page in pages]
