"""What a game's pictures and words must supply. A presenter sees views, and never a state."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from types import MappingProxyType
from typing import Any, ClassVar, Generic, NamedTuple, TypeAlias, TypeVar

from render.menu import Choice, Focus, Label, grouped
from render.picture import Picture
from render.voice import Voice
from rules.errors import RuleError
from rules.values import Action, Event, Fact, Orders, Outcome, Seat, View

V = TypeVar("V", bound=View)

_MOST_LISTED = 8
_LONGEST_QUOTE = 60


class Topic(NamedTuple):
    title: str
    """Plain text."""
    text: str
    """Markdown."""


class Presenter(ABC, Generic[V]):
    """One game's look and wording. docs/adding-a-game.md lists the messages that it needs.

    A member that lives in a module of its own is named, not forwarded:
    `prompt = staticmethod(prompts.prompt)`.
    """

    key: ClassVar[str]
    seat_facts: ClassVar[frozenset[str]] = frozenset({"seat"})
    """The facts, in events and refusals, that are seats and so are shown as names."""
    named_facts: ClassVar[Mapping[str, str]] = MappingProxyType({})
    """The facts that are ids, each with the start of the messages that name them."""
    takes_aliases: ClassVar[bool] = False
    """Whether a player may give their side a name in the lobby."""
    asks_for_orders: ClassVar[bool] = False
    """Whether the panel asks for a standing order for each newly held reaction card."""

    topics: ClassVar[tuple[str, ...]] = ()
    """The terms and rulings that `/rules` looks up, each a message `KEY-topic-ID` with `.text`."""
    callouts: ClassVar[Mapping[str, tuple[float, float]]] = MappingProxyType({})
    """Where on the board, in pixels, the labelled picture puts each message `KEY-guide.ID`."""
    guide_turn: ClassVar[int] = 12
    """The turn of a two-player game that the labelled picture shows."""

    # Pictures. Their voice has plain names.

    @abstractmethod
    def board(self, view: V, voice: Voice, focus: Focus = ()) -> Picture:
        """The table. A seat's own view may add marks for the choice that it is making."""

    def hand(self, view: V, voice: Voice) -> Picture | None:
        return None

    def decision(self, view: V, voice: Voice, focus: Focus = ()) -> Picture | None:
        """What the awaited viewer needs for this one choice, or `None` if that is the board."""
        return None

    def last_board(self, view: V, voice: Voice, outcome: Outcome) -> Picture:
        """The board of a game that is over, showing this result and no other.

        After a resignation it is not the rules' own result, and the view may be in mid-play.
        """
        return self.board(view, voice)

    def closeups(self, view: V, voice: Voice) -> dict[str, str]:
        """Public things that the board is too small to show in full: a name for each one's id."""
        return {}

    def closeup(self, view: V, voice: Voice, name: str) -> Picture | None:
        return None

    def decision_key(self, view: V, focus: Focus) -> object:
        return view, focus

    def board_key(self, view: V, focus: Focus) -> object:
        """All that `board` depends on, besides the voice. Equal keys share one picture."""
        return view, focus

    def hand_key(self, view: V) -> object:
        return view

    # Messages, in Markdown. Their voice has escaped names, each with its mark and in bold.

    def hand_lines(self, view: V, voice: Voice) -> list[str]:
        """The hand as text. The bot adds each reaction card's standing order."""
        return []

    def board_lines(self, view: V, voice: Voice, focus: Focus = ()) -> list[str]:
        """All that `board` shows, for a screen reader: a game can be finished from it."""
        return [self.board(view, voice, focus).alt]

    def closeup_lines(self, view: V, voice: Voice, name: str) -> list[str]:
        return []

    def primer(self, view: V, voice: Voice) -> str:
        """The game on one screen, true to the rules and the box of the view's game."""
        return voice(f"{self.key}-primer")

    def glossary_for(self, view: V, voice: Voice) -> dict[str, Topic]:
        """`glossary`, true to the rules and the box of the view's game."""
        return self.glossary(voice)

    def glossary(self, voice: Voice) -> dict[str, Topic]:
        """Every card, term and ruling, by its id."""
        return terms(self.key, self.topics, voice)

    def why(self, view: V, focus: Focus = ()) -> Sequence[str]:
        """The ids in the glossary of the one to three rules behind the viewer's prompt."""
        return self.topics[:1]

    @abstractmethod
    def prompt(self, view: V, voice: Voice, focus: Focus = ()) -> str:
        """What the awaited viewer is deciding, for someone who has not read the rules."""

    @abstractmethod
    def situation(self, view: V, voice: Voice) -> str:
        """From the spectator's view, one sentence on who is awaited and for what.

        In a window it says what may be answered, and never who has answered.
        """

    def story(self, events: Sequence[Event], voice: Voice, view: V) -> list[str]:
        """Visible events as lines. `view` is the reader's, from after the last of them."""
        return [self.tell(event, voice) for event in events]

    def whole_turn(self, events: Sequence[Event], voice: Voice, view: V) -> str:
        """A turn of a review, on one line. It may be one that was never played."""
        return voice.sentences(self.story(events, voice, view))

    def tell(self, event: Event, voice: Voice) -> str:
        return voice(f"{self.key}-event-{event.kind}", **self.worded(event.facts, voice))

    def reason(self, view: V, reason: Event, voice: Voice) -> str:
        """Why the viewer's hint is a good move, as one sentence."""
        return voice(f"{self.key}-reason-{reason.kind}", **self.worded(reason.facts, voice))

    def ending(self, view: V, outcome: Outcome, voice: Voice) -> list[str]:
        """Why the game ended, and how the scores add up. The bot adds winners and ranks."""
        return [voice(f"{self.key}-ending-{outcome.reason}")]

    def measure(self, view: V) -> Sequence[int] | None:
        """How each seat stands, in a plain public figure that the message `KEY-measure` names.

        The chart of a finished game follows it. It is `None` in a setup, or for no chart at all.
        """
        return None

    def swing(self, before: V, after: V, events: Sequence[Event], seat: Seat, voice: Voice) -> str:
        """In a few words with no markup, what changed a seat's `measure` in one turn."""
        lines = self.story(events, voice, after)
        return lines[-1].replace("**", "") if lines else ""

    def score(self, score: int, voice: Voice) -> str:
        """A final score with its unit, or nothing in a game without scores."""
        return voice(f"{self.key}-score", score=score)

    def refusal(self, error: RuleError, voice: Voice) -> str:
        own = f"{self.key}-refusal-{error.rule}"
        if voice.has(own):
            return voice(own, **self.worded(error.facts.items(), voice))
        return shared_refusal(error, voice)

    def order_name(self, card: str, voice: Voice) -> str:
        return voice(f"{self.key}-order-{card}")

    def order_lines(self, orders: Orders, voice: Voice) -> list[str]:
        return [
            voice(
                "order-line",
                card=self.order_name(card, voice),
                condition=voice(f"{self.key}-order-{card}.{condition}"),
            )
            for card, condition in orders.items()
        ]

    def stop_name(self, stop: str, voice: Voice) -> str:
        """One of the game's `stops`, as a noun: "a new round"."""
        return voice(f"{self.key}-stop-{stop}")

    # Menus. Their voice has plain names.

    def menu(
        self, view: V, actions: Sequence[Action], voice: Voice, focus: Focus = ()
    ) -> list[Choice]:
        """The choices under `focus`, the main one first. Every action can be reached.

        Buttons and lists appear in the order of their first choice. The bot pages a long list.
        """
        return [
            Choice(self.label(view, entry, voice), action=entry)
            if isinstance(entry, Action)
            else Choice(self.group_label(view, entry, voice), focus=entry)
            for entry in grouped(actions, focus)
        ]

    @abstractmethod
    def label(self, view: V, action: Action, voice: Voice) -> Label:
        """A legal action in words that stand alone, as in autocomplete."""

    def planned(self, view: V, meaning: Action, voice: Voice) -> str:
        """A step of the viewer's plan, whether or not it could be played now."""
        return str(meaning)

    def vocabulary(self, view: V, voice: Voice) -> dict[str, str]:
        """What players see things called, each with its word in the notation, legal now or not."""
        return {}

    def group_label(self, view: V, focus: Focus, voice: Voice) -> Label:
        verb, *rest = focus
        return Label(" ".join((voice(f"{self.key}-verb-{verb}"), *rest)) + "…")

    def worded(self, facts: Iterable[tuple[str, Fact]], voice: Voice) -> dict[str, str | int]:
        """Facts as a message's variables: seats and ids become names, and tuples become lists."""
        return {name: self._word(name, fact, voice) for name, fact in facts}

    def _word(self, name: str, fact: Fact, voice: Voice) -> str | int:
        if isinstance(fact, tuple):
            return voice.all_of(str(self._word(name, item, voice)) for item in fact)
        if name in self.seat_facts and isinstance(fact, int):
            return voice.name(fact)
        if name in self.named_facts and isinstance(fact, str):
            return voice(f"{self.named_facts[name]}-{fact}")
        return _plain(name, fact, voice)


AnyPresenter: TypeAlias = Presenter[Any]


def terms(key: str, topics: Iterable[str], voice: Voice, **facts: str | int) -> dict[str, Topic]:
    """A game's `topics` as entries of its glossary. Their texts may use the facts."""
    messages = {topic: f"{key}-topic-{topic}" for topic in topics}
    return {
        topic: Topic(voice(message), voice(f"{message}.text", **facts))
        for topic, message in messages.items()
    }


def shared_refusal(error: RuleError, voice: Voice) -> str:
    """A refusal that belongs to no one game."""
    variables = {name: _plain(name, fact, voice) for name, fact in error.facts.items()}
    return voice(f"refusal-{error.rule}", **variables)


def quoted(typed: str) -> str:
    """Typed text as a code span, in which nothing is formatting, a link or a mention."""
    text = " ".join("".join(c if c.isprintable() else " " for c in typed).split())
    text = text.replace("`", "'").replace("@", "@\u200b")
    if text.startswith("/"):
        text = f"\u200b{text}"  # Or the bot would make it a command to tap.
    return f"`{text[:_LONGEST_QUOTE]}…`" if len(text) > _LONGEST_QUOTE else f"`{text or ' '}`"


def _plain(name: str, fact: Fact, voice: Voice) -> str | int:
    if isinstance(fact, tuple):
        items = [quoted(str(item)) for item in fact]
        if len(items) > 2 * _MOST_LISTED:
            items[_MOST_LISTED:] = [voice("others", count=len(items) - _MOST_LISTED)]
        return voice.one_of(items)
    if fact is None:
        return "none"
    if isinstance(fact, bool):
        return "yes" if fact else "no"
    # Whatever a player typed travels in the fact called `text`.
    return quoted(str(fact)) if name == "text" else fact
