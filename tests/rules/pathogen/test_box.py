import tomllib
from pathlib import Path

import pytest
from pydantic import ValidationError

from render import PRESENTERS
from render.voice import LOCALES, Voice
from rules.chance import Chance
from rules.pathogen.box import MOST_BOARDS, Components, house_box
from rules.record import Record, replay
from tests.playouts import playout
from tests.rules.pathogen.positions import GAME

PRESENTER = PRESENTERS["pathogen"]
CHANGED = Components.model_validate(
    tomllib.loads((Path(__file__).parent / "changed-box.toml").read_text(encoding="utf-8"))
)


def box_of(*fronts, **more):
    boards = {f"b{number}": {"front": front} for number, front in enumerate(fronts)}
    return Components.model_validate({"boards": boards | more})


def test_the_released_box_is_never_edited():
    assert house_box().digest == "41ce6800362c1ef88ac592ceab0987d4"


def test_a_map_is_laid_from_the_faces_in_the_box():
    face = {"front": "BWB/WWW/BWB", "back": "BWB/WWW/BWB"}
    box = box_of(**dict.fromkeys("abcd", face))
    assert GAME.start(2, "seed", {}, box=box).map == "BWBBWBWWWWWWBWBBWB" * 2


def test_a_back_that_is_left_out_has_the_colours_swapped():
    assert CHANGED.boards["bands"].faces == ("WWW/BBB/WWW", "BBB/WWW/BBB")


@pytest.mark.parametrize(
    "typed",
    ["bwb wbw bwb", " BWB / WBW / BWB ", "BWBWBWBWB", "B W B/W B W/B W B", "ＢＷＢ,ＷＢＷ,ＢＷＢ"],
)
def test_a_face_may_be_typed_loosely(typed):
    assert box_of(*[typed] * 4) == box_of(*["BWB/WBW/BWB"] * 4)


@pytest.mark.parametrize("language", LOCALES)
@pytest.mark.parametrize(
    ("fronts", "more", "rule", "key"),
    [
        (["BWB/WBW/BWB"] * 3, {}, "box-boards", "boards"),
        (["BWB/WBW/BWB"] * (MOST_BOARDS + 1), {}, "box-boards", "boards"),
        (["BWB/WBW/BWB"] * 3 + ["BWB/WXW/BWB"], {}, "box-face", "boards.b3.front"),
        (["BWBW/BW/BWB"] * 4, {}, "box-face", "boards.b0.front"),
        (["BWB/WBW/BWB"] * 4, {"x": {"front": "W" * 9, "back": ""}}, "box-face", "boards.x.back"),
        (["BWB/WBW/BWB"] * 4 + ["WWW/WWW/WWW"] * 2, {}, "box-colours", "boards.b4"),
    ],
)
def test_a_box_that_cannot_make_a_game_names_its_key(fronts, more, rule, key, language):
    with pytest.raises(ValidationError) as caught:
        box_of(*fronts, **more)
    error = caught.value.errors()[0]["ctx"]["error"]
    assert (error.rule, error.facts["key"]) == (rule, key)
    assert key in PRESENTER.refusal(error, Voice(language))


def test_a_game_keeps_its_box_in_its_state_and_its_record():
    state = GAME.start(2, "seed", {"setup": "quick"}, box=CHANGED)
    record = Record.of(GAME, state, 2, "seed", {"setup": "quick"}, ())
    assert GAME.load(GAME.dump(state)) == replay(GAME, Record.read(record.write())) == state
    assert GAME.view(state, None).box == CHANGED != house_box()


def test_the_help_counts_the_boards_of_the_games_own_box():
    ours, changed = (GAME.view(GAME.start(2, "s", {}, box=box), 0) for box in (None, CHANGED))
    assert PRESENTER.glossary_for(ours, Voice()) == PRESENTER.glossary(Voice())
    assert "four of the 5 boards" in PRESENTER.glossary_for(changed, Voice())["map"].text


def extreme_box(chance):
    """Faces with as few as no squares of a colour, drawn again until the box passes."""
    while True:
        counts = [chance.pick((0, 1, 2, 3, 3, 4, 6, 9)) for _ in range(chance.pick((4, 4, 5)))]
        faces = ["".join(chance.shuffled("W" * count + "B" * (9 - count))) for count in counts]
        try:
            return box_of(**{f"b{n}": {"front": f, "back": f} for n, f in enumerate(faces)})
        except ValidationError:
            continue


@pytest.mark.parametrize("seed", "abcdef")
def test_any_box_that_passes_can_be_played_labelled_and_drawn(seed):
    chance = Chance(seed)
    options = {"handicap": chance.pick((0, 8)), "setup": chance.pick(("played", "quick"))}
    moments = list(playout(GAME, 2, seed, options, box=extreme_box(chance)))
    for state, seat, action, step in moments:
        GAME.audit(step.state)
        assert PRESENTER.label(GAME.view(state, seat), action, Voice()).text
    state, seat, *_ = chance.pick(moments)
    assert PRESENTER.board(GAME.view(state, seat), Voice()).png
    assert PRESENTER.decision(GAME.view(state, seat), Voice()).png
