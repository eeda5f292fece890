"""Pictures and random play against python-chess, turn and turn about, in CPU time."""

import io
import itertools
import random
import statistics
import time
from typing import NamedTuple

import cairosvg
import chess
import chess.svg
from PIL import Image

import render
from rules import GAMES

LATE = 0.9
"""The share of a game's hand-offs that lie before the board that is timed."""
WARM_UPS = 15
"""Untimed boards, which draw the fixed layers for each number of players."""
BYTES_A_SECOND = 10e6 / 8
"""A home line's upload of 10 Mbit/s."""
CHESS_PLIES = 200
ROUNDS = 5
ROUND_SECONDS = 0.4


class Boards(NamedTuple):
    seconds: float
    chess_seconds: float
    largest: int
    delivered: float
    """Our seconds to draw and upload, over python-chess's."""
    size: float
    chess_size: float
    long_side: int


def boards(key, finished):
    """Medians. Every board is of another game with other names, and is drawn for the first time."""
    game, ours, theirs, pngs, chess_sizes = GAMES[key], [], [], [], []
    for number, sitting in enumerate(finished):
        moments = sitting.changes.moments
        view = game.view(game.load(moments[int(LATE * len(moments))].state), None)
        names = [f"Player {number}{seat.seat}" for seat in sitting.table.seats]
        position = _chess_game(random.Random(number), 60)
        started = time.process_time()
        pngs.append(render.board(game, view, names).png)
        between = time.process_time()
        chess_sizes.append(len(cairosvg.svg2png(chess.svg.board(position, size=1000).encode())))
        theirs.append(time.process_time() - between)
        ours.append(between - started)
    sizes = [len(png) for png in pngs]
    return Boards(
        statistics.median(ours[WARM_UPS:]),
        statistics.median(theirs[WARM_UPS:]),
        max(sizes),
        _delivered(ours, sizes) / _delivered(theirs, chess_sizes),
        statistics.median(sizes[WARM_UPS:]),
        statistics.median(chess_sizes[WARM_UPS:]),
        min(max(Image.open(io.BytesIO(png)).size) for png in pngs),
    )


def _delivered(seconds, sizes):
    pairs = list(zip(seconds, sizes, strict=True))[WARM_UPS:]
    return statistics.median(drawing + size / BYTES_A_SECOND for drawing, size in pairs)


def random_play(key):
    """Moves a second, ours and python-chess's."""
    game, chance = GAMES[key], random.Random(0)
    seatings = itertools.cycle(game.players)

    def ours():
        state, count = game.start(next(seatings), str(chance.random()), {}), 0
        while waiting := game.waiting(state):
            action = chance.choice(game.actions(state, waiting[0]))
            state, count = game.apply(state, waiting[0], action).state, count + 1
        return count

    def theirs():
        return _chess_game(chance, CHESS_PLIES).ply()

    rounds = [(_rate(ours), _rate(theirs)) for _ in range(ROUNDS)]
    return tuple(map(statistics.median, zip(*rounds, strict=True)))


def _chess_game(chance, plies):
    """Without the checks for a draw, which would slow python-chess down."""
    board = chess.Board()
    for _ in range(plies):
        if not (legal := list(board.legal_moves)):
            break
        board.push(chance.choice(legal))
    return board


def _rate(play_a_game):
    started, count = time.process_time(), 0
    while (seconds := time.process_time() - started) < ROUND_SECONDS:
        count += play_a_game()
    return count / seconds
