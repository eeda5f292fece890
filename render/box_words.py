"""What is said about a box: how it differs from ours, and what is wrong with its file."""

from collections.abc import Iterator

from pydantic import JsonValue

from render import PRESENTERS
from render.box_file import BadComponents
from render.presenter import quoted, shared_refusal
from render.voice import Voice
from rules.box import BadBox, Box
from rules.game import AnyGame


def fault(error: BadBox, voice: Voice) -> str:
    """The cause, after the key at fault unless the sentence names that itself."""
    if not isinstance(error, BadComponents):
        return shared_refusal(error, voice)
    cause = PRESENTERS[error.game.key].refusal(error, voice)
    key = str(error.facts.get("key", ""))
    if not key or f"`{key}`" in cause:
        return cause
    return voice("box-fault", key=quoted(key), cause=cause)


def differences(game: AnyGame, box: Box, voice: Voice) -> list[str]:
    """A line for each entry that is not as in the box that we ship."""
    ours = game.house_box(game.rules_version)
    assert ours
    return list(_compared((), ours.data(), box.data(), voice))


def _compared(path: tuple[str, ...], old: JsonValue, new: JsonValue, voice: Voice) -> Iterator[str]:
    if old == new:
        return
    if isinstance(old, dict) and isinstance(new, dict):
        for key in old | new:
            yield from _compared((*path, key), old.get(key), new.get(key), voice)
        return
    entry = quoted(" › ".join(path))
    if old is None or new is None:
        yield voice("box-change.added" if old is None else "box-change.removed", entry=entry)
    elif len(f"{old}{new}") > _LONGEST_SHOWN:
        yield voice("box-change.redone", entry=entry)
    else:
        yield voice("box-change", entry=entry, old=_shown(old, voice), new=_shown(new, voice))


_LONGEST_SHOWN = 64


def _shown(value: JsonValue, voice: Voice) -> str:
    if isinstance(value, bool):
        return voice("option-on" if value else "option-off")
    if isinstance(value, list):
        return voice.listed(_shown(entry, voice) for entry in value) or voice("box-change.none")
    return str(value) if isinstance(value, int) else quoted(str(value))
