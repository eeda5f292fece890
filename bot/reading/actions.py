"""Reads one typed action: its notation, a label in any language, or words of either."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from bot.messages.folding import folded
from bot.messages.words import plain_voice
from bot.reading.matching import Match, Names
from bot.reading.players import colours_of_seats, names_of_seats
from bot.reading.wording import Wording
from db.rows import SeatRow, TableSummary
from render import PRESENTERS
from render.menu import Focus, Label
from render.voice import LOCALES, Voice
from rules import GAMES, RuleError
from rules.errors import AmbiguousAction
from rules.values import Action


class Position:
    """What a seat can choose in one imagined state, under every name that the bot gives it."""

    def __init__(self, table: TableSummary, seat: SeatRow, state: object, locale: str) -> None:
        self._table, self._seat, self._state = table, seat, state
        self._game, self._presenter = GAMES[table.game], PRESENTERS[table.game]
        self._view = self._game.view(state, seat.seat)
        languages = dict.fromkeys((Voice(locale).language, *LOCALES))
        self._voices = [plain_voice(table, language) for language in languages]
        self._labels: dict[str, dict[Action, Label]] = {}
        self._menus: dict[str, list[Names[Action]]] = {}
        self.actions = self._game.actions(state, seat.seat)

    @property
    def labels(self) -> dict[Action, Label]:
        return self._labels_in(self._voices[0])

    def read(self, typed: str) -> Match[Action]:
        # Only in ASCII, since an emoji may be somebody's name, and `folded` drops it.
        plain = folded(typed) if typed.isascii() else None
        found = [action for action in self.actions if folded(str(action)) == plain]
        shown = found or self.shown_as(typed)
        if len(shown) == 1 and (found or self._stands_alone(typed)):
            return Match(shown[0])
        worded = self._worded(typed)
        if len(shown) == 1 and worded != shown and self._begins_a_move(typed):
            # "Flood" is an entry among the discards, and also the start of playing that card.
            return Match(could=list(dict.fromkeys((*worded, *shown))))
        found = worded or shown
        return Match(found[0]) if len(found) == 1 else Match(could=found)

    def shown_as(self, typed: str) -> list[Action]:
        """The actions that have this label, as a suggestion or on a button or in a list."""
        # A game's own command puts its verb before whatever was picked.
        verb, _, rest = typed.strip().partition(" ")
        symbols = self._wording.symbols_in(typed)
        for names in self._shown_names():
            found = names.named(typed) or [a for a in names.named(rest) if rest and a.verb == verb]
            if found := [a for a in found if all(s in self.labels[a].in_full for s in symbols)]:
                return found
        return []

    def readings(self, typed: str) -> list[str]:
        return self._wording.readings(typed)

    def suggested(self, typed: str) -> list[Action]:
        """Those that the text spells come first, and those that harm the chooser last."""
        if not typed.strip():
            found: Sequence[Action] = self.actions
        else:
            spelt = [*self.shown_as(typed), *self._worded(typed)]
            found = [*spelt, *self._searched.containing(typed)] or self._briefly.nearest(typed)
        return self.harm_last(found)

    def nearest(self, typed: str) -> list[Action]:
        """Nothing if every word is known, since then the move is illegal and not mistyped."""
        known = {word for _, meaning in self._vocabulary for word in folded(meaning).split()}
        known |= {word for action in self.actions for word in folded(str(action)).split()}
        words = folded(self.readings(typed)[0]).split()
        is_known = all(word in known or word.isdigit() for word in words)
        is_a_move = is_known and bool(words) and words[0] in self._game.verbs
        return [] if is_a_move else self.harm_last(self._briefly.nearest(typed))

    def harm_last(self, actions: Sequence[Action]) -> list[Action]:
        return sorted(dict.fromkeys(actions), key=lambda action: bool(self.labels[action].harm))

    def _stands_alone(self, typed: str) -> bool:
        """A bare name in a smaller menu means something only there."""
        on_first_menu = (self._menus_in(voice)[0].named(typed) for voice in self._voices)
        return not self._wording.is_one_name(typed) or any(on_first_menu)

    def _begins_a_move(self, typed: str) -> bool:
        begun = (self._game.tidy(reading.split())[:1] for reading in self.readings(typed))
        verbs = {verb for words in begun for verb in words if verb in self._game.verbs}
        return bool(verbs - {action.verb for action in self.shown_as(typed)})

    def _worded(self, typed: str) -> list[Action]:
        whole: list[Action] = []
        begun: list[Action] = []
        for reading in self.readings(typed):
            try:
                whole.append(self._game.parse(self._state, self._seat.seat, reading))
            except AmbiguousAction as tie:
                could = tie.facts.get("could")
                fitting = could if isinstance(could, tuple) else ()
                begun += [action for action in self.actions if str(action) in fitting]
            except RuleError:
                continue
        # A lone action that was only begun is still a guess, which `parse` has refused.
        return list(dict.fromkeys(whole or (begun if len(set(begun)) > 1 else ())))

    def _shown_names(self) -> Iterator[Names[Action]]:
        """Lazily, since labels are dear and the first ones nearly always do."""
        for voice in self._voices:
            labels = self._labels_in(voice)
            yield Names((label.in_full, action) for action, label in labels.items())
            yield from self._menus_in(voice)

    def _labels_in(self, voice: Voice) -> dict[Action, Label]:
        if voice.locale not in self._labels:
            self._labels[voice.locale] = {
                action: self._presenter.label(self._view, action, voice) for action in self.actions
            }
        return self._labels[voice.locale]

    def _menus_in(self, voice: Voice) -> list[Names[Action]]:
        """The first menu's words, and then all other menus', where one word may recur."""
        if voice.locale not in self._menus:
            first: list[tuple[str, Action]] = []
            others = [(label.text, action) for action, label in self._labels_in(voice).items()]
            opened: list[Focus] = [()]
            for focus in opened:
                for choice in self._presenter.menu(self._view, self.actions, voice, focus):
                    if choice.action is not None:
                        shown = [(choice.label.text, choice.action)]
                        shown.append((choice.label.in_full, choice.action))
                        (others if focus else first).extend(shown)
                    elif choice.focus not in opened:
                        opened.append(choice.focus)
            self._menus[voice.locale] = [Names(first), Names(others)]
        return self._menus[voice.locale]

    @cached_property
    def _searched(self) -> Names[Action]:
        return Names((f"{label.in_full} {action}", action) for action, label in self.labels.items())

    @cached_property
    def _briefly(self) -> Names[Action]:
        """Without what each action would do, which may mention anything."""
        return Names((f"{label.text} {action}", action) for action, label in self.labels.items())

    @cached_property
    def _vocabulary(self) -> list[tuple[str, str]]:
        things = (self._presenter.vocabulary(self._view, voice).items() for voice in self._voices)
        return [pair for pairs in things for pair in pairs]

    @cached_property
    def _wording(self) -> Wording:
        players = names_of_seats(self._table, self._seat.user_id or 0)
        return Wording(self._vocabulary, players, colours_of_seats(self._table), self._game.verbs)
