"""What Discord and its clients do that both stand-ins for them must do too."""

import re

_COMMAND = re.compile(r"</([\w -]+):\d+>(?: `([^`]*)`)?")


def unlinked(text):
    """With each tappable command as the locale files write it."""
    return _COMMAND.sub(lambda link: f"`/{' '.join(filter(None, link.groups()))}`", text)


def listed_attachments(attachments, embeds):
    """An embed's picture leaves its message's attachments."""
    urls = [e.get(part, {}).get("url", "") for e in embeds or () for part in ("image", "thumbnail")]
    used = {url.partition("?")[0].rpartition("/")[2] for url in urls}
    return [each for each in attachments if each["filename"] not in used]
