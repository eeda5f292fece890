"""The board and the hand in words, for a screen reader."""

from collections import Counter

from render.menu import Focus
from render.picture import LONGEST_ALT
from render.popes import forecasts, words
from render.voice import Voice
from rules.popes.box import BUILDINGS
from rules.popes.legal import blocker
from rules.popes.state import WINDOWS, Board, Roll
from rules.popes.view import View
from rules.popes.war import totals
from rules.values import Seat

_SHORT_NAME = 12


def awaited(board: Board) -> Seat:
    """Who must decide. A window names nobody, since that would show who holds a response."""
    task = board.task
    return board.active if task is None or task.kind in WINDOWS else task.seat


def war_roll(board: Board) -> Roll | None:
    """The dice of the War in progress, once they are cast."""
    return board.roll if board.conflict and board.roll and board.roll.kind == "war" else None


def hand_lines(view: View, voice: Voice) -> list[str]:
    return [
        voice(
            "popes-hand-line",
            emoji=words.EMOJI[card],
            card=words.name(card, voice),
            count=count,
            effect=words.effect(view.box, card, voice),
        )
        for card, count in Counter(view.hand).items()
    ]


def board_lines(view: View, voice: Voice, focus: Focus = ()) -> list[str]:
    """The table, and for an awaited reader what the picture of their decision adds."""
    return _table(view, voice) + (_for_decision(view, voice, focus) if view.board.task else [])


def hand_alt(view: View, voice: Voice) -> str:
    cards = [card_alt(view, card, voice) for card in view.hand]
    return voice.sentences([voice("popes-alt-hand", count=len(cards)), *cards])


def card_alt(view: View, card: str, voice: Voice) -> str:
    effect = words.effect(view.box, card, voice)
    return voice("popes-alt-card", card=words.name(card, voice), effect=effect)


def decision_alt(view: View, voice: Voice, focus: Focus) -> str:
    return voice.sentences([*_for_decision(view, voice, focus), board_alt(view, voice)])


def _for_decision(view: View, voice: Voice, focus: Focus) -> list[str]:
    board, task = view.board, view.board.agenda[0]
    if task.kind == "enemy" and task.seat == view.seat:
        strengths = {seat: board.towns[seat].strength(view.box) for seat in board.living}
        return [
            voice("popes-alt-strength", seat=voice.name(seat), strength=strength)
            for seat, strength in strengths.items()
        ]
    if not (card := forecasts.chosen_card(view, focus)):
        return []
    if view.box.faces[card].kind in ("raid", "migration"):
        return [
            voice("popes-alt-forecast", seat=voice.name(seat), population=population)
            for seat, population in forecasts.when_swept(view, card).items()
        ]
    return [
        voice("popes-alt-blocked", seat=voice.name(seat), improvement=words.name(by, voice))
        for seat in board.living
        if (by := blocker(board, card, seat))
    ]


def board_alt(view: View, voice: Voice) -> str:
    """The most important things first. To fit, names are cut, and then the last things."""
    sentences = _table(view, voice)
    if _too_long(voice.sentences(sentences)):
        names = [
            name if len(name) <= _SHORT_NAME else name[:_SHORT_NAME] + "…" for name in voice.names
        ]
        sentences = _table(view, Voice(voice.locale, names))
    while _too_long(voice.sentences(sentences)):
        sentences.pop()
    return voice.sentences(sentences)


def _too_long(text: str) -> bool:
    return len(text.encode("utf-16-le", "ignore")) > 2 * LONGEST_ALT


def _table(view: View, voice: Voice) -> list[str]:
    """All that the picture shows, a sentence at a time."""
    board = view.board
    phase = "plague" if board.plague else "prosperity"
    if board.task is None:
        opening = voice("popes-alt-over")
    else:
        opening = voice("popes-alt-turn", phase=phase, seat=voice.name(board.active))
    sentences = [opening]
    if awaited(board) != board.active:
        sentences.append(voice("popes-alt-choosing", seat=voice.name(awaited(board))))
    sentences += [_town(view, seat, voice) for seat in range(len(board.towns))]
    left = [
        voice("popes-picture-supply", improvement=words.name(name, voice), count=count)
        for name in BUILDINGS
        if (count := board.supply.count(name))
    ]
    return [
        *sentences,
        *_latest(board, voice),
        voice("popes-alt-pile", count=view.pile_size),
        voice("popes-alt-supply", improvements=voice.all_of(left), count=len(left)),
    ]


def _town(view: View, seat: Seat, voice: Voice) -> str:
    town, name = view.board.towns[seat], voice.name(seat)
    if not town.alive:
        return voice("popes-alt-eliminated", seat=name)
    has = [
        voice("popes-picture-population", population=town.population),
        voice("popes-alt-cards", count=view.hand_sizes[seat]),
        *(words.name(improvement, voice) for improvement in town.improvements),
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
        card = words.name(conflict.card, voice)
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
                card=words.name(played.card, voice),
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
        sides = zip(roll.seats, roll.dice, totals(board, roll), strict=True)
        sentences = [
            voice(message, seat=voice.name(side), die=die, total=total)
            for side, die, total in sides
        ]
    return sentences + [
        voice("popes-alt-shift", seat=voice.name(side), shift=words.signed(shift))
        for side, shift in zip(roll.seats, roll.shifts, strict=True)
        if shift
    ]
