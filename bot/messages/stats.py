"""`/stats`: a server's standings, and one player's record."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil

from bot.messages import conduct
from bot.messages.control import Control
from bot.messages.message import LIST_SIZE, Button, DropDown, Entry, Message, Row, Upload
from bot.messages.op import Op
from bot.messages.words import escaped, game_name, readable
from bot.tables.ratings import FIRST_RATING, Career, Careers, Meeting
from db.rows import Conduct, Person, UserId
from render import rating_chart
from render.voice import Voice

PLACES_OF_ONE_GAME, PLACES_OF_EACH_GAME = 10, 5
RIVALS = 8


@dataclass(frozen=True)
class Page:
    """Where in the statistics a reader is. It travels in a control's argument."""

    game: str = ""
    """Empty for all games."""
    number: int = 0
    user: int = 0
    """Whose record it shows, if not the standings."""

    def control(self, op: Op = Op.STATS) -> Control:
        return Control(op, arg=f"{self.number} {self.user} {self.game}")

    @classmethod
    def parse(cls, arg: str) -> "Page":
        match arg.split(maxsplit=2):
            case [number, user, *game] if number.isdecimal() and user.isdecimal():
                return cls("".join(game), int(number), int(user))
        return cls()


@dataclass(frozen=True)
class Standings:
    careers: Careers
    places: Mapping[str, list[tuple[int, UserId]]]
    page: Page
    reader: Person

    @cached_property
    def users(self) -> list[UserId]:
        """Everyone on this page."""
        return list(dict.fromkeys(user for key in self._games for _, user in self._shown(key)))

    def message(self, conducts: Mapping[UserId, Conduct]) -> Message:
        voice = Voice(self.reader.locale)
        if not self.users:
            return Message(voice, story=[voice("stats-none")], foot=[voice("stats-note")])
        lines = []
        for key in filter(self._shown, self._games):
            lines.append(voice("stats-game", game=game_name(key, voice)))
            for rank, user in self._shown(key):
                career = self.careers[key][user]
                line = voice(
                    "stats-line", rank=rank, name=_name(career, user), record=_record(career, voice)
                )
                lines.append(" · ".join((line, *conduct.notes(conducts.get(user), voice))))
        foot = [voice("stats-note")]
        if self._pages > 1:
            foot.insert(0, voice("stats-page", page=self._number + 1, pages=self._pages))
        return Message(voice, story=lines, foot=foot, rows=self._rows(voice))

    def _rows(self, voice: Voice) -> list[Row]:
        page = replace(self.page, number=self._number)
        players = [
            Entry(
                readable(self.careers[key][user].name) or voice("stats-nameless"),
                Page(key, user=user).control(),
                game_name(key, voice),
            )
            for key in self._games
            for _, user in self._shown(key)
        ]
        rows: list[Row] = [DropDown(voice("list-players"), players[:LIST_SIZE])]
        if len(self.careers) > 1:
            games = [Entry(game_name(key, voice), Page(key).control()) for key in self.careers]
            games.insert(0, Entry(voice("stats-all-games"), Page().control()))
            rows.append(DropDown(voice("list-games"), games[:LIST_SIZE]))
        turns = {"previous": self._number - 1, "more": self._number + 1}
        buttons = [
            Button(voice(f"button-{name}"), replace(page, number=number).control())
            for name, number in turns.items()
            if 0 <= number < self._pages
        ]
        return [*rows, [*buttons, _share_button(page, voice)]]

    def _shown(self, key: str) -> list[tuple[int, UserId]]:
        """The first page also has the reader's own place."""
        places, start = self._games[key], self._number * self._size
        own = [] if start else [p for p in places[self._size :] if p[1] == self.reader.id]
        return places[start : start + self._size] + own

    @cached_property
    def _games(self) -> dict[str, list[tuple[int, UserId]]]:
        keys = [self.page.game] if self.page.game in self.places else self.places
        return {key: self.places[key] for key in keys}

    @property
    def _size(self) -> int:
        return PLACES_OF_ONE_GAME if len(self._games) == 1 else PLACES_OF_EACH_GAME

    @property
    def _pages(self) -> int:
        return ceil(max(map(len, self._games.values()), default=0) / self._size) or 1

    @property
    def _number(self) -> int:
        return min(self.page.number, self._pages - 1)


@dataclass(frozen=True)
class PlayerRecord:
    """One person in one game. It is a copy, so that it can be drawn off the event loop."""

    message: Message
    name: str
    game: str
    ratings: tuple[int, ...]

    @classmethod
    def of(
        cls, careers: Careers, page: Page, habits: Conduct | None, reader: Person
    ) -> "PlayerRecord":
        voice, user = Voice(reader.locale), UserId(page.user)
        played = [key for key, players in careers.items() if user in players]
        most_played = max(played, key=lambda key: careers[key][user].played)
        key = page.game if page.game in played else most_played
        career, game = careers[key][user], game_name(key, voice)
        head = [
            voice("stats-player", name=_name(career, user), game=game),
            " · ".join((_record(career, voice), *conduct.notes(habits, voice))),
        ]
        buttons = [
            Button(voice("button-standings"), Page(key).control()),
            _share_button(Page(key, user=user), voice),
        ]
        others = [Entry(game_name(k, voice), Page(k, user=user).control()) for k in played]
        lists = [DropDown(voice("list-games"), others[:LIST_SIZE])] if len(played) > 1 else []
        foot = _head_to_head(careers[key], user, reader.id, voice)
        message = Message(voice, head, foot=foot, rows=[*lists, buttons])
        return cls(message, readable(career.name), game, (FIRST_RATING, *career.ratings))

    def charted(self, text_only: bool) -> Message:
        voice = self.message.voice
        if len(self.ratings) == 1:
            return self.message
        if text_only:
            return replace(self.message, story=[rating_chart.in_words(self.ratings, voice)])
        picture = rating_chart.chart(self.name, self.game, self.ratings, voice)
        return replace(self.message, uploads=[Upload("rating.png", picture.png, picture.alt)])


def _head_to_head(
    players: Mapping[UserId, Career], user: UserId, reader: UserId, voice: Voice
) -> list[str]:
    """The reader comes first, and then the rivals who were met most often."""
    meetings: Mapping[UserId, Counter[Meeting]] = players[user].meetings
    rivals = sorted(
        (rival for rival in meetings if rival > 0),
        key=lambda rival: (rival != reader, -meetings[rival].total(), rival),
    )
    lines = [
        voice(
            "stats-rival",
            name=_name(players[rival], rival),
            ahead=meetings[rival]["ahead"],
            level=meetings[rival]["level"],
            behind=meetings[rival]["behind"],
        )
        for rival in rivals[:RIVALS]
    ]
    if len(rivals) > RIVALS:
        lines.append(voice("stats-more", shown=RIVALS, count=len(rivals)))
    return [voice("stats-head-to-head"), *lines] if lines else []


def _record(career: Career, voice: Voice) -> str:
    if career.rating is None:
        return voice("stats-unrated", won=career.won, played=career.played)
    return voice("stats-rated", rating=str(career.rating), won=career.won, played=career.played)


def _name(career: Career, user: UserId) -> str:
    return escaped(readable(career.name)) or f"<@{user}>"


def _share_button(page: Page, voice: Voice) -> Button:
    return Button(voice("button-share"), page.control(Op.SHARE_STATS), emoji="📣")
