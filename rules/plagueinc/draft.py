"""The working copy, with the handling of its pieces."""

from collections.abc import Sequence

from rules.draft import BaseDraft
from rules.plagueinc.state import Disease, Hand, Land, Phase, Progress, State
from rules.tuples import with_item, without
from rules.values import Seat


class Draft(BaseDraft[State]):
    def __init__(self, state: State) -> None:
        super().__init__(state.seed, state.counter, state.answers)
        self.world = state.world
        self.hands = state.hands
        self.country_deck = state.country_deck
        self.trait_deck = state.trait_deck
        self.event_deck = state.event_deck

    def state(self) -> State:
        return State(
            self.world,
            self.hands,
            self.country_deck,
            self.trait_deck,
            self.event_deck,
            self.answers,
            self.chance.seed,
            self.chance.counter,
        )

    def enter(self, phase: Phase, progress: Progress | None = None) -> None:
        self.world = self.world._replace(phase=phase, progress=progress or self.world.progress)

    def note(self, progress: Progress) -> None:
        self.world = self.world._replace(progress=progress)

    # Diseases

    def set_disease(self, seat: Seat, disease: Disease) -> None:
        diseases = self.world.diseases
        self.world = self.world._replace(diseases=with_item(diseases, seat, disease))

    def gain(self, seat: Seat, dna: int) -> None:
        disease = self.world.diseases[seat]
        self.set_disease(seat, disease._replace(dna=disease.dna + dna))

    # The board

    def add_tokens(self, country: str, seat: Seat, count: int) -> None:
        board = list(self.world.board)
        for index, (name, tokens, room) in enumerate(board):
            if name == country:
                tokens = with_item(tokens, seat, tokens[seat] + count)
                board[index] = Land(country, tokens, room - count)
                break
        self.world = self.world._replace(board=tuple(board))

    def place_token(self, country: str, seat: Seat) -> None:
        self.add_tokens(country, seat, 1)
        if not self.world.progress.busy:
            self.note(self.world.progress._replace(busy=True))
        self.tell("infected", seat=seat, country=country)

    def move_token(self, owner: Seat, origin: str, destination: str) -> None:
        self.add_tokens(origin, owner, -1)
        self.add_tokens(destination, owner, 1)

    def remove_country(self, country: str) -> None:
        """Its tokens go home, and whatever marked it goes with it."""
        self.world = self.world._replace(
            board=tuple(land for land in self.world.board if land.country != country),
            marks=tuple(mark for mark in self.world.marks if mark.target != country),
        )

    # Cards

    def draw_country(self) -> str:
        country, self.country_deck = self.country_deck[0], self.country_deck[1:]
        self.world = self.world._replace(deck=len(self.country_deck))
        self.revealed = True
        return country

    def draw_traits(self, count: int) -> tuple[str, ...]:
        """As many as exist, with the discards shuffled in when the deck runs out."""
        if len(self.trait_deck) < count:
            self.trait_deck += tuple(self.chance.shuffled(self.world.trait_discards))
            self.world = self.world._replace(trait_discards=())
        drawn, self.trait_deck = self.trait_deck[:count], self.trait_deck[count:]
        self.revealed = True
        return drawn

    def deal_traits(self, seat: Seat, count: int) -> None:
        drawn = self.draw_traits(count)
        self.hold_traits(seat, self.hands[seat].traits + drawn, self.world.diseases[seat].shown)
        self.tell("drew-traits", seat=seat, count=len(drawn))
        self.tell_only((seat,), "own-traits", traits=drawn)

    def hold_traits(self, seat: Seat, traits: Sequence[str], shown: tuple[str, ...]) -> None:
        self._set_hand(seat, self.hands[seat]._replace(traits=tuple(sorted(traits))))
        disease = self.world.diseases[seat]
        self.set_disease(seat, disease._replace(traits_held=len(traits), shown=shown))

    def take_trait_in_sight(self, seat: Seat, trait: str) -> None:
        shown = self.world.diseases[seat].shown
        self.hold_traits(seat, (*self.hands[seat].traits, trait), (*shown, trait))

    def give_up_trait(self, seat: Seat, trait: str) -> None:
        shown = self.world.diseases[seat].shown
        still_shown = without(shown, trait) if trait in shown else shown
        self.hold_traits(seat, without(self.hands[seat].traits, trait), still_shown)

    def discard_traits(self, *traits: str) -> None:
        self.world = self.world._replace(trait_discards=self.world.trait_discards + traits)

    def deal_event(self, seat: Seat) -> None:
        if not (self.event_deck or self.world.event_discards):
            return
        if not self.event_deck:
            self.event_deck = tuple(self.chance.shuffled(self.world.event_discards))
            self.world = self.world._replace(event_discards=())
        card, self.event_deck = self.event_deck[0], self.event_deck[1:]
        self.revealed = True
        self._hold_events(seat, (*self.hands[seat].events, card), self.world.edition != "retail")
        self.tell("drew-event", seat=seat)
        self.tell_only((seat,), "own-event", card=card)

    def discard_event(self, seat: Seat, card: str) -> None:
        self._hold_events(seat, without(self.hands[seat].events, card), -1)
        self.world = self.world._replace(event_discards=(*self.world.event_discards, card))

    def _hold_events(self, seat: Seat, events: tuple[str, ...], more_ready: int) -> None:
        self._set_hand(seat, Hand(self.hands[seat].traits, events))
        disease = self.world.diseases[seat]
        ready = disease.events_ready + more_ready
        self.set_disease(seat, disease._replace(events_held=len(events), events_ready=ready))

    def _set_hand(self, seat: Seat, hand: Hand) -> None:
        self.hands = with_item(self.hands, seat, hand)
