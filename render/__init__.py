"""A view becomes a picture or words. Nothing here ever sees a state."""

from collections.abc import Sequence

from render.pandemonium import PandemoniumPresenter
from render.pathogen import PathogenPresenter
from render.picture import Picture
from render.plagueinc import PlagueIncPresenter
from render.popes import PopesPresenter
from render.presenter import AnyPresenter
from render.voice import Voice
from rules.game import AnyGame
from rules.values import View

__all__ = ["Picture", "board"]

PRESENTERS: dict[str, AnyPresenter] = {
    "popes": PopesPresenter(),
    "pathogen": PathogenPresenter(),
    "plagueinc": PlagueIncPresenter(),
    "pandemonium": PandemoniumPresenter(),
}


def board(
    game: AnyGame,
    view: View,
    names: Sequence[str],
    locale: str = "en",
    *,
    focus: Sequence[str] = (),
) -> Picture:
    """The board as the view shows it. `names` go in seat order, and `focus` is the open menu."""
    return PRESENTERS[game.key].board(view, Voice(locale, tuple(names)), tuple(focus))
