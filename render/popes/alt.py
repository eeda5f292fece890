"""The board in words, for a screen reader."""

from render.picture import LONGEST_ALT
from render.popes.tray import signed, stock, war_roll
from render.voice import Voice
from rules.popes.cards import IMPROVEMENTS
from rules.popes.state import WINDOWS, Board, Roll
from rules.popes.view import PopesView
from rules.popes.war import totals
from rules.values import Seat

_SHORT_NAME = 12


def awaited(board: Board) -> Seat:
    """Who must decide. A window names nobody, since that would show who holds a response."""
    task = board.task
    return board.active if task is None or task.kind in WINDOWS else task.seat


def describe(view: PopesView, voice: Voice) -> str:
    """The most important things first. To fit, names are cut, and then the last things."""
    sentences = in_words(view, voice)
    if _too_long(voice.sentences(sentences)):
        names = [
            name if len(name) <= _SHORT_NAME else name[:_SHORT_NAME] + "…" for name in voice.names
        ]
        sentences = in_words(view, Voice(voice.locale, names))
    while _too_long(voice.sentences(sentences)):
        sentences.pop()
    return voice.sentences(sentences)


def _too_long(text: str) -> bool:
    return len(text.encode("utf-16-le", "ignore")) > 2 * LONGEST_ALT


def in_words(view: PopesView, voice: Voice) -> list[str]:
    """All that the picture shows, a sentence at a time."""
    board = view.board
    phase = "plague" if board.plague else "prosperity"
    if outcome := board.outcome:
        winners = voice.all_of(map(voice.name, outcome.winners))
        opening = voice("popes-alt-over", winners=winners, count=len(outcome.winners))
    else:
        opening = voice("popes-alt-turn", phase=phase, seat=voice.name(board.active))
    sentences = [opening]
    if awaited(board) != board.active:
        sentences.append(voice("popes-alt-choosing", seat=voice.name(awaited(board))))
    sentences += [_town(view, seat, voice) for seat in range(len(board.towns))]
    left = [stock(board, name, voice) for name in IMPROVEMENTS if name in board.supply]
    return [
        *sentences,
        *_latest(board, voice),
        voice("popes-alt-pile", count=view.pile_size),
        voice("popes-alt-supply", improvements=voice.all_of(left), count=len(left)),
    ]


def _town(view: PopesView, seat: Seat, voice: Voice) -> str:
    town, name = view.board.towns[seat], voice.name(seat)
    if not town.alive:
        return voice("popes-alt-eliminated", seat=name)
    has = [
        voice("popes-picture-population", population=town.population),
        voice("popes-alt-cards", count=view.hand_sizes[seat]),
        *(voice(f"popes-card-{improvement}") for improvement in town.improvements),
    ]
    if town.pestilence:
        has.append(voice("popes-alt-pestilence", count=town.pestilence))
    if view.board.inquisition == seat:
        has.append(voice("popes-alt-inquisition"))
    return voice("popes-alt-town", seat=name, belongings=voice.all_of(has))


def _latest(board: Board, voice: Voice) -> list[str]:
    sentences = []
    conflict = board.conflict if board.task else None
    if conflict:
        sides = voice.all_of(map(voice.name, conflict.sides))
        card = voice(f"popes-card-{conflict.card}")
        sentences.append(voice("popes-alt-conflict", card=card, sides=sides))
    if roll := war_roll(board) if conflict else board.roll:
        sentences += _roll(board, roll, voice)
    if (played := board.played) and not conflict:
        aimed = "plain" if played.target is None else "aimed"
        sentences.append(
            voice(
                "popes-alt-played",
                how="discarded" if played.discarded else aimed,
                seat=voice.name(played.seat),
                card=voice(f"popes-card-{played.card}"),
                target="" if played.target is None else voice.name(played.target),
            )
        )
    return sentences


def _roll(board: Board, roll: Roll, voice: Voice) -> list[str]:
    if roll.kind != "war":
        seat, dice = voice.name(roll.seats[0]), voice.all_of(map(str, roll.dice))
        sentences = [voice("popes-alt-roll", kind=roll.kind, seat=seat, dice=dice)]
    else:
        # Once the War is over, the Improvements that counted in it may be gone.
        message = "popes-alt-war-total" if board.conflict else "popes-alt-war-die"
        sides = zip(roll.seats, roll.dice, totals(roll, board.towns), strict=True)
        sentences = [
            voice(message, seat=voice.name(side), die=die, total=total)
            for side, die, total in sides
        ]
    return sentences + [
        voice("popes-alt-shift", seat=voice.name(side), shift=signed(shift))
        for side, shift in zip(roll.seats, roll.shifts, strict=True)
        if shift
    ]
