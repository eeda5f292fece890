"""Those who move, undo and plan."""

import json
from collections import Counter
from functools import partial

from bot.messages.control import Control
from rules import GAMES
from rules.plan import MOST_STEPS, Rehearsal
from tests.loopback.soak.actor import Actor
from tests.loopback.test_workers import workers_of


class Players(Actor):
    """One game after another: of people who are asked in windows, of people, and of computers."""

    kind = "moves"
    undo_share = 0.1

    def __init__(self, key, *arguments):
        super().__init__(*arguments)
        self.game, self.party = GAMES[key], None
        self._number = list(GAMES).index(key)
        self._replayed = None

    async def episode(self):
        party = await self.begin(self._next_party())
        self.party = party
        self.watch(self._pressed_moves)
        while await self.wait_for(self._has_work) != "over":
            await self._take_step()
        self.counts["games played to their end"] += 1
        await self.wait_for(lambda: not party.owed)
        self.check_at_rest()
        self.party = None
        await self.retire(party)

    def check(self):
        super().check()
        if self.party and self._replayed != (state := self.party.table["state"]):
            self.party.account, self._replayed = self._choices(), state
            self.party.check_moves()

    def check_at_rest(self):
        self.check()
        if self.party:
            self.party.check_tidy()

    def _next_party(self):
        game, seats = self.game, max(2, self.random.choice(self.game.players[:2]))
        self._number += 1
        if self._number % 3 == 0:
            return self.new_party(game.key, 1, computers=seats - 1, level="easy")
        is_asked = self._number % 3 == 1 and game.orders
        return self.new_party(game.key, seats, options="reactions=ask" if is_asked else "")

    def _has_work(self):
        awaited = any(seat["awaited_since"] and not seat["level"] for seat in self.party.seats)
        return "over" if self.party.table["status"] == "over" else awaited

    async def _take_step(self):
        party, table = self.party, self.party.table
        decision = party.decide()
        stamp = decision.control.stamp
        may_undo = table["undo_depth"] and table["actor"] == stamp.seat
        if may_undo and self.random.random() < self.undo_share:
            await self.step(
                self.pressing(party, decision.user, "undo", "", stamp), self._expected[:-1]
            )
            self.counts["undos"] += 1
        else:
            press = partial(party.press, decision.user, decision.control)
            await self.step(press, [*self._expected, decision.row])
            self.counts[f"moves in {self.game.key}"] += 1

    def _pressed_moves(self):
        return self._choices()

    def _choices(self):
        rows = self.bot.sql(
            "SELECT number, seat, action FROM log JOIN seats USING (table_id, seat)"
            " WHERE table_id = ? AND cause = 'choice' AND user_id ORDER BY number",
            self.party.id,
        )
        return [tuple(row) for row in rows]


class Planners(Players):
    """Whoever waits lays a plan, which is played in the transaction of a rival's move."""

    kind = "plans"
    undo_share = 0

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._pressed = set()
        """The rows of the log that presses were to make. Plans made the other choices."""
        self._laid = Counter()

    def check(self):
        super().check()
        for seat in self.party.seats if self.party else ():
            planning, table = json.loads(seat["planning"]), self.party.table
            plan, state = planning.get("plan"), self.game.load(table["state"])
            if plan and seat["awaited_since"] and not self.game.window(state):
                turn = self.game.turn(state)
                assert turn.seat != seat["seat"] or plan["turn"] >= turn.number, "a plan was left"
            played = [row for row in self._planned_moves() if row[1] == seat["seat"]]
            assert len(played) <= self._laid[seat["seat"]], "a plan was played twice"

    def _pressed_moves(self):
        return [row for row in self._choices() if row[0] in self._pressed]

    def _planned_moves(self):
        unpressed = (row for row in self._choices() if row[0] not in self._pressed)
        return [row for row in unpressed if row[2] != str(self.game.routine)]

    def _next_party(self):
        self._pressed, self._laid = set(), Counter()
        return self.new_party(self.game.key, max(2, self.game.players[0]))

    async def _take_step(self):
        table = self.party.table
        for seat in self.party.seats:
            is_free = not seat["awaited_since"] and not self._plan_of(seat["seat"])
            if is_free and table["log_length"] == table["shown_log"]:
                await self._lay_plan(seat, self.game.load(table["state"]))
        self._pressed.add(table["log_length"])
        before = len(self._planned_moves())
        await super()._take_step()
        self.counts["steps that plans played"] += len(self._planned_moves()) - before

    async def _lay_plan(self, seat, state):
        number, user = seat["seat"], seat["user_id"]
        view = self.game.view(state, number)
        rehearsal = Rehearsal.of_next_turn(self.game, view, json.loads(seat["orders"]))
        if rehearsal is None:
            return
        while rehearsal.actions and len(rehearsal.steps) < MOST_STEPS:
            rehearsal = rehearsal.after(self.random.choice(rehearsal.actions))
        panel = await self.look(self.pressing(self.party, user, "plan"))
        controls = map(Control.parse, panel.controls)
        stamp = next(each.stamp for each in controls if each.stamp)
        line = ";".join(str(action) for _, action in rehearsal.steps)
        self.watch(lambda: (self._choices(), self._plan_of(number)))
        laid = self._choices(), [str(meaning) for meaning in rehearsal.meanings]
        await self.step(self.pressing(self.party, user, "plan-confirm", line, stamp), laid)
        self.counts["plans laid"] += 1
        self._laid[number] += len(rehearsal.steps)
        self.watch(self._pressed_moves)

    def _plan_of(self, number):
        plan = json.loads(self.party.seats[number]["planning"]).get("plan")
        return plan and [step["meaning"] for step in plan["steps"]]


class HardPlayers(Players):
    """They play `hard`, which thinks in a worker process."""

    kind = "a worker's thinking"
    reach = None

    def has_a_worker(self):
        return self.party and self._has_work() is False and workers_of(self.bot)

    def _next_party(self):
        return self.new_party(self.game.key, 1, computers=1, level="hard")
