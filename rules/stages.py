"""What a game's lesson is written in. `rules.lesson` plays it."""

from dataclasses import KW_ONLY, dataclass

LEARNER = 0
"""The learner's seat."""


@dataclass(frozen=True)
class Stage:
    """One idea, in the message `KEY-lesson-NAME`. A lesson's last stage shows what was won."""

    name: str
    answers: tuple[str, ...] = ()
    """The right moves, ten at most. With none, the stage is only read."""
    _: KW_ONLY
    replies: tuple[str, ...] = ()
    """What the rivals then do. In a window, their default orders answer for them."""
    position: object = None
    """The state to jump to. The first stage has one."""
    players: int = 2
    """How many seats the game has. Only the first stage is asked."""
    is_puzzle: bool = False
    """The move is not named until the learner asks, or has tried another."""
