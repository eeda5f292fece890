"""Lines on the table itself: a vote, a change of seats, a pause.

A notice is worded from the table as it is now. While it has buttons, the outbox edits it whenever
it would come out differently, and for the last time when it has none left.
"""

from collections.abc import Sequence

from bot.messages.control import Control
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.posts import holders_of, mentions, turn_button
from bot.messages.words import game_link, game_name, marked_voice, variables
from bot.tables.votes import answers
from db.facts import Facts
from db.kinds import Status
from db.rows import Table, UserId
from render.voice import Voice

MERE_CALLS = ("come",)
"""These are deleted once they have no buttons."""
LASTING = ("over",)
"""Their buttons are good for ever."""
ONE_FOR_EACH_SEAT = ("come", "offered", "removal")
"""A new one retires the last."""
ENDED_BY_AN_ANSWER = ("removal", "vote-remove", "vote-timeout")
"""These are not edited during a window, since that would show who has answered."""


def notice(table: Table, facts: Facts, locale: str) -> Message:
    voice = marked_voice(table, locale)
    holders = holders_of(table, facts["ping"])
    holders += map(UserId, facts.get("leavers", ()))
    head = [voice(f"notice-{facts['notice']}", **variables(facts, voice))]
    if holders:
        head = [*naming_game(table, head, voice), mentions(holders)]
    buttons = _buttons(table, facts, voice)
    return Message(voice, head, rows=[buttons] if buttons else [], pings=holders)


def trouble(table: Table, reason: str, locale: str) -> Message:
    """Tells somebody privately what stops the posts."""
    voice = Voice(locale)
    head = naming_game(table, [voice("trouble", reason=reason)], voice)
    if table.status == Status.LOBBY:
        return Message(voice, [*head, game_link(table, voice)], loud=True)
    head += [voice("trouble-safe"), game_link(table, voice)]
    return Message(voice, head, rows=[[turn_button(table, voice)]], loud=True)


def naming_game(table: Table, lines: Sequence[str], voice: Voice) -> list[str]:
    """A push shows little more than the first line."""
    first, *rest = lines
    return [voice("naming-game", game=game_name(table.game, voice), text=first), *rest]


def _buttons(table: Table, facts: Facts, voice: Voice) -> list[Button]:
    """Those that can still do something."""
    name = facts["notice"]
    if name == "over":
        return [Button(voice("button-result"), Control(Op.BOARD, table.id), "main")]
    if "vote" in facts:
        return [
            Button(
                voice(f"button-vote-{answer}"),
                Control(Op.VOTE, table.id, f"{vote.number} {answer}"),
            )
            for vote in table.votes
            if vote.number == facts["vote"]
            for answer in answers(vote.kind)
        ]
    if name == "shelved" and table.status == Status.SHELVED:
        return [Button(voice("button-resume"), Control(Op.RESUME, table.id), "main")]
    if table.status != Status.PLAYING:
        return []
    number = facts.get("seat")
    seat = None if number is None else table.seats[number]
    if name in ("offered", "resigned", "removed") and seat and seat.offered and not seat.out:
        return [Button(voice("button-substitute"), Control(Op.SUBSTITUTE, table.id, str(number)))]
    if name == "removal" and seat and seat.removal_at is not None:
        return [turn_button(table, voice), Button(voice("button-stay"), Control(Op.STAY, table.id))]
    # Not by who is awaited, which would show who has answered a window.
    is_current = facts.get("moment", table.shown_moment) == table.shown_moment
    if name in ("come", "idle", "back", "no-post") and is_current:
        return [turn_button(table, voice)]
    return []
