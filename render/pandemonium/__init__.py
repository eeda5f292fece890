"""Pandemonium's pictures and words."""

from render.pandemonium.presenter import PandemoniumPresenter

__all__ = ["PandemoniumPresenter"]
