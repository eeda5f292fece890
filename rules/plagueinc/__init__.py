"""Plague Inc.: The Board Game, by James Vaughan (Ndemic Creations)."""

from rules.plagueinc.game import PlagueInc

__all__ = ["PlagueInc"]
