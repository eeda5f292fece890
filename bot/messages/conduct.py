"""How reliably and how fast somebody plays, in a few words."""

from statistics import median

from bot.tables.clock import DAY, HOUR, MINUTE
from db.rows import Conduct
from render.voice import Voice


def notes(conduct: Conduct | None, voice: Voice) -> list[str]:
    """Nothing for a newcomer."""
    if conduct is None:
        return []
    words = []
    if games := conduct.finished + conduct.forfeited:
        words.append(voice("conduct-finished", finished=conduct.finished, games=games))
    if conduct.answers:
        words.append(voice("conduct-answers", time=_roughly(median(conduct.answers), voice)))
    return words


def _roughly(seconds: float, voice: Voice) -> str:
    if seconds < HOUR:
        return voice("conduct-time.minutes", count=max(1, round(seconds / MINUTE)))
    if seconds < 2 * DAY:
        return voice("conduct-time.hours", count=round(seconds / HOUR))
    return voice("conduct-time.days", count=round(seconds / DAY))
