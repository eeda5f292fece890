"""A lesson's controls, and which of them to press. Each holds all of the learner's progress."""

from dataclasses import dataclass, replace

from bot.messages.control import LONGEST_ID, Control
from bot.messages.menu import Menu
from bot.messages.message import DropDown, Picker, Row
from bot.messages.op import Op
from bot.messages.words import escaped
from bot.tables.seat_view import SeatView
from render import PRESENTERS
from render.menu import Choice, Focus
from render.voice import Voice
from rules.values import Action

_MOST_NAMED = 2


@dataclass(frozen=True)
class Page:
    """Which screen of which lesson."""

    game: str
    trail: str = ""

    def control(self, op: Op, arg: object = "") -> Control:
        room = LONGEST_ID - len(str(Control(op)))
        return Control(op, arg=f"{self.game}/{self.trail} {arg}"[:room])

    @classmethod
    def parse(cls, control: Control) -> tuple["Page", str]:
        """With the rest of the control's argument."""
        page, _, rest = control.arg.partition(" ")
        game, _, trail = page.partition("/")
        return cls(game, trail), rest

    def rewired(self, row: Row, opens: Op) -> Row:
        """A row of a rehearsal's panel, whose controls lead back to the lesson."""

        def wired(control: Control) -> Control:
            return self.control(Op.LESSON_ACT if control.op == Op.PLAN_ACT else opens, control.arg)

        if isinstance(row, str | Picker):
            return row
        if isinstance(row, DropDown):
            return replace(row, entries=[replace(e, control=wired(e.control)) for e in row.entries])
        return [replace(button, control=wired(button.control)) for button in row]


def lighting(row: Row, choices: list[Choice]) -> Row:
    """A newcomer presses what is lit, so only the lesson's own choices are."""
    if isinstance(row, str | Picker | DropDown):
        return row
    labels = {choice.label.text for choice in choices}
    return [
        button
        if button.look == "danger"
        else replace(button, look="main" if button.label in labels else "plain")
        for button in row
    ]


def pointer(choices: list[Choice], voice: Voice) -> str:
    """Names the next press, as the menu labels it."""
    if not choices:
        return voice("lesson-press", choice=f"**{voice('button-back')}**")
    labels = [f"**{escaped(choice.label.text)}**" for choice in choices]
    is_long = len(labels) > _MOST_NAMED
    named = voice("lesson-such-as", choice=labels[0]) if is_long else voice.one_of(labels)
    return voice("lesson-press" if choices[0].label.button else "lesson-pick", choice=named)


def leading_to(seat_view: SeatView, voice: Voice, menu: Menu, wanted: list[Action]) -> list[Choice]:
    """The choices that play a wanted action, or else the one that opens the shortest way."""
    if direct := [choice for choice in menu.choices if choice.action in wanted]:
        return direct
    presenter = PRESENTERS[seat_view.table.game]
    seen: set[Focus] = {menu.focus}
    ways = [(choice, choice.focus) for choice in menu.choices if choice.action is None]
    for first, focus in ways:
        if focus not in seen:
            seen.add(focus)
            choices = presenter.menu(seat_view.view, seat_view.actions, voice, focus)
            if any(choice.action in wanted for choice in choices):
                return [first]
            ways += [(first, choice.focus) for choice in choices if choice.action is None]
    return []
