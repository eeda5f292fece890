"""Of Popes & Plagues: grow a town, and then outlast the others."""

from rules.popes.game import Popes

__all__ = ["Popes"]
