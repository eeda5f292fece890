"""The question at each step, and who is awaited."""

from render.menu import Focus
from render.pathogen import choices
from render.pathogen.words import arrows, in_brief
from render.voice import Voice
from rules.pathogen import character_phase, setup, token_phase
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import NAMES, names_of
from rules.pathogen.routes import route_for
from rules.pathogen.state import MOST_TURNS, PLAGUES, SIDES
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
            waiting = {choices.path(position, action)[0] for action in setup.placements(position)}
            return voice(f"pathogen-prompt-place.{waiting.pop() if len(waiting) == 1 else side}")
        case "start":
            return voice("pathogen-prompt-start")
        case "panel":
            return _panel_prompt(position, voice)
        case "move":
            return _move_prompt(position, voice)
        case "spend":
            return _spend_prompt(position, voice, choices.known(position, focus))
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
    locked_down = position.seat == PLAGUES and position.lockdown
    return voice("pathogen-prompt-panel.lockdown" if locked_down else "pathogen-prompt-panel")


def _move_prompt(position: Position, voice: Voice) -> str:
    way = character_phase.marker_offset(position, position.seat)
    order = "any-order" if all(way) else "straight"
    return voice("pathogen-prompt-move", steps=arrows(route_for(way)), order=order)


def _spend_prompt(position: Position, voice: Voice, focus: Focus) -> str:
    left, chosen = choices.units_left(position, focus), choices.units_in(focus)
    targets = [t for t in token_phase.targets_now(position) if t.square not in chosen]
    squares = voice.listed(names_of(target.square for target in targets))
    if any(chosen.values()):
        shares = [NAMES[square] for square, units in chosen.items() for _ in range(units)]
        rule = voice("pathogen-prompt-spend.so-far", shares=in_brief(shares))
    elif position.seat == PLAGUES:
        rule = voice("pathogen-prompt-spend.evenly")
    elif any(target.height < 0 for target in targets):
        rule = voice("pathogen-prompt-spend.remove")
    else:
        rule = voice("pathogen-prompt-spend.freely")
    return voice.sentences([voice("pathogen-prompt-spend", count=left, squares=squares), rule])
