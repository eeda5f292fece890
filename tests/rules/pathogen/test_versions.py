import json

import pytest

from rules.errors import BadState
from rules.pathogen.box import house_box
from tests.rules.pathogen.positions import GAME

STATE = GAME.start(2, "seed", {})


def test_a_state_in_format_1_gets_the_first_rules_and_the_house_box():
    body = json.loads(GAME.dump(STATE))["state"]
    del body["rules"], body["box"]
    loaded = GAME.load(json.dumps({"game": "pathogen", "format": 1, "state": body}))
    assert (loaded, GAME.rules_of(loaded), GAME.box_of(loaded)) == (STATE, 1, house_box())


def test_a_state_under_rules_that_do_not_exist_is_not_loaded():
    with pytest.raises(BadState):
        GAME.load(GAME.dump(STATE.but(rules=2)))
