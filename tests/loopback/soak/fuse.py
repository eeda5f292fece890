"""Aims a SIGKILL at work that lasts milliseconds, however busy the machine is."""

import os
import re
import signal
import sqlite3
import sys
import threading

_WRITE = re.compile(r"(UPDATE|INSERT|REPLACE)( OR \w+)?( INTO)? (tables|leagues)\b")
_FILE_EVENTS = ("os.rename", "os.remove", "os.mkdir", "shutil.copyfile")


class Fuse:
    """Once lit, it counts this process's SQL statements and changes to files.

    After `steps` of them and `delay` more seconds, the process is killed. A delay lets the kill
    fall inside a statement, a sync or a picture.
    """

    def __init__(self, steps, delay):
        self.burnt = 0
        self._steps, self._delay = steps, delay
        self._is_lit = self._is_primed = False
        connect = sqlite3.connect

        def traced(*arguments, **more):
            connection = connect(*arguments, **more)
            connection.set_trace_callback(self._burn)
            return connection

        sqlite3.connect = traced
        sys.addaudithook(self._hear)

    def light(self):
        self._is_lit = True

    def prime(self):
        """It is lit by the next write of a game or a league, and so not spent on reading."""
        self._is_primed = True

    def fire(self):
        os.kill(os.getpid(), signal.SIGKILL)

    def _hear(self, event, arguments):
        if event in _FILE_EVENTS or (event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR)):
            self._burn()

    def _burn(self, statement=""):
        if self._is_primed and _WRITE.match(statement):
            self.light()
        # SQLite reports the statements inside its own as comments.
        if not self._is_lit or statement.startswith("--"):
            return
        self.burnt += 1
        if self.burnt == self._steps:
            if self._delay:
                threading.Timer(self._delay, self.fire).start()
            else:
                self.fire()
