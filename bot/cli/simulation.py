"""Whole games between computers, paced as a table with `reactions=quick` paces them."""

import math
import time
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import render
from render import PRESENTERS
from render.voice import Voice
from rules import computer_move, playout
from rules import record as records
from rules.box import Box
from rules.chance import Chance
from rules.game import AnyGame
from rules.match import Applied, Reactions
from rules.record import Record
from rules.values import Action, Outcome, Seat, Turn

RANDOM = "random"


@dataclass
class Played:
    record: Record
    levels: Sequence[str]
    outcome: Outcome
    hand_offs: list[Any]
    """The opening state, and the state at each hand-off."""
    turns: int
    thinking: dict[tuple[Turn, Seat], float]
    """The CPU seconds that each seat thought in each turn."""


def play(
    game: AnyGame,
    levels: Sequence[str],
    seed: str,
    options: Mapping[str, Any],
    box: Box | None = None,
) -> Played:
    steps: list[Applied] = []
    thinking: dict[tuple[Turn, Seat], float] = defaultdict(float)

    def choose(state: Any, seat: Seat, _: Chance) -> Action:
        started = time.process_time()
        action = _choose(game, state, seat, levels[seat], f"player:{seed}:{len(steps)}")
        thinking[game.turn(state), seat] += time.process_time() - started
        return action

    opening = game.start_with(len(levels), seed, options, box=box)
    moves = playout.moves(game, opening, choose, Chance(seed), _reactions(game, levels))
    last = next(moves)
    steps += last.steps
    hand_offs, turns = [last.state], 0
    for move in moves:
        steps += move.steps
        turn_ended = game.turn(move.state) != game.turn(last.state) or not move.awaited
        if turn_ended:
            turns += 1
        if turn_ended or move.awaited != last.awaited[:1]:
            hand_offs.append(move.state)
        last = move
    record = Record.of(
        game,
        last.state,
        players=len(levels),
        seed=seed,
        options=game.configure(options).model_dump(mode="json", exclude_defaults=True),
        actions=tuple((step.seat, str(step.action)) for step in steps),
    )
    outcome = game.outcome(last.state)
    assert outcome
    return Played(record, levels, outcome, hand_offs, turns, thinking)


def _reactions(game: AnyGame, levels: Sequence[str]) -> Reactions:
    """A random player holds its cards, and so passes unless it is the one acting."""
    thinkers = {seat: level for seat, level in enumerate(levels) if level != RANDOM}
    holding = dict.fromkeys(range(len(levels)), dict.fromkeys(game.orders, "hold"))
    return Reactions(holding, computers=frozenset(thinkers), levels=thinkers)


def _choose(game: AnyGame, state: Any, seat: Seat, level: str, seed: str) -> Action:
    if level == RANDOM:
        return Chance(seed).pick(game.actions(state, seat))
    return computer_move(game, game.view(state, seat), seed, level)


def rotated(levels: Sequence[str], seats: int) -> list[str]:
    """The levels move round one seat for each game, so that none keeps a seat's advantage."""
    return [levels[(seat - seats) % len(levels)] for seat in range(len(levels))]


def write(game: AnyGame, played: Played, folder: Path) -> None:
    """The record, each hand-off's picture, and the story as a spectator reads it."""
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "record.json").write_text(played.record.write(), encoding="utf-8")
    voice = Voice()
    names = [voice.seat_label(seat) for seat in range(len(played.levels))]
    for number, state in enumerate(played.hand_offs):
        picture = render.board(game, game.view(state, None), names)
        (folder / f"{number:03}.png").write_bytes(picture.png)
    (folder / "story.txt").write_text("\n".join(_story(game, played, voice)), encoding="utf-8")


def _story(game: AnyGame, played: Played, voice: Voice) -> Iterator[str]:
    for step in records.steps(game, played.record):
        events = [event for event in step.events if event.visible_to(None)]
        for line in PRESENTERS[game.key].story(events, voice, game.view(step.state, None)):
            yield line.replace("**", "")


@dataclass
class Tally:
    games: int = 0
    turns: list[int] = field(default_factory=list)
    hand_offs: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    won: int = 0
    """The games that had a winner."""
    seats: Counter[Seat | str] = field(default_factory=Counter)
    """This and the next two count by seat number and by level."""
    wins: Counter[Seat | str] = field(default_factory=Counter)
    firsts: dict[Seat | str, float] = field(default_factory=dict)
    """First places, shared among those who tie, also where everybody lost."""
    thinking: dict[str, list[float]] = field(default_factory=dict)

    def add(self, played: Played) -> None:
        outcome = played.outcome
        self.games += 1
        self.turns.append(played.turns)
        self.hand_offs += len(played.hand_offs) - 1
        self.endings[outcome.reason] += 1
        self.won += bool(outcome.winners)
        for seat, level in enumerate(played.levels):
            for who in (seat, level):
                self.seats[who] += 1
                self.wins[who] += seat in outcome.winners
                share = (outcome.ranks[seat] == 1) / outcome.ranks.count(1)
                self.firsts[who] = self.firsts.get(who, 0) + share
        for (_, seat), seconds in played.thinking.items():
            self.thinking.setdefault(played.levels[seat], []).append(seconds)


def wilson(successes: float, trials: int) -> tuple[float, float]:
    """The 95% confidence interval of a proportion."""
    z = 1.96
    centre = (successes + z * z / 2) / (trials + z * z)
    spread = z * math.sqrt(successes * (trials - successes) / trials + z * z / 4) / (trials + z * z)
    return max(0, centre - spread), min(1, centre + spread)
