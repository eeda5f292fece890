"""Arguments that several commands take."""

import unicodedata

from bot.cli.output import VOICE, fail
from rules import GAMES
from rules.game import AnyGame


def game_named(text: str) -> AnyGame:
    key = unicodedata.normalize("NFKC", text).strip().rstrip(".。").lower()
    game = GAMES.get(key)
    if game is None:
        fail(VOICE("cli-no-such-game", text=repr(text[:40]), games=VOICE.one_of(GAMES)))
    return game
