"""What the chart of a finished game follows, and what moved it."""

from collections.abc import Sequence

from render.plagueinc.words import wording
from render.voice import Voice
from rules.plagueinc.ending import scores
from rules.plagueinc.view import View
from rules.values import Event, Seat

_MOST_NAMED = 2


def measure(view: View) -> list[int] | None:
    return None if view.world.setup else [score.total for score in scores(view.world)]


def swing(before: View, after: View, events: Sequence[Event], seat: Seat, voice: Voice) -> str:
    old, new = scores(before.world)[seat], scores(after.world)[seat]
    own = [event for event in events if event.fact("seat") == seat]
    kills = [event for event in events if event.kind == "killed"]

    def countries(killed: Sequence[Event]) -> str:
        if len(killed) > _MOST_NAMED:
            return voice("plagueinc-swing-countries", count=len(killed))
        return wording(after.box, voice).all_called([event.fact("country") for event in killed])

    def amount(kind: str) -> int:
        return sum(event.fact("dna") for event in own if event.kind == kind)

    kill_bonuses = new.continent_killer + new.wipeout - old.continent_killer - old.wipeout
    most_tokens = new.lucky_escape - old.lucky_escape
    is_gain, own_kills = new.total > old.total, [event for event in kills if event in own]
    parts = {
        "killed" if own_kills else "shared": amount("rewarded") + max(kill_bonuses, 0),
        "outdone": min(kill_bonuses, 0),
        "most-tokens" if most_tokens > 0 else "fewer-tokens": most_tokens,
        "income": amount("income"),
        "event": amount("gained"),
        "restart": -amount("penalty"),
    }
    parts["traits"] = new.total - old.total - sum(parts.values())
    part = (max if is_gain else min)(parts, key=parts.__getitem__)
    if is_gain and own_kills:
        part = "killed"
    named = countries(own_kills if part == "killed" else kills)
    return voice("plagueinc-swing", part=part, countries=named, dna=abs(parts[part]))
