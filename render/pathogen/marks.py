"""What the private picture marks for the choice that its viewer is making."""

from dataclasses import dataclass, field

from render.menu import Focus
from render.pathogen import choices
from rules.pathogen import token_phase
from rules.pathogen.grid import NAMES, Square
from rules.pathogen.panel import INNER, Spot
from rules.pathogen.routes import open_walks
from rules.pathogen.view import View


@dataclass(frozen=True)
class Marks:
    squares: dict[Square, list[str]] = field(default_factory=dict)
    """The marked squares of the map, each with its tags."""
    spots: frozenset[Spot] = frozenset()
    routes: tuple[tuple[Square, ...], ...] = ()


def marks_for(view: View, focus: Focus) -> Marks | None:
    position, focus = view.position, choices.known(view.position, focus)
    if view.seat != position.seat:
        return None
    match position.phase:
        case "infect" | "place":
            squares = choices.setup_squares(position, focus)
            return Marks({square: [NAMES[square]] for square in squares})
        case "start":
            return Marks(spots=frozenset(INNER))
        case "panel":
            ways = choices.panel_ways(position)
            tags: dict[Square, list[str]] = {}
            for action, way in ways.items():
                for end in {walk.path[-1] for walk in open_walks(position, way)}:
                    if action.words[0] not in tags.setdefault(end, []):
                        tags[end].append(action.words[0])
            return Marks(tags, frozenset(action.words[0] for action in ways))
        case "move":
            routes = tuple(walk.path for walk in choices.moves(position))
            return Marks({route[-1]: [NAMES[route[-1]]] for route in routes}, routes=routes)
        case "spend":
            chosen = choices.units_in(focus)
            squares = [target.square for target in token_phase.targets_now(position)]
            return Marks({square: [NAMES[square]] for square in squares if square not in chosen})
    return None
