"""Work of a second or more that anybody can ask for, of which each user gets one at a time."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.tables.refused import Refused

MOST_AT_ONCE = 8
"""For all users together."""


class LongJobs:
    def __init__(self) -> None:
        self._users: set[int] = set()

    @contextmanager
    def one_for(self, user_id: int) -> Iterator[None]:
        if user_id in self._users:
            raise Refused("still-working")
        if len(self._users) >= MOST_AT_ONCE:
            raise Refused("all-working")
        self._users.add(user_id)
        try:
            yield
        finally:
            self._users.remove(user_id)
