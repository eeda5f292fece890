"""Work for real worker processes, which import it by name."""

import os
import sys

from rules import GAMES
from rules.errors import IllegalAction
from rules.popes import Popes


class Borrowed(Popes):
    key = "borrowed"

    def __init__(self, motto):
        self.motto = motto


def motto_of(key):
    return GAMES[key].motto


def die_once(mark):
    if not mark.exists():
        mark.touch()
        os._exit(1)
    return os.getpid()


def refuse():
    raise IllegalAction("not-now", text="roll")


def loaded():
    return {name.partition(".")[0] for name in sys.modules}
