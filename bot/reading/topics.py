"""Finds a card, term or ruling in the games' glossaries."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from bot.messages.folding import folded
from bot.reading.matching import Match, Names
from render.presenter import Topic
from render.voice import Voice


class TopicId(NamedTuple):
    game: str
    name: str

    def __str__(self) -> str:
        return f"{self.game} {self.name}"


Glossary: TypeAlias = Mapping[TopicId, Topic]


def entry_name(topic_id: TopicId, topic: Topic, voice: Voice) -> str:
    """A topic's title with its game, for a list of several games' topics."""
    return voice("rules-entry", title=topic.title, game=voice(f"{topic_id.game}-name"))


class Topics:
    """`glossaries` has one for each language. `game` is the one that is most likely meant."""

    def __init__(self, glossaries: Mapping[str, Glossary], game: str) -> None:
        entries = [
            (topic_id, topic, Voice(locale))
            for locale, glossary in glossaries.items()
            for topic_id, topic in glossary.items()
        ]
        self._in_full = Names(
            (name, topic_id)
            for topic_id, topic, voice in entries
            for name in (str(topic_id), entry_name(topic_id, topic, voice))
        )
        self._likely = [(i, topic) for i, topic, _ in entries if game in ("", i.game)]
        titles = [(topic.title, topic_id) for topic_id, topic in self._likely]
        self._titles = Names([*titles, *((i.name, i) for i, _ in self._likely)])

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
