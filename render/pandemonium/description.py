"""The whole table in words, for a player who cannot see the pictures."""

from collections.abc import Iterator

from render.menu import Focus
from render.pandemonium import words
from render.pandemonium.sites import REGIONS, Site, current, doomed, footholds, site_named, sites
from render.voice import Voice
from rules.pandemonium import scoring
from rules.pandemonium.board import EUROPE
from rules.pandemonium.epidemics import countries_to_come
from rules.pandemonium.grid import NAME, Spaces, each, names, union
from rules.pandemonium.state import Table, View


def lines(view: View, voice: Voice, focus: Focus) -> list[str]:
    """Where the picture would zoom in, the neighbours of each space take the place of the rest."""
    table = view.table
    summary = voice(
        "pandemonium-text-table",
        over="yes" if table.ending else "no",
        round=table.round,
        seat=voice.name(table.turn.seat),
        first=voice.name(table.first_player),
        penalty=scoring.penalty(table),
    )
    if close_up := _close_up(view, focus):
        near = EUROPE.reach(close_up)
        shown = [s for s in sites(table) if s.epidemic.area & near or focus == ("wall", s.name)]
        near |= union(site.blockade.wall for site in shown if site.blockade)
        return [
            summary,
            *(_epidemic(table, site, voice) for site in shown),
            *_monks(table, near, voice),
            *(_space(table, space, voice) for space in each(close_up)),
        ]
    return [
        summary,
        *_players(view, voice),
        *(_epidemic(table, site, voice) for site in sites(table)),
        *_monks(table, EUROPE.land, voice),
        *_supplies(table, voice),
    ]


def _close_up(view: View, focus: Focus) -> Spaces:
    table = view.table
    match current(table, focus) if view.seat == table.turn.seat else ():
        case ("wall", name) if site := site_named(table, name):
            return site.gaps | site.outer_gaps | footholds(table, site)
        case ("map", region) if region in REGIONS:
            return REGIONS[region] & ~(table.all_monks | table.infected)
    return 0


def _players(view: View, voice: Voice) -> Iterator[str]:
    outcome = scoring.outcome(view.table)
    for seat, tally in enumerate(view.table.tallies):
        yield voice(
            "pandemonium-text-player",
            seat=voice.name(seat),
            score=words.signed(outcome.scores[seat] if outcome else scoring.points(tally)),
            held=view.hand_sizes[seat],
            countries=len(tally.countries),
            dead=tally.dead,
        )


def _epidemic(table: Table, site: Site, voice: Voice) -> str:
    epidemic, walled = site.epidemic, site.blockade
    sentences = [
        voice(
            "pandemonium-text-epidemic",
            position=table.epidemics.index(epidemic) + 1,
            country=words.country(site.name, voice),
            value=site.value,
            cure=words.cure(table, site, voice),
            spaces=_listed(epidemic.area, voice),
        )
    ]
    if chips := words.chips(table.chips_in(epidemic), voice):
        sentences.append(voice("pandemonium-text-epidemic.chips", chips=chips))
    if epidemic.delay:
        sentences.append(voice("pandemonium-text-epidemic.delay", count=epidemic.delay))
    if site.due:
        layer = _listed(EUROPE.around(epidemic.area), voice)
        sentences.append(voice("pandemonium-text-epidemic.due", spaces=layer))
    if walled:
        wall = _listed(walled.wall, voice)
        sentences.append(voice("pandemonium-text-epidemic.wall", spaces=wall))
        sentences.append(words.control(site, voice))
    elif site.gaps and not table.ending:
        sentences.append(voice("pandemonium-text-epidemic.gaps", spaces=_listed(site.gaps, voice)))
    return voice.sentences(sentences)


def _monks(table: Table, within: Spaces, voice: Voice) -> Iterator[str]:
    for seat, monks in enumerate(table.monks):
        if shown := _listed(monks & within, voice):
            yield voice("pandemonium-text-monks", seat=voice.name(seat), spaces=shown)


def _space(table: Table, space: Spaces, voice: Voice) -> str:
    return voice(
        "pandemonium-text-space",
        space=NAME[space].upper(),
        spaces=_listed(EUROPE.around(space), voice),
        doomed="yes" if space & doomed(table) else "no",
    )


def _supplies(table: Table, voice: Voice) -> Iterator[str]:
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
            country=words.country(country, voice),
            space=NAME[EUROPE.foci[country]].upper(),
        )
        for country in table.unseen_countries
    )
    yield voice("pandemonium-text-deck", count=countries_to_come(table), foci=voice.all_of(foci))


def _listed(spaces: Spaces, voice: Voice) -> str:
    """Without "and", since these lists are many and long."""
    return voice.listed(map(str.upper, names(spaces)))
