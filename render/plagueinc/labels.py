"""Each legal action in words."""

from dataclasses import replace

from render.menu import LONGEST_LABEL, Label
from render.plagueinc import foresight, names
from render.voice import SEAT_MARKS, Voice
from rules.plagueinc import board, evolution, start
from rules.plagueinc.cards import CONTINENTS, COUNTRIES, TRAITS
from rules.plagueinc.state import Land, View, Words, World
from rules.plagueinc.view import ahead
from rules.values import Action

LAST_CHOICE = "🏁"


def label(view: View, action: Action, voice: Voice) -> Label:
    plain = _label(ahead(view).world, action, voice)
    end = foresight.turn_end(view, action)
    if not end:
        return plain
    notes = (voice("plagueinc-ends", end=end), plain.detail)
    detail = voice("plagueinc-list-dot").join(filter(None, notes))
    if len(detail) > LONGEST_LABEL:
        detail = detail[: LONGEST_LABEL - 1].rstrip() + "…"
    return replace(plain, detail=detail, emoji=LAST_CHOICE)


def _label(world: World, action: Action, voice: Voice) -> Label:
    verb, words = action
    key = f"plagueinc-label-{verb}"
    match verb:
        case "strain":
            return Label(voice(key, strain=words[0]), button="main")
        case "place" | "discard":
            return _country(world, action, voice)
        case "draw" | "mutate":
            return Label(voice(key), voice(f"{key}.detail", count=world.deck), "🎴", "plain")
        case "evolve":
            return _evolve(world, words, voice)
        case "devolve":
            cost, powers = TRAITS[words[0]].cost, names.powers(voice, words[0])
            detail = voice(f"{key}.detail", powers=powers, cost=cost)
            return Label(_in_slot(voice, key, words[0], words[1:]), detail)
        case "switch":
            old, new, *slot = words
            cost = evolution.switch_cost(old, new)
            text = _in_slot(voice, key, new, tuple(slot), old=names.trait(voice, old), cost=cost)
            return Label(text, names.powers(voice, new))
        case "infect":
            text = voice(key, country=names.place(voice, words[0]))
            return Label(text, _arrival(world, world.land(words[0]), voice), "🦠")
        case "outbreak":
            origin, country = (names.place(voice, word) for word in words)
            if origin == country:
                return Label(voice(f"{key}.within", country=country))
            text = voice(key, origin=origin, country=country)
            return Label(text, _arrival(world, world.land(words[1]), voice))
        case "roll":
            percent = foresight.kill_percent(world)
            text = voice(key, country=names.place(voice, words[0]), percent=percent)
            detail = voice(f"{key}.detail", **_counts(world, world.land(words[0])))
            return Label(text, detail, "🎲", "danger")
        case "play" | "cash":
            card = names.card(voice, words[0])
            text = voice(key, card=card)
            if words[1:]:
                text = voice(f"{key}.on", card=card, country=names.place(voice, words[1]))
            return Label(
                text, names.effect(voice, words[0]), "🃏", "main" if verb == "play" else None
            )
        case "choose":
            return _pick(world, words, voice)
        case "next":
            text = voice(key, phase=world.phase, dna=start.income(world, world.active))
            return Label(text, button="main" if world.phase == "start" else "plain")
    return Label(voice(key), button="main" if verb == "end" else "plain")


def reach(world: World, country: str, voice: Voice) -> str:
    way = foresight.reach(world, country) if board.fits(world, country) else "full"
    return voice("plagueinc-reach", reach=way)


def census(world: World, land: Land, voice: Voice) -> str:
    return voice("plagueinc-census", **_counts(world, land))


def infect_button(world: World, country: str, voice: Voice) -> str:
    land = world.land(country)
    return voice(
        "plagueinc-label-infect.button",
        country=names.place(voice, country),
        gain=foresight.arrival(world, land),
    )


def _counts(world: World, land: Land) -> dict[str, int]:
    own = land.tokens[world.active]
    return {"own": own, "rivals": sum(land.tokens) - own, "room": land.room}


def _arrival(world: World, land: Land, voice: Voice) -> str:
    gain = foresight.arrival(world, land)
    return voice("plagueinc-arrival", gain=gain, census=census(world, land, voice)).strip()


def _in_slot(voice: Voice, key: str, trait: str, slot: Words, **more: str | int) -> str:
    name = names.trait(voice, trait)
    if slot:
        return voice(f"{key}.covering", trait=name, ability=names.ability(voice, slot[0]), **more)
    return voice(key, trait=name, **more)


def _country(world: World, action: Action, voice: Voice) -> Label:
    key, country = f"plagueinc-label-{action.verb}", action.words[0]
    text, features = voice(key, country=names.place(voice, country)), names.features(voice, country)
    if world.phase == "restart":
        detail = features
    else:
        detail = voice(f"{key}.detail", features=features, reach=reach(world, country, voice))
    if action.verb == "place":
        return Label(text, detail, "🌍", "main")
    return Label(text, detail, "🗑️", "plain")


def _evolve(world: World, words: Words, voice: Voice) -> Label:
    key, trait, slot = "plagueinc-label-evolve", words[0], words[1:]
    cost = evolution.mutation_cost(trait) if world.phase == "mutation" else TRAITS[trait].cost
    detail = names.powers(voice, trait)
    if slot:
        lost = voice(f"plagueinc-ability-{slot[0]}.text")
        detail = voice(f"{key}.loses", powers=detail, ability=lost)
    return Label(_in_slot(voice, key, trait, slot, cost=cost), detail, "🧪")


def _pick(world: World, words: Words, voice: Voice) -> Label:
    assert world.resolving
    target = words[0]
    if world.resolving.card == "opportunistic-breakdown":
        cost = TRAITS[target].cost
        text = _in_slot(voice, "plagueinc-label-breakdown", target, words[1:], cost=cost)
        return Label(text, names.powers(voice, target))
    if target in TRAITS:
        return Label(names.trait(voice, target), names.powers(voice, target))
    name = names.place(voice, target)
    if target in CONTINENTS:
        room = sum(land.room for land in board.lands_in(world, target))
        return Label(name, voice("plagueinc-label-continent", room=room))
    land = world.land(target)
    if len(words) == 1:
        return Label(name, census(world, land, voice))
    key, owner = "plagueinc-label-token", int(words[1])
    text, detail = (".own", ".own-detail") if owner == world.active else ("", ".detail")
    return Label(
        voice(key + text, country=name, owner=voice.name(owner)),
        voice(key + detail, count=land.tokens[owner], cities=COUNTRIES[target].cities),
        SEAT_MARKS[owner],
    )
