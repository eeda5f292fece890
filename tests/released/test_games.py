"""Records and saved states of the first release. Never make these files again."""

import hashlib
import json
from pathlib import Path

import pytest

import render
from render.voice import Voice
from rules import GAMES
from rules.match import Move, Reactions
from rules.record import Record, steps
from rules.values import Action, dump_events

FOLDER = Path(__file__).parent / "format-1"
NAMES = sorted(file.name.removesuffix(".record.json") for file in FOLDER.glob("*.record.json"))


class Kept:
    def __init__(self, name):
        self.record = Record.read((FOLDER / f"{name}.record.json").read_bytes())
        self.facts = json.loads((FOLDER / f"{name}.states.json").read_bytes())
        self.game = GAMES[self.record.game]
        self.steps = list(steps(self.game, self.record))


@pytest.fixture(scope="module", params=NAMES)
def kept(request):
    return Kept(request.param)


def digest(texts):
    return hashlib.sha256("".join(texts).encode()).hexdigest()


def test_every_game_has_kept_files():
    kept_games = {name.partition("-")[0] for name in NAMES}
    assert kept_games == {"popes", "pathogen", "plagueinc", "pandemonium"}


def test_a_record_replays_to_the_same_events_and_result(kept):
    outcome = kept.game.outcome(kept.steps[-1].state)
    result = [list(outcome.winners), list(outcome.ranks), list(outcome.scores), outcome.reason]
    assert result == kept.facts["outcome"]
    assert digest(dump_events(step.events) for step in kept.steps[1:]) == kept.facts["events"]


def test_the_same_actions_are_legal_at_every_step(kept):
    legal = (
        "\n".join(sorted(map(str, kept.game.actions(step.state, seat))))
        for step, (seat, _) in zip(kept.steps, kept.record.actions, strict=False)
    )
    assert digest(legal) == kept.facts["legal"]


def test_a_saved_state_opens_whole(kept):
    for state in kept.facts["states"].values():
        assert kept.game.load(state["saved"]) == kept.steps[state["after"]].state


def test_forced_steps_and_default_orders_answer_as_they_did(kept):
    opening = kept.game.load(kept.facts["states"]["opening"]["saved"])
    move = Move(kept.game, opening, Reactions()).settle()
    for (seat, text), cause in zip(kept.record.actions, kept.facts["causes"], strict=True):
        if cause == "c":
            move.choose(seat, Action.of(text))
    assert tuple((step.seat, str(step.action)) for step in move.steps) == kept.record.actions
    assert "".join(step.cause[0] for step in move.steps) == kept.facts["causes"]


def test_the_board_of_a_finished_game_shows_its_result(kept):
    game, last = kept.game, kept.steps[-1].state
    view, names = game.view(last, None), ["Ada"] * kept.record.players
    result = render.PRESENTERS[game.key].last_board(view, Voice("en", names), game.outcome(last))
    assert render.board(game, view, names) == result
