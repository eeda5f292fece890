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


def status(seat_view: SeatView, locale: str) -> list[str]:
    """What became of the last plan, or how the next one stands."""
    seat, voice = seat_view.seat, Voice(locale)
    if seat is None or seat.out:
        return []
    plan, report = seat.planning.plan, seat.planning.report
    if report and report.counter == seat.counter:
        if report.fate is Fate.PLAYED:
            return [voice("plan-played")]
        if report.fate is Fate.MORE:
            return [voice("plan-more")]
        return [voice("plan-stopped", reason=reason(seat_view, report, locale))]
    if plan is None or seat.awaited:
        return []
    if seat.planning.is_under_way:
        return [voice("plan-under-way")]
    return [voice("plan-waiting" if plan.is_complete else "plan-unfinished")]


def buttons(seat_view: SeatView, voice: Voice) -> list[Button]:
    """For a waiting player."""
    seat, table = seat_view.seat, seat_view.table
    has_plan = bool(seat and not seat.out and seat.planning.plan)
    if planning.next_turn(seat_view):
        label = voice("button-plan-see" if has_plan else "button-plan")
        return [Button(label, Control(Op.PLAN, table.id), emoji="📝")]
    return [Button(voice("button-plan-drop"), Control(Op.PLAN_DROP, table.id))] if has_plan else []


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
