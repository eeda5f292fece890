"""The words that columns hold. A stored value keeps its spelling and its meaning for good."""

from enum import StrEnum


class Status(StrEnum):
    LOBBY = "lobby"
    PLAYING = "playing"
    SHELVED = "shelved"
    OVER = "over"


class SeatStatus(StrEnum):
    PLAYING = "playing"
    RESIGNED = "resigned"
    REMOVED = "removed"
    """While keeping up, so with no loss."""
    FORFEITED = "forfeited"
    LEFT = "left"
    """By deleting their data."""


GIVEN_UP = (SeatStatus.RESIGNED, SeatStatus.FORFEITED, SeatStatus.LEFT)
"""Such a seat has lost, however it is played on."""


class Penalty(StrEnum):
    """What happens to a seat when its notice runs out."""

    REMOVE = "remove"
    COMPUTER = "computer"
    FREE = "free"
    FORFEIT = "forfeit"


class VoteKind(StrEnum):
    END = "end"
    REMOVE = "remove"
    MOVE = "move"
    TIMEOUT = "timeout"


class Trouble(StrEnum):
    """Why the bot cannot post in a channel."""

    PERMISSION = "permission"
    GONE = "gone"
    LOCKED = "locked"
    BLOCKED = "blocked"
    ACCESS = "access"
    UPLOADS = "uploads"


class OwedKind(StrEnum):
    """Each is sent by the module of its name in `bot/delivery/kinds/`, but for the first two."""

    TIDY = "tidy"
    STRAYS = "strays"
    LOBBY = "lobby"
    INVITATION = "invitation"
    THREAD = "thread"
    TITLE = "title"
    CALL = "call"
    HOME = "home"
    WATCHERS = "watchers"
    OPENED = "opened"
    STANDINGS = "standings"
    LEAGUE_END = "league_end"
    POST = "post"
    FINAL = "final"
    CHART = "chart"
    REPLAY = "replay"
    NOTICE = "notice"
    HAND = "hand"
    REMINDER = "reminder"
    TROUBLE = "trouble"


class TimerKind(StrEnum):
    EXPIRE = "expire"
    START = "start"
    RESERVE = "reserve"
    VOTE = "vote"
    IDLE = "idle"
    SHELVE = "shelve"
    BACK = "back"
    REMOVE = "remove"
    WINDOW = "window"
    NUDGE = "nudge"
    REMIND = "remind"
    WARN = "warn"
    LIMIT = "limit"
    WAKE = "wake"
