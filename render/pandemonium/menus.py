"""Lays the choices out for a phone: the places that matter first, and the rest behind groups."""

from collections.abc import Sequence

from render.menu import Choice, Focus
from render.pandemonium.card_menus import CardMenus
from render.pandemonium.chip_menus import ChipMenus
from render.pandemonium.offers import current
from render.voice import Voice
from rules.pandemonium.view import View
from rules.values import Action


def menu(view: View, actions: Sequence[Action], voice: Voice, focus: Focus = ()) -> list[Choice]:
    """A focus that leads nowhere shows the first menu."""
    menus = (CardMenus if view.table.turn.stage == "cards" else ChipMenus)(view, actions, voice)
    return menus.under(current(view, focus)) or menus.under(())
