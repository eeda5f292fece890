from functools import cache
from statistics import median

import pytest

from render import PRESENTERS
from render.menu import LONGEST_LABEL
from render.voice import LOCALES, Voice
from rules.chance import Chance
from rules.match import Move, Reactions
from tests.rules.plagueinc.positions import BOX, GAME, box_with, changed_box, started, sudden, table
from tests.rules.plagueinc.test_box import BAD_BOXES, refusal_of
from tests.rules.plagueinc.test_notation import REFUSALS, after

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


def test_a_roll_shows_its_odds_first():
    game = table(HOMES | {"italy": "0001"}, "death", slots={0: ["coma"]})
    assert "3 or less kills (50%)" in PRESENTER.prompt(GAME.view(game.state, 0), VOICE)


def test_a_refused_infection_says_why():
    game = table({"peru": "0", "brazil": "", "japan": "1"}, "infection")
    said = PRESENTER.refusal(game.error("infect brazil"), VOICE)
    assert said == "Brazil is hot, and no trait of yours resists heat."


@pytest.mark.parametrize(("phase", "fields", "before", "text", "rule"), REFUSALS)
def test_each_refusal_is_a_sentence(phase, fields, before, text, rule):
    error = after(phase, fields, before).error(text)
    assert PRESENTER.refusal(error, VOICE)[-1] in ".?"


def test_the_story_joins_tokens_and_shows_a_drawn_event_only_to_its_holder():
    game = table(HOMES | {"cuba": "01"}, "infection", slots={0: ["rash"]})
    game.do("infect cuba; roll cuba", dice=[1])
    assert story(game) == [
        "🦠 Ann infects Cuba and USA ×2.",
        "🎲 Ann rolls **1** for Cuba, against lethality 1: a success.",
        "💀 Ann wipes out **Cuba**!",
        "Ann gains 2 DNA from it, and an event card.",
        "Bob gains 1 DNA from it, and an event card.",
    ]
    assert story(game, 0)[4] == "🃏 You drew **DNA Flow**. Gain 4 DNA."


def test_the_hand_shows_what_is_affordable_and_when_events_are_played():
    game = table(HOMES, traits={0: ["coma", "rash"]}, events={0: ["dna-flow"]}, dna={0: 5})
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


def test_every_card_text_fits_under_a_menu_entry():
    assert max(len(VOICE(f"plagueinc-card-{card}.text")) for card in BOX.events) <= LONGEST_LABEL
    assert all(VOICE.has(f"plagueinc-place-{country}") for country in BOX.countries)


def test_the_situation_names_all_who_have_yet_to_choose():
    game = started(3, virus=True).do("strain virus", 1)
    said = PRESENTER.situation(game.view(None), VOICE)
    assert said == "Waiting for Ann and Cy to choose a strain, in secret."
    assert PRESENTER.prompt(game.view(1), VOICE) == said


def test_a_card_goes_by_the_name_in_its_box_or_else_by_its_id():
    board = {"cote-divoire": "0", "trinidad-and-tobago": "1"}
    game = table(board, offer=["atlantis", "peru"], deck=[], box=changed_box()).do("place atlantis")
    assert story(game)[0] == "🌍 Ann adds Atlantis to the board."
    said = PRESENTER.refusal(game.error("infect cote divoire"), VOICE)
    assert said.startswith("Côte d’Ivoire is hot")
    assert PRESENTER.vocabulary(game.view(0), VOICE)["台湾"] == "taiwan"


def test_two_cards_of_one_name_go_by_their_ids():
    box = box_with(countries={"chile": {"name": "PERU", "continent": "asia", "cities": 2}})
    names = PRESENTER.vocabulary(started(box=box).view(0), VOICE)
    assert (names["chile"], names["peru"]) == ("chile", "peru")


def test_the_vocabulary_is_in_the_readers_language():
    names = PRESENTER.vocabulary(started().view(0), Voice("ja"))
    assert [names[name] for name in ("南ア", "昏睡", "渡り鳥", "ウイルス", "感染")] == [
        "south-africa",
        "coma",
        "bird-migration",
        "virus",
        "infect",
    ]


@pytest.mark.parametrize("locale", LOCALES)
def test_each_refusal_of_a_box_has_its_own_words(locale):
    errors = {rule: refusal_of(sections) for rule, _, sections in BAD_BOXES}
    assert len({PRESENTER.refusal(error, Voice(locale)) for error in errors.values()}) == len(
        errors
    )
