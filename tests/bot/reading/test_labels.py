"""Whatever the bot offers can be typed back, in every game and language, alone and chained."""

import pytest

from bot.messages.words import plain_voice
from bot.reading.lines import Line, Unread
from bot.tables.seat_view import SeatView
from db.kinds import Status
from db.rows import SeatRow, Table
from render import PRESENTERS
from render.voice import LOCALES
from rules import GAMES
from rules.chance import Chance
from rules.match import Move, Reactions
from rules.playout import at_random, moves
from tests.render.showing import menus
from tests.setups import spread

# Near twins, a separator, a word of a game, and a name that is all emoji.
NAMES = ("Robin", "ROBIN", "a; b", "Fire", "🐀", "アグネス")
POSITIONS, OFFERS = 10, 3


def seat_views(key, seed):
    """Decisions from a whole game, with every verb that was offered among them."""
    game = GAMES[key]
    players = game.players[-1]
    table = Table(key, 1, 1, 1, 0, status=Status.PLAYING)
    table.seats = [SeatRow(seat, seat + 1, NAMES[seat]) for seat in range(players)]
    reactions = Reactions(asked=frozenset(range(players)))
    played = moves(game, game.start(players, seed, {}), at_random(game), Chance(seed), reactions)
    asked = [(move.state, move.awaited[0]) for move in played if move.awaited]
    by_verb = {action.verb: at for at in asked for action in game.actions(*at)}
    for state, seat in [*spread(asked, POSITIONS), *by_verb.values()]:
        views = game.view(state, seat), game.view(state, None)
        yield SeatView(table, table.seats[seat], *views, (), game.actions(state, seat))


def as_a_phone_types(text):
    return f"“{text[:1].upper()}{text[1:]}.” "


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_every_suggestion_plays_exactly_its_action_alone_and_chained(key, locale):
    chance, chained = Chance(f"{key}{locale}"), 0
    other_locale = LOCALES[LOCALES.index(locale) - 1]
    for seat_view in seat_views(key, locale):
        offered = Line(seat_view, locale).completions("")
        assert offered
        for name, value in chance.shuffled(offered)[:OFFERS]:
            assert Line(seat_view, locale).notation(name) == value
            assert Line(seat_view, other_locale).notation(as_a_phone_types(value)) == value
        assert Line(seat_view, other_locale).notation(name) == value
        for then, line in Line(seat_view, locale).completions(f"{name}; ")[-1:]:
            assert line.startswith(f"{value}; ")
            assert Line(seat_view, locale).notation(then) == line
            second = then.removeprefix(f"{value}; ")
            assert Line(seat_view, locale).notation(f"{name}; {second}") == line
            chained += 1
    assert chained or key == "popes"


@pytest.mark.parametrize("locale", LOCALES)
@pytest.mark.parametrize("key", GAMES)
def test_every_label_is_its_action_and_a_word_of_several_menus_is_a_question(key, locale):
    presenter = PRESENTERS[key]
    for seat_view in seat_views(key, "buttons"):
        voice = plain_voice(seat_view.table, locale)
        position = Line(seat_view, locale).position
        for action, label in position.labels.items():
            assert position.read(label.in_full).found == action
        for focus, choices in menus(presenter, seat_view.view, seat_view.actions, voice):
            texts = [choice.label.text for choice in choices]
            for choice in (choice for choice in choices[:12] if choice.action):
                read = position.read(choice.label.text)
                assert choice.action in (read.found, *read.could), choice.label.text
                assert read.found or focus or texts.count(choice.label.text) > 1


@pytest.mark.parametrize("key", GAMES)
def test_any_text_is_played_as_a_legal_action_or_refused(key):
    chance = Chance(key)
    scraps = [
        *GAMES[key].verbs,
        *NAMES,
        "me",
        "1",
        ";",
        "。",
        "…",
        "に",
        "-2",
        "(",
        "\u200b",
        "<@2>",
    ]
    for seat_view in spread(list(seat_views(key, "noise")), 4):
        game = seat_view.game
        for _ in range(12):
            typed = " ".join(chance.pick(scraps) for _ in range(1 + chance.below(3)))
            assert len(Line(seat_view, "en").completions(typed)) <= 25
            try:
                line = Line(seat_view, "en").notation(typed)
            except Unread as unread:
                assert unread.error or unread.choices, typed  # noqa: PT017
            else:
                move = Move(game, game.imagine(seat_view.view, "typing"), Reactions())
                assert move.type(seat_view.seat.seat, line.split(";")).steps
