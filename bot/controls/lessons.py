"""A lesson's controls. No table is stored: only how far the learner has come."""

from dataclasses import replace

from bot.controls.request import Request
from bot.messages import lesson_offers
from bot.messages.control import Control
from bot.messages.lesson import LessonPanel
from bot.messages.lesson_controls import Page
from bot.messages.message import Message
from bot.messages.op import Op
from bot.messages.place import Place, line_and_focus
from bot.pools import drawing
from bot.tables import classroom
from bot.tables.refused import Refused
from db.lessons import Bookmark
from rules import GAMES
from rules.lesson import Progress


async def learn(request: Request, control: Control) -> None:
    key, _, wish = control.arg.partition(" ")
    bookmarks = await request.store.lessons.of(request.caller.id)
    if not key:
        await request.show(lesson_offers.lessons(bookmarks, request.voice))
    elif key in GAMES and not GAMES[key].lesson():
        await request.say("lesson-none", lesson_offers.rules_button(key, request.voice), game=key)
    else:
        trail = "" if wish == lesson_offers.AGAIN else bookmarks.get(key, Bookmark(key)).trail
        panel = _panel(request, _progress(Page(key, trail)))
        await _draw(request, replace(panel, is_resumed=bool(panel.progress.trail)))


async def open_menu(request: Request, control: Control) -> None:
    page, place = Page.parse(control)
    panel = _panel(request, _progress(page))
    is_helped = control.op == Op.LESSON_HELP
    await _draw(
        request, replace(panel, place=Place.parse(place), has_opened_menu=True, is_helped=is_helped)
    )


async def answer(request: Request, control: Control) -> None:
    page, rest = Page.parse(control)
    line, focus = line_and_focus(rest)
    progress = _progress(page)
    panel = _panel(request, progress)
    right = [digit for digit, action in progress.ways_on.items() if str(action or "") == line]
    if right and not progress.is_finished:
        progress = progress.after(right[0])
        trail = "" if progress.is_finished else progress.trail
        await request.remember()
        bookmark = Bookmark(page.game, trail, progress.is_finished)
        await request.store.lessons.keep(request.caller.id, bookmark)
        await _draw(request, replace(_panel(request, progress), place=Place(focus)))
    else:
        mistake = next((action for action in panel.seat_view.actions if str(action) == line), None)
        await _draw(request, replace(panel, place=Place(focus), mistake=mistake, is_helped=True))


async def with_offer(request: Request, message: Message, key: str) -> Message:
    """The message, which offers the game's lesson too if its reader has never played."""
    if await classroom.has_lesson_for(request.store, key, [request.caller.id]):
        return lesson_offers.offering(message, key)
    return message


def _progress(page: Page) -> Progress:
    if page.game not in GAMES or not GAMES[page.game].lesson():
        raise Refused("unknown-control")
    return Progress.along(GAMES[page.game], page.trail)


def _panel(request: Request, progress: Progress) -> LessonPanel:
    seat_view = classroom.look(progress, request.caller)
    return LessonPanel(progress, seat_view, request.person, bool(request.interaction.guild_id))


async def _draw(request: Request, panel: LessonPanel) -> None:
    await request.show(await drawing.make(panel.message))
