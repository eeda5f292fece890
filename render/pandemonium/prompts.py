"""What the player is deciding, for someone who has not read the rules."""

from render.menu import Focus
from render.pandemonium import words
from render.pandemonium.sites import Site, current, doomed, footholds, site_named
from render.voice import Voice
from rules.pandemonium.state import Table, View

_LONGEST = 1400
_PLAIN_MENUS = ("map", "remove", "soldier", "take", "eradicate", "inquisitor", "alchemist", "rest")


def prompt(view: View, voice: Voice, focus: Focus) -> str:
    table = view.table
    left = table.turn.chips_left
    match current(table, focus):
        case ("wall", name) if site := site_named(table, name):
            return "\n".join([_chips_left(left, voice), *_wall(table, site, voice)])
        case ("map", _):
            return "\n".join([_chips_left(left, voice), voice("pandemonium-prompt-region")])
        case ("lists", "countries" | "characters" as which):
            return "\n".join([_chips_left(left, voice), voice(f"pandemonium-prompt-{which}")])
        case ("take", position, *_) if position.isdecimal():
            for listed in table.characters[int(position) - 1 : int(position)]:
                card = words.card(listed.card, voice)
                return voice("pandemonium-prompt-pay", card=card, count=int(position) - 1)
        case (verb, *_) if verb in _PLAIN_MENUS:
            return voice(f"pandemonium-prompt-{verb}")
    lines = [*_opening(view, voice), *(f"- {line}" for line in words.standings(table, voice))]
    # Four long names sharing six walls could pass Discord's limit, and the picture says the same.
    while len("\n".join(lines)) > _LONGEST:
        lines.pop()
    return "\n".join(lines)


def _opening(view: View, voice: Voice) -> list[str]:
    table, turn = view.table, view.table.turn
    if turn.stage == "cards":
        lines = [voice("pandemonium-prompt-cards", hand=words.cards(view.hand, voice))]
    elif turn.chips_left:
        chips_left = _chips_left(turn.chips_left, voice)
        lines = [voice.sentences([chips_left, voice("pandemonium-prompt-chips")])]
    elif turn.stage == "soldier":
        lines = [voice("pandemonium-prompt-second-monk")]
    else:
        lines = [voice("pandemonium-prompt-end", count=len(view.hand))]
    if exposed := doomed(table) & table.monks[turn.seat]:
        spaces = words.spaces(exposed, voice)
        lines.append(voice("pandemonium-prompt-exposed", spaces=spaces, count=exposed.bit_count()))
    if turn.stage == "cards" and len(table.epidemics) == 2:
        lines.append(voice("pandemonium-prompt-last-two"))
    return lines


def _chips_left(count: int, voice: Voice) -> str:
    return voice("pandemonium-prompt-chips-left", count=count)


def _wall(table: Table, site: Site, voice: Voice) -> list[str]:
    lines = [words.standing(table, site, voice)]
    if site.gaps:
        lines.append(voice("pandemonium-prompt-gaps", spaces=words.spaces(site.gaps, voice)))
    if spots := footholds(table, site):
        lines.append(voice("pandemonium-prompt-footholds", spaces=words.spaces(spots, voice)))
    if (site.gaps | spots | (site.blockade.wall if site.blockade else 0)) & doomed(table):
        lines.append(voice("pandemonium-prompt-doomed"))
    if site.outer_gaps:
        spaces = words.spaces(site.outer_gaps, voice)
        lines.append(voice("pandemonium-prompt-outer-gaps", spaces=spaces))
    return lines
