"""The board, the hand and the slides as sentences, for a screen reader, and the alt texts.

Tokens go by their seat's colour, since a full board of long names would not fit a message.
"""

from collections import Counter
from collections.abc import Iterable

from render.menu import Focus
from render.plagueinc import foresight, prompts, story
from render.plagueinc.words import Wording, features_of, wording
from render.voice import Voice
from rules.plagueinc import board
from rules.plagueinc.box import POWERS
from rules.plagueinc.ending import scores
from rules.plagueinc.printed import ABILITIES, CONTINENTS, SLIDES
from rules.plagueinc.slide import has_ability, powers
from rules.plagueinc.state import Land, World
from rules.plagueinc.view import View, ahead
from rules.plagueinc.windows import ready_events
from rules.values import Seat


def board_lines(view: View, voice: Voice, focus: Focus = ()) -> list[str]:
    world, words = view.world, wording(view.box, voice)
    situation = prompts.situation(view, voice)
    if world.ending:
        return [situation, *story.sums(world, words), *_map(world, words, False)]
    is_active = view.seat == world.active
    return [
        voice("plagueinc-text.round", round=world.round, situation=situation),
        *(_disease(world, seat, score.total, words) for seat, score in enumerate(scores(world))),
        *_map(world, words, is_active and ahead(view).world.phase == "infection"),
        *(
            voice(
                "plagueinc-text." + ("strike" if mark.card == "nuclear-strike" else "alert"),
                card=words.card(mark.card),
                place=words.called(mark.target),
                colour=voice.seat_label(mark.seat),
            )
            for mark in world.marks
        ),
        _offer(world, words, is_active and not world.setup),
    ]


def hand_lines(view: View, voice: Voice) -> list[str]:
    if view.seat is None:
        return []
    words, hand = wording(view.box, voice), view.hand
    dna, budget = view.world.diseases[view.seat].dna, foresight.budget(view)
    traits = [
        voice(
            "plagueinc-hand-trait",
            affordable="yes" if view.box.traits[trait].cost <= budget else "no",
            trait=words.called(trait),
            count=count,
            cost=view.box.traits[trait].cost,
            powers=words.powers(trait),
        )
        for trait, count in traits_by_cost(view).items()
    ]
    events = [
        voice(
            "plagueinc-hand-event",
            card=words.card(card),
            timing=timing(view, index, words),
            effect=words.effect(card),
        )
        for index, card in enumerate(hand.events)
    ]
    heading = voice("plagueinc-hand-budget" + ".soon" * (budget > dna), dna=dna, budget=budget)
    lines = [*([heading, *traits] if traits else [voice("plagueinc-picture.no-traits")]), *events]
    if hand.home:
        country, features = words.called(hand.home), words.features(hand.home)
        lines.append(voice("plagueinc-hand-home", country=country, features=features))
    return lines


def traits_by_cost(view: View) -> Counter[str]:
    return Counter(sorted(view.hand.traits, key=lambda trait: view.box.traits[trait].cost))


def timing(view: View, index: int, voice: Wording) -> str:
    """When the hand's event at this index can be played."""
    assert view.seat is not None
    is_ready = index < len(ready_events(view.world, view.seat, view.hand))
    return voice.timing(view.hand.events[index]) if is_ready else voice("plagueinc-hand-fresh")


def slide_seats(view: View) -> dict[str, Seat]:
    """Each close-up's id, with the seat whose slide it shows."""
    return {f"slide-{seat}": seat for seat in view.world.seats}


def closeup_lines(view: View, voice: Voice, name: str) -> list[str]:
    seat, world, words = slide_seats(view).get(name), view.world, wording(view.box, voice)
    if seat is None:
        return []
    disease = world.diseases[seat]
    slots = zip(disease.slots, SLIDES[disease.strain], strict=True)
    strain = voice(f"plagueinc-strain-{disease.strain}")
    lines = [
        voice("plagueinc-slide", seat=voice.name(seat), strain=strain),
        *(_slot(trait, ability, words) for trait, ability in slots),
    ]
    if seat == world.active and (trait := world.progress.temporary):
        lines.append(
            voice("plagueinc-slide.borrowed", trait=words.called(trait), powers=words.powers(trait))
        )
    return [*lines, _disease(world, seat, scores(world)[seat].total, words)]


def board_alt(view: View, voice: Wording) -> str:
    """The scores come first, since a full board may not fit."""
    world = view.world
    parts = [voice("plagueinc-alt.board", situation=prompts.situation(view, voice))]
    for seat, score in enumerate(scores(world)):
        disease, power = world.diseases[seat], powers(world, seat)
        parts.append(
            voice(
                "plagueinc-alt.disease",
                name=voice.name(seat),
                dna=disease.dna,
                total=score.total,
                infectivity=power.infectivity,
                lethality=power.lethality,
            )
        )
    return voice.sentences([*parts, _offer(world, voice, False), lands_alt(world.board, voice)])


def lands_alt(lands: Iterable[Land], voice: Wording) -> str:
    return voice("plagueinc-alt.lands", lands=_listed(voice, (_land_alt(x, voice) for x in lands)))


def hand_alt(view: View, voice: Wording) -> str:
    cards = [
        voice("plagueinc-alt.trait", trait=voice.called(trait), cost=view.box.traits[trait].cost)
        for trait in view.hand.traits
    ]
    cards += map(voice.card, view.hand.events)
    if not cards:
        return voice("plagueinc-alt.empty")
    return voice("plagueinc-alt.hand", cards=voice.all_of(cards))


def _land_alt(land: Land, voice: Wording) -> str:
    holders = board.controllers(land)
    return voice(
        "plagueinc-alt.held" if holders else "plagueinc-alt.land",
        country=voice.called(land.country),
        taken=sum(land.tokens),
        cities=sum(land.tokens) + land.room,
        names=voice.all_of(map(voice.name, holders)) if holders else "",
    )


def _slot(trait: str | None, ability: str | None, voice: Wording) -> str:
    facts: dict[str, str | int] = {}
    if ability:
        facts |= {"ability": voice.ability(ability)}
        facts |= {"effect": voice(f"plagueinc-ability-{ability}.text")}
    if not trait:
        return voice("plagueinc-slide." + ("ability" if ability else "free"), **facts)
    facts |= {"trait": voice.called(trait), "powers": voice.powers(trait)}
    cost = voice.box.traits[trait].cost
    return voice("plagueinc-slide." + ("covering" if ability else "trait"), cost=cost, **facts)


def _disease(world: World, seat: Seat, total: int, voice: Wording) -> str:
    disease, power = world.diseases[seat], powers(world, seat)
    gifts = [voice(f"plagueinc-power-{name}") for name in POWERS[2:] if getattr(power, name)]
    gifts += [voice.ability(name) for name in ABILITIES if has_ability(disease, name)]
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
        kills=_listed(voice, map(voice.called, disease.kills)),
    )


def _map(world: World, voice: Wording, is_infecting: bool) -> list[str]:
    lines = []
    for continent, slots in CONTINENTS.items():
        lands, place = board.lands_in(world, continent), voice.called(continent)
        lines.append(voice("plagueinc-text.continent", place=place, free=slots - len(lands)))
        lines += [_land(world, land, voice, is_infecting) for land in lands]
    return lines


def _land(world: World, land: Land, voice: Wording, is_infecting: bool) -> str:
    card = world.box.countries[land.country]
    features = [voice(f"plagueinc-feature-{name}") for name in features_of(card)]
    cities = [
        voice("plagueinc-text.tokens", colour=voice.seat_label(seat), count=count)
        for seat, count in enumerate(land.tokens)
        if count
    ]
    cities.append(voice("plagueinc-text." + ("room" if land.room else "full"), count=land.room))
    if is_infecting and land.room and (reach := foresight.reach(world, land.country)) != "open":
        cities.append(voice("plagueinc-reach", reach=reach))
    holders = [voice.seat_label(seat) for seat in board.controllers(land)]
    return voice(
        "plagueinc-text." + ("held" if holders else "land"),
        country=voice.listed((voice.called(land.country), *features)),
        cities=voice.listed(cities),
        holders=voice.listed(holders),
    )


def _offer(world: World, voice: Wording, is_active: bool) -> str:
    if world.sudden_death:
        rule = voice("plagueinc-picture-sudden", edition=world.edition)
        return voice("plagueinc-text.sudden-death", rule=rule)
    cards = []
    for country in foresight.offered(world):
        features = [voice.features(country)]
        if is_active:
            features.append(voice("plagueinc-reach", reach=foresight.prospect(world, country)))
        name = voice.called(country)
        cards.append(voice("plagueinc-text.card", country=name, features=voice.listed(features)))
    key = "plagueinc-text." + ("drawn" if world.phase == "drawn" else "offer")
    return voice(key, countries=_listed(voice, cards), count=world.deck)


def _listed(voice: Voice, items: Iterable[str]) -> str:
    return voice.listed(items) or voice("plagueinc-text.none")
