"""Setup: the opening Plague tokens, the four Characters, and the Doctors' Panel token."""

from rules.errors import IllegalAction, RuleError, UnknownAction
from rules.pathogen import turn_end
from rules.pathogen.grid import NAMES, QUADRANT_NAMES, QUADRANT_OF, QUADRANTS, SQUARES, Square
from rules.pathogen.panel import INNER, PLACES
from rules.pathogen.position import CHARACTERS, DOCTORS, PLAGUES, Position, Trace
from rules.tuples import with_item
from rules.values import Action, Step, public

_INFECT = tuple(Action("infect", (name,)) for name in NAMES)
_PLACE = tuple(Action("place", (name,)) for name in NAMES)
_START = tuple(Action("panel", (spot,)) for spot in INNER)


def opening(rows: str, handicap: int) -> Position:
    colours = rows.replace("/", "")
    if handicap:
        return Position(colours, handicap, "infect", PLAGUES)
    return Position(colours, handicap, "place", DOCTORS)


# The opening Plague tokens


def open_quadrants(position: Position) -> list[int]:
    """The Quadrants that can take a token and still let the opening tokens end up even."""
    share, spare = divmod(position.handicap, len(QUADRANTS))
    counts = [(position.held(PLAGUES) & quadrant).bit_count() for quadrant in QUADRANTS]
    most = share + (sum(count > share for count in counts) < spare)
    return [quadrant for quadrant, count in enumerate(counts) if count < most]


def infections(position: Position) -> list[Action]:
    quadrants = open_quadrants(position)
    return [
        action
        for action, stack, quadrant in zip(_INFECT, position.stacks, QUADRANT_OF, strict=True)
        if not stack and quadrant in quadrants
    ]


def infect(position: Position, action: Action) -> Step[Position]:
    (name,) = action.words
    position = position.but(stacks=with_item(position.stacks, SQUARES[name], 1))
    if sum(position.stacks) == position.handicap:
        position = position.but(phase="place", seat=DOCTORS, turn=position.turn + 1)
    return Step(position, (public("infect", seat=PLAGUES, square=name),))


def refuse_infection(position: Position, action: Action) -> RuleError:
    square = _one_square(action)
    if isinstance(square, RuleError):
        return square
    if position.stacks[square]:
        return IllegalAction("not-empty", square=NAMES[square])
    return IllegalAction("infect-evenly", quadrant=QUADRANT_NAMES[QUADRANT_OF[square]])


# The Characters


def placements(position: Position) -> list[Action]:
    """Each Character starts on an empty square of its own world."""
    return [
        action
        for square, action in enumerate(_PLACE)
        if not position.stacks[square]
        and square not in position.characters
        and position.characters[position.character_for(position.seat, square)] is None
    ]


def place(position: Position, action: Action) -> Step[Position]:
    (name,) = action.words
    seat, square = position.seat, SQUARES[name]
    character = position.character_for(seat, square)
    characters = with_item(position.characters, character, square)
    placed = position.but(
        characters=characters,
        phase="place" if None in characters else "start",
        seat=1 - seat,
        turn=position.turn + 1,
        trace=Trace(seat, path=(square,)),
    )
    return Step(placed, (public("place", seat=seat, character=CHARACTERS[character], square=name),))


def refuse_placement(position: Position, action: Action) -> RuleError:
    square = _one_square(action)
    if isinstance(square, RuleError):
        return square
    if position.stacks[square] or square in position.characters:
        return IllegalAction("not-empty", square=NAMES[square])
    placed = position.character_for(position.seat, square)
    return IllegalAction(
        "place-world",
        square=NAMES[square],
        character=CHARACTERS[placed ^ 1],
        colour="white" if placed % 2 else "black",
    )


# The Doctors' Panel token


def starts(position: Position) -> tuple[Action, ...]:
    return _START


def start(position: Position, action: Action) -> Step[Position]:
    (spot,) = action.words
    position = position.but(panel=(None, spot), trace=None)
    events = [public("start", seat=DOCTORS, spot=spot)]
    if position.lockdown:
        events.append(public("lockdown"))
    return turn_end.pass_turn(position, 0, events)


def refuse_start(position: Position, action: Action) -> RuleError:
    if not action.words or action.words[0] not in PLACES:
        return UnknownAction("spot", text=str(action))
    if action.words[0] not in INNER:
        return IllegalAction("doctors-inner")
    return IllegalAction("turn-in-setup")


def _one_square(action: Action) -> Square | RuleError:
    if len(action.words) != 1:
        return UnknownAction("one-square", verb=action.verb)
    if action.words[0] not in SQUARES:
        return UnknownAction("square", text=action.words[0])
    return SQUARES[action.words[0]]
