"""The whole board as sentences, for a screen reader.

Tokens go by their seat's colour, since a full board of long names would not fit a message.
"""

from collections.abc import Iterable

from render.plagueinc import names, prompts, story
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.cards import ABILITIES, CONTINENTS
from rules.plagueinc.ending import scores
from rules.plagueinc.slide import has_ability, powers
from rules.plagueinc.state import Land, World
from rules.values import Seat


def lines(world: World, voice: Voice) -> list[str]:
    if world.ending:
        return [voice("plagueinc-situation.over"), *story.sums(world, voice), *_map(world, voice)]
    situation = prompts.situation(world, voice)
    return [
        voice("plagueinc-text.round", round=world.round, situation=situation),
        *(_disease(world, seat, score.total, voice) for seat, score in enumerate(scores(world))),
        *_map(world, voice),
        *(
            voice(
                "plagueinc-text." + ("strike" if mark.card == "nuclear-strike" else "alert"),
                card=names.card(voice, mark.card),
                place=names.place(voice, mark.target),
                colour=voice.seat_label(mark.seat),
            )
            for mark in world.marks
        ),
        _offer(world, voice),
    ]


def _disease(world: World, seat: Seat, total: int, voice: Voice) -> str:
    disease, power = world.diseases[seat], powers(world, seat)
    gifts = [voice(f"plagueinc-power-{name}") for name in names.POWERS[2:] if getattr(power, name)]
    gifts += [names.ability(voice, name) for name in ABILITIES if has_ability(disease, name)]
    return voice(
        "plagueinc-text.disease",
        colour=voice.seat_label(seat),
        seat=voice.name(seat),
        dna=disease.dna,
        total=total,
        infectivity=power.infectivity,
        lethality=power.lethality,
        free=disease.slots.count(None),
        powers=_listed(voice, gifts),
        supply=board.supply(world, seat),
        traits=disease.traits_held,
        events=disease.events_held,
        kills=_listed(voice, (names.place(voice, country) for country in disease.kills)),
    )


def _map(world: World, voice: Voice) -> list[str]:
    lines = []
    for name, continent in CONTINENTS.items():
        lands, place = board.lands_in(world, name), names.place(voice, name)
        free = continent.slots - len(lands)
        lines.append(voice("plagueinc-text.continent", place=place, free=free))
        lines += [_land(land, voice) for land in lands]
    return lines


def _land(land: Land, voice: Voice) -> str:
    features = [voice(f"plagueinc-feature-{name}") for name in names.features_of(land.country)]
    cities = [
        voice("plagueinc-text.tokens", colour=voice.seat_label(seat), count=count)
        for seat, count in enumerate(land.tokens)
        if count
    ]
    room = voice("plagueinc-text." + ("room" if land.room else "full"), count=land.room)
    holders = [voice.seat_label(seat) for seat in board.controllers(land)]
    return voice(
        "plagueinc-text." + ("held" if holders else "land"),
        country=voice.listed((names.place(voice, land.country), *features)),
        cities=voice.listed((*cities, room)),
        holders=voice.listed(holders),
    )


def _offer(world: World, voice: Voice) -> str:
    if world.sudden_death:
        rule = voice("plagueinc-picture-sudden", edition=world.edition)
        return voice("plagueinc-text.sudden-death", rule=rule)
    drawn = world.progress.drawn if world.phase == "drawn" else None
    countries = (
        voice(
            "plagueinc-text.card",
            country=names.place(voice, country),
            features=names.features(voice, country),
        )
        for country in ((drawn,) if drawn else world.face_up)
    )
    key = "plagueinc-text." + ("drawn" if drawn else "offer")
    return voice(key, countries=voice.all_of(countries), count=world.deck)


def _listed(voice: Voice, items: Iterable[str]) -> str:
    return voice.listed(items) or voice("plagueinc-text.none")
