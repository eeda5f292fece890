"""Step 3 of a turn, the refill, and the cards that stay out: Inquisition, Ship and Pestilence."""

from dataclasses import replace

from rules.popes.box import SPECIALS
from rules.popes.draft import Draft
from rules.popes.options import FULL_HAND
from rules.popes.state import Played, Task
from rules.values import Seat


def refill(draft: Draft, seat: Seat) -> None:
    """Fill the hand, setting the two special cards aside to be played at once."""
    drawn: list[str] = []
    specials: list[str] = []
    while len(draft.hands[seat]) + len(drawn) < FULL_HAND:
        card = _draw(draft)
        (specials if card in SPECIALS else drawn).append(card)
    if drawn:
        draft.hands[seat] = tuple(sorted((*draft.hands[seat], *drawn)))
        draft.tell_only((seat,), "draw", cards=tuple(drawn))
    if "inquisition" in specials:
        draft.inquisition = seat
        draft.tell("inquisition-drawn", seat=seat)
        draft.do_next(Task("inquisition", seat))
    if "ship" in specials:
        draft.begin_plague(seat, "drawn")


def _draw(draft: Draft) -> str:
    # A box holds enough cards that there is always one to draw.
    if not draft.pile:
        draft.pile, draft.discards = tuple(draft.chance.shuffled(draft.discards)), ()
        draft.tell("reshuffle")
    draft.revealed = True
    card, draft.pile = draft.pile[0], draft.pile[1:]
    if draft.ship_within:
        draft.ship_within -= 1
    return card


def send_inquisition(draft: Draft, seat: Seat, target: Seat) -> None:
    draft.inquisition = target
    draft.played = Played("inquisition", seat, target)
    draft.tell("inquisition", seat=seat, target=target)
    if draft.options.templar_trial and "templar" in draft.towns[target].improvements:
        draft.lose_improvement(target, "templar")


def land_ship(draft: Draft, seat: Seat, target: Seat) -> None:
    draft.first_plagued = target
    draft.played = Played("ship", seat, target)
    draft.tell("ship", seat=seat, target=target)
    draft.do_next(Task("begin", target))
    draft.change({target: -draft.box.cards.ship.loss}, "card")


def infect(draft: Draft, target: Seat) -> None:
    town = draft.towns[target]
    draft.set_town(target, replace(town, pestilence=town.pestilence + 1))
    draft.change({target: -draft.box.cards.pestilence.loss}, "card")


def move_pestilence(draft: Draft, task: Task, source: Seat, target: Seat) -> None:
    town = draft.towns[source]
    draft.set_town(source, replace(town, pestilence=town.pestilence - 1))
    draft.unmoved = tuple(count - (seat == source) for seat, count in enumerate(draft.unmoved))
    draft.tell("pestilence-moved", seat=task.seat, source=source, target=target)
    if task.kind == "pestilence":
        draft.do_next(task)
    infect(draft, target)
