"""Passing the turn, and the end of a round."""

from rules.pandemonium import clues
from rules.pandemonium.cards import Piles
from rules.pandemonium.draft import Draft
from rules.pandemonium.epidemics import spread
from rules.pandemonium.isolation import control
from rules.pandemonium.state import Progress


def rest(draft: Draft, *card: str) -> None:
    """Use one card for no effect. A forced turn may leave the player's last card unnamed."""
    draft.use(card or draft.piles[draft.seat].hand)
    draft.advance("acted")
    draft.tell("rested", seat=draft.seat)


def done(draft: Draft) -> None:
    """In a lenient game: use the whole hand for no effect, and end the turn."""
    hand = draft.piles[draft.seat].hand
    draft.use(hand)
    draft.tell("done", seat=draft.seat, count=len(hand))
    end(draft)


def end(draft: Draft) -> None:
    """Pass to the next player who has cards. If nobody has, the round is over."""
    turn, players = draft.turn, len(draft.piles)
    if turn.changed:
        _announce_control(draft)
    if turn.changed != draft.table.last_changed:
        draft.table = draft.table._replace(last_changed=turn.changed)
    for step in range(1, players + 1):
        seat = (turn.seat + step) % players
        if draft.piles[seat].hand:
            draft.turn = Progress(turn.number + 1, seat)
            return
    draft.turn = turn._replace(changed=0)
    _end_round(draft)


def _end_round(draft: Draft) -> None:
    draft.tell("round-ended", round=draft.table.round)
    first, second = draft.table.due
    spread(draft, first)
    if not draft.table.ending:
        # The second was fixed before the first spread, though it may have merged since.
        survivor = draft.table.epidemic_in(second.name)
        assert survivor is not None
        if first.name in survivor.countries:
            draft.tell("no-second-spread", country=second.name)
        else:
            spread(draft, survivor)
    if draft.table.ending:
        return
    _announce_control(draft)
    hands = tuple(piles.picked_up() for piles in draft.piles)
    draft.piles = tuple(map(Piles, hands))
    draft.table = table = draft.table._replace(round=draft.table.round + 1)
    draft.turn = Progress(draft.turn.number + 1, table.first_player)
    draft.history = clues.next_round(draft.history, hands)
    draft.tell("round-began", round=table.round, seat=table.first_player)


def _announce_control(draft: Draft) -> None:
    now = control(draft.board, draft.table)
    if now == draft.table.announced:
        return
    before, after = dict(draft.table.announced), dict(now)
    for name in (epidemic.name for epidemic in draft.table.epidemics):
        if name in before and name not in after:
            draft.tell("breached", country=name)
        elif before.get(name) != after.get(name):
            draft.tell("controlled", country=name, seats=after[name])
    draft.table = draft.table._replace(announced=now)
