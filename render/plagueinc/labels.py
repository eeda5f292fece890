"""Each legal action in words."""

from dataclasses import replace

from render.menu import LONGEST_LABEL, Label
from render.plagueinc import foresight
from render.plagueinc.harm import harm
from render.plagueinc.words import Wording, wording
from render.voice import SEAT_MARKS, Voice
from rules.plagueinc import board, evolution, setup, start
from rules.plagueinc.notation import NEXT
from rules.plagueinc.printed import CONTINENTS, SLIDES
from rules.plagueinc.state import Hand, Land, Words, World
from rules.plagueinc.view import View, ahead
from rules.values import Action

_ARRIVALS = {"roll": "🎲", "control": "👑"}


def label(view: View, action: Action, voice: Voice) -> Label:
    world = ahead(view).world
    plain = _label(world, view.hand, action, wording(view.box, voice))
    hurts = harm(view, world, action)
    return replace(
        plain,
        text=clipped(plain.text),
        detail=clipped(plain.detail),
        heading="" if plain.button else heading(world, action.verb, voice),
        harm=voice(f"plagueinc-harm.{hurts}") if hurts else "",
    )


def clipped(text: str) -> str:
    """A box may give a card a long name and every power at once."""
    return text if len(text) <= LONGEST_LABEL else text[: LONGEST_LABEL - 1].rstrip() + "…"


def heading(world: World, verb: str, voice: Voice) -> str:
    if verb == "choose" and world.resolving:
        return voice("plagueinc-list.choose", card=voice(f"plagueinc-card-{world.resolving.card}"))
    return voice(f"plagueinc-list.{verb}")


def census(world: World, land: Land, voice: Voice) -> str:
    return voice("plagueinc-census", **_counts(world, land))


def _label(world: World, hand: Hand, action: Action, voice: Wording) -> Label:
    verb, words = action
    key = f"plagueinc-label-{verb}"
    match verb:
        case "strain":
            strain = voice(f"plagueinc-strain-{words[0]}")
            return Label(voice(key, strain=strain), button="main")
        case "redraw":
            return _redraw(hand, action, voice)
        case "place" | "discard":
            return _country(world, action, voice)
        case "draw" | "mutate":
            return Label(voice(key), voice(f"{key}.detail", count=world.deck), "🎴", "plain")
        case "evolve":
            return _evolve(world, words, voice)
        case "devolve":
            cost, powers = world.box.traits[words[0]].cost, voice.powers(words[0])
            detail = voice(f"{key}.detail", powers=powers, cost=cost)
            return Label(_in_slot(voice, key, words[0], words[1:]), detail)
        case "switch":
            old, new, *slot = words
            cost = evolution.switch_cost(world, old, new)
            text = _in_slot(voice, key, new, tuple(slot), old=voice.called(old), cost=cost)
            return Label(text, voice.powers(new))
        case "infect":
            land = world.land(words[0])
            emoji = _ARRIVALS.get(foresight.arrival(world, land))
            text = voice(key, country=voice.called(land.country))
            return Label(text, _arrival(world, land, voice), emoji)
        case "outbreak":
            origin, country = map(voice.called, words)
            if origin == country:
                return Label(voice(f"{key}.within", country=country), voice(f"{key}.idle"))
            text = voice(key, origin=origin, country=country)
            return Label(text, _arrival(world, world.land(words[1]), voice))
        case "roll":
            counts, percent = _counts(world, world.land(words[0])), foresight.kill_percent(world)
            detail = voice(f"{key}.detail", percent=percent, **counts)
            return Label(voice(key, country=voice.called(words[0])), detail, "🎲")
        case "play" | "cash":
            card = voice.card(words[0])
            text = voice(key, card=card)
            if words[1:]:
                text = voice(f"{key}.on", card=card, country=voice.called(words[1]))
            return Label(text, voice.effect(words[0]), "🃏", "main" if verb == "play" else None)
        case "choose":
            return _pick(world, words, voice)
        case "next":
            idle = world.phase == "evolution" and evolution.choices(world, hand) == [NEXT]
            phase = "idle" if idle else world.phase
            text = voice(key, phase=phase, dna=start.income(world, world.active))
            return Label(text, button="main" if phase in ("start", "setup", "idle") else "plain")
    return Label(voice(key), button="main" if verb == "end" else "plain")


def _counts(world: World, land: Land) -> dict[str, int]:
    own = land.tokens[world.active]
    return {"own": own, "rivals": sum(land.tokens) - own, "room": land.room}


def _arrival(world: World, land: Land, voice: Voice) -> str:
    gain = foresight.arrival(world, land)
    return voice("plagueinc-arrival", gain=gain, census=census(world, land, voice)).strip()


def _in_slot(voice: Wording, key: str, trait: str, slot: Words, **more: str | int) -> str:
    name = voice.called(trait)
    if slot:
        return voice(f"{key}.covering", trait=name, ability=voice.ability(slot[0]), **more)
    return voice(key, trait=name, **more)


def _redraw(hand: Hand, action: Action, voice: Wording) -> Label:
    key, last = "plagueinc-label-redraw", action.words[-1]
    numbers = voice.listed(word for word in action.words if word not in SLIDES)
    text = voice(key, numbers=numbers)
    if last in SLIDES:
        text = voice(f"{key}.as", numbers=numbers, strain=voice(f"plagueinc-strain-{last}"))
    return Label(text, voice.all_called(setup.swapped(hand, action)), button="main")


def _country(world: World, action: Action, voice: Wording) -> Label:
    key, country = f"plagueinc-label-{action.verb}", action.words[0]
    text, features = voice(key, country=voice.called(country)), voice.features(country)
    if action.verb == "discard":
        return Label(text, features, button="plain")
    reach = voice("plagueinc-reach", reach=foresight.prospect(world, country))
    return Label(text, voice(f"{key}.detail", features=features, reach=reach), button="main")


def _evolve(world: World, words: Words, voice: Wording) -> Label:
    key, trait, slot = "plagueinc-label-evolve", words[0], words[1:]
    cost = world.box.traits[trait].cost
    if world.phase == "mutation":
        cost = evolution.mutation_cost(world, trait)
    detail = voice.powers(trait)
    if slot:
        lost = voice(f"plagueinc-ability-{slot[0]}.text")
        detail = voice(f"{key}.loses", powers=detail, ability=lost)
    return Label(_in_slot(voice, key, trait, slot, cost=cost), detail, "🧪")


def _pick(world: World, words: Words, voice: Wording) -> Label:
    assert world.resolving
    key, target = "plagueinc-label-choose", words[0]
    if world.resolving.card == "opportunistic-breakdown":
        cost = world.box.traits[target].cost
        text = _in_slot(voice, "plagueinc-label-breakdown", target, words[1:], cost=cost)
        return Label(text, voice.powers(target))
    text = voice(key, name=voice.called(target))
    if target in world.box.traits:
        return Label(text, voice.powers(target))
    if target in CONTINENTS:
        room = sum(land.room for land in board.lands_in(world, target))
        return Label(text, voice(f"{key}.continent", room=room))
    land = world.land(target)
    if len(words) == 1:
        return Label(text, census(world, land, voice))
    owner = int(words[1])
    detail = voice(
        f"{key}.own" if owner == world.active else f"{key}.rival",
        colour=voice.seat_label(owner),
        count=land.tokens[owner],
        cities=world.box.countries[target].cities,
    )
    text = voice(f"{key}.token", country=voice.called(target), owner=voice.name(owner))
    return Label(text, detail, SEAT_MARKS[owner])
