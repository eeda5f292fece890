"""Each action in words that stand alone, with what would come of it."""

from dataclasses import replace

from render.menu import LONGEST_LABEL, Label
from render.popes import forecasts, words
from render.popes.harm import harm
from render.popes.words import EMOJI
from render.voice import SEAT_MARKS, Voice
from rules.popes import dice, war
from rules.popes.state import Roll
from rules.popes.view import View
from rules.values import Action, Seat

_LONGEST_NAME = 12
"""On a button that shares its row, or that must name a card as well."""


def label(view: View, action: Action, voice: Voice) -> Label:
    plain = _wording(view, action, voice)
    detail = _cut(plain.detail, LONGEST_LABEL)
    if warning := harm(view, action, voice):
        return replace(plain, detail=detail, harm=warning, button=plain.button and "danger")
    return replace(plain, detail=detail)


def _wording(view: View, action: Action, voice: Voice) -> Label:
    board = view.board
    match action:
        case ("play", (card, target)):
            name, aim = words.name(card, voice), aimed(view, card, int(target), voice)
            text = voice("popes-choice-play-on", card=name, target=aim)
            return Label(text, words.effect(view.box, card, voice), EMOJI[card])
        case ("play", (card,)):
            text = voice("popes-choice-play", card=words.name(card, voice))
            return Label(text, words.effect(view.box, card, voice), EMOJI[card], "main")
        case ("discard", (card,)):
            text = voice("popes-choice-discard", card=words.name(card, voice))
            return Label(text, emoji=EMOJI[card], button="plain")
        case ("build" | "destroy" as verb, (name,)):
            text = voice(f"popes-choice-{verb}", improvement=words.name(name, voice))
            heading = voice(f"popes-choice-{verb}.heading")
            return Label(text, words.effect(view.box, name, voice), EMOJI[name], heading=heading)
        case ("enemy", (enemy,)):
            foe = board.towns[int(enemy)]
            text = voice("popes-choice-enemy", name=voice.name(int(enemy)))
            facts = {"population": foe.population, "strength": foe.strength(view.box)}
            detail = voice("popes-choice-enemy.detail", **facts)
            return Label(text, detail, SEAT_MARKS[int(enemy)], "main")
        case ("move", (source, target)):
            origin, aim = (
                town(view, int(source), voice),
                aimed(view, "pestilence", int(target), voice),
            )
            text = voice("popes-choice-move", source=origin, target=aim)
            return Label(text, emoji=EMOJI["pestilence"])
        case ("inquisition" | "ship" as card, (target,)):
            text = voice(f"popes-choice-{card}", target=aimed(view, card, int(target), voice))
            return Label(text, emoji=SEAT_MARKS[int(target)], button="main")
        case ("keep", _):
            return Label(voice("popes-choice-keep", step=board.agenda[0].kind), button="plain")
        case ("roll", _):
            return Label(voice("popes-choice-roll"), emoji="🎲", button="main")
    return _answer(view, action, voice)


def _answer(view: View, action: Action, voice: Voice) -> Label:
    """Whatever spends a card says which."""
    conflict, roll = view.board.conflict, view.board.roll
    match action:
        case ("indulgence", _) if conflict:
            text = voice("popes-choice-indulgence")
            detail = voice("popes-choice-indulgence.detail", card=words.name(conflict.card, voice))
        case ("advantage", ("even" | "odd" as result,)) if conflict and conflict.declared:
            text = voice("popes-choice-undeclare", result=result)
            detail = voice("popes-choice-undeclare.detail")
        case ("advantage", ("even" | "odd" as result,)) if conflict:
            (side,) = conflict.sides
            own, name = "yes" if side == view.seat else "no", short_town(view, side, voice)
            text = voice("popes-choice-declare", result=result, own=own, name=name)
            detail = voice("popes-choice-declare.detail", result=result)
        case ("advantage", (direction, side)) if roll:
            shift, name = view.box.shifts[direction], town(view, int(side), voice)
            text = voice("popes-choice-shift-war", shift=words.signed(shift), town=name)
            detail = _war_totals(view, roll.shifted(int(side), shift), int(side), voice)
        case ("advantage", (direction,)) if roll:
            shift = view.box.shifts[direction]
            shifted = roll.shifted(roll.seats[0], shift)
            left = roll_result(view, shifted, voice)
            text = voice("popes-choice-shift", shift=words.signed(shift), result=left)
            detail = _rolled(view, shifted, voice)
        case _ if conflict or not roll:
            return Label(voice("popes-choice-pass"), button="plain")
        case _:
            text = voice("popes-choice-pass-roll", result=roll_result(view, roll, voice))
            return Label(text, _rolled(view, roll, voice), button="plain")
    return Label(text, detail, EMOJI[action.verb], "main")


def roll_result(view: View, roll: Roll, voice: Voice) -> str:
    if dice.clears(roll):
        return voice("popes-choice-cleared")
    return str(forecasts.after_roll(view.board, roll))


def _rolled(view: View, roll: Roll, voice: Voice) -> str:
    return _change(view, roll.seats[0], forecasts.after_roll(view.board, roll), voice)


def _war_totals(view: View, roll: Roll, side: Seat, voice: Voice) -> str:
    totals = dict(zip(roll.seats, war.totals(view.board, roll), strict=True))
    own, (other,) = totals.pop(side), totals.values()
    return voice("popes-choice-totals", own=own, other=other)


def aimed(view: View, card: str, target: Seat, voice: Voice) -> str:
    """A town, and what the card would leave of it."""
    if (after := forecasts.when_aimed(view, card, target)) is not None:
        return _change(view, target, after, voice)
    population = view.board.towns[target].population
    return voice("popes-choice-standing", town=town(view, target, voice), population=population)


def _change(view: View, seat: Seat, after: int, voice: Voice) -> str:
    before = view.board.towns[seat].population
    return voice("popes-choice-change", town=town(view, seat, voice), before=before, after=after)


def town(view: View, seat: Seat, voice: Voice) -> str:
    """One's own is "Me", unless a rival goes by that name."""
    me = voice("popes-choice-me")
    is_taken = any(name.casefold() == me.casefold() for name in voice.names)
    return me if seat == view.seat and not is_taken else voice.name(seat)


def short_town(view: View, seat: Seat, voice: Voice) -> str:
    """A name is cut only if that leaves it unlike the others."""
    names = [
        _cut(town(view, other, voice), _LONGEST_NAME) for other in range(len(view.board.towns))
    ]
    return names[seat] if names.count(names[seat]) == 1 else town(view, seat, voice)


def _cut(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"
