"""Step 4 of a turn: play a card, discard one, or build an Improvement."""

from rules.popes import specials
from rules.popes.cards import CARDS, Card
from rules.popes.draft import Draft
from rules.popes.state import Conflict, Played, Task, Town
from rules.tuples import without
from rules.values import Seat


def discard(draft: Draft, seat: Seat, name: str) -> None:
    draft.discard(seat, name)
    draft.played = Played(name, seat, discarded=True)
    draft.tell("discard", seat=seat, card=name)


def build(draft: Draft, seat: Seat, name: str) -> None:
    draft.supply = without(draft.supply, name)
    draft.gain_improvement(seat, name)
    draft.tell("build", seat=seat, improvement=name)


def play(draft: Draft, seat: Seat, name: str, target: Seat | None) -> None:
    card = CARDS[name]
    if card.kind in ("pestilence", "knights"):
        draft.take_from_hand(seat, name)
    else:
        draft.discard(seat, name)
    draft.played = Played(name, seat, target)
    draft.tell("play", seat=seat, card=name, target=target)
    if target is not None:
        _play_on(draft, name, target)
    elif card.kind == "knights":
        _host_knights(draft, seat, name)
    elif card.kind == "migration":
        _migrate(draft, seat, card)
    else:
        _strike(draft, card, [rival for rival in draft.living if rival != seat])


def _play_on(draft: Draft, name: str, target: Seat) -> None:
    card = CARDS[name]
    if card.kind == "gift":
        draft.change({target: card.amount}, "card")
    elif card.kind == "pestilence":
        specials.infect(draft, target)
    elif card.kind == "disaster":
        _strike(draft, card, [target])
    else:
        draft.conflict = Conflict(name, (target,))
        needs_enemy = card.kind == "war" and len(draft.living) > 2
        draft.do_next(Task("enemy" if needs_enemy else "indulgence", target))


def toll(card: Card, town: Town) -> int:
    """What a disaster or a raid costs this town."""
    walled = card.walled_amount and "walls" in town.improvements
    return card.walled_amount if walled else card.amount


def _strike(draft: Draft, card: Card, victims: list[Seat]) -> None:
    if card.destroys:
        draft.do_next(*(Task("destroy", draft.active, victim) for victim in victims))
    draft.change({victim: -toll(card, draft.towns[victim]) for victim in victims}, "card")


def _host_knights(draft: Draft, seat: Seat, name: str) -> None:
    draft.gain_improvement(seat, name)
    gift = CARDS[name].builds
    if gift and gift in draft.supply and gift not in draft.towns[seat].improvements:
        build(draft, seat, gift)


def _migrate(draft: Draft, seat: Seat, card: Card) -> None:
    changes = {
        rival: -min(card.amount, draft.towns[rival].population)
        for rival in draft.living
        if rival != seat
    }
    draft.unmoved = tuple(town.pestilence for town in draft.towns)
    draft.do_next(Task("one-pestilence", seat))
    draft.change(changes | {seat: -sum(changes.values())}, "card")
