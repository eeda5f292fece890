"""Each action as a label that says where it leads."""

from collections import Counter

from render.menu import Label
from render.pathogen import choices
from render.pathogen.words import arrows, character_name, effect_of_units
from render.voice import Voice
from rules.pathogen import character_phase, token_phase
from rules.pathogen.computer.lookahead import turn_ends
from rules.pathogen.ending import full_stacks, victory
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, SQUARES, names_of
from rules.pathogen.panel import CENTRE
from rules.pathogen.routes import open_walks, route_for
from rules.pathogen.state import DOCTORS
from rules.pathogen.view import Position, View
from rules.values import Action

PRIZE_EMOJI = {"win": "🏆", "settle": "🏰", "none": None}
_MOST_DESTINATIONS = 5


def label(view: View, action: Action, voice: Voice) -> Label:
    return _LABELS[view.position.phase](view.position, action, voice)


def _infect(position: Position, action: Action, voice: Voice) -> Label:
    (square,) = action.words
    quadrant = voice(f"pathogen-quadrant-{QUADRANT_NAMES[QUADRANT_OF[SQUARES[square]]]}")
    return Label(
        voice("pathogen-label-infect", square=square),
        voice("pathogen-label-infect.detail", quadrant=quadrant),
    )


def _place(position: Position, action: Action, voice: Voice) -> Label:
    character = character_name(choices.path(position, action)[0], voice)
    return Label(voice("pathogen-label-place", character=character, square=action.words[0]))


def _start(position: Position, action: Action, voice: Voice) -> Label:
    (spot,) = action.words
    if spot == CENTRE:
        return Label(voice("pathogen-label-start.centre", spot=spot), emoji="🚧")
    return Label(voice("pathogen-label-start", spot=spot))


def _panel(position: Position, action: Action, voice: Voice) -> Label:
    spot, *turn = action.words
    way = choices.panel_ways(position)[action]
    ends: dict[str, set[str]] = {}
    walks = open_walks(position, way)
    for walk in walks:
        ends.setdefault(position.character_on(walk.path[0]), set()).add(NAMES[walk.path[-1]])
    leads = [_leads(character, sorted(squares), voice) for character, squares in ends.items()]
    moves = leads[0]
    if len(leads) > 1:
        moves = voice("pathogen-label-panel.either", first=leads[0], second=leads[1])
    if turn:
        text = voice("pathogen-label-panel.turned", spot=spot, degrees=turn[0], moves=moves)
    else:
        text = voice("pathogen-label-panel", spot=spot, moves=moves)

    prize, locks = choices.prize(position, [action]), position.seat == DOCTORS and spot == CENTRE
    order = "any-order" if all(way) else "straight"
    notes = [voice(f"pathogen-note.{order}", steps=arrows(route_for(way)))]
    if len(walks) == 1:
        # A lone move is forced, so this is the player's only chance to read about it.
        notes = [_route_note(position, walks[0].action, voice)]
    if prize != "none":
        notes.append(voice(f"pathogen-note.can-{prize}"))
    if locks:
        notes.append(voice("pathogen-note.lockdown"))
    return Label(text, voice.sentences(notes), PRIZE_EMOJI[prize] or ("🚧" if locks else None))


def _leads(character: str, squares: list[str], voice: Voice) -> str:
    if len(squares) > _MOST_DESTINATIONS:
        shown = _MOST_DESTINATIONS - 2
        squares = [*squares[:shown], voice("others", count=len(squares) - shown)]
    name = character_name(character, voice)
    return voice("pathogen-label-panel.leads", character=name, squares=voice.one_of(squares))


def _move(position: Position, action: Action, voice: Voice) -> Label:
    path = character_phase.path_of(position, action)
    text = voice(
        "pathogen-label-move.via" if path[1:-1] else "pathogen-label-move",
        character=character_name(position.character_on(path[0]), voice),
        end=NAMES[path[-1]],
        via=voice.listed(names_of(path[1:-1])),
    )
    notes = [_route_note(position, action, voice)]
    if (prize := choices.prize(position, [action])) != "none":
        notes.append(voice(f"pathogen-note.can-{prize}"))
    return Label(text, voice.sentences(notes), PRIZE_EMOJI[prize])


def _route_note(position: Position, move: Action, voice: Voice) -> str:
    targets = token_phase.targets(position, character_phase.path_of(position, move))
    return voice(
        "pathogen-note.tokens" if targets else "pathogen-note.no-tokens",
        steps=arrows(move.words[1]),
        squares=voice.listed(names_of(target.square for target in targets)),
    )


def _spend(position: Position, action: Action, voice: Voice) -> Label:
    units = Counter(SQUARES[name] for name in action.words)
    effects = voice.listed(effect_of_units(position, *share, voice) for share in units.items())
    prize = choices.prize(position, [action])
    (after,) = turn_ends(position, action)
    results = (_result(after, square, voice) for square in units)
    return Label(
        effects if prize == "none" else voice(f"pathogen-label-spend.{prize}", effects=effects),
        voice.listed(results),
        PRIZE_EMOJI[prize],
    )


def _result(after: Position, square: int, voice: Voice) -> str:
    height = after.height(after.seat, square)
    kind = "own" if height > 0 else "enemy" if height else "empty"
    if square in full_stacks(after):
        kind = "settlement"
    return voice(f"pathogen-result.{kind}", square=NAMES[square], count=abs(height))


def _end(position: Position, action: Action, voice: Voice) -> Label:
    prize = "win" if victory(position) else "settle" if full_stacks(position) else "none"
    return Label(voice(f"pathogen-label-end.{prize}"), emoji=PRIZE_EMOJI[prize], button="main")


_LABELS = {
    "infect": _infect,
    "place": _place,
    "start": _start,
    "panel": _panel,
    "move": _move,
    "spend": _spend,
    "end": _end,
}
