"""Those who gather, vote, play leagues and delete their data."""

import json
from collections import Counter
from functools import partial
from itertools import combinations

from db.tombstones import STORED, folder_of, is_of, read
from tests.loopback.payloads import new_id
from tests.loopback.soak.actor import Actor


class Gatherers(Actor):
    kind = "lobbies"

    async def episode(self):
        party = self.new_party(self.random.choice(["popes", "plagueinc"]), 2)
        await self.retire(await self.begin(party, leaver=new_id()))


class Voters(Actor):
    """Each of three proposes to end their game, and only the last is agreed with."""

    kind = "votes"

    async def episode(self):
        party = await self.begin(self.new_party("popes", 3))
        self.watch(partial(self._votes, party))
        users = [seat["user_id"] for seat in party.seats]
        for seat, proposer in enumerate(users):
            second, third = (seat + 1) % 3, (seat + 2) % 3
            number, notices = seat + 1, 2 * seat + 1
            ballots = {str(seat): "yes"}
            await self.step(self.pressing(party, proposer, "end"), ("playing", [ballots], notices))
            ballots = ballots | {str(second): "yes"}
            agreeing = self.pressing(party, users[second], "vote", f"{number} yes")
            await self.step(agreeing, ("playing", [ballots], notices))
            is_last = proposer == users[-1]
            answer = f"{number} {'yes' if is_last else 'no'}"
            outcome = ("over", [], notices) if is_last else ("playing", [], notices + 1)
            await self.step(self.pressing(party, users[third], "vote", answer), outcome)
        await self.retire(party)

    def _votes(self, party):
        votes = self.bot.sql("SELECT ballots FROM votes WHERE table_id = ?", party.id)
        notices = self.bot.sql(
            "SELECT 1 FROM witness WHERE table_id = ? AND json_extract(facts, '$.notice')"
            " GLOB 'vote-*'",
            party.id,
        )
        return party.table["status"], [json.loads(vote[0]) for vote in votes], len(notices)


class Leaguers(Actor):
    """A round robin of four, in which each game is resigned."""

    kind = "leagues"
    reach = 250

    def __init__(self, *arguments):
        super().__init__(*arguments)
        self._club = None

    async def episode(self):
        self._club = club = self.new_party("pathogen", 4)
        organiser = club.users[0]
        self.watch(self._entrants)
        # A second `/league` would be a second league, and a person would see the first.
        opening = partial(club.slash, organiser, "league", game="pathogen")
        await self.step(opening, [(False, [])], is_repeated=False)
        number = str(self._league["id"])
        for count, user in enumerate(club.users, start=1):
            await self.step(
                self.pressing(club, user, "league-join", number), [(False, club.users[:count])]
            )
        await self.step(
            self.pressing(club, organiser, "league-start", number), [(True, club.users)]
        )
        self.watch(lambda: {table["id"] for table in self._tables if table["status"] == "over"})
        while (table := await self.wait_for(self._next_game)) != "over":
            club.id = table["id"]
            resigning = self.pressing(club, self.random.choice(club.seats)["user_id"], "resign")
            await self.step(resigning, self._expected | {club.id})
        await self.wait_for(lambda: not self.bot.sql("SELECT 1 FROM outbox"))
        self.check()
        met = sorted(sorted(json.loads(pairing["entrants"])) for pairing in self._pairings)
        assert met == [list(pair) for pair in combinations(range(4), 2)]
        assert {thread.id for thread in self._threads} == {t["channel_id"] for t in self._tables}
        self.counts["leagues played to their end"] += 1
        for channel in (club.channel, *self._threads):
            channel.deleted = True

    def check(self):
        super().check()
        if not (self._club and self._league):
            return
        pairings, tables = self._pairings, {table["id"]: table for table in self._tables}
        rounds = Counter(pairing["round"] for pairing in pairings)
        assert rounds == dict.fromkeys(range(1, self._league["round"] + 1), 2)
        started = [pairing for pairing in pairings if pairing["table_id"]]
        assert sorted(pairing["table_id"] for pairing in started) == sorted(tables)
        for pairing in started:
            assert bool(pairing["ruling"]) == (tables[pairing["table_id"]]["status"] == "over")
        assert len(self._threads) <= len(tables)

    def _entrants(self):
        entrants = "SELECT user_id FROM entrants WHERE league_id = ? ORDER BY user_id"
        return [
            (league["phase"] != "sign-up", [row[0] for row in self.bot.sql(entrants, league["id"])])
            for league in self._here("leagues")
        ]

    def _next_game(self):
        if self._league["phase"] == "over":
            return "over"
        return next((t for t in self._tables if t["status"] == "playing"), None)

    @property
    def _league(self):
        return next(iter(self._here("leagues")), None)

    @property
    def _tables(self):
        return self._here("tables")

    @property
    def _pairings(self):
        return self.bot.sql("SELECT * FROM pairings WHERE league_id = ?", self._league["id"])

    @property
    def _threads(self):
        return [c for c in self.bot.discord.channels.values() if c.parent is self._club.channel]

    def _here(self, name):
        return self.bot.sql(f"SELECT * FROM {name} WHERE guild_id = ?", self._club.channel.guild_id)


class Leavers(Actor):
    """Three people of two games delete their data, one after another."""

    kind = "deletion"
    reach = 200

    async def episode(self):
        first, second = (self.new_party("popes", 3) for _ in range(2))
        second.users = first.users
        for party in (first, second):
            await self.begin(party)
        for user in first.users:
            self.watch(partial(self._traces, user))
            assert self._expected == (2, False)
            await self.step(self.pressing(first, user, "forget"), (0, True))
            assert not self.bot.sql("SELECT 1 FROM people WHERE id = ?", user)
            assert any(is_of(each, user) for each in read(folder_of(self.bot.database)))
        self.watch(lambda: None)
        await self.retire(first, second)

    def _traces(self, user):
        """Their seats, and whether the deletion is noted."""
        seats = self.bot.sql("SELECT 1 FROM seats WHERE user_id = ?", user)
        return len(seats), any(is_of(name, user) for name, _ in self.bot.sql(STORED))
