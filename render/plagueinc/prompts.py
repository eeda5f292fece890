"""What the awaited player is deciding, and what everybody else is told of it."""

from render.menu import Focus
from render.plagueinc import foresight, labels, menus, names
from render.voice import Voice
from rules.plagueinc import board, death, start
from rules.plagueinc.cards import COUNTRIES, TRAITS
from rules.plagueinc.slide import free_slots
from rules.plagueinc.state import Resolving, View, World
from rules.plagueinc.targets import TARGETED, Gather, Remove, Scatter, Swap
from rules.plagueinc.view import ahead
from rules.values import Action, Seat

_MOST_NAMED = 4


def situation(world: World, voice: Voice) -> str:
    seat, window = voice.name(world.active), world.window
    if world.ending:
        return voice("plagueinc-situation.over")
    if window and window.played:
        seat, card = voice.name(window.played.seat), names.card(voice, window.played.card)
        return voice("plagueinc-window.neutralise", seat=seat, card=card)
    if window:
        countries = names.places(voice, dict.fromkeys(window.countries))
        return voice(f"plagueinc-window.{window.card}", seat=seat, countries=countries)
    if world.resolving:
        card = names.card(voice, world.resolving.card)
        return voice("plagueinc-situation.event", seat=seat, card=card)
    return voice("plagueinc-situation", seat=seat, phase=world.phase)


def prompt(view: View, voice: Voice, focus: Focus) -> str:
    actions = foresight.legal_actions(view)
    if not actions:
        return situation(view.world, voice)
    choices = menus.menu(view, actions, voice, focus)
    shown = [choice.action for choice in choices if choice.action]
    world = ahead(view).world
    lines = _in_focus(world, focus, shown, voice) or [
        *_passed_over(view.world, world, voice),
        *_question(world, view.seat, actions, voice),
    ]
    ends = {action.verb: end for action in shown if (end := foresight.turn_end(view, action))}
    if "roll" in ends:
        lines.append(voice("plagueinc-prompt-last.roll"))
    elif ends:
        lines.append(voice("plagueinc-prompt-last" + ".maybe" * ("maybe" in ends.values())))
    return "\n".join(lines)


def _passed_over(now: World, ahead: World, voice: Voice) -> list[str]:
    """The pauses that hold no choice for this player, and that their next choice will end."""
    lines = []
    if now.phase == "start" != ahead.phase:
        lines.append(voice("plagueinc-prompt-passed.start", dna=start.income(now, now.active)))
    if ahead.phase == "infection" != now.phase:
        reason = "poor" if free_slots(now.disease) else "full"
        lines.append(voice(f"plagueinc-prompt-passed.{reason}", dna=ahead.disease.dna))
    return lines


def _in_focus(world: World, focus: Focus, shown: list[Action], voice: Voice) -> list[str]:
    if not focus or focus[0] in COUNTRIES:
        return []
    key = f"plagueinc-prompt-focus.{'cover' if focus[0] in TRAITS else focus[0]}"
    origins = {action.words[0] for action in shown if action.verb == "outbreak"}
    if len(origins) == 1:
        return [voice(f"{key}-to", country=names.place(voice, origins.pop()))]
    if not voice.has(key):
        return []
    return [voice(key), *(_offers(world, voice) if focus[0] == "discard" else ())]


def _question(world: World, seat: Seat | None, actions: list[Action], voice: Voice) -> list[str]:
    verbs = [action.verb for action in actions]
    key, playable = f"plagueinc-prompt-{world.phase}", verbs.count("play")
    if world.window:
        moment, effect = situation(world, voice), names.effect(voice, world.window.card)
        played = world.window.played
        if playable and played and played.seat == seat:
            return [voice("plagueinc-prompt-window.own", card=names.card(voice, played.card))]
        return [
            voice("plagueinc-prompt-window", situation=moment, playable=playable, effect=effect)
        ]
    if world.resolving:
        return [_targeting(world.resolving, voice)]
    match world.phase:
        case "start" if not world.sudden_death:
            dna = start.income(world, world.active)
            first = voice(f"{key}.country", playable=playable + verbs.count("cash"), dna=dna)
            return [first, voice("plagueinc-prompt-country"), *_offers(world, voice)]
        case "country" | "drawn":
            return [voice(key), *_offers(world, voice)]
        case "evolution":
            if "evolve" not in verbs:
                key += ".poor" if free_slots(world.disease) else ".full"
            return [voice(key, dna=world.disease.dna)]
        case "mutation":
            trait = actions[0].words[0]
            return [voice(key, trait=names.trait(voice, trait), powers=names.powers(voice, trait))]
        case "infection":
            count = min(world.progress.to_place, board.supply(world, world.active))
            return [
                voice(key + ".stuck" * ("infect" not in verbs), count=count),
                *_barred(world, voice),
            ]
        case "death":
            percent = foresight.kill_percent(world)
            return [voice(key, lethality=death.lethality(world), percent=percent)]
    return [voice(key, playable=playable)]


def _offers(world: World, voice: Voice) -> list[str]:
    drawn = world.progress.drawn
    return [
        voice(
            "plagueinc-offer",
            country=names.place(voice, country),
            features=names.features(voice, country),
            reach=labels.reach(world, country, voice),
        )
        for country in ((drawn,) if drawn else world.face_up)
    ]


def _barred(world: World, voice: Voice) -> list[str]:
    """Why a country with an empty city has no button."""
    by_reason: dict[str, list[str]] = {}
    for land in world.board:
        if land.room and (reason := foresight.reach(world, land.country)) != "open":
            by_reason.setdefault(reason, []).append(names.place(voice, land.country))
    groups = [
        voice("plagueinc-barred.many", count=len(countries))
        if reason == "unconnected" and len(countries) > _MOST_NAMED
        else voice("plagueinc-barred", reach=reason, countries=voice.all_of(countries))
        for reason, countries in by_reason.items()
    ]
    return [voice("plagueinc-prompt-barred", countries=voice.listed(groups))] if groups else []


def _targeting(resolving: Resolving, voice: Voice) -> str:
    card, picks = resolving
    return voice(
        "plagueinc-prompt-event",
        card=names.card(voice, card),
        effect=names.effect(voice, card),
        step=_step(resolving),
        country=names.place(voice, picks[0][0]) if picks else "",
    )


def _step(resolving: Resolving) -> str:
    match TARGETED[resolving.card]:
        case Remove():
            return "remove"
        case Swap():
            return "swap-with" if resolving.picks else "swap"
        case Gather():
            return "guest" if resolving.picks else "host"
        case Scatter():
            return "haven" if len(resolving.picks) % 2 else "move"
        case effect if effect.verb == "infect":
            return "infect"
    return {"pandemic-alert": "continent", "nuclear-strike": "country"}.get(resolving.card, "trait")
