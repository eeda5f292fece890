"""Text that fits its box, and names that can be read."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import accumulate, product
from typing import TYPE_CHECKING, NamedTuple

from render.kit.fonts import CAP_HEIGHT, Cut, face_for, leaves_ink, length
from render.kit.theme import Style
from render.voice import Voice
from rules.values import Seat

if TYPE_CHECKING:
    import budoux

_ELLIPSIS = "…"
_WIDE = "\u3000-\u30ff\u3400-\u9fff\uff00-\uffef"
_NEVER_FIRST = "、。，．・：；！？）」』】〉》ー々ぁぃぅぇぉっゃゅょァィゥェォッャュョ"
_NEVER_LAST = "（「『【〈《"
# What a line may end after: a word with any number that follows it, or one Japanese character
# with the marks that cling to it.
_WORD = f"[^ {_WIDE}]+(?:(?<=[^\\W\\d]) [0-9]+[.,]?(?![^ ]))?"
_PIECE = re.compile(f"[{_NEVER_LAST}]*(?:[{_WIDE}]|{_WORD})[{_NEVER_FIRST}]* *")
_LAST_NUMBER = re.compile(r"(?<=\D)\d$")
_JAPANESE = re.compile(f"[{_WIDE}]")
_ACCENTS = re.compile("[\u0300-\u036f]+")
_MOST_ACCENTS = 2
_DESCENT = 0.2


class Fitted(NamedTuple):
    lines: tuple[str, ...]
    cut: Cut
    width: float
    whole: bool
    """Whether all of the text found room."""


def measure(text: str, style: Style) -> float:
    """The width of one line at the style's full size."""
    return length(text, Cut(face_for(text, style.face), style.size, style.weight))


@lru_cache(maxsize=2048)
def fit(text: str, style: Style, width: float, height: float, lines: int = 1) -> Fitted:
    """The text wrapped to at most `lines`, then narrowed, then shrunk, and at last cut short."""
    # A break inside a Japanese phrase reads badly, but better than a text that is cut short.
    ways = (True, False) if _JAPANESE.search(text) else (False,)
    for by_phrase, cut in product(ways, _cuts(text, style)):
        spare = height - cut.size * (CAP_HEIGHT + _DESCENT)
        room = max(1, min(lines, 1 + int(spare // (cut.size * style.leading))))
        wrapped = _wrap(text, cut, width, width if by_phrase else 0)
        if len(wrapped) <= room and _widest(wrapped, cut) <= width and spare >= 0:
            wrapped = _balanced(text, cut, wrapped, width if by_phrase else 0)
            return Fitted(tuple(wrapped), cut, _widest(wrapped, cut), True)
    wrapped = _wrap(text, cut, width, split_words=True)
    whole = len(wrapped) <= room
    if not whole:
        last = " ".join(text.split()) if room == 1 else wrapped[room - 1]
        # A number at the end may be all that tells two names apart.
        number = _LAST_NUMBER.search(last) if room == 1 else None
        tail = _ELLIPSIS + (number[0] if number else "")
        last = last[: number.start()].rstrip() if number else last
        while last and length(last + tail, cut) > width:
            last = last[:-1].rstrip()
        wrapped[room - 1 :] = [last + tail]
    return Fitted(tuple(wrapped), cut, _widest(wrapped, cut), whole)


def _widest(lines: list[str], cut: Cut) -> float:
    return max(length(line, cut) for line in lines)


def _balanced(text: str, cut: Cut, lines: list[str], widest_phrase: float) -> list[str]:
    """As many lines, made as narrow as they go, so that no word is left alone on the last."""
    while len(lines) > 1:
        narrower = _wrap(text, cut, _widest(lines, cut) - 1, widest_phrase)
        if len(narrower) > len(lines) or _widest(narrower, cut) >= _widest(lines, cut):
            break
        lines = narrower
    return lines


def _cuts(text: str, style: Style) -> Iterator[Cut]:
    face, least = face_for(text, style.face), min(style.least, style.size)
    for size in (*range(style.size, least, -2), least):
        yield Cut(face, size, style.weight)
        if face == "sans":
            yield Cut(face, size, style.weight, 85)
    if face == "display":
        yield Cut("sans", least, style.weight, 85)
    yield Cut("sans", least, style.weight, 70)


def _wrap(
    text: str, cut: Cut, width: float, widest_phrase: float = 0, *, split_words: bool = False
) -> list[str]:
    lines = []
    for paragraph in text.split("\n"):
        line = ""
        for piece in _pieces(paragraph, cut, widest_phrase):
            too_long = split_words and length(piece.rstrip(), cut) > width
            for part in piece if too_long else [piece]:
                if line and length((line + part).rstrip(), cut) > width:
                    lines.append(line.rstrip())
                    line = ""
                line += part
        lines.append(line.rstrip())
    return lines


def _pieces(paragraph: str, cut: Cut, widest_phrase: float) -> Iterator[str]:
    """What a line may end after. A phrase stays whole unless it is wider than `widest_phrase`."""
    if not widest_phrase:
        yield from _PIECE.findall(paragraph)
        return
    for pieces in _phrases(paragraph):
        phrase = "".join(pieces)
        yield from [phrase] if length(phrase.rstrip(), cut) <= widest_phrase else pieces


@lru_cache(maxsize=512)
def _phrases(paragraph: str) -> list[list[str]]:
    ends = set(accumulate(map(len, _phrase_finder().parse(paragraph))))
    phrases: list[list[str]] = [[]]
    for piece in _PIECE.finditer(paragraph):
        phrases[-1].append(piece[0])
        if piece.end() in ends or piece[0].endswith((" ", "、", "。")):
            phrases.append([])
    return [pieces for pieces in phrases if pieces]


@cache
def _phrase_finder() -> "budoux.Parser":
    import budoux

    return budoux.load_default_japanese_parser()


def drawable_name(voice: Voice, seat: Seat) -> str:
    """A player's name as the fonts can draw it, or else the seat's label."""
    return drawable(voice.name(seat)) or voice.seat_label(seat)


@lru_cache(maxsize=1024)
def drawable(typed: str) -> str:
    """Typed text without what cannot be drawn. Empty if too little is left to know it by."""
    text = unicodedata.normalize("NFKD", typed)
    if any(len(accents) > _MOST_ACCENTS for accents in _ACCENTS.findall(text)):
        text = _ACCENTS.sub("", text)
    text = unicodedata.normalize("NFKC", text)
    kept = " ".join("".join(c for c in text if c.isspace() or leaves_ink(c)).split())
    lost_most = 2 * sum(map(str.isalpha, kept)) < sum(map(str.isalpha, text))
    only_scraps = kept != text and not any(
        c.isalnum() or unicodedata.category(c) == "So" for c in kept
    )
    return "" if lost_most or only_scraps else kept
