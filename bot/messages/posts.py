"""The public messages of a running game."""

from collections.abc import Sequence

from bot.messages import story
from bot.messages.control import Control
from bot.messages.message import Button, Message, Upload, board_upload
from bot.messages.op import Op
from bot.messages.words import marked_voice, plain_voice, title, variables
from bot.tables.options import TableOptions
from bot.tables.seat_view import SeatView
from bot.tables.votes import answers
from db.facts import Facts
from db.kinds import VoteKind
from db.rows import Table, UserId
from render import PRESENTERS, gallery
from render.voice import Voice


def hand_off(seat_view: SeatView, notify: Sequence[int], downtime: float) -> Message:
    """What happened, the board, and who is awaited."""
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    locale = TableOptions.of(table).language
    voice = marked_voice(table, locale)
    holders = _holders(table, notify)
    head = [voice("post-your-move", users=_mentions(holders))] if holders else []
    if seat_view.moment == 1:
        seating = voice.all_of(map(voice.name, range(len(table.seats))))
        head += [voice("post-begins", game=voice(f"{table.game}-name"), seats=seating), ""]
        head.append(voice(f"{table.game}-primer"))
    situation = presenter.situation(seat_view.public_view, voice)
    return Message(
        voice,
        head=head,
        story=story.told(seat_view, voice),
        foot=[
            voice("post-situation", situation=situation),
            *(
                voice("small", text=line)
                for line in story.state_of_play(seat_view, voice, downtime)
            ),
        ],
        uploads=[
            board_upload(gallery.board(presenter, seat_view.view, plain_voice(table, locale)))
        ],
        rows=[table_buttons(seat_view, voice)],
        pings=[holder for holder in holders if table.person(holder).notify == "ping"],
    )


def final(seat_view: SeatView, notify: Sequence[int], replay: bytes) -> Message:
    table, presenter = seat_view.table, PRESENTERS[seat_view.table.game]
    locale = TableOptions.of(table).language
    voice = marked_voice(table, locale)
    holders = _holders(table, notify)
    if lines := story.told(seat_view, voice):
        lines.append("")
    return Message(
        voice,
        head=[voice("post-game-over", game=voice(f"{table.game}-name"), users=_mentions(holders))],
        story=[*lines, *story.standings(seat_view, voice)],
        uploads=[
            board_upload(gallery.board(presenter, seat_view.view, plain_voice(table, locale))),
            Upload("replay.gif", replay, voice("replay-alt")),
        ],
        rows=[
            [
                Button(voice("button-rematch"), Control(Op.REMATCH, table.id), "main", "🔁"),
                Button(voice("button-log"), Control(Op.LOG, table.id), emoji="📜"),
                Button(voice("button-export"), Control(Op.EXPORT, table.id), emoji="💾"),
            ]
        ],
        pings=holders,
    )


def table_buttons(seat_view: SeatView, voice: Voice) -> list[Button]:
    buttons = [turn_button(seat_view.table, voice)]
    if seat_view.game.hand(seat_view.public_view) is not None:
        buttons.append(
            Button(voice("button-hand"), Control(Op.HAND, seat_view.table.id), emoji="🃏")
        )
    return buttons


def turn_button(table: Table, voice: Voice) -> Button:
    return Button(voice("button-turn"), Control(Op.TURN, table.id), "main", "▶️")


def notice(table: Table, facts: Facts, locale: str) -> Message:
    """A line on the table itself: a vote, a change of seats, a pause."""
    voice = marked_voice(table, locale)
    holders = _holders(table, facts["ping"])
    holders += map(UserId, facts.get("leavers", ()))
    text = voice(f"notice-{facts['notice']}", **variables(facts, voice))
    buttons = _notice_buttons(table, facts, voice)
    return Message(
        voice,
        head=[text, _mentions(holders)] if holders else [text],
        rows=[buttons] if buttons else [],
        pings=holders,
    )


def trouble(table: Table, reason: str, locale: str) -> Message:
    """Tells somebody privately what stops the posts."""
    voice = Voice(locale)
    head = [title(table, voice), voice("trouble", reason=reason)]
    return Message(voice, head=head, rows=[[turn_button(table, voice)]], loud=True)


def _notice_buttons(table: Table, facts: Facts, voice: Voice) -> list[Button]:
    kind = facts["notice"]
    if "vote" in facts:
        return [
            Button(
                voice(f"button-vote-{answer}"),
                Control(Op.VOTE, table.id, f"{facts['vote']} {answer}"),
            )
            for answer in answers(VoteKind(kind.removeprefix("vote-")))
        ]
    if kind in ("offered", "resigned", "removed"):
        return [
            Button(voice("button-substitute"), Control(Op.SUBSTITUTE, table.id, str(facts["seat"])))
        ]
    if kind == "removal":
        return [turn_button(table, voice), Button(voice("button-stay"), Control(Op.STAY, table.id))]
    if kind == "over":
        return [Button(voice("button-result"), Control(Op.BOARD, table.id), "main")]
    if kind == "shelved":
        return [Button(voice("button-resume"), Control(Op.RESUME, table.id), "main")]
    return [turn_button(table, voice)] if kind in ("come", "idle", "back", "no-post") else []


def _holders(table: Table, seats: Sequence[int]) -> list[UserId]:
    return [holder for number in seats if (holder := table.seats[number].holder)]


def _mentions(user_ids: Sequence[int]) -> str:
    return " ".join(f"<@{user_id}>" for user_id in user_ids)
