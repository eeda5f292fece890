"""What must hold after each of the monkey's steps."""

import json
from collections import defaultdict

from bot.messages.control import Control
from bot.messages.op import Op
from bot.tables import ratings
from bot.tables.ratings import FIRST_RATING
from db.rows import NO_SERVER
from render.voice import SEAT_MARKS
from rules import record as records
from tests.bot.world import Message, Tap


class Promises:
    def __init__(self, monkey, errors, crowned):
        self.monkey, self.world = monkey, monkey.world
        self._errors = errors
        self._crowned = crowned
        """The result that each finished board was drawn with."""
        self._awaited, self._sent = set(), 0
        self._seats_seen = defaultdict(set)
        self.finished = set()

    async def hold(self, actor, doing):
        assert self._errors.take() == []
        for table in self.world.sql("SELECT * FROM tables WHERE moments"):
            self.world.table_id = table["id"]
            if table["status"] == "playing":
                self._awaits_somebody_who_can_act(table)
            elif table["status"] == "over" and table["id"] not in self.finished:
                self.finished.add(table["id"])
                await self._has_one_result(table)
        self._the_newly_awaited_are_notified_once(actor, doing)
        self._nobody_sees_two_hands()

    def _awaits_somebody_who_can_act(self, table):
        world = self.world
        state, awaited = world.state, world.awaited
        assert set() < set(awaited) <= set(world.game.waiting(state))
        for seat in self._seats("table_id = ? AND awaited_since", table["id"]):
            assert (seat["status"], seat["level"]) == ("playing", None)
            assert world.game.actions(state, seat["seat"])
        assert not table["shown_window"] or (world.game.window(state) and table["deadline"])
        assert len(world.log) == table["log_length"]

    def _the_newly_awaited_are_notified_once(self, actor, doing):
        """Time, a vote or a change of seats may rightly bring a second word with the call."""
        rows = self.world.sql(
            "SELECT table_id, user_id, turn, paused, quiet_from != quiet_until AS may_sleep, away"
            " FROM seats JOIN tables ON tables.id = table_id JOIN people ON people.id = user_id"
            " WHERE tables.status = 'playing' AND awaited_since"
        )
        sent = [Message(self.world, each) for each in self.world._sent[self._sent :]]
        before, self._sent = self._awaited, len(self.world._sent)
        self._awaited = {tuple(row[:3]) for row in rows}
        for row in rows:
            is_excused = row["may_sleep"] or row["away"] or row["paused"]
            if tuple(row[:3]) in before or is_excused or (actor and row["user_id"] == actor.id):
                continue
            person = next(each for each in self.monkey.people if each.id == row["user_id"])
            calls = [message for message in sent if _notifies(message, person)]
            assert len(calls) == 1 or (calls and doing != "move"), (person.name, calls)

    def _nobody_sees_two_hands(self):
        for seat in self._seats("user_id AND table_id IN (SELECT id FROM tables WHERE moments)"):
            self._seats_seen[seat["table_id"], seat["user_id"]].add(seat["seat"])
        for person in self.monkey.people:
            shown = [*self.monkey.replies[person.id][-1:], *person.dms]
            for control in (tap.control for message in shown for tap in message.taps):
                if control.stamp:
                    self._seats_seen[control.table, person.id].add(control.stamp.seat)
        assert {who: seats for who, seats in self._seats_seen.items() if len(seats) > 1} == {}

    async def _has_one_result(self, table):
        """The text, the picture, the record and the rating all crown the stored winners."""
        world, onlooker = self.world, self.monkey.onlooker
        if table["guild_id"] == NO_SERVER:
            onlooker = next(filter(None, world.seats))
        winners = json.loads(table["result"])["winners"] if table["result"] else []
        anywhere = await onlooker.slash("games")

        self._crowned.clear()
        board = await onlooker.tap(anywhere, Tap("", Control(Op.BOARD, table["id"])))
        assert [list(outcome.winners) for outcome in self._crowned] == [winners]
        crown = next((line for line in board.text.splitlines() if "🏆" in line), "")
        assert [seat for seat, mark in enumerate(SEAT_MARKS) if mark in crown] == winners
        assert winners or not crown

        exported = await onlooker.tap(anywhere, Tap("", Control(Op.EXPORT, table["id"])))
        record = records.Record.read(*exported.files.values())
        state = records.replay(world.game, record)
        assert state == world.state
        assert list(records.outcome(world.game, record, state).winners) == winners

        careers = {}
        ratings.enter(careers, await world.env.bot.services.tables.read(table["id"]))
        players = careers.get(table["game"], {})
        seats = self._seats("table_id = ? AND status = 'playing' AND user_id", table["id"])
        champions = {seat["user_id"] for seat in seats if seat["seat"] in winners}
        assert {user for user, career in players.items() if career.won} == champions
        assert all((players[user].rating or FIRST_RATING) >= FIRST_RATING for user in champions)

    def _seats(self, condition, *values):
        return self.world.sql(f"SELECT * FROM seats WHERE {condition}", *values)


def _notifies(message, person):
    is_their_dm = message.channel_id == person.user.dm_channel.id
    return message.notifies and (is_their_dm or person.id in message.pings)
