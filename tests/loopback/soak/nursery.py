"""Forks real `pesthouse` processes from one that has done the imports and drawn the fixed layers.

Usage: python -m tests.loopback.soak.nursery PORT DEALS, and then a line of JSON for each request.
"""

import gc
import json
import os
import signal
import sys
import traceback

from bot.jobs import backups
from db.backups import Backups
from tests.loopback import launcher
from tests.loopback.soak.fuse import Fuse
from tests.loopback.soak.warmth import warm_up


def _back_up_at_once(fuse):
    """The daily backup begins with the bot, and the kill comes during it or just after."""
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
    signal.signal(signal.SIGUSR1, lambda *_: fuse.prime())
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
    warm_up(deals=int(sys.argv[2]))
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
