from functools import cache
from statistics import median

import pytest

from render import PRESENTERS
from render.menu import LONGEST_LABEL, MOST_BUTTONS
from render.plagueinc.labels import LAST_CHOICE
from render.voice import Voice
from rules.chance import Chance
from rules.match import Move, Reactions
from rules.plagueinc.cards import COUNTRIES, EVENTS
from tests.playouts import playout
from tests.rules.plagueinc.positions import GAME, Table, sudden
from tests.rules.plagueinc.test_notation import BOARD, REFUSALS

PRESENTER = PRESENTERS["plagueinc"]
VOICE = Voice(names=["Ann", "Bob", "Cy", "Di"])
HOMES = {"usa": "0", "japan": "1"}


@cache
def sensible_moves(players):
    """Each choice of a game between computer players, as its view, its action and its move."""
    state, chance, moves = GAME.start(players, "sensible", {}), Chance("player"), []
    awaited = GAME.waiting(state)
    while awaited:
        (seat,) = awaited
        view = GAME.view(state, seat)
        action = GAME.suggest(view, GAME.actions(state, seat), chance)
        move = Move(GAME, state, Reactions()).choose(seat, action)
        moves.append((view, action, move))
        state, awaited = move.state, move.awaited
    return moves


def menu(game, focus=()):
    view = GAME.view(game.state, 0)
    return [c.label for c in PRESENTER.menu(view, GAME.actions(game.state, 0), VOICE, focus)]


def story(game, seat=None):
    events = [event for event in game.events if event.visible_to(seat)]
    return PRESENTER.story(events, VOICE, GAME.view(game.state, seat))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_typical_turn_is_one_visit_of_at_most_ten_choices(players):
    turns = {}
    for view, action, _ in sensible_moves(players):
        assert view.seat == view.world.active
        turns.setdefault(view.world.number, []).append(action)
    assert median(map(len, turns.values())) <= 10


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_last_choice_of_a_turn_says_so(players):
    for view, action, move in sensible_moves(players):
        if any(step.cause == "order" for step in move.steps):
            continue
        label = PRESENTER.label(view, action, VOICE)
        over = not move.awaited or move.state.world.number != view.world.number
        if over:
            assert label.emoji == LAST_CHOICE, action
            assert LAST_CHOICE in PRESENTER.prompt(view, VOICE) or action.verb != "infect"
        elif not move.state.world.window:
            assert not label.detail.startswith("Ends your turn"), action


def test_a_roll_shows_its_odds_first():
    game = Table(HOMES | {"italy": "0001"}, "death", slots={0: ["coma"]})
    assert menu(game)[0].text == "Roll for Italy (50%)"
    assert "3 or less kills: a 50% chance" in PRESENTER.prompt(GAME.view(game.state, 0), VOICE)


def test_a_refused_infection_says_why():
    game = Table({"peru": "0", "brazil": "", "japan": "1"}, "infection")
    said = PRESENTER.refusal(game.error("infect brazil"), VOICE)
    assert said == "Brazil is hot, and you have no Heat Resistance."
    prompt = PRESENTER.prompt(GAME.view(game.state, 0), VOICE)
    assert "Brazil (too hot), Japan (not connected)" in prompt


@pytest.mark.parametrize(("phase", "fields", "before", "text", "rule"), REFUSALS)
def test_each_refusal_is_a_sentence(phase, fields, before, text, rule):
    error = Table(BOARD, phase, **fields).do(*before, die=1).error(text)
    assert PRESENTER.refusal(error, VOICE)[-1] in ".?"


def test_evolving_over_an_ability_is_kept_apart_while_a_plain_slot_is_free():
    game = Table(HOMES, "evolution", traits={0: ["rash"]}, dna={0: 2})
    texts = ["Evolve Rash (2 DNA)", "Cover an ability instead…", "Don’t evolve"]
    assert [label.text for label in menu(game)] == texts
    assert menu(game, ("cover",))[0].text == "Evolve Rash over Bonus DNA (2 DNA)"


def test_the_story_joins_tokens_and_shows_a_drawn_event_only_to_its_holder():
    game = Table(HOMES | {"cuba": "01"}, "infection", slots={0: ["rash"]})
    game.do("infect cuba", "roll cuba", die=1)
    assert story(game) == [
        "🦠 Ann infects Cuba and USA ×2.",
        "🎲 Ann rolls **1** for Cuba, against lethality 1: a success.",
        "💀 Ann wipes out **Cuba**!",
        "Ann gains 2 DNA from it, and an event card.",
        "Bob gains 1 DNA from it, and an event card.",
    ]
    assert story(game, 0)[4] == "🔒 You drew **DNA Flow**. Gain 4 DNA."


def test_the_hand_shows_what_is_affordable_and_when_events_are_played():
    game = Table(HOMES, traits={0: ["coma", "rash"]}, events={0: ["dna-flow"]}, dna={0: 5})
    assert PRESENTER.hand_lines(GAME.view(game.state, 0), VOICE)[1:] == [
        "✅ **Rash** (2 DNA): +1 infectivity",
        "▫️ **Coma** (13 DNA): +2 lethality",
        "🃏 **DNA Flow** (Start of your turn). Gain 4 DNA.",
    ]


def test_the_ending_adds_up_each_score():
    game = sudden({"usa": "0"}, "end", dna={0: 9}, slots={0: ["rash"]}, kills={0: ["china"]})
    lines = PRESENTER.ending(GAME.view(game.state, None), GAME.outcome(game.state), VOICE)
    assert lines[1:] == [
        "Ann: **28** = 9 DNA + 2 refunded for traits + 6 for the most kills in Asia"
        " + 7 for the largest kill + 4 for the most tokens left",
        "Bob: **0** = 0 DNA",
    ]


def test_every_kind_of_decision_has_a_prompt_and_a_menu_that_fits():
    seen = set()
    for number in range(25):
        options = {"virus": True, "edition": ("2016", "retail")[number % 4 == 0]}
        for state, seat, _, step in playout(GAME, 4, f"decisions-{number}", options):
            world, view, actions = state.world, GAME.view(state, seat), GAME.actions(state, seat)
            card = world.resolving and (world.resolving.card, len(world.resolving.picks))
            kinds = frozenset(event.kind for event in step.events)
            kind = (world.phase, card, world.window and (world.window.card, len(actions)))
            if not kinds <= seen:
                assert all(PRESENTER.story(step.events, VOICE, view))
            if kind not in seen:
                assert PRESENTER.prompt(view, VOICE)
                labels = [choice.label for choice in PRESENTER.menu(view, actions, VOICE)]
                buttons = [label.text for label in labels if label.button]
                assert len(buttons) <= MOST_BUTTONS
                assert [text for text in buttons if len(text) > 34] == []
            seen |= {kind, *kinds}
    assert len(seen) > 100


def test_every_card_text_fits_under_a_menu_entry():
    assert max(len(VOICE(f"plagueinc-card-{card}.text")) for card in EVENTS) <= LONGEST_LABEL
    assert all(VOICE.has(f"plagueinc-place-{country}") for country in COUNTRIES)
