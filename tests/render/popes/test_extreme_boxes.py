"""Any box that is accepted can be played, labelled and drawn."""

import random

import pytest

from render import PRESENTERS
from render.menu import LONGEST_LABEL
from render.voice import LOCALES, Voice
from rules import computer_move
from rules.popes.box import BUILDINGS, KNIGHTS, SPECIALS, Components, house_box
from tests.playouts import playout
from tests.render.popes.test_menus import focuses
from tests.rules.popes.positions import POPES

PRESENTER = PRESENTERS["popes"]
HIGHEST = {"count": 20, "roll": 9, "war": 9}


def extreme_box(chance):
    """Each number is at one end of its range, and each card has the fewest or most blockers."""
    data = house_box().data()
    for name, entry in (data["cards"] | data["improvements"]).items():
        for key in entry:
            entry[key] = chance.choice(
                {
                    "blocked_by": [[], ["walls", chance.choice([*BUILDINGS, *KNIGHTS])]],
                    "builds": BUILDINGS,
                    "destroys": [False, True],
                }.get(key, [0, HIGHEST.get(key, 99)])
            )
        if name in SPECIALS:
            entry["count"] = 1
    data["cards"]["advantage"]["roll"] = chance.choice([1, 9])
    for name in chance.sample(["harvest", "fire", "minor_war", "advantage", "crusade"], 2):
        data["cards"][name]["count"] = 18
    return Components.model_validate(data)


@pytest.mark.parametrize("seed", range(10))
def test_an_extreme_box_plays_to_the_end_and_can_be_shown(seed):
    chance, players = random.Random(seed), 2 + seed % 5
    options = {name: chance.random() < 0.5 for name in POPES.Options.model_fields}
    box, voice = extreme_box(chance), Voice(LOCALES[seed % 2], [c * 32 for c in "WMABCD"][:players])
    moments = list(playout(POPES, players, str(seed), options, box=box, rules=1 + seed % 3 % 2))
    last = moments[-1].step.state
    assert POPES.outcome(POPES.load(POPES.dump(last)))
    for moment in moments[:300]:
        assert all(PRESENTER.story(moment.step.events, voice, POPES.view(moment.step.state, None)))
    for state, seat, _, _ in {moment.state.board.task.kind: moment for moment in moments}.values():
        view, actions = POPES.view(state, seat), POPES.actions(state, seat)
        assert computer_move(POPES, view, "seed") in actions
        for focus in (menus := sorted(focuses(view, actions))):
            assert PRESENTER.prompt(view, voice, focus)
            for choice in PRESENTER.menu(view, actions, voice, focus):
                assert len(choice.label.text) <= 80
                assert len(choice.label.detail) <= LONGEST_LABEL
        assert PRESENTER.decision(view, voice, chance.choice(menus)).alt
    view = POPES.view(moments[len(moments) // 2].state, moments[len(moments) // 2].seat)
    assert PRESENTER.board(view, voice).alt
    assert PRESENTER.hand(view, voice) or not view.hand
    assert all(len(topic.text) <= 600 for topic in PRESENTER.glossary_for(view, voice).values())
