"""Typed actions: the completions that are offered, and the labels and names that are accepted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.messages.message import LIST_SIZE, clipped
from bot.messages.words import plain_voice
from bot.tables.seat_view import SeatView
from render import PRESENTERS
from rules import RuleError
from rules.match import Move, Reactions
from rules.notation import words_of
from rules.values import Action

LONGEST_VALUE = 100


def completions(
    seat_view: SeatView, locale: str, typed: str, verb: str = ""
) -> list[tuple[str, str]]:
    """Labels and values for the last action of a line."""
    *earlier, last = typed.split(";")
    prefix = "".join(f"{text.strip()}; " for text in earlier)
    ahead = _after(seat_view, earlier) if earlier and seat_view.actions else seat_view
    wanted = words_of(last)
    spelled_out, others = [], []
    for action, label in _labelled(ahead, locale):
        value = prefix + str(action)
        if verb not in ("", action.verb) or len(value) > LONGEST_VALUE:
            continue
        completion = (clipped(prefix + label, LONGEST_VALUE), value)
        words = words_of(f"{action} {str(action).replace('-', ' ')} {label}")
        if wanted and ahead.game.means(f"{verb} {last}", action):
            spelled_out.append(completion)
        elif all(any(_is_typed(start, word) for word in words) for start in wanted):
            others.append(completion)
    return [*spelled_out, *others][:LIST_SIZE]


def notation(seat_view: SeatView, locale: str, line: str) -> str:
    """The line with a label, which phones sometimes send, or a player's name put into notation."""
    first, separator, rest = line.partition(";")
    if seat_view.seat is None or any(
        seat_view.game.means(first, action) for action in seat_view.actions
    ):
        return line
    verb, _, words = first.strip().partition(" ")
    for action, label in _labelled(seat_view, locale):
        shown = clipped(label, LONGEST_VALUE)
        if shown == line.strip() or (verb, words) == (action.verb, shown):
            return str(action)
    text = " ".join(words_of(first))
    for number, name in enumerate(plain_voice(seat_view.table, locale).names):
        named = text.removesuffix(" " + " ".join(words_of(name)))
        if named != text and any(
            seat_view.game.means(f"{named} {number}", a) for a in seat_view.actions
        ):
            return f"{named} {number}{separator}{rest}"
    return line


def _is_typed(start: str, word: str) -> bool:
    # Japanese has no spaces, so a name may begin anywhere.
    return word.startswith(start) or (not start.isascii() and start in word)


def _labelled(seat_view: SeatView, locale: str) -> Iterator[tuple[Action, str]]:
    presenter, voice = PRESENTERS[seat_view.table.game], plain_voice(seat_view.table, locale)
    for action in seat_view.actions:
        yield action, presenter.label(seat_view.view, action, voice).in_full


def _after(seat_view: SeatView, earlier: Sequence[str]) -> SeatView:
    """The choices after the earlier actions, tried on an imagined state. None past a barrier."""
    assert seat_view.seat
    game, seat = seat_view.game, seat_view.seat.seat
    with suppress(RuleError):
        move = Move(game, game.imagine(seat_view.view, "typing"), Reactions()).type(seat, earlier)
        if not move.barrier:
            view = game.view(move.state, seat)
            return replace(seat_view, view=view, actions=game.actions(move.state, seat))
    return replace(seat_view, actions=())
