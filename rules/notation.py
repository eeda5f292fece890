"""Reads what people type: any case and spacing, and the starts of words."""

import unicodedata
from collections.abc import Callable, Iterable, Sequence

from rules.values import Action

_PUNCTUATION = str.maketrans({",": " ", "_": " ", "−": "-", "'": None, "’": None})


def words_of(text: str) -> list[str]:
    return unicodedata.normalize("NFKC", text).casefold().translate(_PUNCTUATION).split()


def matching(
    typed: Sequence[str], actions: Iterable[Action], is_whole: Callable[[str], bool]
) -> list[Action]:
    """The actions that the typed words spell or begin, keeping only the closest matches."""
    closeness = {
        action: min(ways)
        for action in actions
        if (ways := list(_readings(typed, (action.verb, *action.words), is_whole)))
    }
    closest = min(closeness.values(), default=0)
    return [action for action, distance in closeness.items() if distance == closest]


def words_left_out(
    typed: Sequence[str], action: Action, is_whole: Callable[[str], bool]
) -> tuple[str, ...]:
    """The last words of a matching action, which the typed ones do not reach."""
    words = (action.verb, *action.words)
    reached = next(
        count for count in range(len(words) + 1) if any(_readings(typed, words[:count], is_whole))
    )
    return words[reached:]


def _readings(
    typed: Sequence[str], words: Sequence[str], is_whole: Callable[[str], bool]
) -> Iterable[int]:
    """For each way to read `typed` as `words`: 1 if exact, 2 if shortened, 3 if it stops short."""
    if not typed:
        yield 3 if words else 1
        return
    if not words:
        return
    parts = words[0].split("-")
    # A hyphenated word may be typed as several: "minor war" for "minor-war".
    for count in range(1, min(len(parts), len(typed)) + 1):
        attempt = "-".join(typed[:count])
        if attempt in (words[0], "".join(parts)):
            yield from _readings(typed[count:], words[1:], is_whole)
        elif not is_whole(attempt) and _begins(attempt.split("-"), parts):
            yield from (max(2, rest) for rest in _readings(typed[count:], words[1:], is_whole))


def _begins(starts: Sequence[str], parts: Sequence[str]) -> bool:
    return len(starts) <= len(parts) and all(
        start and part.startswith(start) for start, part in zip(starts, parts, strict=False)
    )
