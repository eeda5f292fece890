"""A turn laid out in advance. The character list moves, so a plan names cards and not places."""

from dataclasses import replace

from rules.errors import IllegalAction
from rules.pandemonium import clues
from rules.pandemonium.cards import CARDS, Piles
from rules.pandemonium.state import Progress, State
from rules.pandemonium.view import View
from rules.values import Action, Event, Seat, Step, public

STOPS = ("round", "control", "attack")


def next_turn(state: State, seat: Seat) -> Step[State]:
    """After an empty hand it is in the next round, whose spreads are left out."""
    table = state.table._replace(turn=Progress(state.table.turn.number + 1, seat))
    if state.piles[seat].hand:
        return Step(replace(state, table=table))
    hands = tuple(piles.picked_up() for piles in state.piles)
    table = table._replace(history=clues.next_round(table.history, hands))
    ahead = replace(state, table=table, piles=tuple(map(Piles, hands)))
    return Step(ahead, (public("round-began"),))


def meaning(view: View, action: Action) -> Action:
    """`take CARD PAYMENT...`, and `chip CARD COPY`, where the highest copy is 1."""
    match action:
        case ("take", (position, *paid)):
            return Action("take", (view.table.characters[int(position) - 1].card, *paid))
        case ("chip" | "unchip" as verb, (position,)) if position.isdigit():
            card = view.table.characters[int(position) - 1].card
            return Action(verb, (card, str(_positions(view, card).index(int(position)) + 1)))
    return action


def meant(view: View, meaning: Action) -> Action:
    match meaning:
        case ("take", (card, *paid)):
            return _taking(view, card, paid)
        case ("chip" | "unchip" as verb, (card, copy)) if card in CARDS:
            return Action(verb, (str(_positions(view, card)[: int(copy)][-1]),))
    return meaning


def stop_for(view: View, event: Event) -> str | None:
    match event.kind:
        case "round-began":
            return "round"
        case "controlled" | "breached" | "eradicated":
            return "control"
        case "robbed" | "inquisitor-failed" | "replaced" if event.fact("victim") == view.seat:
            return "attack"
    return None


def _taking(view: View, card: str, paid: list[str]) -> Action:
    """At a lower price the same card is discarded, and Monks are used before characters."""
    positions = _positions(view, card)
    cost = len(paid) if len(paid) in positions else positions[0]
    if cost > len(paid):
        raise IllegalAction("plan-dearer", card=card, position=cost)
    return Action("take", (str(cost), *paid[:cost]))


def _positions(view: View, card: str) -> list[int]:
    listed = enumerate(view.table.characters, start=1)
    if positions := [position for position, character in listed if character.card == card]:
        return positions
    raise IllegalAction("not-listed", card=card)
