"""What a league's screens share: its title, its people, its points and its buttons."""

from collections.abc import Iterable
from fractions import Fraction

from bot.leagues.scoring import Standing
from bot.messages.control import Control
from bot.messages.message import Button, Look, clipped
from bot.messages.op import Op
from bot.messages.words import escaped, game_name, readable, variables
from db.leagues import Entrant, League, Phase
from render.voice import Voice

_LONGEST_NAME = 20


def title(league: League, voice: Voice) -> str:
    return voice("league-title", game=game_name(league.game, voice), number=str(league.id))


def heading(league: League, voice: Voice) -> str:
    return voice("league-heading", title=title(league, voice))


def progress(league: League, voice: Voice) -> str:
    """In a word or two."""
    if league.phase == Phase.RUNNING:
        return voice("league-round", round=max(1, league.round), rounds=league.rounds)
    return voice(f"league-phase.{league.phase}")


def state(league: League, voice: Voice, downtime: float) -> str:
    """The same, with what is being waited for."""
    if league.phase != Phase.RUNNING or not league.undecided:
        return progress(league, voice)
    return voice(
        "league-state",
        progress=progress(league, voice),
        count=len(league.undecided),
        **variables({"at": league.deadline + downtime}, voice),
    )


def plain_name(entrant: Entrant, voice: Voice) -> str:
    """For pictures and labels."""
    if entrant.user_id is None:
        return voice("league-forgotten")
    return clipped(readable(entrant.name), _LONGEST_NAME) or voice("league-nameless")


def name(entrant: Entrant, voice: Voice) -> str:
    return escaped(plain_name(entrant, voice))


def names(entrants: Iterable[Entrant], voice: Voice, most: int) -> str:
    shown = [name(entrant, voice) for entrant in entrants]
    if len(shown) <= most:
        return voice.listed(shown)
    return voice("league-and-more", names=voice.listed(shown[:most]), count=len(shown) - most)


def number(points: Fraction) -> str:
    return f"{round(float(points), 2):g}"


def standing_line(row: Standing, voice: Voice) -> str:
    return voice(
        "league-line",
        place=row.place,
        name=name(row.entrant, voice),
        points=number(row.points),
        opposition=number(row.opposition),
        withdrawn="yes" if row.entrant.withdrawn else "no",
    )


def control(op: Op, league: League, *arguments: object) -> Control:
    return Control(op, 0, " ".join(map(str, (league.id, *arguments))))


def button(label: str, op: Op, league: League, *arguments: object, look: Look = "plain") -> Button:
    return Button(label, control(op, league, *arguments), look)


def way_back(league: League, voice: Voice) -> Button:
    return button(voice("button-back"), Op.LEAGUE, league)


def page_of(count: int, length: int, wanted: int) -> tuple[int, slice]:
    """The nearest page that exists, from 0, and its items."""
    page = max(0, min(wanted, (count - 1) // length))
    return page, slice(page * length, (page + 1) * length)
