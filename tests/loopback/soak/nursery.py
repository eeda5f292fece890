"""Forks real `pesthouse` processes from one that has done the imports and drawn the fixed layers.

Usage: python -m tests.loopback.soak.nursery PORT, and then a line of JSON for each request.
"""

import functools
import gc
import json
import os
import signal
import sys
import traceback

from tests.loopback import launcher
from tests.loopback.soak.fuse import Fuse


def _warm_up():
    """Only caches are filled. No thread may start, since a fork would not carry it."""
    import discord

    from bot.tables.samples import sample_view
    from render import PRESENTERS
    from render.voice import LOCALES, Voice
    from rules import GAMES

    for locale in LOCALES:
        Voice(locale)("forgotten")
    for key, presenter in PRESENTERS.items():
        game = GAMES[key]
        presenter.board(sample_view(key), Voice())
        for players in game.players[:3]:
            view = game.view(game.start(players, "warm", {}), 0)
            presenter.board(view, Voice())
            presenter.hand(view, Voice())
            presenter.decision(view, Voice(), ())
    # Each start words the commands in all of Discord's locales, of which few are translated.
    for module in (discord.app_commands.commands, discord.app_commands.transformers):
        module.Locale = [discord.Locale.american_english, discord.Locale.japanese]
    _cut_waits(discord)


def _cut_waits(discord):
    from db import upgrade

    make = discord.Client.__init__
    discord.Client.__init__ = functools.partialmethod(make, guild_ready_timeout=0.005)
    # So that a small database is packed in several transactions, as a large one is.
    upgrade.GAMES_AT_A_TIME = 2


def _back_up_at_once(fuse):
    """The daily backup begins with the bot, and the kill comes during it or just after."""
    from bot.jobs import backups
    from db.backups import Backups

    make = Backups.make

    def make_and_die(*arguments):
        fuse.light()
        make(*arguments)
        fuse.fire()

    backups.FIRST_LOOK, Backups.make = 0, make_and_die


def _live(app, request, output):
    nothing = os.open(os.devnull, os.O_RDONLY)
    for number, target in enumerate((nothing, output, output)):
        os.dup2(target, number)
    os.close(output)
    os.chdir(request["folder"])
    os.environ.update(request["settings"])
    fuse = Fuse(request["steps"], request["delay"])
    if request["lit"] == "at once":
        fuse.light()
    elif request["lit"] == "by the daily backup":
        _back_up_at_once(fuse)
    signal.signal(signal.SIGUSR1, lambda *_: fuse.light())
    code = 1
    try:
        app(request["arguments"], prog_name="pesthouse")
    except SystemExit as end:
        code = end.code or 0
    except BaseException:
        traceback.print_exc()
    print(f"\nsteps: {fuse.burnt}", flush=True)
    os._exit(code)


def main():
    app = launcher.prepare(int(sys.argv[1]))
    _warm_up()
    gc.collect()
    gc.freeze()
    for line in sys.stdin:
        request = json.loads(line)
        if "wait" in request:
            print(os.waitstatus_to_exitcode(os.waitpid(request["wait"], 0)[1]), flush=True)
            continue
        output = os.open(request["output"], os.O_WRONLY)
        if not (pid := os.fork()):
            _live(app, request, output)
        os.close(output)
        print(pid, flush=True)


if __name__ == "__main__":
    main()
