"""Pathogen, by Kuan Chen and Jacky Lin. docs/pathogen.md has the rules."""

from rules.pathogen.game import Pathogen

__all__ = ["Pathogen"]
