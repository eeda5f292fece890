"""A limit on a search. It counts work and never time, so a search ends alike on every machine."""


class Spent(Exception):
    """The work has run out."""


class Budget:
    def __init__(self, work: int) -> None:
        self.left = work

    def spend(self, work: int) -> None:
        self.left -= work
        if self.left < 0:
            raise Spent
