"""Text without the differences that a person, or their phone, does not mean."""

import re
import unicodedata
from functools import lru_cache

_VOICED_MARKS = "\u3099\u309a"
_APOSTROPHES = "'’‘`´"
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}
_MINUS = re.compile(r"(?<![A-Za-z0-9])[-‐‑–](?=[0-9])")


@lru_cache(maxsize=8192)
def folded(text: str) -> str:
    """Words in lower case, without accents, punctuation or emoji. Signs and arrows stay."""
    signed = _MINUS.sub("−", unicodedata.normalize("NFKC", text))
    letters = "".join(map(_kept, unicodedata.normalize("NFD", signed.casefold())))
    words = unicodedata.normalize("NFC", letters).translate(_KATAKANA_AS_HIRAGANA).split()
    return " ".join(words).replace("−", "-")


def spelling(text: str) -> str:
    """Equal for two texts that differ only in what `folded` drops, or in spaces."""
    unspaced = re.sub(r"(?<![0-9]) | (?![0-9])", "", folded(text))
    return unspaced or text.strip()


def _kept(character: str) -> str:
    category = unicodedata.category(character)
    if category[0] in "LN" or category == "Sm" or character in _VOICED_MARKS:
        return character
    return "" if category[0] == "M" or category == "Cf" or character in _APOSTROPHES else " "
