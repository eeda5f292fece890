"""A league's games by round, and the organiser's way to correct one."""

from collections.abc import Callable, Sequence

from bot.leagues import organising, scoring
from bot.messages.leagues import words
from bot.messages.message import DropDown, Entry, Message, Row, clipped
from bot.messages.op import Op
from db.leagues import UNPLACED, Entrant, League, Pairing, Ruling
from render.voice import Voice

OPEN = "_"
"""In a correction under way, a seat that has no place yet. The others are digits."""

_SEATS_A_PAGE = 18
_LONGEST_LABEL = 100


def games(league: League, asked: int, wanted: int, may_correct: bool, voice: Voice) -> Message:
    number = asked if 1 <= asked <= league.round else league.round
    pairings = [pairing for pairing in league.pairings if pairing.round == number]
    length = _SEATS_A_PAGE // league.table_size
    page, shown = words.page_of(len(pairings), length, wanted)
    rounds = [
        Entry(_round(league, other, voice), words.control(Op.LEAGUE_GAMES, league, other))
        for other in range(1, league.round + 1)
        if other != number
    ]
    corrections = [
        Entry(
            clipped(_result(league, each, each.places, words.plain_name, voice), _LONGEST_LABEL),
            words.control(Op.LEAGUE_PLACE, league, number, each.number, OPEN * len(each.entrants)),
        )
        for each in pairings[shown]
        if may_correct and organising.can_be_corrected(each)
    ]
    pages = [
        words.button(voice(label), Op.LEAGUE_GAMES, league, number, other)
        for label, other in (("button-previous", page - 1), ("button-more", page + 1))
        if 0 <= other * length < len(pairings)
    ]
    rows: list[Row] = [
        DropDown(voice(label), entries)
        for label, entries in (("league-list-rounds", rounds), ("league-list-correct", corrections))
        if entries
    ]
    return Message(
        voice,
        [voice("league-heading", title=_round(league, number, voice))],
        [_line(league, pairing, voice) for pairing in pairings[shown]],
        rows=[*rows, [*pages, words.way_back(league, voice)]],
    )


def correction(league: League, pairing: Pairing, draft: str, voice: Voice) -> Message:
    """Asks for one place at a time, and then whether the whole is meant."""
    at = (pairing.round, pairing.number)
    back = words.button(voice("button-back"), Op.LEAGUE_GAMES, league, pairing.round)
    old = _result(league, pairing, pairing.places, words.name, voice)
    if OPEN in draft:
        entries = [
            Entry(label, words.control(Op.LEAGUE_PLACE, league, *at, _completed(next_draft)))
            for label, next_draft in _choices(league, pairing, draft, voice)
        ]
        question = voice("league-who-next", old=old, place=_next_place(draft))
        return Message(
            voice, [question], rows=[DropDown(voice("league-list-place"), entries), [back]]
        )
    new = _result(league, pairing, [*map(int, draft)], words.name, voice)
    label = voice("league-button-correct")
    yes = words.button(label, Op.LEAGUE_CORRECT, league, *at, draft, look="danger")
    return Message(voice, [voice("league-correct-ask", old=old, new=new)], rows=[[yes, back]])


def _choices(league: League, pairing: Pairing, draft: str, voice: Voice) -> list[tuple[str, str]]:
    place, choices = str(_next_place(draft)), []
    last = max(draft.replace(OPEN, ""), default="")
    for seat in (seat for seat, mark in enumerate(draft) if mark == OPEN):
        name = words.plain_name(league.entrants[pairing.entrants[seat]], voice)
        choices.append((name, draft[:seat] + place + draft[seat + 1 :]))
        if last:
            label = voice("league-choice-level", name=name, place=last)
            choices.append((label, draft[:seat] + last + draft[seat + 1 :]))
    rest = "some" if last else "all"
    return [
        *choices,
        (voice("league-choice-tie", rest=rest), draft.replace(OPEN, place)),
        (voice("league-choice-nothing", rest=rest), draft.replace(OPEN, str(UNPLACED))),
    ]


def _next_place(draft: str) -> int:
    return len(draft) - draft.count(OPEN) + 1


def _completed(draft: str) -> str:
    return draft.replace(OPEN, str(len(draft))) if draft.count(OPEN) == 1 else draft


def _round(league: League, number: int, voice: Voice) -> str:
    return voice("league-round", round=number, rounds=league.rounds)


def _line(league: League, pairing: Pairing, voice: Voice) -> str:
    result = _result(league, pairing, pairing.places, words.name, voice)
    if pairing.ruling == Ruling.PLAYED:
        return voice("league-game", result=result)
    note = voice(f"league-ruling.{pairing.ruling}" if pairing.ruling else "league-ruling.none")
    return voice("league-game-noted", result=result, note=note)


def _result(
    league: League,
    pairing: Pairing,
    places: Sequence[int],
    naming: Callable[[Entrant, Voice], str],
    voice: Voice,
) -> str:
    names = [naming(league.entrants[number], voice) for number in pairing.entrants]
    if not places:
        return voice.listed(names)
    return voice.listed(
        voice("league-score", name=name, points=words.number(points))
        for name, points in zip(names, scoring.points(places), strict=True)
    )
