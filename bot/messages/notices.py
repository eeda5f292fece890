"""Lines on the table itself: a vote, a change of seats, a pause.

A notice is worded from the table as it is now. While it has buttons, the outbox edits it whenever
it would come out differently, and for the last time when it has none left.
"""

from collections.abc import Sequence
from dataclasses import replace

from bot.messages import story
from bot.messages.control import Control
from bot.messages.message import Button, Message
from bot.messages.op import Op
from bot.messages.posts import holders_of, mentions, turn_button
from bot.messages.words import game_link, game_name, marked_voice, variables
from bot.tables import past, results
from bot.tables.votes import answers
from db.facts import Facts
from db.kinds import Penalty, Status
from db.rows import Table, UserId
from render.voice import Voice

MERE_CALLS = ("come", "awake", "removal")
"""These are deleted once they have no buttons."""
LASTING = ("over", "league-game", "league-absent")
"""Their buttons are good for ever."""
ONE_FOR_EACH_SEAT = ("come", "awake", "offered", "removal")
"""A new one retires the last."""
ENDED_BY_AN_ANSWER = ("removal", "vote-remove", "vote-timeout", "vote-silence")
"""These are not edited during a window, since that would show who has answered."""
_OFFERING = ("offered", "resigned", "removed", "forfeited", "freed", "left")


def notice(table: Table, facts: Facts, locale: str) -> Message:
    message = _plain(table, facts, locale)
    holders = holders_of(table, facts["ping"])
    holders += map(UserId, facts.get("leavers", ()))
    if not holders:
        return message
    head = [*_naming_game(table, message.head, message.voice), mentions(holders)]
    return replace(message, head=head, pings=holders)


def as_dm(table: Table, facts: Facts, locale: str) -> Message:
    """It notifies its reader by itself, so it mentions nobody."""
    message = _plain(table, facts, locale)
    head = _naming_game(table, message.head, message.voice)
    return replace(message, head=[*head, game_link(table, message.voice)], loud=True)


def trouble(table: Table, reason: str, locale: str) -> Message:
    """Tells somebody privately what stops the posts."""
    voice = Voice(locale)
    head = _naming_game(table, [voice("trouble", reason=reason)], voice)
    if table.status == Status.LOBBY:
        return Message(voice, [*head, game_link(table, voice)], loud=True)
    head += [voice("trouble-safe"), game_link(table, voice)]
    return Message(voice, head, rows=[[turn_button(table, voice)]], loud=True)


def _plain(table: Table, facts: Facts, locale: str) -> Message:
    voice = marked_voice(past.after_changes(table, facts.get("changes", 0)), locale)
    head = [_text(table, facts, voice), *_tally(table, facts, locale)]
    buttons = _buttons(table, facts, voice)
    return Message(voice, head, rows=[buttons] if buttons else [])


def _naming_game(table: Table, lines: Sequence[str], voice: Voice) -> list[str]:
    """A push shows little more than the first line."""
    first, *rest = lines
    return [voice("naming-game", game=game_name(table.game, voice), text=first), *rest]


def _text(table: Table, facts: Facts, voice: Voice) -> str:
    name, number, count = facts["notice"], facts.get("seat"), facts.get("changes")
    if name == "substituted" and count:
        return story.change_line(table, table.seat_changes[count - 1], voice)
    if "vote" in facts and all(vote.number != facts["vote"] for vote in table.votes):
        return voice(f"notice-{name}.closed", **variables(facts, voice))
    if name == "awake" and "at" in facts:
        return voice("notice-awake.limited", **variables(facts, voice))
    current: Facts = {"penalty": Penalty.REMOVE, **facts}
    if name == "removal" and number is not None and table.seats[number].removal_at is not None:
        # An absence or a pause moves the time.
        current["at"] = table.seats[number].removal.due_at or facts["at"]
    return voice(f"notice-{name}", **variables(current, voice))


def _tally(table: Table, facts: Facts, locale: str) -> list[str]:
    if "vote" not in facts:
        return []
    voice = marked_voice(table, locale)
    vote = next((vote for vote in table.votes if vote.number == facts["vote"]), None)
    if vote is None:
        return [voice("vote-settled")]
    seats_for = {
        answer: [seat for seat, ballot in sorted(vote.ballots.items()) if ballot == answer]
        for answer in answers(vote.kind)
    }
    return [
        voice(
            "vote-tally",
            answer=voice(f"button-vote-{answer}"),
            count=len(seats),
            seats=voice.all_of(map(voice.name, seats)),
        )
        for answer, seats in seats_for.items()
        if seats
    ] or [voice("vote-none-yet")]


def _buttons(table: Table, facts: Facts, voice: Voice) -> list[Button]:
    """Those that can still do something."""
    name = facts["notice"]
    if name == "over":
        return [Button(voice("button-result"), Control(Op.BOARD, table.id), "main")]
    if name in ("league-game", "league-absent"):
        return [Button(voice("league-button-mine"), Control(Op.LEAGUE, table.id))]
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
    if name in _OFFERING and seat and seat.offered and not seat.out:
        take = Button(voice("button-substitute"), Control(Op.SUBSTITUTE, table.id, str(number)))
        claim = Button(voice("button-claim"), Control(Op.RESIGN_ASK, table.id))
        return [take, claim] if len(results.contenders(table)) == 1 else [take]
    if name == "removal" and seat and seat.removal_at is not None:
        return [turn_button(table, voice), Button(voice("button-stay"), Control(Op.STAY, table.id))]
    # Not by who is awaited, which would show who has answered a window.
    is_current = facts.get("moment", table.shown_moment) == table.shown_moment
    if name in ("come", "awake", "idle", "back", "no-post") and is_current:
        return [turn_button(table, voice)]
    return []
