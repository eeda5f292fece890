"""What the player is deciding, for someone who has not read the rules."""

from render.menu import Focus
from render.pandemonium import offers, words
from render.pandemonium.sites import Site, doomed, is_last_round, site_named, sites
from render.voice import Voice
from rules.pandemonium import legal
from rules.pandemonium.cards import MONK
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import union
from rules.pandemonium.view import View

_MOST_SPELLED_OUT = 3


def prompt(view: View, voice: Voice, focus: Focus = ()) -> str:
    turn, focus = view.table.turn, offers.current(view, focus)
    if turn.stage == "cards":
        return _action(view, voice, focus)
    if turn.stage == "soldier":
        return voice("pandemonium-prompt-second-monk")
    if turn.chips_left:
        left = voice("pandemonium-prompt-chips-left", count=turn.chips_left)
        return voice.sentences([left, _chip(view, voice, focus)])
    return voice.sentences([voice("pandemonium-prompt-end"), *_consequences(view, voice)])


def situation(view: View, voice: Voice) -> str:
    table = view.table
    return voice(
        "pandemonium-situation",
        seat=voice.name(table.turn.seat),
        count=view.hand_sizes[table.turn.seat],
        round=table.round,
        due=words.countries(view, (epidemic.name for epidemic in table.due), voice),
        last=words.yes_or_no(is_last_round(view)),
    )


def _action(view: View, voice: Voice, focus: Focus) -> str:
    match focus:
        case ("take", position, *_):
            card = words.card(view.table.characters[int(position) - 1].card, voice)
            return voice("pandemonium-prompt-pay", card=card, count=int(position) - 1)
        case (verb, *_):
            return voice(f"pandemonium-prompt-{verb}")
    return voice.sentences([voice("pandemonium-prompt-cards"), _advice(view, voice)])


def _advice(view: View, voice: Voice) -> str:
    """The one thing most worth knowing, which is always about a choice on offer."""
    table = view.table
    verbs = {verb for verb, _ in legal.actions(view.board, table, view.hand)} if view.hand else ()
    if "eradicate" in verbs or "bishop" in verbs:
        is_last = len(table.epidemics) == 2 and not countries_to_come(view.box, table)
        return voice("pandemonium-prompt-cards.eradicate", last=words.yes_or_no(is_last))
    if is_last_round(view):
        return voice("pandemonium-last-round")
    if MONK in view.hand:
        return voice("pandemonium-prompt-cards.monks", count=view.hand.count(MONK))
    if "use" in verbs:
        return voice("pandemonium-prompt-cards.pairs")
    return voice("pandemonium-prompt-cards.alone", lenient=words.yes_or_no(table.lenient))


def _chip(view: View, voice: Voice, focus: Focus) -> str:
    destination = view.table.turn.destination
    if destination in ("countries", "characters"):
        return voice(f"pandemonium-prompt-lists.{destination}")
    match focus:
        case ("wall", name) if site := site_named(view, name):
            return _wall(view, site, voice)
        case ("place", _):
            return voice("pandemonium-prompt-region")
        case (menu, *_):
            return voice(f"pandemonium-prompt-{menu}")
    if any(offers.spots(view, site) for site in sites(view)):
        return voice("pandemonium-prompt-chips")
    return voice("pandemonium-prompt-chips.no-wall")


def _wall(view: View, site: Site, voice: Voice) -> str:
    assert site.closed is not None
    control = words.control(site.closed, voice, if_closed=not site.blockade)
    if site.blockade:
        sentences = [control, voice("pandemonium-prompt-wall.held")]
    elif site.gaps.bit_count() <= _MOST_SPELLED_OUT:
        gaps = words.spaces(site.gaps, voice)
        sentences = [voice("pandemonium-prompt-wall.gaps", spaces=gaps), control]
    else:
        sentences = [voice("pandemonium-prompt-wall.many", count=site.gaps.bit_count()), control]
    if union(offers.spots(view, site)) & doomed(view):
        sentences.append(voice("pandemonium-prompt-wall.doomed"))
    return voice.sentences(sentences)


def _consequences(view: View, voice: Voice) -> list[str]:
    """What the player may want to undo: a wall that this turn changed, and its doomed monks."""
    table = view.table
    if not any(view.hand_sizes) and is_last_round(view):
        return [voice("pandemonium-last-round")]
    sentences: list[str] = []
    for site in sites(view):
        if site.blockade and site.blockade.wall & table.turn.changed and not sentences:
            country, control = (
                words.country(view, site.name, voice),
                words.control(site.blockade, voice),
            )
            sentences.append(voice("pandemonium-prompt-end.wall", country=country, control=control))
    if exposed := doomed(view) & table.monks[table.turn.seat]:
        sentences.append(voice("pandemonium-prompt-end.exposed", count=exposed.bit_count()))
    return sentences
