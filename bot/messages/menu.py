"""A presenter's choices as rows of controls, with their marks and their pages."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from bot.messages import phone
from bot.messages.control import LONGEST_ID, Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Row, chunks, clipped
from bot.messages.op import Op
from bot.messages.place import Place, staying
from bot.tables.foresight import final_among
from bot.tables.seat_view import SeatView
from render import PRESENTERS
from render.menu import MOST_BUTTONS, Choice, Focus, words
from render.voice import Voice
from rules.values import Action

HARM_MARK = "⚠️"

_MOST_LISTS, _MOST_RUNS = 5, 2
"""A message has 40 components. Further lists, and runs of buttons, join the last of their kind."""
_LONGEST_MARKED = 76
_IN_A_PLAN = {Op.OPEN: Op.PLAN, Op.BACK: Op.PLAN, Op.ACT: Op.PLAN_ACT, Op.CONFIRM: Op.PLAN_CONFIRM}


@dataclass(frozen=True)
class Menu:
    focus: Focus
    parent: Focus | None
    """The menu that opens this one."""
    choices: Sequence[Choice]


@dataclass(frozen=True)
class Answers:
    rows: list[Row]
    finality: str
    """Which of them cannot be undone: `none`, `all`, or `some`, which are marked."""


def menu_at(seat_view: SeatView, voice: Voice, wanted: Focus) -> Menu:
    """The wanted menu, or if it is gone the nearest one on the way to it."""
    on_the_way = []
    for menu in _menus(seat_view, voice, wanted):
        if menu.focus == wanted:
            return menu
        if wanted[: len(menu.focus)] == menu.focus:
            on_the_way.append(menu)
    return max(on_the_way, key=lambda menu: len(menu.focus))


def focus_offering(seat_view: SeatView, voice: Voice, action: Action) -> Focus:
    menus = _menus(seat_view, voice, words(action))
    return next((m.focus for m in menus if any(c.action == action for c in m.choices)), ())


def _menus(seat_view: SeatView, voice: Voice, towards: Focus) -> Iterator[Menu]:
    """Every menu. One nearly always lies under those whose paths begin its own, so they lead."""
    presenter = PRESENTERS[seat_view.table.game]
    parents: dict[Focus, Focus | None] = {(): None}
    unopened: list[Focus] = [()]
    while unopened:
        focus = max(unopened, key=lambda path: (towards[: len(path)] == path, len(path)))
        unopened.remove(focus)
        choices = presenter.menu(seat_view.view, seat_view.actions, voice, focus)
        yield Menu(focus, parents[focus], choices)
        for choice in choices:
            if choice.action is None and choice.focus not in parents:
                parents[choice.focus] = focus
                unopened.append(choice.focus)


def answers(seat_view: SeatView, voice: Voice, menu: Menu, page: int = 0) -> Answers:
    groups = _groups(menu.choices)
    last_page = max(((len(group.choices) - 1) // LIST_SIZE for group in groups), default=0)
    page = min(page, last_page)
    shown = [choice for group in groups for choice in group.page(page)]
    final = final_among(seat_view, [choice.action for choice in shown if choice.action])
    is_all = bool(final) and all(choice.action in final for choice in shown)

    def entry(choice: Choice) -> Entry:
        label = choice.label
        is_marked = choice.action in final and not is_all
        return Entry(
            marked_final(label.text, voice) if is_marked else label.text,
            _control(seat_view, choice),
            label.harm or label.detail,
            HARM_MARK if label.harm else label.emoji,
        )

    def button(choice: Choice) -> Button:
        made = entry(choice)
        look = "danger" if choice.label.harm else choice.label.button or "plain"
        return Button(made.label, made.control, look, made.emoji)

    rows: list[Row] = []
    for group in groups:
        if group.heading is None:
            rows += phone.in_rows([button(choice) for choice in group.choices])
        else:
            name = group.heading or voice("list-choose", rows=len(groups))
            entries = [entry(choice) for choice in group.page(page)]
            rows.append(DropDown(group.numbered(name, page, voice), entries))

    def turning(to: int) -> Control:
        return stamped(seat_view, Op.OPEN, Place(menu.focus, to))

    if last_page:
        rows.append(page_turns(page, last_page + 1, turning, voice))
    return Answers(rows, "all" if is_all else "some" if final else "none")


def page_turns(page: int, pages: int, to: Callable[[int], Control], voice: Voice) -> list[Button]:
    turns = {"button-previous": page - 1, "button-more": page + 1}
    return [Button(voice(key), to(number)) for key, number in turns.items() if 0 <= number < pages]


def marked_final(text: str, voice: Voice) -> str:
    return voice("choice-final", text=clipped(text, _LONGEST_MARKED))


def stamped(seat_view: SeatView, op: Op, arg: object = "") -> Control:
    """A control that works only for this decision."""
    assert seat_view.seat
    if seat_view.is_rehearsal:
        op = _IN_A_PLAN.get(op, op)
    return Control.stamped(op, seat_view.table, seat_view.seat, str(arg))


@dataclass(frozen=True)
class _Group:
    """A list, or without a heading a run of buttons."""

    heading: str | None
    choices: list[Choice]

    def page(self, number: int) -> Sequence[Choice]:
        pages = list(chunks(self.choices, LIST_SIZE))
        return pages[min(number, len(pages) - 1)]

    def numbered(self, name: str, page: int, voice: Voice) -> str:
        pages = len(list(chunks(self.choices, LIST_SIZE)))
        if pages == 1:
            return name
        return voice("list-page", name=name, page=min(page + 1, pages), pages=pages)


def _groups(choices: Sequence[Choice]) -> list[_Group]:
    """In the order of their first choices, with harm last."""
    ordered = sorted(choices, key=lambda choice: bool(choice.label.harm))
    on_buttons = [choice for choice in ordered if choice.label.button][:MOST_BUTTONS]
    headings = list(dict.fromkeys(c.label.heading for c in ordered if c not in on_buttons))
    named = headings if len(headings) <= _MOST_LISTS else headings[: _MOST_LISTS - 1]
    groups: list[_Group] = []
    for choice in ordered:
        heading: str | None = choice.label.heading if choice.label.heading in named else ""
        if choice in on_buttons:
            heading = None
        alike = [group for group in groups if group.heading == heading]
        is_new_run = heading is None and len(alike) < _MOST_RUNS and alike[-1:] != groups[-1:]
        if is_new_run or not alike:
            groups.append(_Group(heading, [choice]))
        else:
            alike[-1].choices.append(choice)
    return groups


def _control(seat_view: SeatView, choice: Choice) -> Control:
    if choice.action is None:
        return stamped(seat_view, Op.OPEN, Place(choice.focus))
    plays = stamped(seat_view, Op.ACT, choice.action)
    stays = replace(plays, arg=staying(plays.arg, choice.focus))
    return stays if len(str(stays)) <= LONGEST_ID else plays
