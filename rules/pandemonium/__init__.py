"""Pandemonium: monks wall in the Black Death, and compete to eradicate it."""

from rules.pandemonium.game import Pandemonium

__all__ = ["Pandemonium"]
