"""Laying a plan out, from the waiting player's view alone. `plans.py` plays it."""

import zlib
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from bot.tables import plans
from bot.tables.refused import Refused
from bot.tables.seat_view import SeatView, look, sees_live
from db.history import HistoryStore
from db.kinds import Status
from db.plans import Fate, Plan, PlanReport, PlanStep
from db.rows import LogRow, SeatRow, Table
from render import PRESENTERS
from render.menu import Label
from render.voice import Voice
from rules.plan import Rehearsal, first_stop
from rules.values import Action

_STAMPS = 10**6


def next_turn(seat_view: SeatView) -> Rehearsal | None:
    """The turn that the reader could plan now, if there is one."""
    seat = seat_view.seat
    if seat is None or seat.awaited or seat.level or seat_view.table.status != Status.PLAYING:
        return None
    return Rehearsal.of_next_turn(seat_view.game, seat_view.view, seat.orders)


@dataclass(frozen=True)
class Planner:
    """A seat's plan, as the game stood when its player last could see it."""

    seat_view: SeatView
    seat: SeatRow
    opening: Rehearsal
    seen: int
    """How many rows of the log the player can see."""
    news: Sequence[LogRow] = ()
    """What the player can see has happened since they laid it."""

    @classmethod
    async def at(cls, history: HistoryStore, table: Table, seat: SeatRow) -> "Planner":
        seat_view, plan = await look(history, table, seat), seat.planning.plan
        if not seat_view.game.stops:
            raise Refused("no-plans")
        if (opening := next_turn(seat_view)) is None:
            raise Refused("plan-awaited" if seat.awaited else "nothing-to-plan")
        seen = table.log_length if sees_live(table, seat) else table.shown_log
        news = await history.log(table.id, plan.since, seen) if plan else []
        return cls(seat_view, seat, opening, seen, news)

    @cached_property
    def rehearsal(self) -> Rehearsal:
        return self.opening.following(plans.meanings_of(self.plan))

    @property
    def plan(self) -> Plan | None:
        return self.seat.planning.plan

    @cached_property
    def stamp(self) -> int:
        """It changes with the plan and with what its player sees, and with nothing else."""
        seen = self.opening.game.dump_without_box(self.opening.state)
        return zlib.crc32(f"{seen} {plans.meanings_of(self.plan)}".encode()) % _STAMPS

    @cached_property
    def rehearsed_view(self) -> SeatView:
        """What the usual menus and pictures are made from."""
        rehearsal = self.rehearsal
        return SeatView(
            table=replace(self.seat_view.table, actor=None),
            seat=replace(self.seat, counter=self.stamp),
            view=rehearsal.view,
            public_view=rehearsal.game.view(rehearsal.state, None),
            log=(),
            actions=rehearsal.actions,
            is_rehearsal=True,
        )

    @property
    def obstacle(self) -> PlanReport | None:
        """What would stop the plan, if its turn came now."""
        if self.plan is None:
            return None
        if report := plans.obstacle(self.rehearsal, self.plan):
            return report
        game, view, events = self.opening.game, self.seat_view.view, plans.events_in(self.news)
        stop = first_stop(game, view, events, self.seat.planning.ignored)
        return PlanReport(Fate.EVENT, reason=stop) if stop else None

    @property
    def sure_stop(self) -> str | None:
        opening = self.opening
        return first_stop(opening.game, opening.view, opening.foreseen, self.seat.planning.ignored)

    def extended(self, texts: Sequence[str]) -> tuple[Rehearsal, Sequence[str]]:
        """With these actions added, and those that came after the plan was complete."""
        rehearsal, game = self.rehearsal, self.opening.game
        for number, text in enumerate(texts):
            if not rehearsal.actions:
                return rehearsal, [text for text in texts[number:] if not self.is_routine(text)]
            rehearsal = rehearsal.after(game.parse(rehearsal.state, self.seat.seat, text))
        return rehearsal, []

    def is_routine(self, text: str) -> bool:
        game = self.opening.game
        return game.routine is not None and game.means(text, game.routine)

    def added_labels(self, longer: Rehearsal, voice: Voice) -> list[Label]:
        presenter = PRESENTERS[self.seat_view.table.game]
        added = longer.steps[len(self.rehearsal.steps) :]
        return [presenter.label(view, action, voice) for view, action in added]

    def lay(self, longer: Rehearsal) -> None:
        """The caller has had any harm in the added steps confirmed."""
        kept = self._steps[: len(self.rehearsal.steps)]
        added = zip(longer.meanings[len(kept) :], self.added_labels(longer, Voice()), strict=True)
        self._store((*kept, *(PlanStep(str(each), bool(label.harm)) for each, label in added)))

    def take_back(self) -> None:
        """The last step, or all from the first that can no longer be taken."""
        self._store(self._steps[: min(len(self._steps) - 1, len(self.rehearsal.steps))])

    def keep(self) -> None:
        """Its player has seen what has happened, and wants it played all the same."""
        self._store(self._steps)

    @property
    def _steps(self) -> tuple[PlanStep, ...]:
        return self.plan.steps if self.plan else ()

    def _store(self, steps: tuple[PlanStep, ...]) -> None:
        game, planning = self.opening.game, self.seat.planning
        rehearsal = self.opening.following(Action.of(step.meaning) for step in steps)
        turn = game.turn(game.imagine(self.seat_view.view, "plan")).number
        plan = Plan(steps, turn, self.seen, rehearsal.is_complete)
        planning.plan, planning.report = plan if steps else None, None


def set_stop(seat: SeatRow, stops: Sequence[str], stop: str, is_on: bool) -> None:
    if stop not in stops:
        raise Refused("unknown-control")
    others = tuple(each for each in seat.planning.ignored if each != stop)
    seat.planning.ignored = others if is_on else (*others, stop)
