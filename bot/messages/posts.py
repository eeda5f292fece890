"""The public messages of a running game."""

from collections.abc import Mapping, Sequence
from typing import Any

from bot.messages import story
from bot.messages.control import Control
from bot.messages.message import Button, Letter, Upload, board_upload
from bot.messages.words import marked_voice, plain_voice, title, variables
from bot.tables.options import House
from bot.tables.seat_view import Sight
from bot.tables.votes import answers
from db.rows import Table, UserId
from render import PRESENTERS, gallery
from render.voice import Voice


def post(sight: Sight, notify: Sequence[int], downtime: float) -> Letter:
    """A hand-off: what happened, the board, and who is awaited."""
    table, presenter = sight.table, PRESENTERS[sight.table.game]
    locale = House.of(table).language
    voice = marked_voice(table, locale)
    holders = _holders(table, notify)
    head = [voice("post-your-move", users=_mentions(holders))] if holders else []
    if sight.moment == 1:
        seating = voice.all_of(map(voice.name, range(len(table.seats))))
        head += [voice("post-begins", game=voice(f"{table.game}-name"), seats=seating), ""]
        head.append(voice(f"{table.game}-primer"))
    situation = presenter.situation(sight.public_view, voice)
    return Letter(
        voice,
        head=head,
        story=story.told(sight, voice),
        foot=[
            voice("post-situation", situation=situation),
            *(voice("small", text=line) for line in story.state_of_play(sight, voice, downtime)),
        ],
        uploads=[board_upload(gallery.board(presenter, sight.view, plain_voice(table, locale)))],
        rows=[table_buttons(sight, voice)],
        pings=[holder for holder in holders if table.person(holder).notify == "ping"],
    )


def final(sight: Sight, notify: Sequence[int], replay: bytes) -> Letter:
    table, presenter = sight.table, PRESENTERS[sight.table.game]
    locale = House.of(table).language
    voice = marked_voice(table, locale)
    holders = _holders(table, notify)
    return Letter(
        voice,
        head=[voice("post-game-over", game=voice(f"{table.game}-name"), users=_mentions(holders))],
        story=[
            *(lines := story.told(sight, voice)),
            *([""] if lines else []),
            *story.standings(sight, voice),
        ],
        uploads=[
            board_upload(gallery.board(presenter, sight.view, plain_voice(table, locale))),
            Upload("replay.gif", replay, voice("replay-alt")),
        ],
        rows=[
            [
                Button(voice("button-rematch"), Control("rematch", table.id), "main", "🔁"),
                Button(voice("button-log"), Control("log", table.id), emoji="📜"),
                Button(voice("button-export"), Control("export", table.id), emoji="💾"),
            ]
        ],
        pings=holders,
    )


def table_buttons(sight: Sight, voice: Voice) -> list[Button]:
    buttons = [turn_button(sight.table, voice)]
    if sight.game.hand(sight.public_view) is not None:
        buttons.append(Button(voice("button-hand"), Control("hand", sight.table.id), emoji="🃏"))
    return buttons


def turn_button(table: Table, voice: Voice) -> Button:
    return Button(voice("button-turn"), Control("turn", table.id), "main", "▶️")


def notice(table: Table, facts: Mapping[str, Any], locale: str) -> Letter:
    """A line on the table itself: a vote, a change of seats, a pause."""
    voice = marked_voice(table, locale)
    holders = _holders(table, facts["ping"])
    holders += facts.get("leavers", [])
    text = voice(f"notice-{facts['notice']}", **variables(facts, voice))
    buttons = _notice_buttons(table, facts, voice)
    return Letter(
        voice,
        head=[text, _mentions(holders)] if holders else [text],
        rows=[buttons] if buttons else [],
        pings=holders,
    )


def trouble(table: Table, reason: str, locale: str) -> Letter:
    """Tells somebody privately what stops the posts."""
    voice = Voice(locale)
    head = [title(table, voice), voice("trouble", reason=reason)]
    return Letter(voice, head=head, rows=[[turn_button(table, voice)]], loud=True)


def _notice_buttons(table: Table, facts: Mapping[str, Any], voice: Voice) -> list[Button]:
    kind = facts["notice"]
    if "vote" in facts:
        return [
            Button(
                voice(f"button-vote-{answer}"),
                Control("vote", table.id, f"{facts['vote']} {answer}"),
            )
            for answer in answers(kind.removeprefix("vote-"))
        ]
    if kind in ("offered", "resigned", "removed"):
        return [
            Button(voice("button-substitute"), Control("substitute", table.id, str(facts["seat"])))
        ]
    if kind == "removal":
        return [turn_button(table, voice), Button(voice("button-stay"), Control("stay", table.id))]
    if kind == "over":
        return [Button(voice("button-result"), Control("board", table.id), "main")]
    if kind == "shelved":
        return [Button(voice("button-resume"), Control("resume", table.id), "main")]
    return [turn_button(table, voice)] if kind in ("come", "idle", "back", "no-post") else []


def _holders(table: Table, seats: Sequence[int]) -> list[UserId]:
    return [holder for number in seats if (holder := table.seats[number].holder)]


def _mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
