"""Each action in words, with what it would do."""

from render.menu import LONGEST_LABEL, Label
from render.pandemonium import words
from render.pandemonium.sites import Site, doomed, footholds, site_named, sites, with_monks
from render.voice import Voice
from rules.pandemonium import ending, lists
from rules.pandemonium.cards import CHIPS_FOR, KEEP, Cards, characters, combination, is_wild_pair
from rules.pandemonium.clues import possible_hands
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import SPACE, Spaces
from rules.pandemonium.isolation import Blockade
from rules.pandemonium.view import View
from rules.values import Action


def label(view: View, action: Action, voice: Voice) -> Label:
    match action:
        case ("use", cards):
            return _use(view, cards, voice)
        case ("place", (space,)):
            return _place(view, space, voice)
        case ("remove" | "soldier" as verb, (space,)):
            return _on_monk(view, verb, space, voice)
        case ("chip" | "unchip" as verb, (target,)):
            return _on_list(view, verb, target, voice)
        case ("take", (position, *paid)):
            card = view.table.characters[int(position) - 1].card
            text = voice("pandemonium-label-take", card=words.card(card, voice), cost=int(position))
            return Label(text, price((*paid,) or view.hand, voice), words.CARD_EMOJI[card])
        case ("eradicate" | "bishop", (name, *paid)):
            return _eradicate(view, name, (*paid,) or ("bishop",), voice)
        case ("inquisitor", (rival,)):
            return _inquisitor(view, int(rival), voice)
        case ("alchemist", (name, *old)):
            country, out = words.country(view, name, voice), words.chips_named(tuple(old), voice)
            text = voice("pandemonium-label-alchemist", country=country, old=out)
            detail = voice("pandemonium-label-alchemist.detail")
            return Label(text, detail, words.CARD_EMOJI["alchemist"])
        case ("rest", named):
            text = voice("pandemonium-label-rest", card=words.cards(named or view.hand, voice))
            return Label(text, voice("pandemonium-label-rest.detail"), "💤")
        case ("done", _):
            detail = voice("pandemonium-label-done.detail", count=len(view.hand))
            return Label(voice("pandemonium-label-done"), detail, "🌙")
    last = words.yes_or_no(not any(view.hand_sizes))
    return Label(voice("pandemonium-label-end", last=last), emoji="✅")


def price(paid: Cards, voice: Voice) -> str:
    return voice(
        "pandemonium-label-take.detail",
        discarded=words.cards(paid[:1], voice),
        used=words.cards(paid[1:], voice),
        count=len(paid) - 1,
    )


def closings(view: View, space: Spaces) -> list[tuple[Site, Blockade]]:
    """The open epidemics that a monk on this space would wall in, each with its blockade."""
    nearly = (site for site in sites(view) if site.gaps.bit_count() == 1)
    walled = ((site, with_monks(view.board, view.table, site.epidemic, space)) for site in nearly)
    return [(site, blockade) for site, blockade in walled if blockade]


def _use(view: View, named: Cards, voice: Voice) -> Label:
    cards, chips = named[:2], CHIPS_FOR[combination(named) or "monk"]
    text = voice("pandemonium-label-use", cards=words.cards(cards, voice))
    detail = voice("pandemonium-label-use.detail", count=chips)
    if KEEP in named:
        text = voice("pandemonium-label-use.keep", cards=words.cards(cards, voice))
    elif is_wild_pair(cards) and not view.table.lenient:
        detail = voice("pandemonium-label-use.wild", count=chips)
    return Label(text, detail, words.CARD_EMOJI[cards[0]])


def _place(view: View, name: str, voice: Voice) -> Label:
    space = SPACE[name]
    text, reason = voice("pandemonium-label-place", space=name.upper()), _reason(view, space, voice)
    if not space & doomed(view):
        return Label(text, _joined([reason]), "🧱" if reason else None)
    # A doomed monk that helps to win an epidemic this round is no mistake.
    harm = "" if reason else voice("pandemonium-harm-doomed", space=name.upper())
    return Label(text, _joined([reason, voice("pandemonium-label-place.doomed")]), "🪦", harm=harm)


def _reason(view: View, space: Spaces, voice: Voice) -> str:
    """The most pressing thing that a monk there would do."""
    if closed := closings(view, space):
        site, walled = min(closed, key=lambda closing: view.seat in closing[1].controllers)
        country = words.country(view, site.name, voice)
        control = words.control(walled, voice, if_closed=True)
        return voice("pandemonium-label-place.closes", country=country, control=control)
    reasons = []
    for site in sites(view):
        if space & site.gaps:
            reasons.append((0, site.gaps.bit_count(), "gap", site.name))
        elif space & site.outer_gaps:
            reasons.append((1, site.outer_gaps.bit_count(), "outer-gap", site.name))
        elif site.blockade and space & site.blockade.region and space & footholds(view, site):
            reasons.append((2, 0, "foothold", site.name))
    if not reasons:
        return ""
    _, count, kind, name = min(reasons)
    country = words.country(view, name, voice)
    return voice(f"pandemonium-label-place.{kind}", country=country, count=count)


def _on_monk(view: View, verb: str, name: str, voice: Voice) -> Label:
    space = SPACE[name]
    walled = [site.name for site in sites(view) if site.blockade and space & site.blockade.wall]
    reasons = []
    if walled:
        walls = words.countries(view, walled, voice)
        reasons.append(voice("pandemonium-label-in-wall", walls=walls))
    if space & doomed(view):
        reasons.append(voice("pandemonium-label-place.doomed"))
    owner = voice.name(view.table.owner(space) or 0)
    text = voice(f"pandemonium-label-{verb}", space=name.upper(), victim=owner)
    emoji = "🪦" if space & doomed(view) else "🧱" if walled else None
    return Label(text, _joined(reasons), emoji)


def _on_list(view: View, verb: str, target: str, voice: Voice) -> Label:
    table, change = view.table, 1 if verb == "chip" else -1
    if target.isdigit():
        index = int(target) - 1
        name = words.card(table.characters[index].card, voice)
        order = [words.card(c.card, voice) for c in lists.chipped(table.characters, index, change)]
        position = lists.position_after(table.characters, index, change)
    else:
        index = [epidemic.name for epidemic in table.epidemics].index(target)
        name = words.country(view, target, voice)
        after = lists.chipped(table.epidemics, index, change)
        order = [words.country(view, epidemic.name, voice) for epidemic in after]
        position = lists.position_after(table.epidemics, index, change)
    text = voice(f"pandemonium-label-{verb}", name=name, before=index + 1, after=position)
    detail = voice("pandemonium-label-order", order=" › ".join(order))
    return Label(text, _joined([detail]), "⬇️" if change > 0 else "⬆️")


def _eradicate(view: View, name: str, paid: Cards, voice: Voice) -> Label:
    site = site_named(view, name)
    assert site is not None
    cards = words.cards(paid, voice)
    return Label(
        voice("pandemonium-label-eradicate", country=words.country(view, name, voice)),
        voice("pandemonium-label-eradicate.detail", cards=cards, value=site.value),
        "🔥",
        harm=voice("pandemonium-harm-ending") if _ends_in_defeat(view, site) else "",
    )


def _ends_in_defeat(view: View, site: Site) -> bool:
    table = view.table
    if len(table.epidemics) > 2 or countries_to_come(view.box, table):
        return False
    standings = [(ending.points(tally), len(tally.countries)) for tally in table.tallies]
    score, countries = standings.pop(table.turn.seat)
    after = (score + site.value, countries + len(site.epidemic.countries))
    return after < max((ending.penalty(table) - site.value, 0), *standings)


def _inquisitor(view: View, rival: int, voice: Voice) -> Label:
    name, emoji = voice.name(rival), words.CARD_EMOJI["inquisitor"]
    text = voice("pandemonium-label-inquisitor", victim=name)
    if _may_hold_character(view, rival):
        detail = voice("pandemonium-label-inquisitor.detail", count=view.hand_sizes[rival])
        return Label(text, detail, emoji)
    others = (seat for seat in view.table.seats if seat not in (rival, view.seat))
    has_better = any(_may_hold_character(view, seat) for seat in others)
    harm = voice("pandemonium-harm-inquisitor", victim=name) if has_better else ""
    return Label(text, voice("pandemonium-label-inquisitor.fails"), emoji, harm=harm)


def _may_hold_character(view: View, seat: int) -> bool:
    return any(map(characters, possible_hands(view.table.history, seat)))


def _joined(reasons: list[str]) -> str:
    return words.shortened(" · ".join(filter(None, reasons)), LONGEST_LABEL)
