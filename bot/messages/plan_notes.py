"""What a player's panel and DM say about their plan."""

from bot.messages.control import Control
from bot.messages.message import Button
from bot.messages.op import Op
from bot.messages.words import escaped, marked_voice, plain_voice
from bot.tables import planning
from bot.tables.seat_view import SeatView
from db.plans import Fate, PlanReport
from render import PRESENTERS
from render.voice import Voice
from rules import RuleError
from rules.values import Action, load_events


def fate(seat_view: SeatView, locale: str) -> list[str]:
    """What became of the reader's last plan, until they move or plan again."""
    seat, voice = seat_view.seat, Voice(locale)
    report = seat.planning.report if seat else None
    if seat is None or report is None or report.counter != seat.counter:
        return []
    if report.fate is Fate.PLAYED:
        return [voice("plan-played")]
    if report.fate is Fate.MORE:
        return [voice("plan-more")]
    return [voice("plan-stopped", reason=reason(seat_view, report, locale))]


def status(seat_view: SeatView, locale: str) -> list[str]:
    """For a waiting player."""
    seat, voice = seat_view.seat, Voice(locale)
    if seat is None or seat.out or seat.planning.plan is None:
        return fate(seat_view, locale)
    if seat.planning.is_under_way:
        return [voice("plan-under-way")]
    return [voice("plan-waiting" if seat.planning.plan.is_complete else "plan-unfinished")]


def plan_button(seat_view: SeatView, label: str) -> list[Button]:
    """If there is a turn to plan."""
    button = Button(label, Control(Op.PLAN, seat_view.table.id), emoji="📝")
    return [button] if planning.next_turn(seat_view) else []


def buttons(seat_view: SeatView, voice: Voice) -> list[Button]:
    """For a waiting player. A plan that cannot be changed just now can still be dropped."""
    seat = seat_view.seat
    if seat is None or seat.out or seat.planning.plan is None:
        return plan_button(seat_view, voice("button-plan"))
    drop = Button(voice("button-plan-drop"), Control(Op.PLAN_DROP, seat_view.table.id))
    return plan_button(seat_view, voice("button-plan-see")) or [drop]


def reason(seat_view: SeatView, report: PlanReport, locale: str) -> str:
    presenter, voice = PRESENTERS[seat_view.table.game], marked_voice(seat_view.table, locale)
    facts = {"step": step(seat_view, Action.of(report.step), locale)} if report.step else {}
    if report.fate is Fate.EVENT:
        facts["stop"] = presenter.stop_name(report.reason, voice)
    elif report.fate is Fate.ILLEGAL:
        (broken,) = load_events(report.reason)
        facts["rule"] = presenter.refusal(RuleError(broken.kind, **dict(broken.facts)), voice)
    return voice(f"plan-reason.{report.fate}", **facts)


def step(seat_view: SeatView, meaning: Action, locale: str) -> str:
    presenter, voice = PRESENTERS[seat_view.table.game], plain_voice(seat_view.table, locale)
    return escaped(presenter.planned(seat_view.view, meaning, voice))
