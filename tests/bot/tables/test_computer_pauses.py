"""How long a computer thinks depends on its hand, so nobody may be able to time it."""

import pytest

from bot.tables import computers
from rules import computer_move
from tests.bot.driving import finish_turn


class Stopwatch:
    """A clock that only thinking and sleeping move, and the log's length at each sleep."""

    def __init__(self, world, monkeypatch, seconds_a_choice):
        self.now, self.sleeps, self.log_lengths = 0.0, [], []

        def think(game, view, seed, level):
            self.now += seconds_a_choice
            self.log_lengths.append(len(world.log))
            return computer_move(game, view, seed, "normal")

        async def sleep(seconds):
            self.now += seconds
            self.sleeps.append(self.now)
            self.log_lengths.append(len(world.log))

        monkeypatch.setattr("bot.pools.thinking.computer_move", think)
        monkeypatch.setattr(computers, "_now", lambda: self.now)
        monkeypatch.setattr(computers, "_sleep", sleep)


async def one_computer_turn(world, monkeypatch, game, level, seconds_a_choice):
    """The stopwatch of a turn that follows the person's."""
    Stopwatch(world, monkeypatch, 0)
    await world.person().slash("new", game=game, computers=1)
    world.sql("UPDATE seats SET level = ? WHERE level NOT NULL", level)
    watch = Stopwatch(world, monkeypatch, seconds_a_choice)
    while not watch.log_lengths:
        await finish_turn(world)
    return watch


@pytest.mark.parametrize("game", ["plagueinc", "pandemonium"])
@pytest.mark.parametrize("seconds_a_choice", [0.001, 0.2])
async def test_a_turn_of_hard_shows_after_one_beat_and_no_step_of_it_sooner(
    world, monkeypatch, game, seconds_a_choice
):
    watch = await one_computer_turn(world, monkeypatch, game, "hard", seconds_a_choice)
    assert watch.sleeps == pytest.approx([computers.BEAT])
    assert len(set(watch.log_lengths)) == 1
    assert len(world.log) > watch.log_lengths[0]


async def test_a_turn_that_overruns_takes_a_whole_number_of_beats(world, monkeypatch):
    watch = await one_computer_turn(world, monkeypatch, "pandemonium", "hard", computers.BEAT * 1.1)
    [beats] = [ended / computers.BEAT for ended in watch.sleeps]
    assert beats == pytest.approx(round(beats))
    assert beats > 1


@pytest.mark.parametrize(
    ("game", "level"),
    [("popes", "easy"), ("plagueinc", "normal"), ("popes", "hard"), ("pathogen", "hard")],
)
async def test_nobody_waits_where_there_is_no_tell(world, monkeypatch, game, level):
    assert (await one_computer_turn(world, monkeypatch, game, level, 0.01)).sleeps == []
