import contextlib
import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import GAMES, RuleError
from rules.record import BadRecord, BadRecordedAction, Record, replay

RECORD = {
    "format": 1,
    "game": "popes",
    "players": 2,
    "seed": "s",
    "options": {},
    "actions": [[0, "roll"]],
}

JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(), inner, max_size=3),
    max_leaves=6,
)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-32"])
def test_a_record_is_read_as_editors_save_it(encoding):
    text = json.dumps(RECORD, indent=2).replace("\n", "\r\n")
    assert Record.read(text.encode(encoding)).actions == ((0, "roll"),)


@pytest.mark.parametrize(
    ("change", "rule"),
    [
        ({"format": 3}, "record-field"),
        ({"players": "many"}, "record-field"),
        ({"actions": [[0, "roll"], ["roll"]]}, "record-action"),
        ({"actions": [[True, "roll"]]}, "record-action"),
    ],
)
def test_a_bad_record_names_its_fault(change, rule):
    with pytest.raises(BadRecord) as refused:
        Record.read(json.dumps(RECORD | change))
    assert refused.value.rule == rule


@pytest.mark.parametrize("seat", [1, 7, -1])
def test_a_replay_names_the_first_bad_action(seat):
    record = Record.read(json.dumps(RECORD | {"actions": [[seat, "roll"], [0, "dance"]]}))
    with pytest.raises(BadRecordedAction) as bad:
        replay(GAMES["popes"], record)
    assert (bad.value.number, bad.value.cause.rule) == (1, "not-awaited")


@given(st.binary() | st.just(b"[" * 100_000))
def test_any_bytes_are_refused_as_a_record(data):
    with pytest.raises(BadRecord):
        Record.read(data)


@pytest.mark.parametrize("key", GAMES)
@given(data=st.data())
def test_any_change_to_a_record_replays_or_is_refused(key, data):
    options = st.dictionaries(st.sampled_from([*GAMES[key].Options.model_fields]), JSON)
    actions = st.lists(st.tuples(st.integers(), st.text(st.characters())), max_size=2)
    change = data.draw(
        st.dictionaries(st.sampled_from([*RECORD, "rules"]), JSON, max_size=1)
        | st.fixed_dictionaries({}, optional={"options": options, "actions": actions})
    )
    with contextlib.suppress(RuleError, BadRecordedAction):
        record = Record.read(json.dumps(RECORD | {"actions": []} | change))
        GAMES[key].audit(replay(GAMES[key], record))
