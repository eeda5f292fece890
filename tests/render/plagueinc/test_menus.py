"""Each decision's question, menu and picture."""

import io
from functools import cache

import pytest
from PIL import Image

from render import PRESENTERS
from render.menu import LONGEST_LABEL, MOST_BUTTONS
from render.voice import LOCALES, Voice
from rules.chance import Chance
from rules.plagueinc.box import LONGEST_ID, POWERS, Components
from rules.plagueinc.printed import CONTINENTS, TIMINGS
from tests.playouts import playout
from tests.rules.plagueinc.positions import GAME, started, table

PRESENTER = PRESENTERS["plagueinc"]
NAMES = ["Ann", "Bob", "Cy", "Di"]
VOICE = Voice(names=NAMES)
HOMES = {"usa": "0", "japan": "1"}


def menu(game, focus=(), seat=0):
    choices = PRESENTER.menu(game.view(seat), GAME.actions(game.state, seat), VOICE, focus)
    return [choice.label for choice in choices]


def every_menu(view, actions, voice):
    found, unseen = {}, [()]
    while unseen:
        focus = unseen.pop()
        found[focus] = PRESENTER.menu(view, actions, voice, focus)
        unseen += {choice.focus for choice in found[focus] if not choice.action} - set(found)
    return found


def decisions_in(moments):
    """One state for each kind of decision."""
    kinds = {}
    for state, seat, _, _ in moments:
        world, verbs = state.world, frozenset(action.verb for action in GAME.actions(state, seat))
        card = world.resolving and (world.resolving.card, len(world.resolving.picks))
        kinds[world.phase, card, world.window and world.window.card, verbs] = state, seat
    return list(kinds.values())


@cache
def decisions():
    return decisions_in(
        moment
        for n in range(16)
        for moment in playout(
            GAME,
            4,
            f"decisions-{n}",
            {"virus": n % 3 > 0, "redraw": n % 2, "edition": ("2016", "retail")[n % 4 == 0]},
        )
    )


def test_traits_to_evolve_come_first_in_a_list_named_for_them():
    game = table(HOMES, "evolution", traits={0: ["rash"]}, dna={0: 2})
    assert [(label.text, label.heading) for label in menu(game)] == [
        ("Evolve Rash (2 DNA)", "Evolve a trait…"),
        ("Don’t evolve", ""),
        ("Cover ability…", ""),
    ]
    assert menu(game, ("cover",))[0].text == "Evolve Rash over Bonus DNA (2 DNA)"


def test_an_answer_out_of_turn_names_the_card_that_it_spends():
    game = table(HOMES, events={1: ["bird-migration"]}).do("place libya")
    assert [label.text for label in menu(game, seat=1)] == ["Play Bird Migration", "Pass"]


def test_a_redraw_is_marked_card_by_card_and_then_sealed():
    game = started(redraw=True)
    assert menu(game)[0].text == "Keep my hand"
    assert [label.text[:2] for label in menu(game, ("2", "5"))] == ["Sw", "1.", "3.", "4."]
    assert menu(game, ("2", "5"))[0].text == "Swap 2, 5"


@pytest.mark.parametrize(
    ("phase", "fields", "before", "harmful"),
    [
        ("start", {"events": {0: ["immune-reaction"]}}, "play immune", {"choose usa 0"}),
        ("end", {"events": {0: ["nuclear-strike"]}}, "play nuclear", {"choose usa"}),
        ("start", {"events": {0: ["dna-flow", "neutralise"]}}, "play dna", {"play neutralise"}),
        ("country", {"slots": {0: ["rash", None, None, "fever"]}}, "draw", {"devolve rash"}),
        ("country", {}, "place libya", {"outbreak usa usa"}),
    ],
)
def test_only_a_choice_that_hurts_its_chooser_is_marked(phase, fields, before, harmful):
    game = table({"usa": "001", "japan": "1"}, phase, killed=True, **fields).do(before)
    actions = GAME.actions(game.state, 0)
    assert {str(a) for a in actions if PRESENTER.label(game.view(0), a, VOICE).harm} == harmful


def test_every_decision_has_a_short_question_and_named_lists():
    assert len(decisions()) > 80
    for state, seat in decisions():
        view, actions = GAME.view(state, seat), GAME.actions(state, seat)
        for focus, choices in every_menu(view, actions, VOICE).items():
            prompt = PRESENTER.prompt(view, VOICE, focus).replace("**", "")
            assert len(prompt) <= 110, prompt
            assert sum(bool(choice.label.button) for choice in choices) <= MOST_BUTTONS
            assert all(bool(c.label.button) != bool(c.label.heading) for c in choices)


def test_what_a_button_or_list_says_in_english_can_be_typed():
    by_seat = Voice(names=["0", "1", "2", "3"])
    for state, seat in decisions():
        view, actions = GAME.view(state, seat), GAME.actions(state, seat)
        for action in actions[:: len(actions) // 10 + 1]:
            assert GAME.parse(state, seat, PRESENTER.label(view, action, by_seat).text) == action


def extreme_box(chance):
    def ids(letter, count):
        return [f"{letter}{n}".ljust(chance.pick([2, LONGEST_ID]), "w") for n in range(count)]

    def name(number):
        return chance.pick([None, f"{number}".rjust(32, "W"), "疫" * 32, "العربية", "*@#"])

    countries = {
        country: {
            "name": name(n),
            "continent": [*CONTINENTS][n % 6],
            "cities": chance.pick([2, 10]),
            "climate": chance.pick(["neutral", "neutral", "hot", "cold"]),
            "airport": chance.below(2) == 0,
            "seaport": chance.below(2) == 0,
            "starting": n < 4,
        }
        for n, country in enumerate(ids("c", chance.pick([8, 100])))
    }
    traits = {
        trait: {"name": name(n), "copies": chance.pick([10, 12]), "cost": chance.pick([0, 0, 99])}
        | {power: 1 for power in POWERS if chance.below(2)}
        | {chance.pick(POWERS[:2]): 5}
        for n, trait in enumerate(ids("t", chance.pick([2, 100])))
    }
    events = {card: chance.pick([0, 6]) for card in TIMINGS}
    return Components.model_validate({"countries": countries, "traits": traits, "events": events})


@pytest.mark.parametrize("seed", range(4))
def test_any_box_that_passes_is_played_labelled_and_drawn(seed):
    box, voice = extreme_box(Chance(f"box-{seed}")), Voice(LOCALES[seed % len(LOCALES)], NAMES)
    options = {"virus": True, "redraw": seed > 1, "any_start": seed == 3}
    moments = list(playout(GAME, 4, str(seed), options, box=box))
    for _, seat, _, step in moments:
        GAME.audit(step.state)
        assert all(PRESENTER.story(step.events, voice, GAME.view(step.state, seat)))
    for number, (state, seat) in enumerate(decisions_in(moments)):
        view, actions = GAME.view(state, seat), GAME.actions(state, seat)
        labels = [PRESENTER.label(view, action, voice) for action in actions]
        assert len({label.in_full[:LONGEST_LABEL] for label in labels}) == len(actions)
        menus = every_menu(view, actions, voice)
        assert {c.action for choices in menus.values() for c in choices} - {None} == set(actions)
        assert max(len(" ".join(focus)) for focus in menus) <= 64
        assert PRESENTER.prompt(view, voice)
        assert set(PRESENTER.why(view)) <= set(PRESENTER.glossary_for(view, voice))
        if number % 4 == seed and (picture := PRESENTER.decision(view, voice)):
            assert Image.open(io.BytesIO(picture.png)).height <= 1080
    fullest = max((moment.state for moment in moments), key=lambda state: len(state.world.board))
    view, last = GAME.view(fullest, 0), moments[-1].step.state
    assert len("\n".join(PRESENTER.board_lines(view, voice))) <= 3800
    assert PRESENTER.board(view, voice).alt
    assert PRESENTER.hand(view, voice).alt
    assert PRESENTER.closeup(view, voice, "slide-0").alt
    assert PRESENTER.last_board(GAME.view(last, None), voice, GAME.outcome(last)).alt
