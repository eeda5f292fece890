"""Pathogen's pictures and words."""

from render.pathogen.presenter import PathogenPresenter

__all__ = ["PathogenPresenter"]
