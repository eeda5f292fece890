"""A lesson's screen: the panel's own story, picture and answers, under a teacher's words."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from bot.messages import lesson_offers, phone, pictures, story
from bot.messages.control import Control
from bot.messages.lesson_controls import Page, leading_to, lighting, pointer
from bot.messages.menu import Menu, answers, menu_at
from bot.messages.message import Button, Message, Row
from bot.messages.op import Op
from bot.messages.place import Place, Showing
from bot.messages.words import escaped, marked_voice, plain_voice
from bot.tables.seat_view import SeatView
from db.rows import Person
from render import PRESENTERS
from render.menu import Choice
from render.voice import Voice
from rules.lesson import Progress
from rules.values import Action

_FEWEST_STORY_LINES, _MOST_STORY_LINES = 1, 8
"""As the screen wraps them."""


@dataclass(frozen=True)
class LessonPanel:
    progress: Progress
    seat_view: SeatView
    reader: Person
    in_server: bool
    place: Place = field(default_factory=Place)
    has_opened_menu: bool = False
    """The game's own question then stands in for the story."""
    is_helped: bool = False
    """A puzzle's move is named too."""
    mistake: Action | None = None
    is_resumed: bool = False

    def message(self) -> Message:
        voice, progress = self._voice, self.progress
        heading = voice(
            "lesson-heading",
            game=voice(f"{progress.game.key}-name"),
            number=len(progress.trail) + 1,
            count=len(progress.stages),
        )
        message = Message(voice, [heading], foot=self._teaching(), rows=self._rows())
        message = self._pictured(message)
        return replace(message, head=[*message.head, *self._context(message)])

    def _teaching(self) -> list[str]:
        voice = self._voice
        lines = [self._correction(self.mistake) if self.mistake else self._said()]
        if self._next_presses is not None:
            lines.append(pointer(self._next_presses, self._plain))
        if not self.progress.trail:
            lines.append(voice("small", text=voice("lesson-leave")))
        return lines

    def _correction(self, mistake: Action) -> str:
        """The reason for this very verb or word, else the harm that it does, else the stage's."""
        voice, presenter = self._voice, PRESENTERS[self.progress.game.key]
        harm = presenter.label(self.seat_view.view, mistake, self._plain).harm
        particular = [f".not-{word}" for word in (mistake.verb, *mistake.words)]
        for attribute in particular if harm else (*particular, ".wrong"):
            if voice.has(self._message_id + attribute):
                return voice("lesson-wrong", reason=self._said(attribute))
        return voice("lesson-wrong", reason=escaped(harm) or self._said())

    def _said(self, attribute: str = "") -> str:
        return self._voice(self._message_id + attribute)

    def _context(self, message: Message) -> list[str]:
        """In small print, as much as the screen has room for."""
        voice, view = self._voice, self.seat_view.view
        if self.mistake:
            return []
        if self.has_opened_menu and self._menu.focus:
            prompt = PRESENTERS[self.progress.game.key].prompt(view, voice, self._menu.focus)
            lines = story.small([prompt], voice)
        else:
            lines = story.small(story.told(self.seat_view, voice), voice)
        room = min(max(phone.lines_left(message), _FEWEST_STORY_LINES), _MOST_STORY_LINES)
        while sum(map(phone.wrapped, lines)) > room:
            lines.pop(0)
        return lines

    def _pictured(self, message: Message) -> Message:
        seat_view, reader = self.seat_view, self.reader
        if self.place.showing is Showing.HAND and pictures.has_hand(seat_view):
            return pictures.with_hand(message, seat_view, reader)
        if self.place.showing is Showing.BOARD or not seat_view.actions:
            return pictures.with_board(message, seat_view, reader)
        return pictures.with_choice(message, seat_view, reader, self._menu.focus)

    def _rows(self) -> list[Row]:
        voice, progress = self._plain, self.progress
        if progress.is_finished:
            return lesson_offers.afterwards(progress.game.key, voice, self.in_server)
        if not self.seat_view.actions:
            onward = Button(voice("button-onward"), self._page.control(Op.LESSON_ACT), "main", "▶️")
            return [[onward, *self._restart()]]
        offered = answers(self.seat_view, voice, self._menu, self.place.page)
        lit = [lighting(row, self._next_presses or []) for row in offered.rows]
        rows = [self._page.rewired(row, self._opens) for row in lit]
        tools = [*self._tools(), *self._restart()]
        return [*rows, phone.on_one_line(tools)] if tools else rows

    def _tools(self) -> list[Button]:
        voice, page, menu = self._plain, self._page, self._menu
        here, buttons = replace(self.place, focus=menu.focus), []
        if menu.parent is not None:
            back = page.control(self._opens, Place(menu.parent))
            buttons.append(Button(voice("button-back"), back))
        if self.progress.stage.is_puzzle and not self.is_helped:
            buttons.append(Button(voice("button-show-me"), page.control(Op.LESSON_HELP, here)))
        flips = {Showing.BOARD: ("button-board", "🗺️"), Showing.HAND: ("button-cards", "🃏")}
        for side, (key, emoji) in flips.items() if pictures.has_hand(self.seat_view) else ():
            is_lit = here.showing is side
            flip = page.control(
                self._opens, replace(here, showing=Showing.DECISION if is_lit else side)
            )
            buttons.append(Button(voice(key), flip, "go" if is_lit else "plain", emoji))
        return buttons

    def _restart(self) -> list[Button]:
        again = Control(Op.LEARN, arg=f"{self._page.game} {lesson_offers.AGAIN}")
        return [Button(self._plain("button-start-over"), again)] if self.is_resumed else []

    @property
    def _message_id(self) -> str:
        return f"{self.progress.game.key}-lesson-{self.progress.stage.name}"

    @property
    def _page(self) -> Page:
        return Page(self.progress.game.key, self.progress.trail)

    @property
    def _opens(self) -> Op:
        return Op.LESSON_HELP if self.is_helped else Op.LESSON

    @cached_property
    def _next_presses(self) -> list[Choice] | None:
        """`None` while there is no move to make, or the learner is to find it."""
        if not self.seat_view.actions or (self.progress.stage.is_puzzle and not self.is_helped):
            return None
        wanted = [action for action in self.progress.ways_on.values() if action]
        return leading_to(self.seat_view, self._plain, self._menu, wanted)

    @cached_property
    def _menu(self) -> Menu:
        return menu_at(self.seat_view, self._plain, self.place.focus)

    @cached_property
    def _voice(self) -> Voice:
        return marked_voice(self.seat_view.table, self.reader.locale)

    @cached_property
    def _plain(self) -> Voice:
        return plain_voice(self.seat_view.table, self.reader.locale)
