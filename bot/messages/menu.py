"""A presenter's choices as rows of controls, with paging and the way back."""

from dataclasses import dataclass

from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Row, chunks
from bot.messages.op import Op
from bot.tables.seat_view import SeatView
from render import PRESENTERS
from render.menu import MOST_BUTTONS, Choice, Focus
from render.voice import Voice


@dataclass(frozen=True)
class Place:
    """Where in its menus a panel is."""

    focus: Focus = ()
    page: int = 0

    def __str__(self) -> str:
        return " ".join((str(self.page), *self.focus))

    @classmethod
    def parse(cls, text: str) -> "Place":
        page, *focus = text.split(" ")
        return cls(tuple(focus), int(page) if page.isascii() and page.isdigit() else 0)


@dataclass(frozen=True)
class Menu:
    focus: Focus
    rows: list[Row]
    navigation: list[Button]


def menu_at(seat_view: SeatView, voice: Voice, place: Place) -> Menu:
    assert seat_view.seat
    table, seat = seat_view.table, seat_view.seat
    focus, parent, choices = _find(seat_view, voice, place.focus)

    def opening(op: Op, to: Place) -> Control:
        return Control.stamped(op, table, seat, str(to))

    def control(choice: Choice) -> Control:
        if choice.action is None:
            return opening(Op.OPEN, Place(choice.focus))
        return Control.stamped(Op.ACT, table, seat, str(choice.action))

    on_buttons = [choice for choice in choices if choice.label.button][:MOST_BUTTONS]
    pages = list(chunks([choice for choice in choices if choice not in on_buttons], LIST_SIZE))
    page = min(place.page, len(pages) - 1)
    rows: list[Row] = []
    navigation = []
    if parent is not None:
        navigation.append(Button(voice("button-back"), opening(Op.BACK, Place(parent)), emoji="⬅️"))
    if pages:
        entries = [
            Entry(c.label.text, control(c), c.label.detail, c.label.emoji) for c in pages[page]
        ]
        beside = "buttons" if on_buttons else "nothing"
        placeholder = voice("list-choose", beside=beside, page=page + 1, pages=len(pages))
        rows.append(DropDown(placeholder, entries))
    if page > 0:
        navigation.append(
            Button(voice("button-previous"), opening(Op.OPEN, Place(focus, page - 1)))
        )
    if page < len(pages) - 1:
        navigation.append(Button(voice("button-more"), opening(Op.OPEN, Place(focus, page + 1))))
    buttons = [
        Button(c.label.text, control(c), c.label.button or "plain", c.label.emoji)
        for c in on_buttons
    ]
    return Menu(focus, [*chunks(buttons), *rows], navigation)


def _find(
    seat_view: SeatView, voice: Voice, wanted: Focus
) -> tuple[Focus, Focus | None, list[Choice]]:
    """The wanted menu and the one that opens it, or else the first menu."""
    presenter = PRESENTERS[seat_view.table.game]
    parents: dict[Focus, Focus | None] = {(): None}
    unopened: list[Focus] = [()]
    while unopened and wanted not in parents:
        # A menu nearly always lies under the ones whose paths begin its own.
        focus = max(unopened, key=lambda path: (wanted[: len(path)] == path, len(path)))
        unopened.remove(focus)
        for choice in presenter.menu(seat_view.view, seat_view.actions, voice, focus):
            if choice.action is None and choice.focus not in parents:
                parents[choice.focus] = focus
                unopened.append(choice.focus)
    found = wanted if wanted in parents else ()
    return found, parents[found], presenter.menu(seat_view.view, seat_view.actions, voice, found)
