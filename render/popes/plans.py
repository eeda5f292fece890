"""A planned step in words. It names no result, since the towns may change before it is played."""

from render.popes import labels, words
from render.voice import Voice
from rules.popes.view import View
from rules.values import Action


def planned(view: View, meaning: Action, voice: Voice) -> str:
    def town(seat: str) -> str:
        return labels.town(view, int(seat), voice)

    match meaning:
        case ("play", (card, target)):
            return voice("popes-choice-play-on", card=words.name(card, voice), target=town(target))
        case ("play" | "discard" as verb, (card,)):
            return voice(f"popes-choice-{verb}", card=words.name(card, voice))
        case ("build", (name,)):
            return voice("popes-choice-build", improvement=words.name(name, voice))
        case ("destroy", (name, victim)):
            improvement = words.name(name, voice)
            return voice("popes-plan-destroy", improvement=improvement, town=town(victim))
        case ("move", (source, target)):
            return voice("popes-choice-move", source=town(source), target=town(target))
    return voice("popes-choice-keep", step="one-pestilence")
