"""Finds a card, term or ruling in the games' glossaries."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from bot.messages.folding import folded
from bot.reading.matching import Match, Names
from render import PRESENTERS
from render.presenter import Topic
from render.voice import LOCALES, Voice
from rules import GAMES


class TopicId(NamedTuple):
    game: str
    name: str

    def __str__(self) -> str:
        return f"{self.game} {self.name}"


class Topics:
    """Every game's topics in every language, of which those of one `game` may be most likely."""

    def __init__(self, voice: Voice, game: str, own: Mapping[str, Topic]) -> None:
        self._voice, self._game = voice, game
        languages = dict.fromkeys((voice.language, *LOCALES))
        entries = [(TopicId(game, name), topic, voice) for name, topic in own.items()]
        entries += [
            (TopicId(key, name), topic, Voice(language))
            for language in languages
            for key in GAMES
            for name, topic in _glossary(key, language).items()
            if key != game or name in own
        ]
        self._shown = {topic_id: topic for topic_id, topic, _ in reversed(entries)}
        self._in_full = Names(
            (name, topic_id)
            for topic_id, topic, speaker in entries
            for name in (str(topic_id), _with_game(topic_id, topic, speaker))
        )
        self._likely = [(i, topic) for i, topic, _ in entries if game in ("", i.game)]
        titles = [(topic.title, topic_id) for topic_id, topic in self._likely]
        self._titles = Names([*titles, *((i.name, i) for i, _ in self._likely)])

    def name_of(self, topic_id: TopicId) -> str:
        topic = self._shown[topic_id]
        return (
            topic.title if topic_id.game == self._game else _with_game(topic_id, topic, self._voice)
        )

    def read(self, typed: str) -> Match[TopicId]:
        found = self._in_full.named(typed) or self._titles.named(typed) or self._mentioning(typed)
        if len(found) == 1:
            return Match(found[0])
        return Match(could=found or self._titles.nearest(typed))

    def suggested(self, typed: str) -> list[TopicId]:
        found = [
            *self._in_full.named(typed),
            *self._titles.containing(typed),
            *self._in_text(typed),
        ]
        return list(dict.fromkeys(found)) or self._titles.nearest(typed)

    def _mentioning(self, typed: str) -> list[TopicId]:
        return (self._titles.containing(typed) or self._in_text(typed)) if folded(typed) else []

    def _in_text(self, typed: str) -> list[TopicId]:
        wanted = folded(typed)
        return list(dict.fromkeys(i for i, topic in self._likely if wanted in folded(topic.text)))


def _with_game(topic_id: TopicId, topic: Topic, voice: Voice) -> str:
    return voice("rules-entry", title=topic.title, game=voice(f"{topic_id.game}-name"))


@cache
def _glossary(key: str, language: str) -> dict[str, Topic]:
    return PRESENTERS[key].glossary(Voice(language))
