"""Why a hint is a good move."""

from render.plagueinc.story import worded
from render.plagueinc.words import wording
from render.voice import Voice
from rules.plagueinc.view import View
from rules.values import Event


def sentence(view: View, reason: Event, voice: Voice) -> str:
    voice = wording(view.box, voice)
    words = {name: worded(name, fact, voice) for name, fact in reason.facts}
    return voice(f"plagueinc-reason-{reason.kind}", **words)
