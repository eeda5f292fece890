"""Setting up, passing the turn, and the end of a round."""

from rules.pandemonium import clues
from rules.pandemonium.board import Board
from rules.pandemonium.cards import CARDS_EACH, MONK, Piles
from rules.pandemonium.characters import draw_character
from rules.pandemonium.components import CHIPS, LIST_SIZE, Length, character_deck, full_bag
from rules.pandemonium.epidemics import declare_epidemics, spread
from rules.pandemonium.isolation import control
from rules.pandemonium.play import Play
from rules.pandemonium.state import Progress, State, Table, Tally


def set_up(board: Board, players: int, length: Length, seed: str) -> State:
    hands = ((MONK,) * CARDS_EACH,) * players
    table = Table(
        length=length,
        round=1,
        turn=Progress(number=1, seat=0),
        monks=(0,) * players,
        chips=(0,) * len(CHIPS),
        epidemics=(),
        characters=(),
        bag=full_bag(players, length),
        deck=character_deck(players),
        discards=(),
        unseen_countries=tuple(sorted(board.foci)),
        tallies=(Tally(),) * players,
        history=clues.History((hands,)),
    )
    play = Play(board, State(table, tuple(map(Piles, hands)), seed, 0))
    declare_epidemics(play)
    for _ in range(LIST_SIZE):
        draw_character(play)
    return play.step().state


def rest(play: Play, card: str) -> None:
    """House rule: use one card for no effect."""
    play.use((card,))
    play.advance("acted")
    play.tell("rested", seat=play.seat)


def done(play: Play) -> None:
    """House rule: use the whole hand for no effect, and end the turn."""
    hand = play.piles[play.seat].hand
    play.use(hand)
    play.tell("done", seat=play.seat, count=len(hand))
    end(play)


def end(play: Play) -> None:
    """Pass to the next player who has cards. If nobody has, the round is over."""
    turn, players = play.turn, len(play.piles)
    if turn.changed:
        _announce_control(play)
    if turn.changed != play.table.last_changed:
        play.table = play.table._replace(last_changed=turn.changed)
    for step in range(1, players + 1):
        seat = (turn.seat + step) % players
        if play.piles[seat].hand:
            play.turn = Progress(turn.number + 1, seat)
            return
    play.turn = turn._replace(changed=0)
    _end_round(play)


def _end_round(play: Play) -> None:
    play.tell("round-ended", round=play.table.round)
    first, second = play.table.due
    spread(play, first)
    if not play.table.ending:
        # The second was fixed before the first spread, though it may have merged since.
        survivor = play.table.epidemic_in(second.name)
        assert survivor is not None
        if first.name in survivor.countries:
            play.tell("no-second-spread", country=second.name)
        else:
            spread(play, survivor)
    if play.table.ending:
        return
    _announce_control(play)
    hands = tuple(piles.picked_up() for piles in play.piles)
    play.piles = tuple(map(Piles, hands))
    play.table = table = play.table._replace(round=play.table.round + 1)
    play.turn = Progress(play.turn.number + 1, table.first_player)
    play.history = clues.next_round(play.history, hands)
    play.tell("round-began", round=table.round, seat=table.first_player)


def _announce_control(play: Play) -> None:
    now = control(play.board, play.table)
    if now == play.table.announced:
        return
    before, after = dict(play.table.announced), dict(now)
    for name in (epidemic.name for epidemic in play.table.epidemics):
        if name in before and name not in after:
            play.tell("breached", country=name)
        elif before.get(name) != after.get(name):
            play.tell("controlled", country=name, seats=after[name])
    play.table = play.table._replace(announced=now)
