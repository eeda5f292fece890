"""Typed actions: the completions that are offered, and the labels and names that are accepted."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

from bot.messages.message import LIST_SIZE, clipped
from bot.messages.words import plain_voice
from bot.tables.seat_view import Sight
from render import PRESENTERS
from rules import RuleError
from rules.match import Move, Reactions
from rules.notation import words_of
from rules.values import Action

LONGEST_VALUE = 100


def completions(sight: Sight, locale: str, typed: str, verb: str = "") -> list[tuple[str, str]]:
    """Labels and values for the last action of a line."""
    *earlier, last = typed.split(";")
    prefix = "".join(f"{text.strip()}; " for text in earlier)
    ahead = _after(sight, earlier) if earlier and sight.actions else sight
    wanted = words_of(last)
    found = []
    for action, label in _labelled(ahead, locale):
        words = words_of(f"{action} {str(action).replace('-', ' ')} {label}")
        fits = all(any(_is_typed(start, word) for word in words) for start in wanted)
        if verb in ("", action.verb) and len(prefix + str(action)) <= LONGEST_VALUE:
            if is_spelled := bool(wanted) and ahead.game.means(f"{verb} {last}", action):
                fits = True
            if fits:
                found.append(
                    (not is_spelled, clipped(prefix + label, LONGEST_VALUE), prefix + str(action))
                )
    found.sort(key=lambda entry: entry[0])
    return [(label, value) for _, label, value in found[:LIST_SIZE]]


def notation(sight: Sight, locale: str, line: str) -> str:
    """The line with a label, which phones sometimes send, or a player's name put into notation."""
    first, separator, rest = line.partition(";")
    if sight.seat is None or any(sight.game.means(first, action) for action in sight.actions):
        return line
    verb, _, words = first.strip().partition(" ")
    for action, label in _labelled(sight, locale):
        shown = clipped(label, LONGEST_VALUE)
        if shown == line.strip() or (verb, words) == (action.verb, shown):
            return str(action)
    text = " ".join(words_of(first))
    for number, name in enumerate(plain_voice(sight.table, locale).names):
        named = text.removesuffix(" " + " ".join(words_of(name)))
        if named != text and any(sight.game.means(f"{named} {number}", a) for a in sight.actions):
            return f"{named} {number}{separator}{rest}"
    return line


def _is_typed(start: str, word: str) -> bool:
    # Japanese has no spaces, so a name may begin anywhere.
    return word.startswith(start) or (not start.isascii() and start in word)


def _labelled(sight: Sight, locale: str) -> Iterator[tuple[Action, str]]:
    presenter, voice = PRESENTERS[sight.table.game], plain_voice(sight.table, locale)
    for action in sight.actions:
        yield action, presenter.label(sight.view, action, voice).in_full


def _after(sight: Sight, earlier: Sequence[str]) -> Sight:
    """The choices after the earlier actions, tried on an imagined state. None past a barrier."""
    assert sight.seat
    game, seat = sight.game, sight.seat.seat
    with suppress(RuleError):
        move = Move(game, game.imagine(sight.view, "typing"), Reactions()).type(seat, earlier)
        if not move.barrier:
            view = game.view(move.state, seat)
            return replace(sight, view=view, actions=game.actions(move.state, seat))
    return replace(sight, actions=())
