"""Turns a file that somebody saved into text."""

import locale

from charset_normalizer import from_bytes

UNREADABLE = "\N{REPLACEMENT CHARACTER}"

# Given every encoding to choose from, the library misreads short files.
_UNICODE = ("utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32")


def decoded(data: bytes) -> str:
    """From Unicode or this machine's own encoding. A byte that fits neither is `UNREADABLE`."""
    as_utf8 = data.decode("utf-8-sig", "replace")
    # No guess may overrule sound UTF-8: for one zero-width space, it would be Windows' code page.
    if UNREADABLE not in as_utf8 and "\0" not in as_utf8:
        return as_utf8
    guess = from_bytes(data, cp_isolation=[*_UNICODE, locale.getencoding()]).best()
    return as_utf8 if guess is None else str(guess)
