"""The question at each step, and who is awaited."""

from render.menu import MENU_SIZE, Focus
from render.pathogen import choices
from render.pathogen.words import arrows, effect_of_units
from render.voice import Voice
from rules.pathogen import character_phase, setup, token_phase
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import names_of
from rules.pathogen.panel import CENTRE
from rules.pathogen.routes import route_for
from rules.pathogen.state import DOCTORS, MOST_TURNS, PLAGUES, QUOTAS, SIDES
from rules.pathogen.view import Position, View

_TURNS_OF_WARNING = 20


def prompt(view: View, voice: Voice, focus: Focus = ()) -> str:
    position = view.position
    side = SIDES[position.seat]
    match position.phase:
        case "infect":
            left = position.handicap - sum(position.stacks)
            return voice("pathogen-prompt-infect", left=left)
        case "place":
            groups = {choices.path(position, a) for a in setup.placements(position)}
            chosen = [group for group in groups if group == focus or len(groups) == 1]
            return voice(f"pathogen-prompt-place.{chosen[0][0] if chosen else side}")
        case "start":
            return voice("pathogen-prompt-start")
        case "panel":
            return _panel_prompt(position, voice)
        case "move":
            return _move_prompt(position, voice)
        case "spend":
            return _spend_prompt(position, voice, focus)
    if victory(position):
        return voice("pathogen-prompt-end.win")
    if full := names_of(full_stacks(position)):
        return voice("pathogen-prompt-end.settle", squares=voice.all_of(full), count=len(full))
    return voice("pathogen-prompt-end")


def situation(view: View, voice: Voice) -> str:
    position = view.position
    facts = {"seat": voice.name(position.seat), "side": SIDES[position.seat]}
    if position.phase in ("infect", "place", "start", "over"):
        return voice(f"pathogen-situation.{position.phase}", **facts)
    if (left := MOST_TURNS - position.played) <= _TURNS_OF_WARNING:
        return voice("pathogen-situation.late", left=left, **facts)
    return voice("pathogen-situation", **facts)


def _panel_prompt(position: Position, voice: Voice) -> str:
    lines = [voice("pathogen-prompt-panel", quota=QUOTAS[position.seat])]
    if position.seat == PLAGUES and position.lockdown:
        lines.append(voice("pathogen-prompt-panel.lockdown"))
    if position.seat == DOCTORS and any(
        CENTRE in act.words for act in choices.panel_ways(position)
    ):
        lines.append(voice("pathogen-prompt-panel.centre"))
    return "\n".join(lines)


def _move_prompt(position: Position, voice: Voice) -> str:
    way = character_phase.marker_offset(position, position.seat)
    order = "any-order" if all(way) else "straight"
    lines = [voice("pathogen-prompt-move", steps=arrows(route_for(way)), order=order)]
    prizes = {choices.prize(position, [walk.action]) for walk in choices.moves(position)}
    lines += [voice(f"pathogen-prompt-move.{prize}") for prize in sorted(prizes - {"none"})]
    return "\n".join(lines)


def _spend_prompt(position: Position, voice: Voice, focus: Focus) -> str:
    spends, targets = token_phase.actions(position), token_phase.targets_now(position)
    squares = voice.all_of(names_of(target.square for target in targets))
    due = len(spends[0].words)
    lines = [voice("pathogen-prompt-spend", count=due, squares=squares)]
    if position.seat == PLAGUES:
        lines.append(voice("pathogen-prompt-spend.evenly"))
    elif any(target.height < 0 for target in targets):
        lines.append(voice("pathogen-prompt-spend.remove"))
    if due < QUOTAS[position.seat]:
        lines.append(voice("pathogen-prompt-spend.no-room", quota=QUOTAS[position.seat]))
    if chosen := {square: n for square, n in choices.units_in(focus).items() if n}:
        so_far = voice.listed(effect_of_units(position, *part, voice) for part in chosen.items())
        left = due - sum(chosen.values())
        lines.append(voice("pathogen-prompt-spend.so-far", effects=so_far, left=left))
    elif len(spends) > MENU_SIZE and not focus:
        lines.append(voice("pathogen-prompt-spend.in-steps"))
    return "\n".join(lines)
