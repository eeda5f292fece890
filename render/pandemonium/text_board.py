"""The whole table in words, for a player who cannot see the pictures."""

from collections.abc import Iterator

from render.menu import Focus
from render.pandemonium import offers, words
from render.pandemonium.sites import Site, doomed, is_last_round, sites
from render.voice import Voice
from rules.pandemonium import ending
from rules.pandemonium.cards import MONK
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import NAME, Spaces, each, names, union
from rules.pandemonium.view import View
from rules.values import Outcome


def board_lines(view: View, voice: Voice, focus: Focus = ()) -> list[str]:
    """Where the picture would zoom in, the neighbours of each space take the place of the rest."""
    table, focus = view.table, offers.current(view, focus)
    summary = voice(
        "pandemonium-text-table",
        over=words.yes_or_no(table.ending),
        round=table.round,
        seat=voice.name(table.turn.seat),
        first=voice.name(table.first_player),
        penalty=ending.penalty(table),
    )
    if is_last_round(view):
        summary = voice.sentences([summary, voice("pandemonium-last-round")])
    if focus[:1] in (("wall",), ("place",)) and (close_up := offers.offered(view, focus)):
        near = view.board.reach(close_up)
        shown = [s for s in sites(view) if s.epidemic.area & near or focus == ("wall", s.name)]
        near |= union(site.blockade.wall for site in shown if site.blockade)
        return [
            summary,
            *(_epidemic(view, site, voice) for site in shown),
            *_monks(view, near, voice),
            *(_space(view, space, voice) for space in each(close_up)),
        ]
    return [
        summary,
        *_players(view, voice),
        *(_epidemic(view, site, voice) for site in sites(view)),
        *_monks(view, view.board.land, voice),
        *_supplies(view, voice),
    ]


def hand_lines(view: View, voice: Voice) -> list[str]:
    if view.seat is None:
        return []
    lines = [
        voice(f"pandemonium-hand-{name}", cards=words.cards(pile, voice), count=len(pile))
        for name, pile in (("held", view.hand), ("used", view.used))
        if pile or name == "held"
    ]
    for card in dict.fromkeys(view.hand + view.used):
        if card != MONK:
            name, power = words.card(card, voice), words.power(view, card, voice)
            line = voice("pandemonium-hand-power", card=name, power=power)
            lines.append(f"{words.CARD_EMOJI[card]} {line}")
    return lines


def board_alt(view: View, voice: Voice, outcome: Outcome | None = None) -> str:
    table = view.table
    scores = outcome.scores if outcome else tuple(map(ending.points, table.tallies))
    sentences = [
        voice(
            "pandemonium-alt-board",
            round=table.round,
            over=words.yes_or_no(outcome),
            penalty=ending.penalty(table),
            bag=sum(table.bag),
        ),
        *(
            voice("pandemonium-alt-score", seat=voice.name(seat), score=words.signed(score))
            for seat, score in enumerate(scores)
        ),
        *words.standings(view, voice),
    ]
    if table.characters:
        listed = voice.all_of(words.card(character.card, voice) for character in table.characters)
        sentences.append(voice("pandemonium-alt-characters", cards=listed))
    return voice.sentences(sentences)


def map_alt(view: View, voice: Voice, offered: Spaces) -> str:
    marked = voice("pandemonium-alt-map", count=offered.bit_count(), spaces=_listed(offered, voice))
    return voice.sentences([marked, *words.standings(view, voice)])


def hand_alt(view: View, voice: Voice) -> str:
    nothing = voice("pandemonium-alt-nothing")
    held, used = (words.cards(pile, voice) or nothing for pile in (view.hand, view.used))
    return voice("pandemonium-alt-hand", held=held, used=used)


def _players(view: View, voice: Voice) -> Iterator[str]:
    outcome = ending.outcome(view.table)
    for seat, tally in enumerate(view.table.tallies):
        yield voice(
            "pandemonium-text-player",
            seat=voice.name(seat),
            score=words.signed(outcome.scores[seat] if outcome else ending.points(tally)),
            held=view.hand_sizes[seat],
            countries=len(tally.countries),
            dead=tally.dead,
        )


def _epidemic(view: View, site: Site, voice: Voice) -> str:
    table = view.table
    epidemic, walled = site.epidemic, site.blockade
    sentences = [
        voice(
            "pandemonium-text-epidemic",
            position=table.epidemics.index(epidemic) + 1,
            country=words.country(view, site.name, voice),
            value=site.value,
            cure=words.cure(view, site, voice),
            spaces=_listed(epidemic.area, voice),
        )
    ]
    if chips := words.chips(table.chips_in(epidemic), voice):
        sentences.append(voice("pandemonium-text-epidemic.chips", chips=chips))
    if epidemic.delay:
        sentences.append(voice("pandemonium-text-epidemic.delay", count=epidemic.delay))
    if site.due:
        layer = _listed(view.board.around(epidemic.area), voice)
        sentences.append(voice("pandemonium-text-epidemic.due", spaces=layer))
    if walled:
        wall = _listed(walled.wall, voice)
        sentences.append(voice("pandemonium-text-epidemic.wall", spaces=wall))
        sentences.append(words.control(walled, voice))
    elif site.closed and not table.ending:
        sentences.append(voice("pandemonium-text-epidemic.gaps", spaces=_listed(site.gaps, voice)))
        if view.seat == table.turn.seat:
            sentences.append(words.control(site.closed, voice, if_closed=True))
    return voice.sentences(sentences)


def _monks(view: View, within: Spaces, voice: Voice) -> Iterator[str]:
    for seat, monks in enumerate(view.table.monks):
        if shown := _listed(monks & within, voice):
            yield voice("pandemonium-text-monks", seat=voice.name(seat), spaces=shown)


def _space(view: View, space: Spaces, voice: Voice) -> str:
    return voice(
        "pandemonium-text-space",
        space=NAME[space].upper(),
        spaces=_listed(view.board.around(space), voice),
        doomed=words.yes_or_no(space & doomed(view)),
    )


def _supplies(view: View, voice: Voice) -> Iterator[str]:
    table = view.table
    characters = (
        voice("pandemonium-text-character", card=words.card(card, voice), count=delay)
        for card, delay in table.characters
    )
    if table.characters:
        yield voice("pandemonium-alt-characters", cards=voice.all_of(characters))
    if any(table.bag):
        yield voice(
            "pandemonium-text-bag", count=sum(table.bag), chips=words.chips(table.bag, voice)
        )
    foci = (
        voice(
            "pandemonium-text-focus",
            country=words.country(view, country, voice),
            space=NAME[view.board.foci[country]].upper(),
        )
        for country in table.unseen_countries
    )
    yield voice(
        "pandemonium-text-deck", count=countries_to_come(view.box, table), foci=voice.all_of(foci)
    )


def _listed(spaces: Spaces, voice: Voice) -> str:
    """Without "and", since these lists are many and long."""
    return voice.listed(map(str.upper, names(spaces)))
