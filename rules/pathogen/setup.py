"""Setup: the opening Plague tokens, the four Characters, and the Doctors' Panel token."""

from rules.pathogen import turn_end
from rules.pathogen.box import Components
from rules.pathogen.grid import NAMES, QUADRANT_OF, QUADRANTS, SQUARES
from rules.pathogen.panel import INNER
from rules.pathogen.state import CHARACTERS, DOCTORS, PLAGUES, State, Trace
from rules.tuples import with_item
from rules.values import Action, Step, public

_INFECT = tuple(Action("infect", (name,)) for name in NAMES)
_PLACE = tuple(Action("place", (name,)) for name in NAMES)
_START = tuple(Action("panel", (spot,)) for spot in INNER)


def opening(rows: str, handicap: int, rules: int, box: Components) -> State:
    state = State(rows.replace("/", ""), handicap, "infect", PLAGUES, rules=rules, box=box)
    return state if handicap else state.but(phase="place", seat=DOCTORS)


# The opening Plague tokens


def open_quadrants(state: State) -> list[int]:
    """The Quadrants that can take a token and still let the opening tokens end up even."""
    share, spare = divmod(state.handicap, len(QUADRANTS))
    counts = [(state.held(PLAGUES) & quadrant).bit_count() for quadrant in QUADRANTS]
    spares_used = sum(count > share for count in counts)
    most = share + 1 if spares_used < spare else share
    return [quadrant for quadrant, count in enumerate(counts) if count < most]


def infections(state: State) -> list[Action]:
    quadrants = open_quadrants(state)
    return [
        action
        for action, stack, quadrant in zip(_INFECT, state.stacks, QUADRANT_OF, strict=True)
        if not stack and quadrant in quadrants
    ]


def infect(state: State, action: Action) -> Step[State]:
    (name,) = action.words
    state = state.but(stacks=with_item(state.stacks, SQUARES[name], 1))
    if sum(state.stacks) == state.handicap:
        state = state.but(phase="place", seat=DOCTORS, turn=state.turn + 1)
    return Step(state, (public("infect", seat=PLAGUES, square=name),))


# The Characters


def placements(state: State) -> list[Action]:
    """Each Character starts on an empty square of its own world."""
    return [
        action
        for square, action in enumerate(_PLACE)
        if not state.stacks[square]
        and square not in state.characters
        and state.characters[state.character_for(state.seat, square)] is None
    ]


def place(state: State, action: Action) -> Step[State]:
    (name,) = action.words
    seat, square = state.seat, SQUARES[name]
    character = state.character_for(seat, square)
    characters = with_item(state.characters, character, square)
    placed = state.but(
        characters=characters,
        phase="place" if None in characters else "start",
        seat=1 - seat,
        turn=state.turn + 1,
        trace=Trace(seat, path=(square,)),
    )
    return Step(placed, (public("place", seat=seat, character=CHARACTERS[character], square=name),))


# The Doctors' Panel token


def starts(state: State) -> tuple[Action, ...]:
    return _START


def start(state: State, action: Action) -> Step[State]:
    (spot,) = action.words
    state = state.but(panel=(None, spot), trace=None)
    events = [public("start", seat=DOCTORS, spot=spot)]
    if state.lockdown:
        events.append(public("lockdown"))
    return turn_end.pass_turn(state, 0, events)
