"""The action with the best chance of winning, by its forecast and the fitted weights."""

from collections.abc import Sequence

from rules.popes.computer import answers, turns
from rules.popes.computer.forecast import Forecast, expected
from rules.popes.computer.position import Position
from rules.popes.computer.prospects import Prospects, Weights
from rules.popes.computer.weights import WEIGHTS
from rules.popes.state import WINDOWS
from rules.popes.view import View
from rules.values import PASS, Action

_ODD = Action("advantage", ("odd",))


class Weighing:
    def __init__(self, view: View, actions: Sequence[Action], weights: Weights = WEIGHTS) -> None:
        self.view = view
        self.prospects = Prospects(view, weights)
        self.now = Position.of(view)
        foresee = answers.forecast if view.board.agenda[0].kind in WINDOWS else turns.forecast
        self.forecasts: dict[Action, Forecast] = {
            action: foresee(view, self.prospects, self.now, action)
            for action in sensible(view, actions)
        }
        self.ranked = sorted(self.forecasts, key=self._merit, reverse=True)

    @property
    def choice(self) -> Action:
        """The best, unless a call would win at once: waiting can only come close to that."""
        return _ODD if _ODD in self.forecasts and self._is_won_by_a_call() else self.ranked[0]

    def _is_won_by_a_call(self) -> bool:
        conflict = self.view.board.conflict
        if conflict is None or conflict.declared or self.prospects.me in conflict.sides:
            return False
        face = self.view.box.faces[conflict.card]
        return face.winner_loss < self.now.people[conflict.sides[0]] <= face.loss

    def _merit(self, action: Action) -> tuple[float, bool, bool]:
        """A card that changes nothing is kept, and a win beats a lead that only rounds to one."""
        forecast = self.forecasts[action]
        wins = all(end.living == [self.prospects.me] for _, end in forecast)
        return expected(self.prospects, forecast), wins, action == PASS


def sensible(view: View, actions: Sequence[Action]) -> Sequence[Action]:
    """A fitted weight can be a little wrong, so some things are never weighed at all."""
    return [action for action in actions if not _is_perverse(view, action)] or actions


def _is_perverse(view: View, action: Action) -> bool:
    """Whether it harms the viewer's own town, or helps a rival's."""
    me, board = str(view.seat), view.board
    match action:
        case ("play", (name, target)):
            return (target == me) != (view.box.faces[name].kind in ("gift", "knights"))
        case ("move", (_, target)) | ("inquisition" | "ship", (target,)):
            return target == me
        case ("keep", _):
            return board.agenda[0].kind == "escape"
        case ("indulgence", _):
            return board.active == view.seat
    return False
