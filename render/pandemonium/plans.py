"""A planned step in words. It names no position, since the lists may move before it is played."""

from render.pandemonium import labels, words
from render.voice import Voice
from rules.pandemonium.view import View
from rules.values import Action


def planned(view: View, meaning: Action, voice: Voice) -> str:
    match meaning:
        case ("take", (card, *paid)):
            name, price = words.card(card, voice), labels.price((*paid,), voice)
            return voice("pandemonium-plan-take", card=name, cost=len(paid), price=price)
        case ("chip" | "unchip" as verb, (card, _)):
            return voice(f"pandemonium-plan-{verb}", name=words.card(card, voice))
        case ("chip" | "unchip" as verb, (country,)):
            return voice(f"pandemonium-plan-{verb}", name=words.country(view, country, voice))
        case ("place" | "remove" as verb, (space,)):
            return voice(f"pandemonium-label-{verb}", space=space.upper())
        case ("soldier", (space,)):
            return voice("pandemonium-plan-soldier", space=space.upper())
        case ("eradicate" | "bishop", (name, *paid)):
            country = words.country(view, name, voice)
            cards = words.cards((*paid,) or ("bishop",), voice)
            return voice("pandemonium-menu-cure", country=country, cards=cards)
        case ("end", _):
            return voice("pandemonium-label-end", last="no")
    return labels.label(view, meaning, voice).text
