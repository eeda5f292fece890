"""Each action in words, with what it would do."""

from render.menu import LONGEST_LABEL, Label
from render.pandemonium import words
from render.pandemonium.sites import doomed, footholds, site_named, sites
from render.voice import Voice
from rules.pandemonium import lists
from rules.pandemonium.cards import CHIPS_FOR, combination
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.state import Table, View
from rules.values import Action


def label(view: View, action: Action, voice: Voice) -> Label:
    table = view.table
    match action:
        case ("use", cards):
            chips = CHIPS_FOR[combination(cards) or "monk"]
            text = voice("pandemonium-label-use", cards=words.cards(cards, voice), count=chips)
            return Label(text, voice("pandemonium-label-use.detail"), words.CARD_EMOJI[cards[0]])
        case ("place", (space,)):
            return _place(table, space, voice)
        case ("remove" | "soldier" as verb, (space,)):
            return _on_monk(table, verb, space, voice)
        case ("chip" | "unchip" as verb, (target,)):
            return _on_list(table, verb, target, voice)
        case ("take", (position, discarded, *used)):
            card = table.characters[int(position) - 1].card
            text = voice("pandemonium-label-take", card=words.card(card, voice), position=position)
            return Label(text, price(discarded, tuple(used), voice), words.CARD_EMOJI[card])
        case ("eradicate" | "bishop", (name, *paid)):
            site = site_named(table, name)
            assert site is not None
            country, cost = words.country(name, voice), words.cards((*paid,) or ("bishop",), voice)
            text = voice("pandemonium-label-eradicate", country=country, value=site.value)
            return Label(text, voice("pandemonium-label-eradicate.detail", cards=cost), "🔥")
        case ("inquisitor", (rival,)):
            text = voice("pandemonium-label-inquisitor", victim=voice.name(int(rival)))
            detail = voice("pandemonium-label-inquisitor.detail", count=view.hand_sizes[int(rival)])
            return Label(text, detail, words.CARD_EMOJI["inquisitor"])
        case ("alchemist", (name, *old)):
            country, chips_out = words.country(name, voice), words.chips_named(tuple(old), voice)
            text = voice("pandemonium-label-alchemist", country=country, old=chips_out)
            detail = voice("pandemonium-label-alchemist.detail")
            return Label(text, detail, words.CARD_EMOJI["alchemist"])
        case ("rest", (card,)):
            text = voice("pandemonium-label-rest", card=words.card(card, voice))
            return Label(text, voice("pandemonium-label-rest.detail"), "💤")
        case ("done", _):
            detail = voice("pandemonium-label-done.detail", count=len(view.hand))
            return Label(voice("pandemonium-label-done"), detail, "🌙")
    last = "no" if any(view.hand_sizes) else "yes"
    return Label(voice("pandemonium-label-end", last=last), emoji="✅")


def price(discarded: str, used: tuple[str, ...], voice: Voice) -> str:
    return voice(
        "pandemonium-label-take.detail",
        discarded=words.card(discarded, voice),
        used=words.cards(used, voice),
        count=len(used),
    )


def _place(table: Table, name: str, voice: Voice) -> Label:
    space = SPACE[name]
    reasons = [_reason(table, space, voice)]
    if space & doomed(table):
        reasons.append(voice("pandemonium-label-place.doomed"))
    emoji = "⚠️" if space & doomed(table) else "🧱" if reasons[0] else None
    text = voice("pandemonium-label-place", space=name.upper())
    return Label(text, _joined(reasons), emoji)


def _reason(table: Table, space: Spaces, voice: Voice) -> str:
    """The most pressing thing that a monk there would do."""
    reasons = []
    for site in sites(table):
        if space & site.gaps:
            reasons.append((0, site.gaps.bit_count(), "gap", site.name))
        elif space & site.outer_gaps:
            reasons.append((1, site.outer_gaps.bit_count(), "outer-gap", site.name))
        elif site.blockade and space & site.blockade.region and space & footholds(table, site):
            reasons.append((2, 0, "foothold", site.name))
    if not reasons:
        return ""
    _, count, kind, name = min(reasons)
    return voice(f"pandemonium-label-place.{kind}", country=words.country(name, voice), count=count)


def _on_monk(table: Table, verb: str, name: str, voice: Voice) -> Label:
    space = SPACE[name]
    walled = [
        words.country(site.name, voice)
        for site in sites(table)
        if site.blockade and space & site.blockade.wall
    ]
    reasons = [voice("pandemonium-label-in-wall", walls=voice.all_of(walled))] if walled else []
    if space & doomed(table):
        reasons.append(voice("pandemonium-label-place.doomed"))
    owner = voice.name(table.owner(space) or 0)
    text = voice(f"pandemonium-label-{verb}", space=name.upper(), victim=owner)
    emoji = "⚠️" if space & doomed(table) else "🧱" if walled else None
    return Label(text, _joined(reasons), emoji)


def _on_list(table: Table, verb: str, target: str, voice: Voice) -> Label:
    change = 1 if verb == "chip" else -1
    if target.isdigit():
        index = int(target) - 1
        name = words.card(table.characters[index].card, voice)
        order = [words.card(c.card, voice) for c in lists.chipped(table.characters, index, change)]
        position = lists.position_after(table.characters, index, change)
    else:
        index = [epidemic.name for epidemic in table.epidemics].index(target)
        name = words.country(target, voice)
        after = lists.chipped(table.epidemics, index, change)
        order = [words.country(epidemic.name, voice) for epidemic in after]
        position = lists.position_after(table.epidemics, index, change)
    text = voice(
        f"pandemonium-label-{verb}",
        name=name,
        before=index + 1,
        after=position,
        moves="no" if position == index + 1 else "yes",
    )
    detail = voice("pandemonium-label-order", order=" › ".join(order))
    return Label(text, detail[:LONGEST_LABEL], "⬇️" if change > 0 else "⬆️")


def _joined(reasons: list[str]) -> str:
    return " · ".join(filter(None, reasons))[:LONGEST_LABEL]
