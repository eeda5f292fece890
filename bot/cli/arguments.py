"""Arguments that several commands take."""

from bot.cli.output import VOICE, fail
from rules import GAMES
from rules.game import AnyGame


def game_named(text: str) -> AnyGame:
    game = GAMES.get(text.strip().lower())
    if game is None:
        fail(VOICE("cli-no-such-game", text=repr(text[:40]), games=VOICE.one_of(GAMES)))
    return game
