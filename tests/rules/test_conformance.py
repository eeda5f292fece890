"""What every game in `rules.GAMES` must do, with any players, options, rules and box."""

import json
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules import GAMES, RuleError, computer_move
from rules.errors import BadOption, BadState
from rules.game import LONGEST_NOTATION
from rules.plan import Rehearsal, first_stop
from rules.record import Record, replay
from rules.values import PASS, Action, dump_events, load_events
from tests.setups import Setup, moments_of, rehearsals, sampled, setups, spread


@pytest.fixture(params=[setup for key in GAMES for setup in setups(key)], ids=str, scope="module")
def setup(request):
    return request.param


@pytest.fixture
def game(setup):
    return setup.game


@pytest.fixture
def seats(setup):
    return range(setup.players)


@pytest.fixture
def moments(setup):
    return moments_of(setup)


@pytest.fixture
def sample(moments):
    return sampled(moments, 15)


def seen_by(game, step, seat):
    return game.view(step.state, seat), [event for event in step.events if event.visible_to(seat)]


def test_a_random_game_ends_with_an_outcome(game, seats, moments):
    assert all(game.outcome(moment.state) is None for moment in moments)
    last = moments[-1].step.state
    outcome = game.outcome(last)
    assert len(outcome.ranks) == len(outcome.scores) == len(seats)
    assert min(outcome.ranks) == 1
    assert all(outcome.ranks[seat] == 1 for seat in outcome.winners)
    assert not game.window(last)
    assert not any(game.actions(last, seat) for seat in seats)
    assert all(game.outcome(game.imagine(game.view(last, s), "x")) == outcome for s in seats)


def test_turns_count_up_and_a_new_seat_means_a_new_turn(game, moments):
    for moment in moments:
        before, after = game.turn(moment.state), game.turn(moment.step.state)
        assert after == before or after.number > before.number


def test_components_are_conserved_at_every_step(game, moments):
    for moment in moments:
        game.audit(moment.step.state)


def test_only_awaited_seats_may_act(game, seats, sample):
    for state, _, action, _ in sample:
        waiting = game.waiting(state)
        assert isinstance(waiting, tuple)
        assert not set(waiting) & set(game.eliminated(state))
        for seat in seats:
            assert bool(game.actions(state, seat)) == (seat in waiting)
            if seat not in waiting:
                with pytest.raises(RuleError):
                    game.apply(state, seat, action)


def test_an_action_from_another_moment_is_refused_unless_it_is_listed(game, sample):
    for state, seat, _, _ in sample[::3]:
        legal = set(game.actions(state, seat))
        for action in {moment.action for moment in sample} - legal:
            with pytest.raises(RuleError):
                game.apply(state, seat, action)


def test_notation_round_trips(game, sample):
    for state, seat, _, _ in sample:
        actions = game.actions(state, seat)
        assert len(set(actions)) == len(actions) < 500
        for action in spread(actions, 12):
            assert action.verb in game.verbs
            assert re.fullmatch(rf"[a-z0-9+ -]{{1,{LONGEST_NOTATION}}}", str(action))
            assert game.parse(state, seat, str(action)) == action
            assert game.parse(state, seat, f" {str(action).upper().replace(' ', '  ')} ") == action


def test_states_survive_dump_and_load(game, sample, moments):
    for state in [*(moment.state for moment in sample), moments[-1].step.state]:
        loaded = game.load(game.dump(state))
        assert loaded == state
        assert hash(loaded) == hash(state)


def test_a_game_keeps_the_rules_and_the_box_that_it_started_with(game, setup, moments):
    rules = setup.rules or game.rules_version
    box = setup.made_with["box"] or game.house_box(rules)
    for state in (moments[0].state, moments[-1].step.state):
        for kept in (state, game.load(game.dump(state)), game.imagine(game.view(state, 0), "x")):
            assert (game.rules_of(kept), game.box_of(kept)) == (rules, box)


def test_a_state_saved_without_its_box_needs_it_back_unless_it_is_ours(game, setup, moments):
    for state, *_ in spread(moments, 4):
        text = game.dump_without_box(state)
        assert game.load(text, box=game.box_of(state)) == state
        if setup.has_changed_box:
            with pytest.raises(BadState):
                game.load(text)
        else:
            assert game.load(text) == state


def test_a_record_replays_to_the_same_state(game, setup, moments):
    last = moments[-1].step.state
    actions = [(moment.seat, str(moment.action)) for moment in moments]
    record = Record.of(game, last, setup.players, str(setup), setup.options, actions)
    assert replay(game, Record.read(record.write())) == last


def test_events_survive_being_stored(moments):
    for moment in moments:
        assert load_events(dump_events(moment.step.events)) == moment.step.events


def test_imagining_changes_nothing_that_the_viewer_sees_or_may_do(game, seats, sample):
    for state, *_ in sample:
        for seat in (*seats, None):
            view = game.view(state, seat)
            imagined = game.imagine(view, "imagined")
            game.audit(imagined)
            assert view.seat == seat
            assert game.view(imagined, seat) == view
            assert game.view(imagined, None) == game.view(state, None)
            assert game.turn(imagined) == game.turn(state)
            assert game.window(imagined) == game.window(state)
            assert game.window(state) or game.waiting(imagined) == game.waiting(state)
            if seat is not None:
                assert game.actions(imagined, seat) == game.actions(state, seat)


def test_no_view_holds_the_seed(game, setup, seats, sample):
    for seat in (*seats, None):
        assert str(setup) not in repr(game.view(sample[-1].state, seat))


def test_a_step_is_revealed_whenever_secrets_change_its_result(game, moments, sample):
    for state, seat, action, step in (*sample, *moments[1 :: len(moments) // 80 + 1]):
        view = game.view(state, seat)
        others = [game.apply(game.imagine(view, seed), seat, action) for seed in "ab"]
        if seen_by(game, others[0], seat) != seen_by(game, others[1], seat):
            assert all(other.revealed for other in (step, *others)), action
        elif seen_by(game, step, seat) != seen_by(game, others[0], seat):
            assert step.revealed, action


def test_a_forced_action_is_the_only_one(game, moments):
    for state, seat, _, _ in moments:
        if forced := game.forced(game.view(state, None)):
            assert not game.window(state)
            assert list(game.actions(state, seat)) == [forced]


def test_answers_to_a_window_are_sealed(game, seats, moments):
    for state, seat, action, step in moments:
        if not game.window(state):
            continue
        assert set(game.waiting(state)) <= set(game.window(state))
        assert PASS in game.actions(state, seat)
        if action != PASS and (cards := game.orders_of(game.view(state, seat))):
            assert {action.verb, *action.words} & set(cards)
        if len(game.waiting(state)) > 1:
            for other in {*seats, None} - {seat}:
                assert seen_by(game, step, other) == (game.view(state, other), [])


def test_choices_made_at_the_same_time_are_sealed(game, seats, moments):
    """Outside a window, others may learn that a seat has chosen, and never what."""
    for state, seat, _, step in moments:
        if game.window(state) or len(game.waiting(state)) == 1:
            continue
        for action in spread(game.actions(state, seat), 4):
            otherwise = game.apply(state, seat, action)
            for other in {*seats, None} - {seat}:
                assert seen_by(game, otherwise, other) == seen_by(game, step, other), action


def test_standing_orders_call_for_legal_answers(game, moments):
    orders = game.orders_of(game.view(moments[0].state, 0))
    books = [
        {card: conditions[number % len(conditions)] for card, conditions in orders.items()}
        for number in range(max(map(len, orders.values()), default=1))
    ]
    for state, seat, _, _ in moments:
        answer = game.react if game.window(state) else game.delegated
        view = game.view(state, seat)
        assert answer(view, {}) == answer(view, books[0])
        for action in filter(None, (answer(view, book) for book in books)):
            assert action in game.actions(state, seat)


def test_the_computer_plays_a_legal_move_and_the_same_one_again(game, sample):
    for state, seat, _, _ in spread(sample, 4):
        view = game.view(state, seat)
        action = computer_move(game, view, "seed")
        assert action in game.actions(state, seat)
        assert computer_move(game, view, "seed") == action


@pytest.mark.parametrize("key", GAMES)
def test_a_game_refuses_a_bad_setup(key):
    game = GAMES[key]
    fewest, most = game.players[0], game.players[-1]
    for players, options in [(fewest - 1, {}), (most + 1, {}), (fewest, {"x": 1})]:
        with pytest.raises(BadOption):
            game.start(players, "seed", options)
    for rules in (0, game.rules_version + 1):
        with pytest.raises(BadOption):
            game.start(fewest, "seed", {}, rules=rules)


@pytest.mark.parametrize("key", GAMES)
def test_a_damaged_or_later_state_is_refused(key):
    game = GAMES[key]
    saved = json.loads(game.dump(game.start(game.players[0], "seed", {})))
    changes = [{"format": 99}, {"game": "chess"}, {"state": {}}, {"state": None}]
    for text in ["", "[]", *(json.dumps(saved | change) for change in changes)]:
        with pytest.raises(BadState):
            game.load(text)


@pytest.mark.parametrize("key", GAMES)
@given(data=st.data())
def test_any_text_is_a_legal_action_or_a_refusal(key, data):
    game = GAMES[key]
    moments = moments_of(Setup(key, game.players[0]))
    state, seat, _, _ = moments[data.draw(st.integers(0, len(moments) - 1))]
    known = sorted({word for moment in moments for word in moment.action.words})
    odd = st.text(max_size=4) | st.sampled_from(["-", "-1", "99", "²", "a-"])
    words = data.draw(st.lists(st.sampled_from(known) | odd if known else odd, max_size=4))
    verb = data.draw(st.sampled_from(game.verbs) | odd)
    try:
        action = game.parse(state, seat, " ".join([verb, *words]))
    except RuleError as error:
        refusal = error
    else:
        refusal = None
        assert action in game.actions(state, seat)
    assert refusal is None or refusal.kind in ("unknown", "ambiguous", "illegal")
    if Action(verb, tuple(words)) not in game.actions(state, seat):
        with pytest.raises(RuleError):
            game.apply(state, seat, Action(verb, tuple(words)))


def test_a_rehearsal_depends_on_no_secret_and_its_meanings_give_the_same_turn(setup):
    game = setup.game
    assert bool(rehearsals(setup)) == bool(game.stops)
    for view, whole in rehearsals(setup):
        opening = Rehearsal.of_next_turn(game, view, {}, seed="another deal")
        game.audit(opening.state)
        assert game.waiting(opening.state) == (view.seat,)
        assert not game.window(opening.state)
        again = opening.following(Action.of(str(meaning)) for meaning in whole.meanings)
        assert (again.steps, again.view, again.is_complete) == (whole.steps, whole.view, True)


def test_a_plan_laid_at_another_moment_is_followed_or_refused_by_a_rule(setup):
    game, plans = setup.game, [whole.meanings for _, whole in rehearsals(setup)]
    for (view, _), meanings in zip(rehearsals(setup)[1:], plans, strict=False):
        tried = Rehearsal.of_next_turn(game, view, {}).following(meanings)
        assert (len(tried.steps) < len(meanings)) == isinstance(tried.fault, RuleError)


def test_a_plan_stops_only_for_what_its_game_lists(game, seats, moments):
    for moment in spread(moments, 100):
        for seat in seats:
            view, events = seen_by(game, moment.step, seat)
            assert first_stop(game, view, events, game.stops) is None
