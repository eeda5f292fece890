"""Discord's ids, as people copy them: bare, as a mention or in a link."""

import re
import unicodedata

from bot.cli.output import VOICE, Problem

_ID = r"([1-9][0-9]{16,18})"
_SITE = r"<?(?:https?://)?[\w.]+"


def user_id(typed: str) -> int:
    found = _first_id(typed, rf"<?(?:@!?)?{_ID}>?", rf"{_SITE}/users/{_ID}/?>?")
    if found is None:
        raise Problem(VOICE("forget-bad-id", text=repr(typed[:40])))
    return found


def channel_id(typed: str) -> int:
    """A link to a message names its channel too. No refusal quotes what was typed."""
    found = _first_id(typed, rf"<?#?{_ID}>?", rf"{_SITE}/channels/\d+/{_ID}(?:/\d*)?>?")
    if found is None:
        raise Problem(VOICE("probe-bad-id"))
    return found


def _first_id(typed: str, *forms: str) -> int | None:
    letters = unicodedata.normalize("NFKC", typed)
    visible = "".join(each for each in letters if unicodedata.category(each) != "Cf")
    text = visible.strip(" \t\r\n\"'“”‘’`.,。")
    ids = (int(match[1]) for form in forms if (match := re.fullmatch(form, text)))
    return next((each for each in ids if each < 2**63), None)
